"""Common TOML mistakes, each with a message that says how to correct it."""

import re
import tomllib
from contextlib import suppress

from galoppo.rules import Refusal
from galoppo.rules.names import as_typed

from .errors import FileFault, clipped

_POSITION = re.compile(r"\(at line (\d+), column (\d+)\)$")
_NEAR = 120
_LONGEST_RETYPED = 2000
_BY_COMPLAINT = {
    "Unclosed array": "file_open_list",
    "Unclosed inline table": "file_open_braces",
    "Invalid initial character": "file_open_braces",
    "Unterminated string": "file_open_quote",
    "Illegal character '\\n'": "file_open_quote",
    "Found invalid character '\\n'": "file_open_quote",
    'Expected "\'"': "file_open_quote",
    "Unescaped": "file_backslash",
    "Invalid hex": "file_backslash",
    "Expected ']": "file_open_header",
}


def diagnose(text: str, complaint: str) -> FileFault:
    """Turn tomllib's complaint into a fault that says how to correct the file."""
    lines = text.split("\n")
    if position := _POSITION.search(complaint):
        number, column = int(position[1]), int(position[2]) - 1
    else:
        number = text.rstrip().count("\n") + 1
        column = len(lines[number - 1])
    line = lines[number - 1]
    before, after = line[max(0, column - _NEAR) : column], line[column : column + _NEAR]
    mistake = _typography(line, column) or _mistake(complaint, before, after)
    if mistake.code == "file_open_braces" and "{" not in line[:column]:
        return _left_open(lines[: number - 1]) or FileFault(mistake, line=number)
    return FileFault(mistake, line=number)


def _left_open(above: list[str]) -> FileFault | None:
    """Find an earlier unclosed brace. From Python 3.15, tomllib only complains of a later line."""
    depth = 0
    for number in range(len(above), 0, -1):
        line = above[number - 1]
        depth += line.count("{") - line.count("}")
        if depth > 0:
            mistake = Refusal("file_open_braces", text=clipped(line.strip(), 80))
            return FileFault(mistake, line=number)
    return None


def _typography(line: str, column: int) -> Refusal | None:
    """Blame a word processor's quotation mark or dash, if one is what broke the line."""
    text = clipped(line[max(0, column - 40) :].strip(), 80)
    found = line[column : column + 1]
    if as_typed(found) != found and not line[:column][-1:].isalnum():
        return Refusal("file_dash" if as_typed(found) == "-" else "file_curly_quotes", text=text)
    # Text that opens with a straight quote and closes with a curly one fails only further on.
    if len(line) <= _LONGEST_RETYPED and not _parses(line):
        retyped = "".join(as_typed(c) if as_typed(c) in "'\"" else c for c in line)
        if _parses(retyped):
            return Refusal("file_curly_quotes", text=clipped(line.strip(), 80))
    return None


def _parses(line: str) -> bool:
    """True if the line is valid by itself, as a row of a list, or as the start of a list."""
    for text in (line, f"list = [\n{line}\n]", f"{line}\n]"):
        with suppress(ValueError, RecursionError):
            tomllib.loads(text)
            return True
    return False


def _mistake(complaint: str, before: str, after: str) -> Refusal:
    text = clipped((before[-40:] + after).strip(), 80)
    key = re.split(r"[{,]|\b(?:votes|paid)\.", before)[-1] + after
    if complaint.startswith(("Cannot", "Duplicate")):
        single = re.fullmatch(r"\s*\[\s*races\s*\].*", before + after)
        return Refusal("file_double_brackets" if single else "file_written_twice", text=text)
    if after.startswith("```"):
        return Refusal("file_fence")
    if after and not after[0].isprintable() and after[0] != "\t":
        return Refusal("file_hidden_character", code=f"U+{ord(after[0]):04X}")
    if re.search(r"=\s*\d+,\d+\s*$", before) or re.search(
        r"= ?\d+\n,\d+\s*$", f"{before}\n{after}"
    ):
        return Refusal("file_decimal_comma", text=text)
    if re.search(r"(?<![\w.])0$", before) and after[:1].isdigit():
        return Refusal("file_leading_zero", text=text)
    if complaint.startswith(("Expected '='", "Invalid initial", "Invalid statement")):
        if after.startswith(":"):
            return Refusal("file_colon", text=text)
        if name := re.match(r"""\s*([^\s=",{}\[\]#;/][^=",{}\[\]#]*?)\s*=""", key):
            return Refusal("file_quote_key", name=clipped(name[1]))
    if complaint.startswith("Invalid value"):
        if truth := re.match(r"(?i)(true|false)\b", after):
            return Refusal("file_lower_truth", word=truth[1].lower())
        if before.rstrip().endswith("=") and after[:1] in ("", ",", "}", "#"):
            return Refusal("file_no_value", text=text)
        if "=" in after and "=" not in before:
            return Refusal("file_open_list", text=text)
        if word := re.match(r"[^\W\d][^,\]}#]*", after):
            return Refusal("file_quote_value", name=clipped(word[0].strip()))
    code = next(
        (code for start, code in _BY_COMPLAINT.items() if complaint.startswith(start)), None
    )
    return Refusal(code or "file_not_toml", text=text)
