"""What each request from a device does, once `permissions` has let it through."""

from dataclasses import replace

from galoppo import rules
from galoppo.rules import Refusal
from galoppo.rules.draft import Draft
from galoppo.rules.events import RacesAdded
from galoppo.rules.house import MOST_RACES
from galoppo.rules.referee import transcribe
from galoppo.rules.refusal import require_whole
from galoppo.rules.running import race_at
from galoppo.rules.seating import clean_field, require_new_field

from . import events as te
from . import guest_handling as guests
from . import people, permissions, seats, shouts, simulated
from . import requests as r
from .programme import cleaned
from .roles import HostStatus, Situation
from .state import Actor, hashed
from .transaction import Transaction

LONGEST_COUNTDOWN = 600


def handle(
    tx: Transaction, actor: Actor, request: r.Request | r.ForGuest, host: HostStatus = "online"
) -> None:
    """Record in `tx` what the request does, or raise `Refusal`."""
    permissions.require(Situation.of(tx.state, host, tx.guests), actor, request)
    before = tx.state.evening
    match request:
        case r.Throw():
            _throw(tx, actor, request)
        case r.TypeRoll(turn, faces, player, spur=spur):
            if spur and player is None:
                raise Refusal("spur_not_own")
            tx.record(te.Typed())
            tx.play(rules.Roll(faces, player, turn, spur=spur))
        case rules.GiveResult():
            if tx.state.evening.phase == "gate":
                raise Refusal("phase_gate")  # Only starting a race makes the previous result final.
            tx.record(te.Typed())
            tx.play(request)
        case r.RunRest():
            tx.run_rest()
        case r.SetFace(player, face):
            _set_face(tx, player, face)
        case r.GateReady(player, ready):
            _gate_ready(tx, player, ready)
        case r.CallDice(player, turn):
            shouts.call(tx, player, turn)
        case r.KeepDice(player, turn):
            shouts.keep(tx, player, turn)
        case rules.OpenTournament():
            tx.play(request)
            for seat in tx.state.evening.book.ready:  # They were ready before they could enter.
                if tx.state.evening.ledger.chips[seat]:
                    tx.play(rules.Ready(seat, False))
        case r.Sit(name, bot, face):
            seats.sit(tx, actor, people.free_name(tx, name), bot, face)
        case r.SetBot(player, bot):
            seats.set_bot(tx, actor, player, bot)
        case r.Remove(player):
            seats.remove(tx, player)
        case rules.ComeBack(player):
            seats.come_back(tx, player)
        case r.IssuePass():
            seats.issue_pass(tx, actor, request)
        case r.UsePass(given) | r.UseGuestPass(given):
            people.use_pass(tx, actor, given)
        case r.Knock(name):
            people.knock(tx, actor, name)
        case r.AnswerKnock(knock, yes):
            people.answer_knock(tx, knock, yes)
        case r.JoinStand():
            guests.join(tx, actor, request)
        case r.ForGuest(command):
            guests.require_here(tx, command.player)
            tx.record_for_guest(command)
        case r.EditGuest():
            guests.edit(tx, request)
        case r.RemoveGuest(guest):
            guests.remove(tx, guest)
        case r.BringBackGuest(guest):
            people.bring_back_guest(tx, guest)
        case r.IssueGuestPass():
            guests.issue_pass(tx, request)
        case r.SimulateGuests(total):
            simulated.fill_up(tx, total)
        case r.TakeSeat(player):
            seats.give(tx, player, actor.key)
        case r.TakeHost():
            seats.take_host(tx, actor)
        case r.PassHost(player):
            seats.pass_host(tx, player)
        case r.Adjust():
            _adjust(tx, request)
        case r.ExtendCountdown(seconds):
            _extend_countdown(tx, seconds)
        case r.SetProgramme():
            _set_programme(tx, request)
        case r.IssueHostPass(host_pass):
            tx.record(te.HostPassIssued(hashed(host_pass), knocks=request.knocks))
        case r.CloseBets():
            tx.close_betting()
        case r.Correct(step):
            _correct(tx, step)
        case _:
            tx.play(request)
    _ready_the_broke(tx, before)
    tx.close_if_ready()


