"""The messages between a device and a table. docs/protocol.md describes them."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import Field

from galoppo.odds.results import Chances
from galoppo.rules import Evening, OfferDeal, Refusal, allowed
from galoppo.rules.grandstand import GuestCommand
from galoppo.rules.payout import expected_returns
from galoppo.table.game.requests import ForGuest, Key, Request
from galoppo.table.game.state import TableState
from galoppo.table.game.visibility import PublicEvent
from galoppo.table.guests.messages import AboutGuests, GuestMessage
from galoppo.table.show.ceremony import Ceremony
from galoppo.table.show.pacing import Level, Pace, Timing
from galoppo.table.show.stakes import Stakes
from galoppo.table.view.mine import Mine
from galoppo.table.view.shapes import View
from galoppo.table.view.suggestions import Suggestion
from galoppo.table.words import wording
from galoppo.table.words.phrases import Line, Phrase

PROTOCOL = 1

_Events = tuple[Annotated[PublicEvent, Field(discriminator="type")], ...]


@dataclass(frozen=True, slots=True)
class Hello:
    """`since` is the last step that the device has seen.

    On a public server, a link's secret or an unspent pass gets a device further than a code does.
    """

    table: Annotated[str, Field(max_length=16)]
    key: Key
    since: int = 0
    owner: Annotated[str, Field(max_length=128)] | None = None
    link_secret: Annotated[str, Field(max_length=128)] | None = None
    given_pass: Annotated[str, Field(max_length=128)] | None = None
    type: Literal["hello"] = "hello"


@dataclass(frozen=True, slots=True)
class Ask:
    """`race` refuses a command that was meant for another race; `dry` only checks it.

    `who` is the name of the command's `player`, and counts instead of that number.
    With the `type` "stand", a betting command's `player` is a guest's number instead of a seat.
    """

    id: Annotated[str, Field(min_length=1, max_length=64)]
    command: Annotated[Request, Field(discriminator="type")]
    race: int | None = None
    dry: bool = False
    who: str | None = None
    type: Literal["command", "stand"] = "command"

    def request(self, state: TableState) -> Request | ForGuest:
        """Return what this asks of the table as it is now."""
        if self.race is not None and self.race != state.evening.number:
            raise Refusal("other_race")
        if self.type == "stand" and isinstance(self.command, GuestCommand):
            return ForGuest(self.command)
        if self.who is None or not hasattr(self.command, "player"):
            return self.command
        names = [player.name for player in state.evening.players]
        if self.who not in names:
            raise Refusal("no_such_player")
        seat: dict[str, Any] = {"player": names.index(self.who)}
        return replace(self.command, **seat)


@dataclass(frozen=True, slots=True)
class Look:
    """What this device presents. It is sent the odds, deals and show that it asks for.

    A `big_screen` shows the race to the whole room. An `attentive` device is in front of a
    person, and answers `LastCall`. With a `speaker` rank above 0, it offers to play the sound.
    It is `choosing` while it asks which ticket is wanted, or who is buying it.
    """

    odds: bool
    deals: bool = False
    show: bool = False
    big_screen: bool = False
    attentive: bool = False
    speaker: int = 0
    choosing: bool = False
    type: Literal["look"] = "look"


@dataclass(frozen=True, slots=True)
class Ping:
    type: Literal["ping"] = "ping"


@dataclass(frozen=True, slots=True)
class Cheer:
    """A player's cheer is passed on to the devices that want the show. It is not stored."""

    player: int
    horse: int
    kind: Literal["forza", "gufa"]
    type: Literal["cheer"] = "cheer"


@dataclass(frozen=True, slots=True)
class Skip:
    """Move the ceremony on to the beat with index `to`. One past the last beat ends it."""

    to: Annotated[int, Field(ge=0)]
    type: Literal["skip"] = "skip"


@dataclass(frozen=True, slots=True)
class EndLook:
    """End the look at the field. It is ignored unless this device holds every person's seat."""

    type: Literal["end_look"] = "end_look"


