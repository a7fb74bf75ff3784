"""Score sheets: enough to recompute every chip of an evening."""

from dataclasses import dataclass, replace
from typing import Any

from galoppo.rules import End, Evening, Event, HouseRules, play
from galoppo.rules.grandstand import Position
from galoppo.rules.house import PRESETS
from galoppo.rules.ledger import Ledger

from .board_file import course_from
from .document import reading
from .errors import at, unknown
from .export import write_sheet
from .keys import RulesKeys, SheetKeys, checked
from .layout import COURSES, Course
from .sheet_guests import SheetGuests
from .sheet_runner import SheetRunner

__all__ = ["Sheet", "read_sheet", "write_sheet"]


@dataclass(frozen=True, slots=True)
class Sheet:
    """A sheet, played through the rules.

    `events` lead from `Evening(course.board, evening.house)` to `evening`. `races` holds the
    evening just after each completed race. `records` has an item for every race, an incomplete one
    too, and `record` is the sheet's own. Unless `has_board`, `course` is only a stand-in.
    A sheet that lists no `guests` has `None`.
    """

    evening: Evening
    course: Course
    events: tuple[Event, ...]
    races: tuple[Evening, ...]
    has_board: bool
    records: tuple[Any, ...]
    record: Any = None
    guests: SheetGuests | None = None

    @property
    def ledger(self) -> Ledger:
        """The players' chips and debts at the end of the sheet."""
        if self.records or self.evening.phase == "ended":
            return self.evening.ledger
        # An evening opens with the first race's loans, but this sheet has no race to lend for.
        return play(self.evening, End()).ledger

    @property
    def guest_ledger(self) -> Ledger:
        """The guests' chips and debts at the end of the sheet, in the order that it lists them."""
        if self.guests is None:
            return Ledger()
        grandstand = self.guests.grandstand.copy()
        if not self.records:
            grandstand.move_to(Position("ended"))
        chips = tuple(purse.ledger.chips[0] for purse in grandstand.purses)
        return Ledger(
            chips, tuple(purse.ledger.debts[0] for purse in grandstand.purses), -sum(chips)
        )


def read_sheet(data: bytes) -> Sheet:
    """Score a sheet, or raise `FileFault` at the first thing that is malformed or illegal."""
    with reading(data) as tables:
        keys = checked(SheetKeys, tables)
        with at("board"):
            course = course_from(keys.board) if keys.board else COURSES["ippodromo"]
        with at("rules"):
            house = _house_from(keys.rules)
        night = keys.guests is not None and not keys.players
        runner = SheetRunner(Evening(course.board, house, night=night), keys)
        runner.play_evening()
    return Sheet(
        evening=runner.evening,
        course=course,
        events=tuple(runner.events),
        races=tuple(runner.paid),
        has_board=keys.board is not None,
        records=tuple(race.record for race in keys.races),
        record=keys.record,
        guests=runner.guests,
    )


def _house_from(keys: RulesKeys) -> HouseRules:
    with at("preset"):
        house = PRESETS.get(keys.preset.strip().lower())
        if house is None:
            raise unknown("value", keys.preset, {name: name for name in PRESETS})
    for key, value in keys.model_dump(exclude={"preset"}, exclude_none=True).items():
        if isinstance(value, list):
            value = tuple(value)
        elif isinstance(value, str):
            value = value.strip().lower()
        with at(key):
            house = replace(house, **{key: value})
    return house
