"""Lines from a person or a script, and questions that are asked until they are answered."""

import getpass
import importlib
import io
import sys
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from rich.cells import cell_len

from galoppo.locales import LANGUAGES, say
from galoppo.rules import Refusal

from .display import Display

T = TypeVar("T")

LONGEST_LINE = 2000
ROOM_TO_TYPE = 16


class Quit(Exception):
    """The players are leaving for now, or their input has ended."""


def spellings(verb: str) -> list[str]:
    """Return a command's word in each language."""
    return [say(f"play.verb.{verb}", language).split()[0] for language in LANGUAGES]


class Keyboard:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._live = bool(sys.stdin and sys.stdin.isatty())
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if self._live and display.live:
            with suppress(ImportError):
                importlib.import_module("readline")  # This gives `input` its arrow keys.

    def read(self, prompt: str, hidden: bool = False) -> str:
        prompt = self._display.fit(f"{prompt} > ")
        if cell_len(prompt) > self._display.width - ROOM_TO_TYPE:
            self._display.line(prompt.removesuffix(" > "))
            prompt = "> "
        try:
            line = self._typed(prompt, hidden) if self._live else self._scripted(prompt, hidden)
        except EOFError:
            raise Quit from None
        if len(line) > LONGEST_LINE or _has_controls(line):
            raise Refusal("play_unreadable")
        return line

    def _typed(self, prompt: str, hidden: bool) -> str:
        if hidden:
            return _tidy(getpass.getpass(prompt))
        if self._display.live:
            return _tidy(input(prompt))
        self._display.write(prompt)
        return _tidy(input())

    def _scripted(self, prompt: str, hidden: bool) -> str:
        """Read a line from a script, and print it, since no terminal echoes it."""
        line = sys.stdin.readline() if sys.stdin else ""
        answer = _tidy(line)
        self._display.line(prompt + ("" if hidden or _has_controls(answer) else answer))
        if not line:
            raise EOFError
        return answer

    def ask(
        self, key: str, parse: Callable[[str], T], /, hidden: bool = False, **params: object
    ) -> T:
        """Ask until `parse` accepts the answer, and return what it makes of it."""
        while True:
            try:
                line = self.read(self._display.words(f"ask.{key}", **params), hidden)
                if line in spellings("quit"):
                    raise Quit
                if line not in ("?", *spellings("help")):
                    return parse(line)
                self._display.say(f"help.{key}", "cyan", **params)
            except Refusal as refusal:
                # The real refusal would show the secret picks to everybody.
                self._display.refuse(Refusal("play_secret_picks") if hidden else refusal)


def _tidy(line: str) -> str:
    return line.replace("\t", " ").removeprefix("\ufeff").strip()


def _has_controls(line: str) -> bool:
    return any(unicodedata.category(letter) in ("Cc", "Cs") for letter in line)
