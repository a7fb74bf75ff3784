"""Judging the spurs and late tickets of a race by the odds, whatever the dice then did."""

from collections.abc import Iterator
from typing import Literal

from galoppo.bots.judgement import prizes, risk, spur_gains, ticket_return
from galoppo.rules import Evening, Spur, Ticket
from galoppo.rules import events as e
from galoppo.rules.applying import apply
from galoppo.rules.cutting import PlayedRace

Decision = Literal["sound", "blunder", "spur", "dodge", "owl", "dealt", "bargain"]
"""A decision is `sound`, a `blunder` or too close to call. The others are kinds of sound ones."""

# The bots' odds are not quite those on the screen, so a ticket has the benefit of the doubt.
_FAIR_TICKET, _POOR_TICKET = 0.95, 0.8
# A spur that moves fewer chips than this is neither sound nor a blunder.
_TRIFLE = 0.1
_SAFER = 0.02


def decisions(race: PlayedRace) -> Iterator[tuple[int, Decision]]:
    """Yield each seat with every name that one of its decisions deserves."""
    if not (race.gate and race.paid and (race.paid.book.spurred or race.paid.book.tickets)):
        return
    closed = next(at for at, it in enumerate(race.events) if isinstance(it, e.BettingClosed))
    evening = before_roll = race.gate
    for event in race.events[closed + 1 :]:
        if isinstance(event, e.TicketSold):
            ticket = Ticket(event.horse, event.number, event.pays)
            # The buyer may have tapped while the last roll was still being shown.
            back = max(ticket_return(seen, ticket) for seen in (before_roll, evening))
            yield from ((event.player, name) for name in _of_ticket(back))
        elif isinstance(event, e.Rolled):
            before_roll = evening
            if event.spur and event.player is not None:
                names = _of_spur(evening, event.player, event.spur)
                yield from ((event.player, name) for name in names)
        evening = apply(evening, event)


def _of_ticket(back: float) -> tuple[Decision, ...]:
    if back >= _FAIR_TICKET:
        return "sound", "bargain"
    return ("blunder",) if back < _POOR_TICKET else ()


def _of_spur(evening: Evening, player: int, spur: Spur) -> Iterator[Decision]:
    """A spur is sound if it gains the player chips, or gains them ground on the others."""
    assert evening.race
    horse, rivals = evening.race.horse, [seat for seat in evening.present if seat != player]
    against = {player: 1} | dict.fromkeys(rivals, -1 / max(1, len(rivals)))
    gain = max(spur_gains(evening, loyalty)[spur] for loyalty in ({player: 1}, against))
    own, theirs = (prizes(evening, dict.fromkeys(who, 1))[horse][0] for who in ([player], rivals))
    dodged = bool(own) and risk(evening, spur, "lamed") <= risk(evening, None, "lamed") - _SAFER
    sound = dodged or gain > _TRIFLE
    deserved: dict[Decision, bool] = {
        "sound": sound,
        "blunder": not sound and gain < -_TRIFLE,
        "spur": sound and spur == "spur" and own > 0,
        "dodge": dodged,
        "owl": sound and spur == "rein" and theirs > own,
        "dealt": sound and bool(evening.rights.horses[horse].clauses),
    }
    return (name for name, yes in deserved.items() if yes)
