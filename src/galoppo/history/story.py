"""The evening's story: every race's account, the awards, and replays."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from galoppo import rules
from galoppo.rules import events as e
from galoppo.rules.applying import apply
from galoppo.rules.evening import Receipt
from galoppo.rules.ledger import Transfer, gains
from galoppo.rules.payout import winning_tickets
from galoppo.rules.race import Race, Reach
from galoppo.table.show.pacing import PACES, REPLAY_FINISH, Pace, Timing
from galoppo.table.show.stakes import owls
from galoppo.table.words import wording
from galoppo.table.words.phrases import Line, Param

from .night_story import NightStory, night_story
from .races import History

AwardName = Literal["golden_hand", "iettatore", "comeback", "dealer", "best_ticket", "traitor"]
FEWEST_ROLLS = 3


@dataclass(frozen=True, slots=True)
class Page:
    """A race's account, each seat's chips minus debt after it, and what each won or lost.

    Page 0 is the starting money; a page that is not `paid` is the race still under way.
    """

    number: int
    paid: bool
    laps: int | None
    finished: tuple[int, ...]
    lamed: tuple[int, ...]
    rolls: int
    corrections: int
    account: tuple[Transfer, ...]
    worth: tuple[int, ...]
    change: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Award:
    name: AwardName
    players: tuple[int, ...]
    figure: float


@dataclass(frozen=True, slots=True)
class Story:
    pages: tuple[Page, ...]
    awards: tuple[Award, ...]
    night: NightStory | None = None


@dataclass(frozen=True, slots=True)
class Frame:
    """A roll, the turns lost straight after it, the position that they leave, and their words.

    `reach` is what the roll could have done, and `timings` are for the roll and each lost turn.
    """

    roll: e.Rolled
    lost: tuple[int, ...]
    race: Race
    lines: tuple[Line, ...]
    reach: tuple[Reach, ...]
    timings: tuple[Timing, ...] = ()


@dataclass(frozen=True, slots=True)
class Replay:
    """The winning roll is shown at the pace `close_up`. Each of `tickets` says when it was sold."""

    gate: Race
    receipts: tuple[Receipt, ...]
    frames: tuple[Frame, ...]
    finale: bool
    pace: Pace = PACES["fast"]
    close_up: Pace = REPLAY_FINISH
    tickets: tuple[e.TicketSold, ...] = ()


def story(history: History) -> Story:
    worth, pages = [0] * len(history.evening.players), []
    for race in history.races:
        account, paid = race.account, race.paid
        for line in account:
            worth[line.player] += line.chips * (line.reason != "loan")
        outcome = paid.outcome if paid else None
        if paid or account:
            pages.append(
                Page(
                    number=race.number,
                    paid=paid is not None,
                    laps=paid.race.laps if paid and paid.race else None,
                    finished=outcome.finished if outcome else (),
                    lamed=outcome.lamed if outcome else (),
                    rolls=len(race.rolls),
                    corrections=race.corrections,
                    account=account,
                    worth=tuple(worth),
                    change=gains(account, len(worth)),
                )
            )
    awards = _awards(history, [page for page in pages if page.paid])
    return Story(tuple(pages), awards, night_story(history))


def _awards(history: History, paid: list[Page]) -> tuple[Award, ...]:
    throws: dict[int, list[int]] = {}
    lamed: Counter[int] = Counter()
    deals: Counter[int] = Counter()
    for event in (event for race in history.races if race.paid for event in race.events):
        if isinstance(event, e.Rolled) and event.player is not None:
            lamed[event.player] += event.status == "lamed"
            if len(event.faces) == 2 and not event.spur:
                throws.setdefault(event.player, []).append(sum(event.faces))
        elif isinstance(event, e.DealStruck):
            deals.update({event.player, *(clause.player for clause in event.clauses)})
    means = {p: round(sum(t) / len(t), 1) for p, t in throws.items() if len(t) >= FEWEST_ROLLS}
    figures: dict[AwardName, Mapping[int, float]] = {
        "golden_hand": means,
        "iettatore": lamed,
        "comeback": _comebacks(history, paid),
        "dealer": deals,
        "best_ticket": _boldest_tickets(history),
        "traitor": _treacheries(history),
    }
    return tuple(
        Award(name, tuple(sorted(p for p in by_player if by_player[p] == best)), best)
        for name, by_player in figures.items()
        if (best := max(by_player.values(), default=0)) > 0
    )


def _palio_moves(history: History) -> Iterator[tuple[rules.Evening, rules.Event, rules.Evening]]:
    """Yield each ticket and spur of the paid races, with the evening before it and once paid."""
    for race in history.races:
        evening, paid = race.gate, race.paid
        if evening and paid and (paid.book.tickets or paid.book.spurred):
            for event in race.events:
                if isinstance(event, e.TicketSold) or (isinstance(event, e.Rolled) and event.spur):
                    yield evening, event, paid
                if isinstance(event, e.Rolled | e.TicketSold | e.TurnLost | e.RoundBegan):
                    evening = apply(evening, event)


def _boldest_tickets(history: History) -> dict[int, int]:
    """Return, for each player, the worst place from which a horse won them a ticket."""
    places: dict[int, int] = {}
    for before, event, paid in _palio_moves(history):
        # With results only, nobody knows where the horses stood.
        if isinstance(event, e.TicketSold) and event.after and event in winning_tickets(paid):
            assert before.race
            place = before.race.order.index(event.horse) + 1
            places[event.player] = max(place, places.get(event.player, 0))
    return places


def _treacheries(history: History) -> Counter[int]:
    """Count how often each player reined in a horse that they would rather see lose."""
    return Counter(
        event.player
        for before, event, _ in _palio_moves(history)
        if isinstance(event, e.Rolled) and event.spur == "rein"
        if event.player is not None and event.player in owls(before)[event.horse]
    )


def _comebacks(history: History, paid: list[Page]) -> dict[int, int]:
    """Return the chips won back since their lowest point by players who fell below the start."""
    climbs = {}
    for seat in range(len(history.evening.players)):
        played = [p for p in paid if seat < len(_players_after(history, p.number))]
        lowest = min((page.worth[seat] for page in played), default=None)
        if lowest is not None and lowest < history.evening.house.starting_money:
            climbs[seat] = played[-1].worth[seat] - lowest
    return climbs


def _players_after(history: History, number: int) -> tuple[object, ...]:
    paid = history.races[number].paid
    return paid.players if paid else ()


def replay(history: History, number: int) -> Replay:
    """Return a paid race, roll by roll."""
    race = history.races[number] if 0 < number < len(history.races) else None
    if not (race and race.paid and race.gate and race.gate.race and race.rolls):
        raise rules.Refusal("no_replay")
    return replay_of(race.gate, race.events)


def replay_of(
    gate: rules.Evening, events: Iterable[rules.Event], pace: Pace = PACES["fast"]
) -> Replay:
    assert gate.race
    evening, frames = gate, list[Frame]()
    for event in events:
        if isinstance(event, e.TicketSold):
            evening = apply(evening, event)
        elif isinstance(event, e.Rolled | e.TurnLost | e.RoundBegan):
            before, evening = evening.race, apply(evening, event)
            assert before and evening.race
            if isinstance(event, e.Rolled):
                report = wording.report(evening, event)
                line = Line(report.key, report.params, 0, "log")
                reach = before.reach(evening.board, event.spur)
                frames.append(Frame(event, (), evening.race, (line,), reach))
                continue
            last = frames[-1]
            lost, lines = last.lost, last.lines
            if isinstance(event, e.TurnLost):
                params: dict[str, Param] = {"horse": evening.horses[event.horse]}
                lost += (event.horse,)
                lines += (Line("report.turn_lost", params, len(lost), "log"),)
            frames[-1] = Frame(last.roll, lost, evening.race, lines, last.reach)
    winning = next((frame for frame in frames if frame.race.finished), None)
    timed = (_timed(frame, REPLAY_FINISH if frame is winning else pace) for frame in frames)
    receipts, tickets = gate.book.receipts, evening.book.tickets
    return Replay(gate.race, receipts, tuple(timed), gate.finale, pace, tickets=tickets)


def _timed(frame: Frame, pace: Pace) -> Frame:
    return replace(frame, timings=pace.timings((frame.roll, *map(e.TurnLost, frame.lost))))
