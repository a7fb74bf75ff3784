"""Before a race: the vote, bets and schedine (section 2, rules 7.1 and 7.4)."""

from . import commands as c
from . import entries
from . import events as e
from .board import LAPS
from .draft import Draft
from .evening import Evening
from .house import MOST_CHIPS
from .refusal import Refusal, require_whole
from .schedina import Schedina


def vote(draft: Draft, command: c.Vote) -> None:
    draft.require_bettor(command.player)
    require_whole(command.laps, LAPS[0], LAPS[-1], "laps_range")
    draft.emit(e.Voted(command.player, command.laps))


def stake_room(evening: Evening, player: int) -> tuple[int, ...]:
    """For each horse, the most that the player may still add to it."""
    house, stakes = evening.house, evening.book.stakes(player)
    room = min(evening.ledger.chips[player], MOST_CHIPS)
    if house.max_stake is not None:
        room = min(room, house.max_stake - sum(stakes.values()))
    if house.max_horses_backed is None or len(stakes) < house.max_horses_backed:
        return (room,) * len(evening.horses)
    return tuple(room if horse in stakes else 0 for horse in range(len(evening.horses)))


def bet(draft: Draft, command: c.Bet) -> None:
    player, horse, stake = command.player, command.horse, command.stake
    draft.require_bettor(player)
    draft.horse(horse)
    house, stakes = draft.evening.house, draft.evening.book.stakes(player)
    room = stake_room(draft.evening, player)[horse]
    if type(stake) is not int or not 1 <= stake <= MOST_CHIPS:
        require_whole(stake, 1, max(1, room), "stake_range")
    if stake > room:
        draft.require_chips(player, stake)
        if house.max_stake is not None and stake + sum(stakes.values()) > house.max_stake:
            raise Refusal("over_max_stake", player=draft.name(player), most=house.max_stake)
        raise Refusal("too_many_backed", player=draft.name(player), n=len(stakes))
    draft.charge(player, stake, "stake", horse)
    draft.emit(e.StakeSet(player, horse, stakes.get(horse, 0) + stake))


def withdraw_bet(draft: Draft, command: c.WithdrawBet) -> None:
    player, horse = command.player, command.horse
    draft.require_bettor(player)
    name = draft.horse(horse)
    stake = draft.evening.book.stakes(player).get(horse)
    if stake is None:
        raise Refusal("no_such_bet", player=draft.name(player), horse=name)
    draft.pay(player, stake, "stake", horse)
    draft.emit(e.StakeSet(player, horse, 0))


def schedina_cost(evening: Evening, player: int) -> int:
    """Changing a schedina is free: a player has one at most."""
    return 0 if evening.book.schedina(player) else evening.house.schedina_price


def fill_schedina(draft: Draft, command: c.FillSchedina) -> None:
    draft.require_bettor(command.player)
    if not draft.evening.sells_schedine:
        raise Refusal("schedina_off")
    if len(command.podium) != 3 or len(command.lamed) != 2:
        raise Refusal("schedina_picks")
    draft.require_different(command.podium, "schedina_podium_twice")
    draft.require_different(command.lamed, "schedina_lamed_twice")
    draft.charge(command.player, schedina_cost(draft.evening, command.player), "schedina")
    schedina = Schedina(command.player, tuple(command.podium), tuple(command.lamed))
    draft.emit(e.SchedinaFilled(schedina))


def withdraw_schedina(draft: Draft, command: c.WithdrawSchedina) -> None:
    draft.require_bettor(command.player)
    if draft.evening.book.schedina(command.player) is None:
        raise Refusal("no_schedina", player=draft.name(command.player))
    draft.pay(command.player, draft.evening.house.schedina_price, "schedina")
    draft.emit(e.SchedinaWithdrawn(command.player))


def ready(draft: Draft, command: c.Ready) -> None:
    draft.require_bettor(command.player)
    draft.emit(e.ReadySet(command.player, command.ready))


def close_betting(draft: Draft, command: c.CloseBetting) -> None:
    draft.require_phase("betting")
    draft.require_different(command.gate, "gate_twice")
    for horse, name in enumerate(draft.evening.horses):
        if horse not in command.gate:
            raise Refusal("gate_missing", horse=name)
    laps = agreed_laps(draft.evening, command.laps)
    entries.draw(draft, command.draw)
    draft.emit(e.BettingClosed(laps, tuple(command.gate)))


def agreed_laps(evening: Evening, laps: int | None) -> int:
    book = evening.book
    if laps is None:
        return book.laps
    require_whole(laps, LAPS[0], LAPS[-1], "laps_range")
    if book.votes and laps != book.laps:
        raise Refusal("laps_outvoted", n=book.laps, value=laps)
    return laps


def lend(draft: Draft, player: int) -> None:
    """Top a poor player up to the house's `loan`."""
    short = (draft.evening.house.loan or 0) - draft.evening.ledger.chips[player]
    draft.pay(player, max(0, short), "loan")


def take_back(draft: Draft, player: int) -> None:
    """Undo all that a player has put down or borrowed for a race they will not see."""
    book = draft.evening.book
    for horse in book.stakes(player):
        withdraw_bet(draft, c.WithdrawBet(player, horse))
    if book.schedina(player):
        withdraw_schedina(draft, c.WithdrawSchedina(player))
    entries.withdraw_all(draft, player)
    if any(ballot.player == player for ballot in book.votes):
        draft.emit(e.Voted(player, None))
    if player in book.ready:
        draft.emit(e.ReadySet(player, False))
    for line in draft.evening.ledger.account:
        if line.player == player and line.reason == "loan":
            draft.pay(player, -line.chips, "loan")
