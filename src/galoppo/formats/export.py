"""Any game's log as a score sheet."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

import tomli_w

from galoppo.rules import Evening, Event, HouseRules, Refusal
from galoppo.rules import events as e
from galoppo.rules.cutting import PlayedRace, played_races
from galoppo.rules.house import MOST_CHIPS
from galoppo.rules.race import Outcome

from .board_file import write_board
from .keys import FORMAT
from .layout import Course
from .writing import assign, inline, rows


@dataclass(slots=True)
class _Page:
    """One race. `evening` is as betting closed, or as it stands if betting is still open."""

    evening: Evening
    started: bool
    rolls: list[tuple[int, ...]]
    outcome: Outcome | None

    def horses(self, numbers: Iterable[int]) -> list[str]:
        return [self.evening.horses[number] for number in numbers]

    def player(self, seat: int) -> str:
        return self.evening.players[seat].name


def write_sheet(
    course: Course,
    house: HouseRules,
    events: Iterable[Event],
    records: Mapping[int, Mapping[str, Any]] | None = None,
) -> str:
    """A sheet that scores to the game's balances. `records` is keyed by race number, from 1.

    While betting is open it leaves out the sealed schedine and a lone tournament entry, with
    their price. An evening that has not begun has no horses yet, and is refused.
    """
    races = played_races(Evening(course.board, house), events)
    evening = races[-1].last
    pages = [_page(race) for race in races if race.gate or race.last.phase == "betting"]
    if evening.phase == "gathering":
        raise Refusal("phase_gathering")
    names = list(evening.balances)
    ended = True if evening.phase == "ended" else None
    lines = assign(format=FORMAT, players=names, horses=evening.horses, ended=ended)
    lines += ["", "[board]", write_board(course), "[rules]", *assign(**asdict(house))]
    # A first mention under `joins` says "absent until then". Who saw no race has no such mention.
    seen = {seat for page in pages for seat in page.evening.present}
    present = set(range(len(names))) - seen | set(pages[0].evening.present if pages else ())
    for number, page in enumerate(pages, 1):
        before, present = present, set(page.evening.present)
        lines += ["", f"[[races]]  # {number}"]
        lines += assign(
            joins=[names[seat] for seat in sorted(present - before)],
            leaves=[names[seat] for seat in sorted(before - present)],
            finale=page.evening.finale or None,
        )
        lines += [*_book(page), *_running(page), *_tournament(page)]
        if records and number in records:
            lines += ["", tomli_w.dumps({"races": {"record": records[number]}}).rstrip("\n")]
    return "\n".join([*lines, ""])


def _page(race: PlayedRace) -> _Page:
    started = any(isinstance(event, e.Started) for event in race.events)
    outcome = race.paid.outcome if race.paid else None
    return _Page(race.gate or race.last, started, [roll.faces for roll in race.rolls], outcome)


def _book(page: _Page) -> list[str]:
    book, race = page.evening.book, page.evening.race
    ballots = sorted(book.votes, key=lambda ballot: ballot.player)
    votes = {inline(page.player(ballot.player)): ballot.laps for ballot in ballots}
    bets = [
        {
            "player": page.player(receipt.player),
            "horse": page.evening.horses[receipt.horse],
            "stake": min(left, MOST_CHIPS),
        }
        for receipt in book.receipts
        for left in range(receipt.stake, 0, -MOST_CHIPS)  # a receipt can outgrow any one bet
    ]
    schedine = [
        {
            "player": page.player(slip.player),
            "podium": page.horses(slip.podium),
            "lamed": page.horses(slip.lamed),
        }
        for slip in (book.schedine if race else ())
    ]
    length = assign(votes=votes, laps=race.laps if race and not votes else None)
    return [*length, *rows("bets", bets), *rows("schedine", schedine)]


def _running(page: _Page) -> list[str]:
    race, outcome = page.evening.race, page.outcome
    if race is None:
        return []
    if outcome and not page.rolls:
        finished = f"finished = {inline(page.horses(outcome.finished))}"
        return [finished, *assign(lamed=page.horses(outcome.lamed))]
    rolls = rows("rolls", page.rolls, across=10) or ["rolls = []"]
    return [*assign(gate=page.horses(race.gate)), *(rolls if page.started else ())]


def _tournament(page: _Page) -> list[str]:
    tournament = page.evening.tournament
    if tournament is None or len(tournament.paid_entries) < 2:
        return []
    if len(tournament.rounds) > (1 if page.evening.race else 0):
        return []  # opened before an earlier race
    paid = {entry.horse: entry.shares for entry in tournament.paid_entries}
    entries = [
        {
            "horse": page.evening.horses[horse],
            "paid": {inline(page.player(share.player)): share.chips for share in paid[horse]},
        }
        for horse in tournament.still_in or paid
    ]
    return ["", "[races.tournament]", *assign(fee=tournament.fee), *rows("entries", entries)]
