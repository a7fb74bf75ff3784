"""The events of a command while it is being decided, and the checks that commands share."""

from dataclasses import dataclass

from .applying import apply
from .evening import Evening, Phase
from .events import Event
from .ledger import Reason, Transfer
from .refusal import Refusal


@dataclass(frozen=True, slots=True)
class Written:
    """`finale` says whether a race that opens is a Gran Premio; `None` leaves it to the rules."""

    finale: bool | None


class Draft:
    """Collects events and keeps `evening` in step. A refusal simply throws the draft away.

    `written` is set when the commands copy a written record: see `referee.transcribe`.
    """

    __slots__ = ("evening", "events", "written")

    def __init__(self, evening: Evening, written: Written | None = None) -> None:
        self.evening, self.written = evening, written
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.evening = apply(self.evening, event)

    def pay(self, player: int, chips: int, reason: Reason, horse: int | None = None) -> None:
        if chips:
            self.emit(Transfer(player, chips, reason, horse))

    def charge(self, player: int, chips: int, reason: Reason, horse: int | None = None) -> None:
        self.require_chips(player, chips)
        self.pay(player, -chips, reason, horse)

    def require_chips(self, player: int, chips: int) -> None:
        held = self.evening.ledger.chips[player]
        if chips > held:
            raise Refusal("not_enough_chips", player=self.name(player), needed=chips, held=held)

    def require_phase(self, *phases: Phase) -> None:
        if self.evening.phase not in phases:
            raise Refusal(f"phase_{self.evening.phase}")

    def name(self, player: int) -> str:
        """The seat's name; refuses a seat that does not exist."""
        if type(player) is not int or not 0 <= player < len(self.evening.players):
            raise Refusal("no_such_player")
        return self.evening.players[player].name

    def require_present(self, player: int) -> None:
        name = self.name(player)
        if not self.evening.players[player].present:
            raise Refusal("player_away", player=name)

    def require_bettor(self, player: int) -> None:
        self.require_phase("betting")
        self.require_present(player)

    def horse(self, horse: int) -> str:
        """The horse's name; refuses a horse that does not exist."""
        if type(horse) is not int or not 0 <= horse < len(self.evening.horses):
            raise Refusal("no_such_horse")
        return self.evening.horses[horse]

    def require_different(self, horses: tuple[int, ...], code: str) -> None:
        for at, horse in enumerate(horses):
            name = self.horse(horse)
            if horse in horses[:at]:
                raise Refusal(code, horse=name)
