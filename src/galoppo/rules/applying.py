"""Applying events to an evening. Nothing here checks or decides anything."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from typing import assert_never

from . import events as e
from .evening import Ballot, Book, Evening, Player, Receipt
from .ledger import Ledger, Transfer, put
from .race import Outcome, Race, Runner
from .rights import Right, Rights
from .tournament import Tournament


def replay(evening: Evening, events: Iterable[e.Event]) -> Evening:
    """The evening after these events."""
    return reduce(apply, events, evening)


def apply(evening: Evening, event: e.Event) -> Evening:
    match event:
        case e.Rolled():
            return _rolled(evening, event)
        case e.TicketSold():
            return _sold(evening, event)
        case e.SaleClosed():
            return replace(evening, book=replace(evening.book, sale_closed=True))
        case Transfer():
            return replace(evening, ledger=evening.ledger.after(event))
        case e.Voted() | e.StakeSet() | e.ReadySet() | e.SchedinaFilled() | e.SchedinaWithdrawn():
            return replace(evening, book=_book(evening.book, event))
        case e.RoundBegan():
            assert evening.race
            race = replace(evening.race, round=event.round, to_move=event.order)
            return replace(evening, race=race)
        case e.TurnLost():
            assert evening.race
            race = evening.race
            runners = put(race.runners, event.horse, Runner(race.runners[event.horse].distance))
            return replace(evening, race=replace(race, runners=runners, to_move=race.to_move[1:]))
        case e.HandedOver():
            rights = replace(evening.rights, handed_to=event.to, overdue=False)
            return replace(evening, rights=rights)
        case e.Overdue():
            return replace(evening, rights=replace(evening.rights, overdue=True))
        case e.Offered() | e.OfferAccepted() | e.OfferEnded() | e.DealStruck():
            assert evening.race
            return replace(evening, rights=_deals(evening.rights, evening.race, event))
        case e.Joined() | e.Unseated() | e.PresenceChanged():
            return _seats(evening, event)
        case e.TournamentOpened():
            return replace(evening, tournament=Tournament(event.fee))
        case e.TournamentCalledOff():
            return replace(evening, tournament=None)
        case e.EntrySet() | e.EntryDropped() | e.TournamentRound():
            assert evening.tournament
            return replace(evening, tournament=_bracket(evening.tournament, event))
        case e.Begun():
            return replace(evening, horses=event.horses, races=event.races)
        case e.BettingOpened():
            return _new_race(evening, event)
        case e.BettingClosed():
            race = Race.at_gate(event.laps, event.gate)
            return replace(evening, phase="gate", race=race, rights=_first_rights(evening))
        case e.Started():
            return replace(evening, phase="racing")
        case e.RaceEnded():
            outcome = Outcome(event.finished, event.lamed)
            return replace(evening, phase="paid", outcome=outcome, rights=Rights())
        case e.RacesAdded():
            return replace(evening, races=event.races)
        case e.Ended():
            if evening.phase == "betting":  # the race that was taking bets never counted
                evening = replace(evening, number=evening.number - 1, finale=False)
            return replace(evening, phase="ended")
        case _:
            assert_never(event)


def _rolled(evening: Evening, roll: e.Rolled) -> Evening:
    assert evening.race
    race, book = evening.race.moved(roll.horse, roll.distance, roll.status), evening.book
    if roll.spur and roll.player is not None:
        book = replace(book, spurred=(*book.spurred, roll.player))
    return replace(evening, race=race, book=book, rights=evening.rights.rolled(roll.horse))


def _sold(evening: Evening, ticket: e.TicketSold) -> Evening:
    assert evening.race
    book, rights = evening.book, evening.rights
    # With results only, tickets are sold before any roll, and no horse is up.
    if ticket.after and ticket.horse == evening.race.horse:
        rights = replace(rights, joining=(*rights.joining, ticket.player))
    else:
        rights = rights.backed(ticket.horse, ticket.player)
    return replace(evening, book=replace(book, tickets=(*book.tickets, ticket)), rights=rights)


def _new_race(evening: Evening, opened: e.BettingOpened) -> Evening:
    running = evening.tournament and evening.tournament.still_in
    return replace(
        evening,
        phase="betting",
        number=opened.number,
        finale=opened.finale,
        ledger=replace(evening.ledger, account=()),
        book=Book(),
        race=None,
        outcome=None,
        tournament=evening.tournament if running else None,
    )


def _first_rights(evening: Evening) -> Rights:
    receipts = evening.book.receipts
    return Rights(
        tuple(
            Right(tuple(sorted(receipt.player for receipt in receipts if receipt.horse == horse)))
            for horse in range(len(evening.horses))
        )
    )


def _seats(evening: Evening, event: e.Joined | e.Unseated | e.PresenceChanged) -> Evening:
    players, ledger = evening.players, evening.ledger
    if isinstance(event, e.Joined):
        players = (*players, Player(event.name, event.present))
        ledger = replace(ledger, chips=(*ledger.chips, 0), debts=(*ledger.debts, 0))
    elif isinstance(event, e.Unseated):
        players = players[: event.player] + players[event.player + 1 :]
        ledger = Ledger((0,) * len(players), (0,) * len(players))
    else:
        name = players[event.player].name
        players = put(players, event.player, Player(name, event.present, event.staying))
    return replace(evening, players=players, ledger=ledger)


def _book(
    book: Book, event: e.Voted | e.StakeSet | e.SchedinaFilled | e.SchedinaWithdrawn | e.ReadySet
) -> Book:
    match event:
        case e.Voted(player, laps):
            votes = tuple([ballot for ballot in book.votes if ballot.player != player])
            return replace(book, votes=(*votes, Ballot(player, laps)) if laps else votes)
        case e.StakeSet(player, horse, stake):
            receipts = {(receipt.player, receipt.horse): receipt for receipt in book.receipts}
            receipts[player, horse] = Receipt(player, horse, stake)
            if not stake:
                del receipts[player, horse]
            return replace(book, receipts=tuple(receipts.values()))
        case e.SchedinaFilled(filled):
            others = (schedina for schedina in book.schedine if schedina.player != filled.player)
            return replace(book, schedine=(*others, filled))
        case e.SchedinaWithdrawn(player):
            kept = tuple(schedina for schedina in book.schedine if schedina.player != player)
            return replace(book, schedine=kept)
        case e.ReadySet(player, is_ready):
            ready = tuple([seat for seat in book.ready if seat != player])
            return replace(book, ready=(*ready, player) if is_ready else ready)


def _bracket(
    tournament: Tournament, event: e.EntrySet | e.EntryDropped | e.TournamentRound
) -> Tournament:
    if isinstance(event, e.TournamentRound):
        return replace(tournament, rounds=(*tournament.rounds, event.horses))
    entries = {entry.horse: entry for entry in tournament.entries}
    if isinstance(event, e.EntrySet):
        entries[event.entry.horse] = event.entry
    else:
        del entries[event.horse]
    return replace(tournament, entries=tuple(entries.values()))


def _deals(
    rights: Rights, race: Race, event: e.Offered | e.OfferAccepted | e.OfferEnded | e.DealStruck
) -> Rights:
    if isinstance(event, e.Offered):
        return replace(rights, offers=(*rights.offers, event.offer), offers_made=event.offer.number)
    offers = {offer.number: offer for offer in rights.offers}
    if isinstance(event, e.OfferAccepted):
        offer = offers[event.offer]
        offers[event.offer] = replace(offer, accepted=(*offer.accepted, event.player))
        return replace(rights, offers=tuple(offers.values()))
    offer = offers.pop(event.offer)
    rights = replace(rights, offers=tuple(offers.values()))
    if isinstance(event, e.OfferEnded):
        return rights
    horses = list(rights.horses)
    for horse in offer.horses:
        clauses = tuple(clause for clause in event.clauses if clause.horse == horse)
        horses[horse] = replace(horses[horse], clauses=clauses)
    if offer.horses.intersection(race.to_move[:1]):
        # Clauses run from acceptance, so the roll that is up gets a new holder and a new wait.
        rights = replace(rights, handed_to=None, overdue=False)
    return replace(rights, horses=tuple(horses))
