"""A game as a score sheet, with the records from which an import makes the same game."""

from dataclasses import replace
from typing import Any

from galoppo.formats.sheet import write_sheet
from galoppo.rules import Clause, Evening
from galoppo.rules import events as e
from galoppo.rules.entries import taking_entries
from galoppo.table.game import dice
from galoppo.table.game.state import TableState

from . import record as rec
from .guests import guest_pages
from .races import History, RaceLog


def export(history: History) -> str:
    setup = history.state.setup
    records = {race.number: _race(history, race) for race in history.races if race.gate}
    game, pages = _game(history), None
    if history.guest_rows or setup.night:
        pages, guests = guest_pages(history)
        faces = (guests.by_number[guest].face for guest in guests.listed())
        game.guest_faces = dict(zip(pages.names, faces, strict=True))
    return write_sheet(setup.course, setup.house, history.events, records, game.written(), pages)


def _game(history: History) -> rec.GameRecord:
    state = history.state
    evening = state.evening
    seats = zip(evening.players, state.seats, state.faces, strict=True)
    return rec.GameRecord(
        version=rec.VERSION,
        dice=state.setup.dice,
        real_board=state.setup.real_board,
        schedina=state.setup.schedina,
        tournament_fee=state.setup.tournament_fee,
        added_races=max(0, evening.races - evening.house.races),
        speed=state.settings.speed,
        show_odds=state.settings.show_odds,
        countdown=state.settings.countdown,
        cheers=state.settings.cheers,
        seats=[
            rec.SeatRecord(
                player=player.name,
                face=face,
                bot=None if seat.removed else seat.bot,
                away=not player.staying,
            )
            for player, seat, face in seats
        ],
        now=_moment(state),
        guest_names=state.settings.guest_names,
        night=state.setup.night and replace(state.setup.night, teams=()),
    )


def _moment(state: TableState) -> rec.Moment:
    evening, names = state.evening, list(state.evening.balances)
    now = rec.Moment(race=evening.number, phase=evening.phase)
    if evening.phase == "betting":
        # People whose sealed schedina is left out must get the chance to fill it in again.
        sealed = {slip.player for slip in evening.book.schedine} & set(state.people)
        now.ready = [names[seat] for seat in evening.book.ready if seat not in sealed]
    elif evening.race and evening.phase in ("gate", "racing"):
        now.rolls = evening.race.rolls
        now.sale_closed = evening.results_only and evening.book.sale_closed
        now.offers = [
            rec.OfferRecord(
                by=names[offer.player],
                clauses=[rec.ClauseRecord(**_clause(evening, clause)) for clause in offer.clauses],
                accepted=[names[seat] for seat in offer.accepted + offer.latecomers],
            )
            for offer in evening.rights.offers
        ]
        if evening.rights.handed_to is not None:
            now.handed_to = names[evening.rights.handed_to]
    if tournament := taking_entries(evening):
        now.fee = tournament.fee
        now.entries = [
            rec.EntryRecord(
                horse=evening.horses[entry.horse],
                shares=[
                    rec.ShareRecord(player=names[share.player], chips=share.chips)
                    for share in entry.shares
                ],
                awaited=[names[seat] for seat in entry.awaited],
            )
            for entry in tournament.entries
            if entry.awaited or len(tournament.paid_entries) < 2
        ]
    return now


def _clause(evening: Evening, clause: Clause) -> dict[str, Any]:
    return {
        "horse": evening.horses[clause.horse],
        "player": evening.players[clause.player].name,
        "rolls": clause.rolls or "rest",
    }


def _race(history: History, race: RaceLog) -> dict[str, Any]:
    players, horses = history.evening.players, history.evening.horses
    record: dict[str, Any] = {"dice": history.setup.dice}
    if race.secret:
        record |= {"race": race.number, "hash": dice.commitment(race.secret)}
        if race.paid:
            record["secret"] = race.secret
    elif history.setup.dice == "digital":
        record["dice"] = "imported"
    if race.corrections:
        record["corrections"] = race.corrections
    rolls, deals, struck = list[dict[str, Any]](), [], 0
    for event in race.events:
        if isinstance(event, e.Rolled):
            roll: dict[str, Any] = {"horse": horses[event.horse]}
            if event.player is not None:
                roll["by"] = players[event.player].name
            if event.by_host:
                roll["host"] = True
            if event.holder is not None and event.holder != event.player:
                roll["for"] = players[event.holder].name
            rolls.append(roll | ({"salt": event.salt} if event.salt else {}))
        elif isinstance(event, e.DealStruck):
            struck += 1
            deal = {"deal": struck, "from_roll": len(rolls) + 1, "by": players[event.player].name}
            deals += [deal | _clause(history.evening, clause) for clause in event.clauses]
    return record | {key: lines for key, lines in (("rolls", rolls), ("deals", deals)) if lines}
