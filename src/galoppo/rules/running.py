"""Running a race, roll by roll or from its result (section 3, rules 4.1, 4.2, 4.7, 4.8, 10.2)."""

from dataclasses import replace

from . import commands as c
from . import dealing, tickets
from . import events as e
from .draft import Draft
from .evening import Evening
from .payout import settle
from .race import Outcome, Race
from .refusal import Refusal, require_whole
from .spurs import SPURS, dice_thrown, dropped_die, kept_dice


def start(draft: Draft, _: c.Start) -> None:
    draft.require_phase("gate")
    draft.emit(e.Started())


def race_at(draft: Draft, turn: int | None) -> Race:
    race = draft.evening.race
    if race and turn is not None and 0 < turn <= race.rolls:
        raise Refusal("already_rolled")
    draft.require_phase("racing")
    assert race
    if turn is not None and turn != race.rolls + 1:
        raise Refusal("not_this_turn")
    return race


def roll(draft: Draft, command: c.Roll) -> None:
    race, evening = race_at(draft, command.turn), draft.evening
    horse, player = race.horse, command.player
    holders = evening.holders(horse)
    holder = player if player in holders else next(iter(holders), None)
    if player is not None:
        name = draft.name(player)
        # A score sheet says who spent a spur, but not how they came to hold the dice.
        if not (command.by_host or draft.written) and player not in evening.rollers:
            raise Refusal("not_your_roll", player=name, horse=draft.horse(horse))
    elif not command.by_host:
        player = holder
    if command.spur is not None:
        _require_spur(draft, command, player)
    if len(command.faces) != (dice := dice_thrown(race.dice, command.spur)):
        if command.spur:
            raise Refusal("spur_dice", horse=draft.horse(horse), dice=dice)
        raise Refusal("one_die" if race.dice == 1 else "two_dice", horse=draft.horse(horse))
    for face in command.faces:
        require_whole(face, 1, 6, "face_range")
    distance = race.runners[horse].distance + sum(kept_dice(command.faces, command.spur))
    status = evening.board.landing(distance, race.laps)
    draft.emit(
        e.Rolled(
            turn=race.rolls + 1,
            horse=horse,
            faces=tuple(command.faces),
            distance=distance,
            status=status,
            player=player,
            holder=holder,
            by_host=command.by_host,
            salt=command.salt,
            spur=command.spur,
            dropped=dropped_die(command.faces, command.spur),
        )
    )
    tickets.review_sale(draft)
    dealing.review_offers(draft)
    _next_turn(draft)


def _require_spur(draft: Draft, command: c.Roll, thrower: int | None) -> None:
    if command.spur not in SPURS:
        raise Refusal("spur_unknown", value=str(command.spur)[:40])
    if not draft.evening.house.spurs:
        raise Refusal("spurs_off")
    if thrower is None or command.by_host:
        raise Refusal("spur_not_own")
    draft.require_present(thrower)
    if not draft.evening.spurs_left(thrower):
        raise Refusal("no_spurs_left", player=draft.name(thrower), n=draft.evening.house.spurs)


def _next_turn(draft: Draft) -> None:
    """Go on until a horse has a throw to make, or none is left."""
    while race := draft.evening.race:
        if not race.order:
            settle(draft, Outcome(race.finished, race.lamed))
            return
        if not race.to_move:
            draft.emit(e.RoundBegan(race.round + 1, race.order))
        elif race.dice == 0:
            draft.emit(e.TurnLost(race.horse))
        else:
            return


def next_up(evening: Evening) -> set[int]:
    """The horses that could have the throw after the one that is up, whatever that one shows."""
    assert evening.race
    race, horses = evening.race, set[int]()
    for to in race.reach(evening.board):
        draft = Draft(replace(evening, race=race.moved(race.horse, to.distance, to.status)))
        _next_turn(draft)
        assert draft.evening.race
        horses.update(draft.evening.race.to_move[:1])
    return horses


def hand_over(draft: Draft, command: c.HandOver) -> None:
    horse = race_at(draft, command.turn).horse
    name = draft.name(command.player)
    holders = draft.evening.holders(horse)
    if command.player not in holders:
        raise Refusal("not_your_roll", player=name, horse=draft.horse(horse))
    draft.require_present(command.to)
    if command.to == command.player:
        raise Refusal("hand_to_self")
    draft.emit(e.HandedOver(command.player, command.to, horse))


def declare_overdue(draft: Draft, command: c.DeclareOverdue) -> None:
    horse = race_at(draft, command.turn).horse
    if draft.evening.rights.overdue:
        raise Refusal("already_overdue")
    draft.emit(e.Overdue(horse))


def give_result(draft: Draft, command: c.GiveResult) -> None:
    draft.require_phase("gate", "racing")
    evening = draft.evening
    if evening.race and evening.race.rolls:
        raise Refusal("result_after_rolls")
    outcome = Outcome(tuple(command.finished), tuple(command.lamed))
    draft.require_different(outcome.finished + outcome.lamed, "result_twice")
    needed = min(3, len(evening.horses) - len(outcome.lamed))
    if len(outcome.finished) < needed:
        raise Refusal("result_short", n=needed)
    for one, other in evening.tournament.duels if evening.tournament else ():
        if outcome.rank(one) == outcome.rank(other):
            raise Refusal("result_duel_open", one=draft.horse(one), other=draft.horse(other))
    settle(draft, outcome)


def is_decided(evening: Evening) -> bool:
    """Whether no roll still to come can change the podium, a duel or a schedina."""
    race, board = evening.race, evening.board
    if evening.phase != "racing" or race is None or len(race.finished) < 3:
        return False
    for duel in evening.tournament.duels if evening.tournament else ():
        # With one horse lamed the other goes through whatever it does, by finishing or falling.
        if all(horse in race.order for horse in duel):
            return False
    picked = {h for schedina in evening.book.schedine for h in schedina.lamed if h in race.order}
    if not picked:
        return True
    last_lap = (race.laps - 1) * board.squares
    safe = max([last_lap + square for square in board.laming_squares()], default=0)
    return min([race.runners[horse].distance for horse in picked]) >= safe
