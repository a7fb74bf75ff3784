"""Opening a tournament, entering it alone or as a team, and the draw (6.1, 6.2, 6.7, 6.8)."""

from dataclasses import replace

from . import commands as c
from . import events as e
from .draft import Draft
from .evening import Evening
from .house import MOST_CHIPS, HouseRules
from .refusal import Refusal, require_whole
from .tournament import Entry, Share, Tournament


def taking_entries(evening: Evening) -> Tournament | None:
    tournament = evening.tournament
    return tournament if tournament and not tournament.rounds else None


def highest_fee(house: HouseRules) -> int:
    return house.max_stake or MOST_CHIPS


def require_fee(house: HouseRules, fee: int) -> None:
    require_whole(fee, 1, highest_fee(house), "fee_range")


def open_tournament(draft: Draft, command: c.OpenTournament) -> None:
    if draft.evening.night:
        raise Refusal("night_has_no_seats")
    draft.require_phase("betting")
    if draft.evening.tournament:
        raise Refusal("tournament_running")
    require_fee(draft.evening.house, command.fee)
    draft.emit(e.TournamentOpened(command.fee))


def _open_for(draft: Draft, player: int, horse: int) -> Tournament:
    draft.require_bettor(player)
    draft.horse(horse)
    tournament = taking_entries(draft.evening)
    if tournament is None:
        raise Refusal("entries_closed")
    return tournament


def enter(draft: Draft, command: c.Enter) -> None:
    tournament = _open_for(draft, command.player, command.horse)
    if tournament.entry(command.horse):
        raise Refusal("horse_entered", horse=draft.horse(command.horse))
    entry = Entry(command.horse, tuple(command.shares) or (Share(command.player, tournament.fee),))
    for share in entry.shares:
        draft.require_present(share.player)
        name = draft.name(share.player)
        require_whole(share.chips, 1, MOST_CHIPS, "share_range", player=name)
        if entry.team.count(share.player) > 1:
            raise Refusal("share_twice", player=name)
    paid = sum(share.chips for share in entry.shares)
    if paid != tournament.fee:
        raise Refusal("fee_not_met", paid=paid, fee=tournament.fee)
    if command.player not in entry.team:
        raise Refusal("not_in_team", player=draft.name(command.player))
    for share in entry.shares:
        draft.require_chips(share.player, share.chips)
    invited = tuple(player for player in entry.team if player != command.player)
    for player in invited:
        if player in draft.evening.book.ready:
            draft.emit(e.ReadySet(player, False))  # so that betting waits for their answer
    _set(draft, replace(entry, awaited=invited))


def _set(draft: Draft, entry: Entry) -> None:
    if not entry.awaited:
        for share in entry.shares:
            draft.charge(share.player, share.chips, "fee", entry.horse)
    draft.emit(e.EntrySet(entry))


def answer_team(draft: Draft, command: c.AnswerTeam) -> None:
    entry = _open_for(draft, command.player, command.horse).entry(command.horse)
    if entry is None or command.player not in entry.awaited:
        raise Refusal("not_invited", player=draft.name(command.player))
    if not command.agree:
        _drop(draft, entry, command.player)
        return
    awaited = tuple(player for player in entry.awaited if player != command.player)
    _set(draft, replace(entry, awaited=awaited))


def withdraw_entry(draft: Draft, command: c.WithdrawEntry) -> None:
    entry = _open_for(draft, command.player, command.horse).entry(command.horse)
    if entry is None or command.player not in entry.team:
        raise Refusal("not_in_team", player=draft.name(command.player))
    _drop(draft, entry, command.player)


def withdraw_all(draft: Draft, player: int) -> None:
    tournament = taking_entries(draft.evening)
    for entry in tournament.entries if tournament else ():
        if player in entry.team:
            _drop(draft, entry, player)


def _drop(draft: Draft, entry: Entry, player: int | None) -> None:
    if not entry.awaited:
        for share in entry.shares:
            draft.pay(share.player, share.chips, "fee", entry.horse)
    draft.emit(e.EntryDropped(entry.horse, player))


def draw(draft: Draft, order: tuple[int, ...] | None) -> None:
    tournament = taking_entries(draft.evening)
    entered = tuple(entry.horse for entry in tournament.paid_entries) if tournament else ()
    if order is not None and sorted(order) != sorted(entered):
        raise Refusal("draw_mismatch")
    if tournament is None:
        return
    for entry in tournament.entries:
        if entry.awaited:
            _drop(draft, entry, None)
    if len(entered) < 2:
        call_off(draft)
    else:
        draft.emit(e.TournamentRound(entered if order is None else tuple(order)))


def call_off(draft: Draft) -> None:
    """Refund a tournament that has no champion (rules 1.5 and 6.7)."""
    tournament = draft.evening.tournament
    if tournament is None or tournament.champion is not None:
        return
    for entry in tournament.paid_entries:
        for share in entry.shares:
            draft.pay(share.player, share.chips, "fee_refund", entry.horse)
    draft.emit(e.TournamentCalledOff())
