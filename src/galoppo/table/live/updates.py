"""Keeping each device's copy of the game up to date."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from galoppo.rules.cutting import by_race
from galoppo.table.game import visibility
from galoppo.table.game.log import Step
from galoppo.table.game.roles import HostStatus, Situation
from galoppo.table.game.state import Actor, TableState
from galoppo.table.show.ceremony import Ceremony
from galoppo.table.view.mine import Mine, mine_of
from galoppo.table.view.sections import changed_sections, view_of
from galoppo.table.view.suggestions import Suggestion, suggest
from galoppo.table.words import narration

from .devices import Device, Devices, send_to
from .messages import PROTOCOL, Suggestions, Update, Welcome, Yours
from .show import Staging
from .stored_game import StoredGame

_STRANGER = Actor("stranger")


class Updates:
    """`steps` are the stored steps of the current race, which a returning device has missed."""

    def __init__(self, game: StoredGame, devices: Devices, steps: Iterable[Step]) -> None:
        self._game, self._devices = game, devices
        self._view = view_of(game.state)
        self._mine: WeakKeyDictionary[Device, Mine] = WeakKeyDictionary()
        self._mine_from: object = None
        self._suggested: WeakKeyDictionary[Device, tuple[Suggestion, ...]] = WeakKeyDictionary()
        # An imported sheet is a single step, however many races it holds.
        self._race = [
            (step.number, by_race(visibility.public(step.events))[-1])
            for step in steps
            if step.number >= game.state.race_step
        ]

    def welcome(
        self, device: Device, since: int, host: HostStatus, ceremony: Ceremony | None
    ) -> None:
        state = self._game.state
        mine = self._mine[device] = mine_of(state, self._situation(host), device.actor)
        missed = tuple(event for step, events in self._race if step > since for event in events)
        lines = narration.recap(missed, state.evening)
        secret = device.link_secret
        device.send(
            Welcome(PROTOCOL, state.step, self._view, mine, missed, lines, ceremony, secret)
        )
        self._suggested.pop(device, None)

    def send_step(self, before: TableState, step: Step, staging: Staging) -> None:
        """Send everybody the step's public events, and the sections of the view that changed."""
        state, events = self._game.state, staging.events
        if state.race_step == step.number:
            self._race = [(step.number, by_race(events)[-1])]
        else:
            self._race.append((step.number, events))
        old, self._view = self._view, view_of(state)
        view = changed_sections(old, self._view)
        lines = narration.narrate(before.evening, events, state.evening) + staging.quips
        shown = staging.level, staging.pace, staging.timings, staging.ceremony, staging.look
        send_to(self._devices, Update(step.number, events, view, lines, *shown))

    def send_mine(self, host: HostStatus) -> None:
        """Send each device its `mine`, if that has changed."""
        state, now = self._game.state, self._situation(host)
        made_from = now, state.evening.book.schedine, state.setup.night
        if made_from == self._mine_from:
            return
        self._mine_from = made_from
        # Guests and onlookers all get the same `mine`, so it is worked out only once.
        for_strangers = mine_of(state, now, _STRANGER)
        for device in self._devices:
            known = now.concerns(device.actor)
            mine = mine_of(state, now, device.actor) if known else for_strangers
            if mine != self._mine.get(device):
                self._mine[device] = mine
                device.send(Yours(mine))

    def send_suggestions(self, devices: Iterable[Device]) -> None:
        """Send the ready-made deals to those devices that want them, if they have changed."""
        for device in devices:
            if not device.look.deals:
                self._suggested.pop(device, None)
                continue
            deals = suggest(self._game.state.evening, self._mine[device].playing)
            if deals != self._suggested.get(device):
                self._suggested[device] = deals
                device.send(Suggestions(deals))

    def _situation(self, host: HostStatus) -> Situation:
        return Situation.of(self._game.state, host)
