"""Programs written for 1.0.0 keep working.

The files in `1.0.0/` were taken from that release: the facts that `surface.py` found in it, its
refusal codes with their parameters, and a conversation with its server. Never regenerate them.
"""

import re

import pytest

from galoppo.locales import explain
from galoppo.rules import Refusal
from tests.release import conversation, facts
from tests.release.surface import SECTIONS, pinned


@pytest.mark.parametrize("section", SECTIONS)
def test_nothing_that_the_release_offers_is_gone(section):
    broken = facts.broken(pinned(section), SECTIONS[section]())
    assert not broken, "\n".join(broken)


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_refusal_code_of_the_release_is_explained(language):
    for code, names in pinned("refusals").items():
        sentence = explain(Refusal(code, **dict.fromkeys(names, 2)), language)
        assert " " in sentence and not re.search(r"\{\w+\}", sentence), code


@pytest.mark.slow
def test_a_conversation_with_the_release_still_plays(tmp_path):
    with conversation.RepeatableServer(tmp_path) as server:
        conversation.play(server, pinned("conversation"))
