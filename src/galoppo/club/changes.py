"""What a device may ask to change in a club. A seat is named by its player's name."""

from dataclasses import dataclass
from typing import Literal

from galoppo.table.game.requests import Face

from .members import Silks


@dataclass(frozen=True, slots=True)
class RenameClub:
    name: str
    type: Literal["rename_club"] = "rename_club"


@dataclass(frozen=True, slots=True)
class SetProfile:
    """Without `profile`, it adds one. Without `silks`, they are kept, or the next are given."""

    name: str
    face: Face
    silks: Silks | None = None
    profile: str | None = None
    type: Literal["set_profile"] = "set_profile"


@dataclass(frozen=True, slots=True)
class MergeProfiles:
    profile: str
    into: str
    type: Literal["merge_profiles"] = "merge_profiles"


@dataclass(frozen=True, slots=True)
class DeleteProfile:
    profile: str
    type: Literal["delete_profile"] = "delete_profile"


@dataclass(frozen=True, slots=True)
class SetHorse:
    """A horse that wears these silks gets this one's in exchange."""

    stall: int
    name: str
    silks: Silks
    type: Literal["set_horse"] = "set_horse"


@dataclass(frozen=True, slots=True)
class CloseSeason:
    """It names the season, so that a second tap closes no other."""

    season: int
    type: Literal["close_season"] = "close_season"


@dataclass(frozen=True, slots=True)
class AddEvening:
    table: str
    type: Literal["add_evening"] = "add_evening"


@dataclass(frozen=True, slots=True)
class RemoveEvening:
    table: str
    type: Literal["remove_evening"] = "remove_evening"


@dataclass(frozen=True, slots=True)
class Enrol:
    """Makes a profile of a guest's seat, which their phone then holds."""

    table: str
    seat: str
    type: Literal["enrol"] = "enrol"


@dataclass(frozen=True, slots=True)
class CreditSeat:
    table: str
    seat: str
    profile: str | None
    type: Literal["credit_seat"] = "credit_seat"


@dataclass(frozen=True, slots=True)
class AnswerClaim:
    """Whether the seat's phone takes the profile of that name from the phone that holds it."""

    table: str
    seat: str
    yes: bool
    type: Literal["answer_claim"] = "answer_claim"


@dataclass(frozen=True, slots=True)
class UseClub:
    """Makes this the club that the device's new evenings count for."""

    type: Literal["use_club"] = "use_club"


ClubChange = (
    RenameClub | SetProfile | MergeProfiles | DeleteProfile | SetHorse | CloseSeason | AddEvening
    | RemoveEvening | Enrol | CreditSeat | AnswerClaim | UseClub
)  # fmt: skip