@dataclass(frozen=True, slots=True)
class LastCall:
    """A time limit has run out. The device sends this back once its own clock has run out too."""

    number: int
    type: Literal["last_call"] = "last_call"


ToTable = Hello | Ask | Look | Ping | Cheer | Skip | EndLook | LastCall | GuestMessage


@dataclass(frozen=True, slots=True)
class Welcome:
    """`missed` holds the current race's events after the device's `since`."""

    protocol: int
    step: int
    view: View
    mine: Mine
    missed: _Events
    lines: tuple[Line, ...]
    ceremony: Ceremony | None = None
    link_secret: str | None = None
    type: Literal["welcome"] = "welcome"


@dataclass(frozen=True, slots=True)
class Update:
    """`timings` are by event. They follow from `pace` or, without one, from the evening's.

    After a round's last roll, screens go on to show the whole field for `look` seconds.
    """

    step: int
    events: _Events
    view: View
    lines: tuple[Line, ...]
    level: Level = "plain"
    pace: Pace | None = None
    timings: tuple[Timing, ...] = ()
    ceremony: Ceremony | None = None
    look: float = 0
    type: Literal["update"] = "update"


@dataclass(frozen=True, slots=True)
class Yours:
    mine: Mine
    type: Literal["yours"] = "yours"


@dataclass(frozen=True, slots=True)
class Room:
    """Who is connected, and the seconds left to bet or at the gate. None of this is stored."""

    online: tuple[int, ...]
    watchers: int
    host_online: bool
    host_gone: bool
    countdown: float | None
    big_screens: int = 0
    type: Literal["room"] = "room"


@dataclass(frozen=True, slots=True)
class Speaker:
    """Whether this device is the one that `plays` the sound in its room."""

    plays: bool
    type: Literal["speaker"] = "speaker"


@dataclass(frozen=True, slots=True)
class Drama:
    """The `level` says how much the next roll matters, after `rolls` rolls of race `race`."""

    race: int
    rolls: int
    level: Level
    type: Literal["drama"] = "drama"


@dataclass(frozen=True, slots=True)
class Odds:
    """Each horse's chances after `rolls` rolls of race `race`, and each seat's bets' worth."""

    race: int
    rolls: int
    horses: tuple[Chances, ...]
    worth: tuple[int, ...]
    type: Literal["odds"] = "odds"

    @classmethod
    def of(cls, evening: Evening, horses: tuple[Chances, ...]) -> "Odds":
        assert evening.race
        worth = expected_returns(evening, [(h.first, h.second, h.third) for h in horses])
        return cls(evening.number, evening.race.rolls, horses, worth)


@dataclass(frozen=True, slots=True)
class Suggestions:
    """The ready-made deals for this device's seats. They replace the last ones."""

    deals: tuple[Suggestion, ...]
    type: Literal["suggestions"] = "suggestions"


@dataclass(frozen=True, slots=True)
class Done:
    """The command is stored, and its update has been sent. `terms` describes a dry-run offer."""

    id: str
    step: int
    terms: Phrase | None = None
    type: Literal["done"] = "done"

    @classmethod
    def of(cls, ask: Ask, step: int, evening: Evening) -> "Done":
        offer = ask.command
        # A dry resend of a stored id is answered unchecked, so its clauses may name anything.
        if ask.dry and isinstance(offer, OfferDeal) and allowed(evening, offer):
            return cls(ask.id, step, wording.terms(evening, offer.clauses))
        return cls(ask.id, step)


@dataclass(frozen=True, slots=True)
class Refused:
    """Without an `id`, this refuses the connection or a message whose id could not be read."""

    id: str | None
    code: str
    params: dict[str, str | int]
    type: Literal["refused"] = "refused"


@dataclass(frozen=True, slots=True)
class Pong:
    type: Literal["pong"] = "pong"


FromTable = (
    Welcome
    | Update
    | Yours
    | Room
    | Speaker
    | Odds
    | Suggestions
    | Done
    | Refused
    | Pong
    | Stakes
    | Drama
    | Cheer
    | Skip
    | LastCall
    | AboutGuests
)
