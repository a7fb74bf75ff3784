"""Names that draw as nothing, or just like another."""

import pytest

from galoppo import rules as r
from galoppo.rules.referee import transcribe
from galoppo.rules.seating import require_new_field
from tests.rules.positions import betting, refusal_of, refused

UNSEEN = "\u3164\u115f\u1160\uffa0\u034f\u17b4\u180b\u2800\ufe0f\U000e0100\U000e0fff\U0001d159"


@pytest.mark.parametrize("unseen", UNSEEN, ids=ascii)
def test_what_draws_as_nothing_neither_makes_a_name_nor_tells_two_apart(unseen):
    assert refused(betting(), r.Join(f"{unseen} {unseen}")) == "name_empty"
    assert refused(betting(), r.Join(f"anna{unseen}")) == "name_taken"
    assert refusal_of(require_new_field, ("Furia", "Lampo", unseen)) == "name_empty"
    assert refusal_of(require_new_field, ("Furia", "Lampo", f"{unseen}Furia")) == "name_taken"


def test_nor_do_curly_apostrophes_and_dashes():
    assert refused(betting(r.Join("D'Amico-Re")), r.Join("D’Amico–Re")) == "name_taken"


@pytest.mark.parametrize("name", ["❤️", "👩‍👩‍👧", "민준", "Annà", "⠁⠝", "می‌نا"])
def test_names_that_can_be_seen_are_kept_as_typed(name):
    assert betting(r.Join(name)).players[-1].name == name


def test_a_record_keeps_such_names_and_others_can_still_join():
    evening, _ = transcribe(betting(), r.Join("\u3164"), r.Join("Anna\u3164"))
    assert list(r.play(evening, r.Join("Ugo")).balances)[3:] == ["\u3164", "Anna\u3164", "Ugo"]
