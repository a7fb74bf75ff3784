"""Short files with unusual names: those that an encoding guesser gets wrong."""

import codecs

import pytest

from galoppo.formats.board_file import read_board
from galoppo.formats.errors import FileFault

WESTERN = ["Cortile", "è", "Niccolò", "Città di Forlì", "ÀÈÌÒÙ", "D’Amico €5", "§±¿«»™½", "ÿþ Œuf"]
WESTERN += ["PERCHÉ È LÌ"]
OTHERS = ["🐎", "🐎🏇🎲" * 9, "Niccolò 😀", "一丁马" * 20, "Łódź", "Ἀθῆναι", "★☆♞→∞", "Ã¨ è"]
UNICODE = {
    "utf-8": lambda text: text.encode(),
    "utf-8, BOM": lambda text: text.encode("utf-8-sig"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-16-le, BOM": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "utf-16-be, BOM": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
}


def boards(name):
    """With the name early and late, at odd and even lengths, and with a false declaration."""
    for end in ("", "\n", "\r\n"):
        yield f'name="{name}"\nsquares=8{end}'
        yield f'#{name}\nsquares=8\nname="{name}"{end}'
        yield f'# coding: cp1252\nsquares=8\nname="{name}"{end}'


@pytest.mark.parametrize("name", WESTERN)
def test_windows_1252(name):
    assert {read_board(text.encode("cp1252")).board.name for text in boards(name)} == {name}


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("name", WESTERN + OTHERS)
def test_unicode(name, encoding):
    assert {read_board(UNICODE[encoding](text)).board.name for text in boards(name)} == {name}


@pytest.mark.parametrize("encoding", ["mac-roman", "utf-32", "utf-32-be"])
def test_other_encodings_are_refused(encoding):
    for text in boards("Caffè"):
        with pytest.raises(FileFault) as caught:
            read_board(text.encode(encoding))
        assert caught.value.cause.code == "file_not_text"
