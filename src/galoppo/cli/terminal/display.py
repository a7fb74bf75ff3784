"""What the terminal shows: translated, wrapped and styled."""

import os
import shutil
import sys
import time
from collections.abc import Iterable, Sequence

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from galoppo.cli.streams import ASCII_SIGNS, drop_output
from galoppo.locales import Language, explain, say
from galoppo.rules import Refusal
from galoppo.table.words.phrases import Line, Phrase, render

PIPE_WIDTH, NARROWEST, WIDEST = 80, 30, 110


class OutputClosed(Exception):
    """Nobody reads the output any more."""


class Display:
    """Everything goes out as `Text`, so a name is never markup or an emoji code."""

    def __init__(self, language: Language) -> None:
        if sys.stdout is None:
            raise OutputClosed
        self.language = language
        self.live = sys.stdout.isatty()
        coloured = self.live and not os.environ.get("NO_COLOR")
        self._console = Console(force_terminal=coloured, color_system="auto" if coloured else None)
        if self._console.legacy_windows:  # That console would print the escape codes as text.
            self._console = Console(color_system=None)
        self._ascii_only = self._console.options.ascii_only

    @property
    def width(self) -> int:
        """The width of the output.

        It is fixed for a pipe, so that a seeded game always looks alike.
        """
        columns = shutil.get_terminal_size().columns if self.live else PIPE_WIDTH
        return max(NARROWEST, min(columns, WIDEST))

    def words(self, key: str, /, **params: object) -> str:
        return say(f"play.{key}", self.language, **params)

    def phrase(self, phrase: Phrase | Line) -> str:
        """Translate a phrase, using the terminal's own wording if it has one."""
        return render(phrase, self.language, "play.")

    def fit(self, text: str) -> str:
        """Signs are ASCII unless the console is UTF-8. Call it before measuring a text."""
        return text.translate(ASCII_SIGNS) if self._ascii_only else text

    def say(self, key: str, style: str = "", /, **params: object) -> None:
        self.line(self.words(key, **params), style)

    def line(self, text: str = "", style: str = "") -> None:
        """Print a paragraph. Its later lines are indented, so that it reads as one item."""
        whole = Text(self.fit(text), style)
        if whole.cell_len <= self.width:
            self.draw(whole)
            return
        for at, part in enumerate(whole.wrap(self._console, self.width - 2, overflow="fold")):
            self.draw(Text("  " if at else "") + part)

    def refuse(self, refusal: Refusal) -> None:
        self.line(f"! {explain(refusal, self.language)}", "red")

    def heading(self, text: str) -> None:
        title = Text(self.fit(f"── {text} "), "bold")
        self.line()
        self.draw(title.append(self.fit("─") * (self.width - title.cell_len), "not bold dim"))

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[str]], right: str) -> None:
        """Print a table.

        `right` has an `r` for each column of figures, and an `l` for the others.
        """
        table = Table(box=None, show_header=any(headings), header_style="dim")
        for heading, side in zip(headings, right, strict=True):
            table.add_column(
                Text(self.fit(heading)), justify="right" if side == "r" else "left", overflow="fold"
            )
        for row in rows:
            table.add_row(*(Text(self.fit(cell)) for cell in row))
        self.draw(table)

    def draw(self, picture: RenderableType) -> None:
        self._console.size = (self.width, 25)
        with self._console.capture() as drawn:
            self._console.print(picture)
        self.write("".join(f"{line.rstrip()}\n" for line in drawn.get().split("\n")[:-1]))

    def write(self, text: str) -> None:
        try:
            sys.stdout.write(text)
            sys.stdout.flush()
        except OSError as error:  # Windows has no BrokenPipeError for a closed pipe.
            drop_output()
            raise OutputClosed from error

    def pause(self, seconds: float) -> None:
        if self.live:
            time.sleep(seconds)
