"""What a step's public events mean in words, for the terminal and the browser alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from galoppo.rules import Evening
from galoppo.rules import events as e
from galoppo.rules.board import Status
from galoppo.rules.ledger import Transfer
from galoppo.rules.payout import returns
from galoppo.rules.tournament import Entry
from galoppo.table.game import events as te
from galoppo.table.game.visibility import HostChanged, PublicEvent, SeatChanged

from . import wording
from .phrases import Line, Listing, Param, Phrase, Tone

_Told = tuple[Tone, Phrase] | None


@dataclass(slots=True)
class _Step:
    before: Evening
    events: Sequence[PublicEvent]
    after: Evening

    def has(self, *kinds: type) -> bool:
        return any(type(event) in kinds for event in self.events)

    def name(self, seat: int) -> str:
        return self.after.players[seat].name

    def phrase(self, key: str, event: object, **params: Param) -> Phrase:
        """Make a phrase, adding the names of the event's `player` and `horse` if it has them."""
        if (seat := getattr(event, "player", None)) is not None:
            params["player"] = self.name(seat)
        if (horse := getattr(event, "horse", None)) is not None:
            params["horse"] = self.after.horses[horse]
        return Phrase(key, params)


def narrate(
    before: Evening, events: Sequence[PublicEvent], after: Evening, details: bool = False
) -> tuple[Line, ...]:
    """Return at most one line for each event. Lines with the tone "detail" need `details`."""
    step, lines = _Step(before, events, after), []
    for at, event in enumerate(events):
        tell = _NEWS.get(type(event))
        told = tell(step, event) if tell else None
        if details and not told and (phrase := _detail(step, event)):
            told = "detail", phrase
        if told and (details or told[0] != "detail"):
            lines.append(Line(told[1].key, told[1].params, at, told[0]))
        if type(event) is te.Corrected:
            break  # The remaining events only repeat who has come and gone.
    return tuple(lines)


def recap(events: Sequence[PublicEvent], evening: Evening) -> tuple[Line, ...]:
    """Return only the reports of the rolls, for a device that is catching up on a race."""
    rolls = ((at, event) for at, event in enumerate(events) if isinstance(event, e.Rolled))
    reports = ((at, wording.report(evening, roll)) for at, roll in rolls)
    return tuple(Line(report.key, report.params, at, "log") for at, report in reports)


def shares(evening: Evening, entry: Entry) -> str:
    """Say who pays how much of an entry's fee, as in "Anna 3 + Bruno 1"."""
    return " + ".join(f"{evening.players[s.player].name} {s.chips}" for s in entry.shares)


def _offered(step: _Step, event: e.Offered) -> _Told:
    deal = wording.terms(step.after, event.offer.clauses)
    tone: Tone = "detail" if step.has(e.DealStruck) else "loud"
    return tone, step.phrase("news.offer", event.offer, deal=deal)


def _offer_ended(step: _Step, event: e.OfferEnded) -> _Told:
    made = (other.offer for other in step.events if isinstance(other, e.Offered))
    offer = next(o for o in (*step.before.rights.offers, *made) if o.number == event.offer)
    phrase = step.phrase(f"news.{event.why}", event, offerer=step.name(offer.player))
    if event.why == "refused":
        return "loud", phrase
    return "detail" if step.has(e.DealStruck, e.RaceEnded) else "quiet", phrase


def _corrected(step: _Step, _: te.Corrected) -> _Told:
    what = "paid" if step.before.outcome else "roll"
    if step.before.number != step.after.number:
        what = "withdrawn"
    elif step.before.book.tickets != step.after.book.tickets:
        what = "tickets"
    return "loud", Phrase("news.corrected", {"what": Phrase(f"news.corrected_{what}", {})})


def _joined(step: _Step, event: e.Joined) -> _Told:
    tone: Tone = "detail" if step.after.phase == "gathering" else "quiet"
    return tone, Phrase("news.joined" if event.present else "news.joining", {"player": event.name})


def _presence_changed(step: _Step, event: e.PresenceChanged) -> _Told:
    if event.present == event.staying:
        return "quiet", step.phrase("news.back" if event.present else "news.left", event)
    return "quiet", step.phrase("news.joining" if event.staying else "news.leaving", event)


def _seat_changed(step: _Step, event: SeatChanged) -> _Told:
    if step.has(e.Joined, e.PresenceChanged, HostChanged):
        return None
    if event.bot:
        return "quiet", step.phrase("news.bot_in", event)
    return "quiet", step.phrase(f"news.seat_{event.how or 'back'}", event)


