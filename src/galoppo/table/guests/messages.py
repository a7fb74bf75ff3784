"""The messages about guests. Everyone gets totals, and each guest gets only their own slip."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from galoppo.rules.ledger import Transfer
from galoppo.rules.schedina import Schedina

CheerKind = Literal["forza", "gufa"]


@dataclass(frozen=True, slots=True)
class GuestCheer:
    horse: int
    kind: CheerKind
    type: Literal["guest_cheer"] = "guest_cheer"


@dataclass(frozen=True, slots=True)
class FindGuests:
    """The host or a steward searches by name. `no_phone` finds only guests without a phone."""

    text: Annotated[str, Field(max_length=200)] = ""
    no_phone: bool = False
    type: Literal["find_guests"] = "find_guests"


@dataclass(frozen=True, slots=True)
class GuestLine:
    """`name` is empty while it is hidden or held. `change` is what the paid race brought.

    A removed guest's `place` is 0.
    """

    guest: int
    name: str
    face: int
    team: int | None
    worth: int
    change: int
    place: int


@dataclass(frozen=True, slots=True)
class TeamLine:
    team: int
    members: int
    score: int
    place: int


@dataclass(frozen=True, slots=True)
class GuestTotals:
    """`staked` and `backers` are by horse, and `votes` by laps. `latest` have just joined.

    `winners` counts the guests in first place, and `held` the names that wait for the host.
    Once a race is paid, `pool_winners` share the `pool`, and `luckiest` has gained the most.
    """

    guests: int
    online: int
    bettors: int
    staked: tuple[int, ...]
    backers: tuple[int, ...]
    votes: tuple[int, ...]
    schedine: int
    pool: int
    top: tuple[GuestLine, ...]
    latest: tuple[GuestLine, ...]
    teams: tuple[TeamLine, ...]
    full: bool
    pool_winners: int
    luckiest: GuestLine | None
    winners: int
    held: int
    type: Literal["crowd"] = "crowd"


@dataclass(frozen=True, slots=True)
class GuestBet:
    horse: int
    stake: int
    returns: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GuestSlip:
    """`room` is the most that may still go on each horse, and `account` is this race's.

    To the host and stewards, the schedina of a guest with a phone has no picks while it is sealed.
    """

    line: GuestLine
    team: TeamLine | None
    chips: int
    debt: int
    bets: tuple[GuestBet, ...]
    room: tuple[int, ...]
    schedina: Schedina | None
    points: int | None
    laps: int | None
    account: tuple[Transfer, ...]
    steward: bool
    no_phone: bool
    held: bool
    removed: bool


@dataclass(frozen=True, slots=True)
class YourSlip:
    """No `slip` means that this device is not a guest, or is one no longer."""

    slip: GuestSlip | None
    removed: bool = False
    type: Literal["slip"] = "slip"


@dataclass(frozen=True, slots=True)
class FoundGuests:
    """`guests` holds the first few results, and `matches` counts them all."""

    text: str
    matches: int
    guests: tuple[GuestSlip, ...]
    type: Literal["found"] = "found"


@dataclass(frozen=True, slots=True)
class Thrower:
    """On a race night, this `guest` is offered roll number `turn` for the next `seconds`.

    The `warned` guests may get the roll after it. At the end of a round there can be several,
    because the next horse depends on this roll.
    """

    turn: int
    guest: GuestLine | None
    seconds: float
    warned: tuple[int, ...]
    type: Literal["thrower"] = "thrower"


@dataclass(frozen=True, slots=True)
class Chorus:
    """`voices` guests have just sent the same cheer, and `guest` was the first of them."""

    horse: int
    kind: CheerKind
    voices: int
    guest: GuestLine


@dataclass(frozen=True, slots=True)
class GuestCheers:
    """The most popular cheers of the moment, which are sent only to big screens."""

    cheers: tuple[Chorus, ...]
    type: Literal["crowd_cheers"] = "crowd_cheers"


GuestMessage = GuestCheer | FindGuests
AboutGuests = GuestTotals | YourSlip | FoundGuests | Thrower | GuestCheers
