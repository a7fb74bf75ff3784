"""Any game's log as a score sheet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any

import tomli_w

from galoppo.locales import LANGUAGES, say
from galoppo.rules import Evening, Event, HouseRules, Refusal
from galoppo.rules import events as e
from galoppo.rules.cutting import PlayedRace, played_races
from galoppo.rules.entries import taking_entries
from galoppo.rules.evening import Book, Receipt
from galoppo.rules.house import MOST_CHIPS, SPECS
from galoppo.rules.race import Outcome

from .board_file import write_board
from .document import MOST_BYTES, MOST_MEGABYTES
from .keys import FORMAT
from .layout import Course
from .writing import assign, inline, rows

_ROOM_FOR_NOTES = 8 * 1024

_Note = tuple[str, dict[str, int]]


class _Detail(IntEnum):
    """How much of a paid race is written. Each scores the same as the one before, in less room."""

    ALL = 0
    ROLLS = 1
    RESULT = 2
    CHIPS = 3


@dataclass(frozen=True, slots=True)
class GuestPages:
    """`books` gives, by race number, each guest's own book, or `None` if they were not there."""

    names: Sequence[str]
    removed: Sequence[str]
    teams: Mapping[str, Sequence[str]]
    books: Mapping[int, Sequence[Book | None]]


@dataclass(slots=True)
class _Page:
    """One race. `evening` is as betting closed, or as it stands if betting is still open.

    In `book` and `present`, guests are numbered on from the players, as they are in `names`.
    """

    number: int
    evening: Evening
    names: Sequence[str]
    book: Book
    present: set[int]
    started: bool
    rolls: list[e.Rolled]
    tickets: Sequence[e.TicketSold]
    outcome: Outcome | None
    record: Mapping[str, Any] | None
    joins: Sequence[str] = ()
    leaves: Sequence[str] = ()

    def horses(self, numbers: Iterable[int]) -> list[str]:
        return [self.evening.horses[number] for number in numbers]

    def player(self, seat: int) -> str:
        return self.names[seat]


def write_sheet(
    course: Course,
    house: HouseRules,
    events: Iterable[Event],
    records: Mapping[int, Mapping[str, Any]] | None = None,
    record: Mapping[str, Any] | None = None,
    guests: GuestPages | None = None,
) -> str:
    """Return a sheet that scores to the game's balances. `records` is by race number, from 1.

    While betting is open it leaves out the sealed schedine and a lone tournament entry, with their
    price. If it would be too big to read, its oldest races lose detail. Its first lines say what is
    missing. An evening that has not begun has no horses yet, and is refused.
    """
    races = played_races(Evening(course.board, house), events)
    evening = races[-1].last
    if evening.phase == "gathering":
        raise Refusal("phase_gathering")
    players = list(evening.balances)
    names = [*players, *(guests.names if guests else ())]
    held = (race for race in races if race.gate or race.last.phase == "betting")
    pages = [_page(race, names, records or {}) for race in held]
    if guests:
        for page in pages:
            _add_guests(page, guests.books[page.number], len(players))
    # Somebody first listed under `joins` was absent until then. Those who saw no race are never
    # listed there, so they count as present at the start.
    seen = {seat for page in pages for seat in page.present}
    present = set(range(len(names))) - seen | (pages[0].present if pages else set())
    for page in pages:
        before, present = present, page.present
        page.joins = [names[seat] for seat in sorted(present - before)]
        page.leaves = [names[seat] for seat in sorted(before - present)]
    ended = True if evening.phase == "ended" else None
    lines = [*assign(format=FORMAT), f"players = {inline(players)}"]
    lines += [*assign(horses=evening.horses, ended=ended), *(_guests(guests) if guests else ())]
    lines += ["", "[board]", write_board(course), "[rules]", *_rules(house)]
    lines += _record(record, "record")
    head = "\n".join([*lines, ""])
    texts, shortened = _fitted(pages, MOST_BYTES - _ROOM_FOR_NOTES - len(head.encode()))
    notes = [*_left_out(evening, pages), *shortened]
    said = (
        f"# {say(key, language, **params)}\n" for language in LANGUAGES for key, params in notes
    )
    return "".join([*said, head, *texts])


def _rules(house: HouseRules) -> list[str]:
    """Write the house rules, except one that is unchanged and depends on a rule that is off."""
    values = ((spec, getattr(house, spec.key)) for spec in SPECS)
    return assign(**{s.key: value for s, value in values if s.applies(house) or value != s.default})


def _guests(guests: GuestPages) -> list[str]:
    teams = [f"{inline(team)} = {inline(members)}" for team, members in guests.teams.items()]
    listed = rows("guests", guests.names, across=5) or ["guests = []"]
    listed += rows("removed", guests.removed, across=5)
    return [*listed, "", "[teams]", *teams] if teams else listed


def _add_guests(page: _Page, books: Sequence[Book | None], seats: int) -> None:
    """Add the guests' bets and schedine to a race. Their votes are added only while it is open."""
    own = {person: book for person, book in enumerate(books, seats) if book is not None}
    page.present.update(own)
    merged: dict[str, Any] = {
        part: (
            *getattr(page.book, part),
            *(replace(it, player=who) for who, book in own.items() for it in getattr(book, part)),
        )
        for part in ("receipts", "schedine", *(() if page.evening.race else ("votes",)))
    }
    page.book = replace(page.book, **merged)


