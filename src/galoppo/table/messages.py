"""The messages between a device and a table. docs/protocol.md describes them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from galoppo.odds.results import Chances

from .requests import Key, Request
from .view import View
from .visibility import Mine, PublicEvent

PROTOCOL = 1

_Events = tuple[Annotated[PublicEvent, Field(discriminator="type")], ...]


@dataclass(frozen=True, slots=True)
class Hello:
    """`since` is the last step that the device has seen."""

    table: Annotated[str, Field(max_length=16)]
    key: Key
    since: int = 0
    owner: Annotated[str, Field(max_length=128)] | None = None
    type: Literal["hello"] = "hello"


@dataclass(frozen=True, slots=True)
class Ask:
    """`race` refuses a command that was meant for another race; `dry` only asks "may I?"."""

    id: Annotated[str, Field(min_length=1, max_length=64)]
    command: Annotated[Request, Field(discriminator="type")]
    race: int | None = None
    dry: bool = False
    type: Literal["command"] = "command"


@dataclass(frozen=True, slots=True)
class Look:
    """Whether this device is showing odds now. Nobody pays for odds that nobody sees."""

    odds: bool
    type: Literal["look"] = "look"


@dataclass(frozen=True, slots=True)
class Ping:
    type: Literal["ping"] = "ping"


ToTable = Hello | Ask | Look | Ping


@dataclass(frozen=True, slots=True)
class Welcome:
    """`missed` holds the current race's events after the device's `since`."""

    protocol: int
    step: int
    view: View
    mine: Mine
    missed: _Events
    type: Literal["welcome"] = "welcome"


@dataclass(frozen=True, slots=True)
class Update:
    step: int
    events: _Events
    view: View
    type: Literal["update"] = "update"


@dataclass(frozen=True, slots=True)
class Yours:
    mine: Mine
    type: Literal["yours"] = "yours"


@dataclass(frozen=True, slots=True)
class Room:
    """Who is connected, and the seconds left to bet. None of this is stored."""

    online: tuple[int, ...]
    watchers: int
    host_online: bool
    host_gone: bool
    countdown: float | None
    type: Literal["room"] = "room"


@dataclass(frozen=True, slots=True)
class Odds:
    """Each horse's chances after `rolls` rolls of race `race`."""

    race: int
    rolls: int
    horses: tuple[Chances, ...]
    type: Literal["odds"] = "odds"


@dataclass(frozen=True, slots=True)
class Done:
    """The command is stored. Its update was sent first."""

    id: str
    step: int
    type: Literal["done"] = "done"


@dataclass(frozen=True, slots=True)
class Refused:
    """Without an `id` it is about the connection, or a message too broken to have one."""

    id: str | None
    code: str
    params: dict[str, str | int]
    type: Literal["refused"] = "refused"


@dataclass(frozen=True, slots=True)
class Pong:
    type: Literal["pong"] = "pong"


FromTable = Welcome | Update | Yours | Room | Odds | Done | Refused | Pong
