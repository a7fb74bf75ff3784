"""A sheet's `record` keys, which hold what an import needs but scoring does not.

Players and horses go by name, so that the rest still holds when a sheet is edited by hand.
"""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from galoppo.bots import Character
from galoppo.rules.evening import Phase
from galoppo.table.game.handling import LONGEST_COUNTDOWN
from galoppo.table.game.programme import Programme
from galoppo.table.game.requests import Face, Salt
from galoppo.table.game.state import Dice, RealBoard, Speed

VERSION = 1

_Count = Annotated[int, Field(ge=0, lt=2**31)]


class Part(BaseModel):
    """Keys may be in any letter case. Unknown ones are ignored, so that new ones can be added."""

    model_config = ConfigDict(defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, table: object) -> object:
        if not isinstance(table, dict):
            return table
        return {key.strip().lower(): value for key, value in table.items()}

    def written(self) -> dict[str, Any]:
        return self.model_dump(by_alias=True, exclude_defaults=True)


class SeatRecord(Part):
    """`away` is for a player who has left, or will once the race is paid."""

    player: str
    face: Face | None = None
    bot: Character | None = None
    away: bool = False


class ClauseRecord(Part):
    horse: str
    player: str
    rolls: int | Literal["rest"]


class OfferRecord(Part):
    by: str
    clauses: list[ClauseRecord]
    accepted: list[str]


class ShareRecord(Part):
    player: str
    chips: int


class EntryRecord(Part):
    horse: str
    shares: list[ShareRecord]
    awaited: list[str] = []


class Moment(Part):
    """Where the game stood, and what was under way. It is ignored if the sheet stops elsewhere.

    `fee` is that of a tournament taking entries, and `entries` are those that the sheet's own keys
    cannot hold: a lone one, and invitations. `sale_closed` is for a race with results only.
    """

    race: int
    phase: Phase
    rolls: int = 0
    ready: list[str] = []
    fee: int | None = None
    entries: list[EntryRecord] = []
    offers: list[OfferRecord] = []
    handed_to: str | None = None
    sale_closed: bool = False


class GameRecord(Part):
    """The sheet's own record. Without it, no race's record is read."""

    version: int
    dice: Dice
    schedina: bool
    tournament_fee: int | None = None
    added_races: _Count = 0
    speed: Speed = "normal"
    show_odds: bool = True
    countdown: Annotated[int, Field(ge=0, le=LONGEST_COUNTDOWN)] = 0
    cheers: bool = True
    seats: list[SeatRecord] = []
    now: Moment | None = None
    guest_names: bool = True
    guest_faces: dict[str, Face] = {}
    night: Programme | None = None
    real_board: RealBoard | None = None


class RollRecord(Part):
    horse: str
    by: str | None = None
    host: bool = False
    holder: Annotated[str | None, Field(alias="for")] = None
    salt: Salt | None = None


class DealRecord(ClauseRecord):
    """One clause of a deal, which `by` offered."""

    deal: int
    from_roll: int
    by: str


class RaceRecord(Part):
    secret: str | None = None
    corrections: _Count = 0
    rolls: list[RollRecord] = []
    deals: list[DealRecord] = []


P = TypeVar("P", bound=Part)


def read_record(shape: type[P], written: object) -> P | None:
    """Read a record, or return None. People may write anything there, so it is never refused."""
    try:
        return shape.model_validate(written)
    except ValidationError:
        return None
