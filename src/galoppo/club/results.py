"""All that the club needs to know of one game. It is stored, and can be rebuilt from the log."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from galoppo.bots import Character
from galoppo.history.races import History, RaceLog, history
from galoppo.rules import Evening
from galoppo.rules import events as e
from galoppo.rules.names import name_key
from galoppo.rules.race import Outcome
from galoppo.table.game import events as te
from galoppo.table.game.log import Step, fold

from .decisions import Decision, decisions
from .feats import Badge, evening_feats, race_feats

FORMAT = 2
"""Raise it when `derive` changes, and every stored result is derived again.

The results of deleted games and those in a club's file cannot be, so give a new field a default.
"""

RecordName = Literal["biggest_win", "comeback", "most_lamed"]
UNPLACED, FELL = "0", "F"


@dataclass(frozen=True, slots=True)
class Best:
    """`replay` says that the race has rolls to show."""

    name: RecordName
    figure: int
    race: int
    replay: bool


@dataclass(frozen=True, slots=True)
class SeatResult:
    """`feats` gives the race in which each badge was first earned; 0 is the whole evening.

    `decisions` counts the seat's spurs and late tickets, by how good they were.
    """

    name: str
    person: bool
    bot: Character | None
    place: int
    worth: int
    races: int
    feats: dict[Badge, int]
    bests: tuple[Best, ...]
    decisions: dict[Decision, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class GameResult:
    """`form` has a letter a race for each horse: its place on the podium, `UNPLACED` or `FELL`.

    A game and the imports of its sheet have the same `likeness`. It is `altered` once it departs
    from the terms on which it opened.
    """

    ended: bool
    races: int
    imported: bool
    likeness: str
    seats: tuple[SeatResult, ...]
    form: dict[str, str]
    altered: bool


def derive(steps: Sequence[Step]) -> GameResult:
    past, occupants = history(steps), fold(None, steps).seats
    evening, races = past.evening, [race for race in past.races if race.paid]
    paid = [race.paid for race in races if race.paid]
    ended = evening.phase == "ended"
    feats = [(race.number, feat) for race in races for feat in race_feats(race)]
    if ended:
        feats += [
            (0, feat) for feat in evening_feats(evening, paid, bool(past.setup.board_on_table))
        ]
    judged = [decision for race in races for decision in decisions(race)]
    # Until the end, chips that are on the next race are not lost.
    ledger = (evening if ended or not paid else paid[-1]).ledger
    seats = tuple(
        SeatResult(
            name=evening.players[seat].name,
            person=occupants[seat].key is not None or occupants[seat].bot is None,
            bot=occupants[seat].bot,
            place=place,
            worth=worth,
            races=sum(seat in after.present for after in paid),
            feats={badge: race for race, (who, badge) in reversed(feats) if who == seat},
            bests=tuple(_bests(seat, races)),
            decisions=dict(Counter(name for who, name in judged if who == seat)),
        )
        for seat, (place, worth) in enumerate(zip(ledger.places, ledger.worth, strict=True))
    )
    outcomes = [after.outcome for after in paid if after.outcome]
    form = {
        name_key(name): "".join(_letter(outcome, horse) for outcome in outcomes)
        for horse, name in enumerate(evening.horses)
    }
    imported = any(isinstance(event, e.BettingClosed) for event in steps[0].events)
    likeness = _likeness(paid[0]) if paid else ""
    return GameResult(ended, len(races), imported, likeness, seats, form, _altered(past, paid))


def _altered(past: History, paid: Sequence[Evening]) -> bool:
    """True if the players, bots or length changed, or betting closed before a bot was ready.

    Moving a seat to another device changes nothing.
    """
    bots = [occupant.bot for occupant in fold(None, past.steps[:1]).seats]
    for event in (event for step in past.steps[1:] for event in step.events):
        match event:
            case e.Joined() | e.PresenceChanged() | e.RacesAdded() | e.TournamentOpened():
                return True
            case te.SeatGiven(player=seat, bot=bot) if bot != bots[seat]:
                return True
    if past.evening.phase == "ended" and (not paid or paid[-1].has_races_left):
        return True
    gates = (race.gate for race in past.races if race.gate)
    return any(bots[seat] and seat not in at.book.ready for at in gates for seat in at.present)


def _letter(outcome: Outcome, horse: int) -> str:
    if horse in outcome.podium:
        return str(outcome.podium.index(horse) + 1)
    return FELL if horse in outcome.lamed else UNPLACED


def _bests(seat: int, races: Sequence[RaceLog]) -> Iterator[Best]:
    """Yield a seat's best figures. A comeback is a climb from below the starting money."""
    tries: list[Best] = []
    lowest = None
    for race in races:
        if race.paid is None or seat not in race.paid.present:
            continue
        worth, rolls = race.paid.ledger.worth[seat], race.rolls
        figures: dict[RecordName, int] = {
            "biggest_win": race.paid.ledger.change[seat],
            "comeback": 0 if lowest is None else worth - lowest,
            "most_lamed": Counter(r.player for r in rolls if r.status == "lamed")[seat],
        }
        tries += (Best(name, figure, race.number, bool(rolls)) for name, figure in figures.items())
        if worth < (race.paid.house.starting_money if lowest is None else lowest):
            lowest = worth
    for name in dict.fromkeys(tried.name for tried in tries):
        best = max((tried for tried in tries if tried.name == name), key=lambda it: it.figure)
        if best.figure > 0:
            yield best


def _likeness(first: Evening) -> str:
    """Hash the facts of the first race that every sheet keeps, to recognise a game's imports."""
    assert first.outcome
    names = [player.name for player in first.players]
    bets = sorted((names[r.player], r.horse, r.stake) for r in first.book.receipts)
    facts = sorted(names[seat] for seat in first.present), first.horses, bets, first.outcome
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]
