"""The public view of a table, as plain functions of its state."""

from dataclasses import replace
from typing import cast

from galoppo import rules
from galoppo.odds.duration import race_minutes
from galoppo.rules.board import LAPS
from galoppo.rules.entries import highest_fee
from galoppo.rules.payout import payouts, returns, winning_tickets
from galoppo.rules.running import is_decided
from galoppo.rules.spurs import SPURS, dice_thrown
from galoppo.rules.tickets import closing_distance, sale_is_open, tickets_left
from galoppo.rules.tournament import pair_off
from galoppo.table.game import dice, shouts, visibility
from galoppo.table.game.opening import usual_horses
from galoppo.table.game.state import TableState
from galoppo.table.show.pacing import PACES
from galoppo.table.words import wording

from . import shapes as v


def view_of(state: TableState) -> v.View:
    state = visibility.visible(state)
    return v.View(
        game=_game(state),
        evening=_evening(state),
        seats=_seats(state),
        purse=_purse(state),
        betting=_betting(state),
        race=state.evening.race,
        turn=_turn(state),
        spurs=_spurs_left(state.evening),
        tickets=_tickets(state.evening),
        deals=_deals(state),
        tournament=tournament(state),
        result=result(state),
        undo=_undo(state),
    )


def changed_sections(old: v.View, new: v.View) -> v.View:
    return cast(v.View, {name: it for name, it in new.items() if it != old.get(name)})


def _game(state: TableState) -> v.GameView:
    s = state.setup
    night = s.night and replace(s.night, guests=())  # Only the host sees who is expected.
    return v.GameView(
        s.course,
        s.house,
        s.dice,
        s.schedina,
        s.tournament_fee,
        s.phones,
        s.silks,
        night,
        s.board_on_table,
    )


def _evening(state: TableState) -> v.EveningView:
    evening, pace = state.evening, PACES[state.settings.speed]
    horses = evening.horses or usual_horses(state)
    minutes = (race_minutes(evening.board, len(horses), laps, pace.roll) for laps in LAPS)
    return v.EveningView(
        phase=evening.phase,
        number=evening.number,
        races=max(evening.races or evening.house.races, evening.number),
        has_races_left=evening.has_races_left,
        horses=horses,
        settings=state.settings,
        pace=pace,
        minutes=tuple(max(1, round(length)) for length in minutes),
        highest_fee=highest_fee(evening.house),
        commitment=dice.commitment(state.secret) if state.secret else None,
        rematch=state.rematch,
        payouts=payouts(evening),
        finale=evening.finale,
        finale_next=evening.finale_next,
    )


def _seats(state: TableState) -> tuple[v.SeatView, ...]:
    return tuple(
        v.SeatView(
            p.name,
            p.present,
            p.staying,
            None if o.removed and not p.present else o.bot,
            bool(o.bot and o.key),
            o.key == state.host,
            face,
        )
        for p, o, face in zip(state.evening.players, state.seats, state.faces, strict=True)
    )


def _purse(state: TableState) -> v.PurseView:
    ledger = state.evening.ledger
    return v.PurseView(ledger.chips, ledger.debts, ledger.places, ledger.account, ledger.change)


def _betting(state: TableState) -> v.BettingView:
    evening = state.evening
    choices = [rules.betting_choices(evening, seat) for seat in range(len(state.seats))]
    paid = [returns(evening, receipt.stake) for receipt in evening.book.receipts]
    return v.BettingView(evening.book, evening.book.laps, tuple(choices), tuple(paid))


def _turn(state: TableState) -> v.TurnView | None:
    evening, race = state.evening, state.evening.race
    if race is None or evening.phase not in ("gate", "racing"):
        return None
    horse = race.horse
    reach = race.reach(evening.board)
    may_spur = tuple(seat for seat in evening.rollers if rules.spur_choices(evening, seat))
    return v.TurnView(
        race.rolls + 1,
        horse,
        race.dice,
        tuple(map(evening.holders, range(len(evening.horses)))),
        evening.rollers,
        evening.rights.overdue,
        is_decided(evening),
        reach,
        wording.outlook(reach, evening.horses[horse], len(race.finished)),
        state.gate_ready,
        shouts.may_call(state),
        state.shouts.callers,
        may_spur,
        tuple(_spurred(evening, spur) for spur in (None, *SPURS) if may_spur),
    )


def _spurred(evening: rules.Evening, spur: rules.Spur | None) -> v.SpurView:
    race = evening.race
    assert race
    reach = race.reach(evening.board, spur)
    outlook = wording.chances(reach, len(race.finished))
    return v.SpurView(spur, dice_thrown(race.dice, spur), reach, outlook)


def _spurs_left(evening: rules.Evening) -> tuple[int, ...] | None:
    seats = range(len(evening.players))
    return tuple(map(evening.spurs_left, seats)) if evening.house.spurs else None


def _tickets(evening: rules.Evening) -> v.TicketsView | None:
    race, seats = evening.race, range(len(evening.players))
    if race is None or not evening.house.tickets:
        return None
    over = evening.book.sale_closed or evening.outcome is not None
    return v.TicketsView(
        "open" if sale_is_open(evening) else "closed" if over else "soon",
        rules.on_sale(evening),
        evening.book.tickets,
        tuple(tickets_left(evening, seat) for seat in seats),
        tuple(tuple(it.horse for it in rules.ticket_choices(evening, seat)) for seat in seats),
        closing_distance(evening.board, race.laps),
    )


def _deals(state: TableState) -> v.DealsView:
    evening = state.evening
    rights, running = evening.rights, evening.race.order if evening.race else ()
    clauses = [c for right in rights.horses for c in right.clauses if c.horse in running]
    offers = [
        v.OfferView(
            o.number, o.player, o.clauses, rights.awaited(o), wording.terms(evening, o.clauses)
        )
        for o in rights.offers
    ]
    choices = [rules.deal_choices(evening, seat) for seat in range(len(state.seats))]
    return v.DealsView(tuple(clauses), tuple(offers), tuple(choices))


def tournament(state: TableState) -> v.TournamentView | None:
    torneo = state.evening.tournament
    if torneo is None:
        return None
    rounds = tuple(
        v.RoundView(*pair_off(horses), through)
        for horses, through in zip(torneo.rounds, (*torneo.rounds[1:], ()), strict=False)
        if len(horses) > 1
    )
    return v.TournamentView(
        torneo.fee, torneo.prize(torneo.fee), torneo.entries, rounds, torneo.champion
    )


def result(state: TableState) -> v.ResultView | None:
    outcome = state.evening.outcome
    if outcome is None:
        return None
    slips = state.evening.book.schedine
    marked = (v.MarkedSchedina(slip, slip.hits(outcome), slip.points(outcome)) for slip in slips)
    return v.ResultView(
        outcome.finished, outcome.lamed, tuple(marked), winning_tickets(state.evening)
    )


def _undo(state: TableState) -> v.UndoView | None:
    if not state.undo:
        return None
    last = state.undo[-1]
    withdraws = last.evening.number != state.evening.number
    dealt = not withdraws and _dealt_since(last.evening, state)
    sold = not withdraws and last.evening.book.tickets != state.evening.book.tickets
    return v.UndoView(last.step, withdraws, dealt, sold)


def _dealt_since(before: rules.Evening, state: TableState) -> bool:
    """True if the deals have changed since the roll that was made in `before`."""
    if before.race is None or state.evening.phase != "racing":
        return False
    left, now = before.rights.rolled(before.race.horse), state.evening.rights
    return [right.clauses for right in left.horses] != [right.clauses for right in now.horses]
