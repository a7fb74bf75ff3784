"""A new game, from flags and from questions about whatever the flags left open."""

import os.path
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, cycle, islice
from random import Random

import typer

from galoppo.bots import CHARACTERS, Character
from galoppo.cli.house_options import HouseFlags, Preset, find_course
from galoppo.formats.layout import COURSES, Course
from galoppo.locales import Language
from galoppo.rules import HouseRules, Refusal
from galoppo.rules.evening import (
    MOST_PLAYERS,
    require_field,
    usual_field,
)
from galoppo.rules.names import name_key
from galoppo.rules.refusal import require_whole
from galoppo.rules.tracks import STABLE
from galoppo.table.game.opening import NewSeat, new_table
from galoppo.table.game.state import Dice, Setup
from galoppo.table.game.transaction import Transaction

from . import reading
from .display import Display
from .keyboard import Keyboard

_BOT_NAMES = {
    "careful": "Prudenza",
    "reckless": "Azzardo",
    "superstitious": "Cornetto",
    "shrewd": "Volpe",
}
_SUGGESTED_SEATS = 3
"""The set-up suggests enough bots to make this many seats."""


@dataclass(frozen=True, slots=True)
class Plan:
    """A new game's settings. A field is None until it has been decided."""

    seats: tuple[NewSeat, ...] = ()
    horses: tuple[str, ...] | None = None
    course: Course | None = None
    flags: HouseFlags = HouseFlags()
    fee: int | None = None
    schedina: bool | None = None
    dice: Dice = "digital"

    @property
    def house(self) -> HouseRules:
        return self.flags.rules()

    def opening(self, host: str, chance: Random) -> Transaction:
        course, schedina = self.course or COURSES["ippodromo"], self.schedina is not False
        setup = Setup(course, self.house, self.dice, schedina, self.fee or None, self.horses or ())
        # A table with nobody at it yet can still have the rest of its plan checked.
        return new_table(replace(setup, phones=not self.seats), self.seats, host, chance)

    def checked(self) -> "Plan":
        self.opening("", Random())
        return self


def bot_name(character: Character, taken: Sequence[str]) -> str:
    usual = _BOT_NAMES[character]
    names = (usual if number == 1 else f"{usual} {number}" for number in count(1))
    return next(name for name in names if name_key(name) not in map(name_key, taken))


def with_bots(
    seats: Sequence[NewSeat], written: Sequence[str], language: Language
) -> list[NewSeat]:
    """Each of `written` is a number of bots, a character, or `NAME:CHARACTER`."""
    seated = list(seats)
    for text in written:
        name, _, kind = text.rpartition(":")
        if kind.strip().lstrip("+-").isdigit() and not name:
            number = reading.whole(reading.number, kind.strip())
            require_whole(number, 0, MOST_PLAYERS, "play_bot_count")
            characters = list(islice(cycle(CHARACTERS), number))
        else:
            characters = [reading.whole(partial(reading.character, language), kind.strip())]
        for character in characters:
            seated.append(
                NewSeat(name or bot_name(character, [it.name for it in seated]), character)
            )
    return seated


def field_of(text: str) -> tuple[str, ...]:
    """Read a number of horses to take from the stable, or their names with commas between."""
    if "," in text:
        return tuple(text.strip().rstrip(",").split(","))
    number = reading.whole(reading.number, text.strip())
    require_field(number)
    return STABLE[:number]


class Interview:
    """Each answer is tried on a table at once, so that a mistake costs only that answer."""

    def __init__(self, display: Display, keyboard: Keyboard, plan: Plan) -> None:
        self._display, self._keyboard, self._plan = display, keyboard, plan

    def run(self) -> Plan:
        self._display.heading(self._display.words("title.setup"))
        self._display.say("setup_intro", "dim")
        while not self._plan.seats:
            self._seats()
        plan = self._plan
        if plan.horses is None:
            usual = usual_field(len(plan.seats))
            self._ask("horses", usual, lambda text: replace(self._plan, horses=field_of(text)))
        if plan.course is None:
            self._ask("board", next(iter(COURSES)), self._board, known=", ".join(COURSES))
        if plan.flags.preset is None:
            self._ask("preset", self._display.words("preset.classic"), self._preset)
        if plan.flags.races is None:
            self._ask("races", self._plan.house.races, self._races)
        if plan.fee is None:
            number = partial(reading.whole, reading.number)
            self._ask("first_fee", 0, lambda text: replace(self._plan, fee=number(text)))
        if plan.schedina is None:
            self._ask(
                "schedine",
                self._display.words("verb.yes"),
                lambda text: replace(self._plan, schedina=reading.yes_or_no(text)),
            )
        return self._plan

    def _ask(self, key: str, usual: object, change: Callable[[str], Plan], **params: str) -> None:
        def parse(text: str) -> Plan:
            return change(text or str(usual)).checked()

        self._plan = self._keyboard.ask(key, parse, False, usual=usual, **params)

    def _seats(self) -> None:
        for seat in range(MOST_PLAYERS):
            self._ask("person", "", self._person, number=str(seat + 1))
            if len(self._plan.seats) == seat:
                self._ask("bots", max(0, _SUGGESTED_SEATS - seat), self._bots)
                break
        if not self._plan.seats:
            self._display.refuse(Refusal("no_players"))

    def _person(self, name: str) -> Plan:
        return replace(self._plan, seats=(*self._plan.seats, NewSeat(name))) if name else self._plan

    def _bots(self, text: str) -> Plan:
        written = text.split(",") if ":" in text else text.replace(",", " ").split()
        seats = with_bots(self._plan.seats, written, self._display.language)
        return replace(self._plan, seats=tuple(seats))

    def _board(self, text: str) -> Plan:
        # No shell has read this, so a dragged file still has its quotes and a path its tilde.
        written = os.path.expanduser(text.strip("'\""))  # noqa: PTH111 (never raises)
        try:
            return replace(self._plan, course=find_course(written, self._display.language))
        except typer.Exit:  # The file's fault has just been printed.
            raise Refusal("play_other_board") from None

    def _preset(self, text: str) -> Plan:
        read = partial(
            reading.choice, [f"preset.{name}" for name in Preset], self._display.language
        )
        preset = list(Preset)[reading.whole(read, text)]
        return replace(self._plan, flags=replace(self._plan.flags, preset=preset))

    def _races(self, text: str) -> Plan:
        races = reading.whole(reading.number, text)
        HouseRules(races=races)  # A refusal from here names the rule by its label, not its key.
        return replace(self._plan, flags=replace(self._plan.flags, races=races))
