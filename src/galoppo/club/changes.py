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
    """Change a profile, or add one if `profile` is None. `silks` may be left out."""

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
    """Change a stall's horse. If another horse wears these silks, the two swap."""

    stall: int
    name: str
    silks: Silks
    type: Literal["set_horse"] = "set_horse"


@dataclass(frozen=True, slots=True)
class CloseSeason:
    """Close this season. It is named so that a second tap does not close the next one too."""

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
    """Make a profile for a seated player who is not a member. Their phone then holds it."""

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
    """Say whether the seat's phone takes the profile of its name from another phone."""

    table: str
    seat: str
    yes: bool
    type: Literal["answer_claim"] = "answer_claim"


@dataclass(frozen=True, slots=True)
class UseClub:
    """Make this the club that the device's new evenings count for."""

    type: Literal["use_club"] = "use_club"


ClubChange = (
    RenameClub | SetProfile | MergeProfiles | DeleteProfile | SetHorse | CloseSeason | AddEvening
    | RemoveEvening | Enrol | CreditSeat | AnswerClaim | UseClub
)  # fmt: skip
