"""From bytes, as people really save them, to a TOML document."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from galoppo.rules import Refusal

from .errors import FileFault, Place
from .toml_errors import diagnose

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024

# To TOML, [[Races]] and [[races]] are two lists, and the order between their races is lost.
_OUR_HEADER = re.compile(
    r"^[ \t]*+\[\[?[ \t]*+(?:races|board|rules)"
    r"(?:[ \t]*+\.[ \t]*+(?:tournament|entries|paid|bets|schedine|votes)\b)*+"
    r"(?:[ \t]*+\.[ \t]*+record\b)?",
    re.IGNORECASE | re.MULTILINE | re.ASCII,
)
# tomllib takes quadratic time and memory over a key like a.a.a.a, so it must never see a long one.
_ENDLESS_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){64}"""
)
# These begin ZIP (Word, LibreOffice, Pages), OLE (older Word), PDF, WordPerfect and RTFD files.
_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"\xffWPC", b"rtfd\0")
# This matches the start of RTF, HTML, XML or a web archive. No TOML begins like these.
_MARKUP = re.compile(r"\s*+(?:(?P<rtf>\{\\rtf)|<[!?a-z]|MIME-Version:)", re.IGNORECASE)
_HEADER = re.compile(r"\s*\[(\[?)\s*([a-z][\w. ]{0,80})\]")
_KEY = re.compile(r"""\s*["']?([\w.-]+)["']?\s*=""")


def require_small(size: int) -> None:
    if size > MOST_BYTES:
        raise FileFault(Refusal("file_too_big", most=MOST_MEGABYTES))


@contextmanager
def reading(data: bytes) -> Iterator[dict[str, Any]]:
    """Yield the file's tables. A fault that is raised in the block is given its line number."""
    require_small(len(data))
    text = _OUR_HEADER.sub(lambda header: header[0].lower(), _plain_text(data))
    try:
        yield _parse(text)
    except FileFault as fault:
        fault.line = fault.line or _line_of(fault.place, text)
        raise


def _plain_text(data: bytes) -> str:
    if data.startswith(_DOCUMENT_SIGNATURES):
        raise FileFault(Refusal("file_document"))
    text = _decode(data)
    if markup := _MARKUP.match(text):
        raise FileFault(Refusal("file_rich_text" if markup["rtf"] else "file_document"))
    return text


def _decode(data: bytes) -> str:
    """Return the text of a Unicode or Windows-1252 file, with each line ending as a line feed.

    No library guesses the encoding, because those that do misread short Italian files. In UTF-16,
    TOML begins with a byte order mark or with an ASCII character, one half of which is zero.
    """
    little, big = re.match(rb"\xff\xfe|[^\0]\0", data), re.match(rb"\xfe\xff|\0", data)
    for encoding in ("utf-16-le" if little else "utf-16-be" if big else "utf-8", "cp1252"):
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := data.decode(encoding)):
                return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise FileFault(Refusal("file_not_text"))


def _parse(text: str) -> dict[str, Any]:
    if endless := _ENDLESS_KEY.search(text):
        raise FileFault(Refusal("file_too_deep"), line=text.count("\n", 0, endless.start()) + 1)
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise diagnose(text, str(error)) from None
    except RecursionError:
        raise FileFault(Refusal("file_too_deep")) from None
    except ValueError:  # Python refuses to read an integer of thousands of digits.
        raise FileFault(Refusal("file_huge_number")) from None
    if not tables:
        raise FileFault(Refusal("file_empty"))
    return tables


def _line_of(place: Place, text: str) -> int | None:
    """Find the line of a place by its header or key, since tomllib keeps no positions."""
    lines: dict[Place, int] = {}
    lengths: Counter[Place] = Counter()
    table: Place = ()
    for number, line in enumerate(text.lower().split("\n"), 1):
        if header := _HEADER.match(line):
            table, keys = (), header[2].split(".")
            for depth, key in enumerate(keys, 1):
                table = (*table, key.strip())
                lines.setdefault(table, number)
                lengths[table] += bool(header[1]) and depth == len(keys)
                if lengths[table]:
                    table = (*table, lengths[table] - 1)
            lines.setdefault(table, number)
        elif assigned := _KEY.match(line):
            lines.setdefault((*table, *assigned[1].split(".")), number)
    place = tuple(step.lower() if isinstance(step, str) else step for step in place)
    # In a race only an exact match will do, since an entry's number says more than its list's line.
    shortest = len(place) if place[:1] == ("races",) else 1
    leads = (place[:length] for length in range(len(place), shortest - 1, -1))
    return next((lines[lead] for lead in leads if lead in lines), None)