def _left_out(evening: Evening, pages: Sequence[_Page]) -> Iterator[_Note]:
    if evening.phase == "betting" and pages[-1].book.schedine:
        yield "sheet.no_schedine", {}
    tournament = taking_entries(evening)
    if tournament and len(tournament.paid_entries) == 1:
        yield "sheet.lone_entry", {}


def _fitted(pages: list[_Page], room: int) -> tuple[list[str], list[_Note]]:
    """Return each race's text with as much detail as fits, and notes of what was left out."""
    texts = [_race(page, _Detail.ALL) for page in pages]
    over, notes = sum(len(text.encode()) for text in texts) - room, list[_Note]()
    for detail in (_Detail.ROLLS, _Detail.RESULT, _Detail.CHIPS):
        shortened = 0
        for at, page in enumerate(pages):
            if over > 0 and page.outcome:
                longer, texts[at], shortened = texts[at], _race(page, detail), page.number
                over -= len(longer.encode()) - len(texts[at].encode())
        if shortened:
            notes.append((f"sheet.only_{detail.name.lower()}", {"n": shortened}))
    if over > 0:
        notes.append(("sheet.too_big", {"most": MOST_MEGABYTES}))
    return texts, notes


def _race(page: _Page, detail: _Detail) -> str:
    lines = ["", f"[[races]]  # {page.number}"]
    lines += assign(joins=page.joins, leaves=page.leaves, finale=page.evening.finale or None)
    lines += [*_book(page, detail), *_running(page, detail), *_tournament(page)]
    if detail is _Detail.ALL:
        lines += _record(page.record, "races", "record")
    return "\n".join([*lines, ""])


def _record(record: Mapping[str, Any] | None, *place: str) -> list[str]:
    if record is None:
        return []
    for key in reversed(place):
        record = {key: record}
    return ["", tomli_w.dumps(record).rstrip("\n")]


def _page(
    race: PlayedRace, names: Sequence[str], records: Mapping[int, Mapping[str, Any]]
) -> _Page:
    started = any(isinstance(event, e.Started) for event in race.events)
    outcome = race.paid.outcome if race.paid else None
    evening = race.gate or race.last
    return _Page(
        race.number,
        evening,
        names,
        evening.book,
        set(evening.present),
        started,
        race.rolls,
        race.last.book.tickets,
        outcome,
        records.get(race.number),
    )


def _lost_bets_added_up(receipts: Iterable[Receipt], outcome: Outcome) -> Iterable[Receipt]:
    kept: dict[tuple[int, int | None], Receipt] = {}
    for receipt in receipts:
        key = receipt.player, receipt.horse if receipt.horse in outcome.finished[:3] else None
        first = kept.get(key)
        kept[key] = replace(first, stake=first.stake + receipt.stake) if first else receipt
    return kept.values()


def _book(page: _Page, detail: _Detail) -> list[str]:
    book, race = page.book, page.evening.race
    if detail is _Detail.CHIPS and page.outcome:
        receipts = tuple(_lost_bets_added_up(book.receipts, page.outcome))
        book = replace(book, votes=(), receipts=receipts)
    ballots = sorted(book.votes, key=lambda ballot: ballot.player)
    votes = {inline(page.player(ballot.player)): ballot.laps for ballot in ballots}
    bets = [
        {
            "player": page.player(receipt.player),
            "horse": page.evening.horses[receipt.horse],
            "stake": min(left, MOST_CHIPS),
        }
        for receipt in book.receipts
        # A receipt may exceed the largest single bet.
        for left in range(receipt.stake, 0, -MOST_CHIPS)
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


def _running(page: _Page, detail: _Detail) -> list[str]:
    race, outcome = page.evening.race, page.outcome
    if race is None:
        return []
    if outcome and (not page.rolls or detail >= _Detail.RESULT):
        finished = f"finished = {inline(page.horses(outcome.finished))}"
        return [finished, *assign(lamed=page.horses(outcome.lamed)), *_tickets(page, timed=False)]
    throws = [_throw(page, roll) for roll in page.rolls]
    rolls = (rows("rolls", throws, across=10) or ["rolls = []"]) if page.started else []
    return [*assign(gate=page.horses(race.gate)), *rolls, *_tickets(page, timed=bool(throws))]


def _throw(page: _Page, roll: e.Rolled) -> object:
    if roll.spur is None or roll.player is None:
        return roll.faces
    return {"by": page.player(roll.player), roll.spur: roll.faces}


def _tickets(page: _Page, timed: bool) -> list[str]:
    tickets = [
        {"player": page.player(ticket.player), "horse": page.evening.horses[ticket.horse]}
        | ({"after": ticket.after} if timed else {})
        for ticket in page.tickets
    ]
    return rows("tickets", tickets)


def _tournament(page: _Page) -> list[str]:
    tournament = page.evening.tournament
    if tournament is None or len(tournament.paid_entries) < 2:
        return []
    if len(tournament.rounds) > (1 if page.evening.race else 0):
        return []  # The tournament is written under the earlier race that opened it.
    paid = {entry.horse: entry.shares for entry in tournament.paid_entries}
    entries = [
        {
            "horse": page.evening.horses[horse],
            "paid": {inline(page.player(share.player)): share.chips for share in paid[horse]},
        }
        for horse in tournament.still_in or paid
    ]
    return ["", "[races.tournament]", *assign(fee=tournament.fee), *rows("entries", entries)]