def _host_changed(step: _Step, event: HostChanged) -> _Told:
    return "quiet", step.phrase("news.host" if event.player is None else "news.host_is", event)


def _entry_set(step: _Step, event: e.EntrySet) -> _Told:
    entry, paying = event.entry, shares(step.after, event.entry)
    if entry.awaited:
        return "detail", step.phrase("told.invited", entry, shares=paying)
    team = Listing(tuple(map(step.name, entry.team)), "and")
    return "quiet", step.phrase("news.entered", entry, team=team, n=len(entry.team), shares=paying)


def _entry_dropped(step: _Step, event: e.EntryDropped) -> _Told:
    if event.player is None:
        return "quiet", step.phrase("news.entry_lapsed", event)
    return "quiet", step.phrase("news.entry_dropped", event)


def _transfer(step: _Step, event: Transfer) -> _Told:
    """All of a step's loans share one line, at the first of them."""
    if event.reason != "loan":
        return None
    transfers = (other for other in step.events if isinstance(other, Transfer))
    loans = [other for other in transfers if other.reason == "loan" and other.chips > 0]
    if not loans or event is not loans[0]:
        return None
    if len(loans) == 1:
        return "quiet", step.phrase("news.loan", event, n=event.chips)
    each = tuple(step.phrase("news.loan_to", loan, n=loan.chips) for loan in loans)
    return "quiet", Phrase("news.loans", {"loans": Listing(each, "and")})


_NEWS: dict[type, Callable[[_Step, Any], _Told]] = {
    e.Rolled: lambda step, event: ("log", wording.report(step.after, event)),
    e.TicketSold: lambda step, event: ("quiet", step.phrase("news.ticket", event, n=event.pays)),
    e.SaleClosed: lambda step, event: ("quiet", Phrase("news.sale_closed", {})),
    e.Offered: _offered,
    e.OfferEnded: _offer_ended,
    e.DealStruck: lambda step, event: (
        "loud",
        Phrase("news.deal", {"deal": wording.terms(step.after, event.clauses)}),
    ),
    e.HandedOver: lambda step, event: (
        "loud",
        step.phrase("news.handed", event, to=step.name(event.to)),
    ),
    te.DiceCalled: lambda step, event: ("loud", step.phrase("news.called", event)),
    te.DiceKept: lambda step, event: ("loud", step.phrase("news.kept", event)),
    te.Corrected: _corrected,
    e.Joined: _joined,
    e.PresenceChanged: _presence_changed,
    SeatChanged: _seat_changed,
    HostChanged: _host_changed,
    e.EntrySet: _entry_set,
    e.EntryDropped: _entry_dropped,
    e.TournamentCalledOff: lambda step, event: ("quiet", Phrase("news.called_off", {})),
    Transfer: _transfer,
    e.RacesAdded: lambda step, event: ("quiet", Phrase("news.races", {"n": event.races})),
}


def _detail(step: _Step, event: PublicEvent) -> Phrase | None:
    """Describe an event that the terminal must print, but that a browser's view already shows."""
    match event:
        case Transfer(reason="fee_refund") if event.chips > 0:
            return step.phrase("told.fee_refund", event, n=event.chips)
        case e.Voted() if event.laps:
            return step.phrase("told.voted", event, n=event.laps)
        case e.StakeSet() if event.stake:
            return step.phrase("told.bet", event, returns=would_return(step.after, event.stake))
        case e.StakeSet():
            return step.phrase("told.bet_withdrawn", event)
        case e.SchedinaFilled():
            return step.phrase("told.schedina", event.schedina)
        case e.TournamentOpened():
            return step.phrase("told.tournament_opened", event, n=event.fee)
        case e.TurnLost():
            return step.phrase(wording.status_key("turn_lost", _held_at(step, event)), event)
        case e.SchedinaWithdrawn() | e.OfferAccepted():
            return step.phrase(f"told.{event.type}", event)
    return None


def _held_at(step: _Step, lost: e.TurnLost) -> Status:
    """Return the status that cost the horse its turn."""
    assert step.before.race
    earlier = takewhile(lambda event: event is not lost, step.events)
    landed = [r.status for r in earlier if isinstance(r, e.Rolled) and r.horse == lost.horse]
    return landed[-1] if landed else step.before.race.runners[lost.horse].status


def would_return(evening: Evening, stake: int) -> str:
    """Show a stake and what each place would pay on it, as in "10 → 40 / 30 / 20"."""
    return f"{stake} → " + " / ".join(map(str, returns(evening, stake)))
