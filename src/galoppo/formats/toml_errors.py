"""Common TOML mistakes, each with a message that says how to correct it."""

import re

from galoppo.rules import Refusal

from .errors import FileFault, clipped

_POSITION = re.compile(r"\(at line (\d+), column (\d+)\)$")
_NEAR = 120
_CURLY = "“”„‘’«»"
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
    """Say in the reader's terms what tomllib complains of."""
    lines = text.split("\n")
    if position := _POSITION.search(complaint):
        number, column = int(position[1]), int(position[2]) - 1
    else:
        number = text.rstrip().count("\n") + 1
        column = len(lines[number - 1])
    line = lines[number - 1]
    before, after = line[max(0, column - _NEAR) : column], line[column : column + _NEAR]
    return FileFault(_mistake(complaint, before, after), line=number)


def _mistake(complaint: str, before: str, after: str) -> Refusal:
    text = clipped((before[-40:] + after).strip(), 80)
    key = re.split(r"[{,]|\b(?:votes|paid)\.", before)[-1] + after
    if complaint.startswith(("Cannot", "Duplicate")):
        single = re.fullmatch(r"\s*\[\s*races\s*\].*", before + after)
        return Refusal("file_double_brackets" if single else "file_written_twice", text=text)
    if after.startswith("```"):
        return Refusal("file_fence")
    if after and after[0] in _CURLY and not before[-1:].isalnum():
        return Refusal("file_curly_quotes", text=text)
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