def _throw(tx: Transaction, actor: Actor, throw: r.Throw) -> None:
    """Roll the digital dice. To the rules, a guest's roll is the bank's, with the guest's salt."""
    by_host = throw.player is None and actor.key == tx.state.host
    if throw.player is None and not by_host:
        race_at(Draft(tx.state.evening), throw.turn)
        if tx.guests.held_by(actor.key) != tx.thrower:
            raise Refusal("not_your_go")
    tx.throw(throw.player, throw.turn, throw.salt, by_host, throw.spur)


def _ready_the_broke(tx: Transaction, before: rules.Evening) -> None:
    """Mark as ready each person who arrives at the betting without a chip.

    If nobody has one, it stays open: there is then nothing to do but vote, or end the evening.
    """
    evening = tx.state.evening
    if evening.phase != "betting" or (before.phase, before.players) == ("betting", evening.players):
        return
    chips, there = evening.ledger.chips, before.present if before.phase == "betting" else ()
    if any(chips[seat] for seat in evening.present):
        for seat in tx.state.people:
            if seat not in there and not chips[seat]:
                tx.play(rules.Ready(seat))


def _set_face(tx: Transaction, player: int, face: int) -> None:
    Draft(tx.state.evening).require_present(player)
    for seat, occupant in enumerate(tx.state.seats):
        if seat != player and occupant.face == face:
            raise Refusal("face_taken", player=tx.state.evening.players[seat].name)
    tx.record(te.FaceSet(player, face))


def _gate_ready(tx: Transaction, player: int, ready: bool) -> None:
    checks = Draft(tx.state.evening)
    checks.require_phase("gate")
    checks.require_present(player)
    tx.record(te.GateReadySet(player, ready))


def _adjust(tx: Transaction, request: r.Adjust) -> None:
    if request.countdown is not None:
        require_whole(request.countdown, 0, LONGEST_COUNTDOWN, "countdown_range")
    settings = tx.state.settings
    asked = {key: getattr(request, key) for key in settings.__dataclass_fields__}
    changes = {key: value for key, value in asked.items() if value is not None}
    tx.record(te.SettingsChanged(replace(settings, **changes)))


def _extend_countdown(tx: Transaction, seconds: int) -> None:
    Draft(tx.state.evening).require_phase("betting")
    require_whole(seconds, 1, LONGEST_COUNTDOWN, "countdown_range")
    if not tx.state.settings.countdown:
        raise Refusal("no_countdown")
    tx.record(te.CountdownExtended(seconds))


def _set_programme(tx: Transaction, request: r.SetProgramme) -> None:
    """A real night cannot become a rehearsal, which would let made-up guests in."""
    night, evening, horses = tx.state.setup.night, tx.state.evening, request.horses
    if night is None:
        raise Refusal("night_only")
    if horses:
        Draft(evening).require_phase("gathering")
        require_new_field(horses)
        horses = clean_field(horses)
    if (races := request.races) is not None:
        require_whole(races, max(1, evening.number), MOST_RACES, "races_range")
        if evening.phase != "gathering" and races != evening.races:
            Draft(evening).require_phase("betting", "gate", "racing", "paid")
            tx.restate((RacesAdded(races),))
    programme = replace(cleaned(request.programme), rehearsal=night.rehearsal)
    tx.record(te.ProgrammeSet(programme, horses, races))


def _restate(tx: Transaction, command: rules.Command) -> None:
    tx.restate(transcribe(tx.state.evening, command)[1])


def _correct(tx: Transaction, step: int) -> None:
    state, before = tx.state, tx.state.evening
    if state.setup.dice == "digital":
        raise Refusal("digital_rolls_stand")
    if not state.undo or state.undo[-1].step != step:
        raise Refusal("nothing_to_correct")
    tx.record(te.Corrected(step))
    # Players who came or left after the mistake are not undone with it.
    for seat, player in enumerate(before.players):
        if seat == len(tx.state.evening.players):
            _restate(tx, rules.Join(player.name))
        if player.staying != tx.state.evening.players[seat].staying:
            _restate(tx, rules.ComeBack(seat) if player.staying else rules.Leave(seat))
    if before.races != tx.state.evening.races:
        tx.restate((RacesAdded(before.races),))
