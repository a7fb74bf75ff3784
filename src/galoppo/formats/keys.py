"""The keys of board files and score sheets, and the kind of value each takes.

Whether a value is legal is for the rules to say.
"""

from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    ValidationError,
    create_model,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticCustomError

from galoppo.rules import Refusal
from galoppo.rules.board import OBSTACLES
from galoppo.rules.house import SPECS
from galoppo.rules.spurs import Spur

from .errors import FileFault, clipped, unknown

FORMAT = 1

T = TypeVar("T")
Many = Annotated[list[T], Field(fail_fast=True)]
Whole = Annotated[int, Field(gt=-(2**63), lt=2**63)]


class Keys(BaseModel):
    """A TOML table whose keys may be in any letter case."""

    model_config = ConfigDict(strict=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, table: object) -> object:
        if not isinstance(table, dict):
            return table
        folded: dict[str, object] = {}
        if "format" in cls.model_fields:  # A later format may have other keys, so this is first.
            _require_format(table)
        for written, value in table.items():
            key = written.strip().lower()
            if key in folded:
                raise _at_key(written, Refusal("file_key_twice"))
            if key not in cls.model_fields:
                raise _at_key(written, _stray(key, written, value, cls))
            folded[key] = value
        return folded


_VALUES: dict[str, Any] = {"number": Whole, "per_place": Many[Whole], "choice": str}
_OBSTACLE_FIELDS: dict[str, Any] = {obstacle.key: (Many[Whole], []) for obstacle in OBSTACLES}
_RULE_FIELDS: dict[str, Any] = {spec.key: (_VALUES[spec.kind] | None, None) for spec in SPECS}


class _CircuitKeys(Keys):
    format: Whole = FORMAT
    name: str = ""
    squares: Whole


class _PresetKeys(Keys):
    preset: str = "classic"


if TYPE_CHECKING:  # The generated fields are only ever read by name.
    _ObstacleKeys = _CircuitKeys
    RulesKeys = _PresetKeys
else:
    _ObstacleKeys = create_model("_ObstacleKeys", __base__=_CircuitKeys, **_OBSTACLE_FIELDS)
    RulesKeys = create_model("RulesKeys", __base__=_PresetKeys, **_RULE_FIELDS)


class BoardKeys(_ObstacleKeys):
    shape: str = "auto"
    scenery: str | None = None
    size: Many[float] | None = None
    points: Many[Many[float]] = Field(default_factory=list)
    photo: str | None = None
    picture: str = ""


class BetKeys(Keys):
    player: str
    horse: str
    stake: Whole


class SchedinaKeys(Keys):
    player: str
    podium: Many[str]
    lamed: Many[str]


class SpurKeys(Keys):
    """A throw with a spur. It has either `spur` or `rein`, with every die thrown."""

    by: str
    spur: Many[Whole] | None = None
    rein: Many[Whole] | None = None


# pydantic puts these two tags in the place of a fault, from where `_fault` removes them.
_PLAIN, _SPURRED = "\0plain", "\0spurred"
RollKeys = Annotated[
    Annotated[Many[Whole], Tag(_PLAIN)] | Annotated[SpurKeys, Tag(_SPURRED)],
    Discriminator(lambda roll: _SPURRED if isinstance(roll, dict) else _PLAIN),
]


def thrown(roll: RollKeys) -> tuple[tuple[int, ...], Spur | None]:
    """Return a roll's faces, and how a spur was spent on it if one was."""
    if not isinstance(roll, SpurKeys):
        return tuple(roll), None
    if (roll.spur is None) == (roll.rein is None):
        raise Refusal("file_spur_or_rein")
    return tuple(roll.spur or roll.rein or ()), "rein" if roll.spur is None else "spur"


class TicketKeys(Keys):
    player: str
    horse: str
    after: Whole | None = None


class EntryKeys(Keys):
    horse: str
    paid: dict[str, Whole]


class TournamentKeys(Keys):
    fee: Whole
    entries: Many[EntryKeys]


class RaceKeys(Keys):
    joins: Many[str] = []
    leaves: Many[str] = []
    votes: dict[str, Whole] = {}
    laps: Whole | None = None
    finale: bool = False
    bets: Many[BetKeys] = []
    schedine: Many[SchedinaKeys] = []
    gate: Many[str] | None = None
    rolls: Many[RollKeys] | None = None
    tickets: Many[TicketKeys] = []
    finished: Many[str] | None = None
    lamed: Many[str] = []
    tournament: TournamentKeys | None = None
    record: Any = None


class SheetKeys(Keys):
    format: Whole
    players: Many[str]
    guests: Many[str] | None = None
    removed: Many[str] = []
    teams: dict[str, Many[str]] = {}
    horses: Many[str]
    ended: bool = False
    board: BoardKeys | None = None
    rules: RulesKeys = Field(default_factory=RulesKeys)
    races: Many[RaceKeys] = []
    record: Any = None


K = TypeVar("K", bound=Keys)

_HEADERS: dict[type[Keys], str] = {
    RaceKeys: "[[races]]",
    BoardKeys: "[board]",
    RulesKeys: "[rules]",
    TournamentKeys: "[races.tournament]",
}
_WANTED = {
    "int_type": "file_want_whole",
    "float_type": "file_want_number",
    "string_type": "file_want_text",
    "bool_type": "file_want_truth",
    "list_type": "file_want_list",
    "dict_type": "file_want_table",
    "model_type": "file_want_table",
}


def checked(model: type[K], tables: dict[str, Any]) -> K:
    """Return the document as this model, or raise a fault for the first thing that does not fit."""
    try:
        return model.model_validate(tables)
    except ValidationError as error:
        raise _fault(error.errors(include_url=False)[0]) from None


def _at_key(key: str, cause: Refusal) -> PydanticCustomError:
    return PydanticCustomError("key", "bad key", {"key": key, "cause": cause})


def _require_format(table: dict[str, object]) -> None:
    for key, value in table.items():
        if key.lower() == "format" and type(value) is int and value != FORMAT:
            raise _at_key(key, Refusal("file_format", known=FORMAT))


def _stray(key: str, written: str, value: object, found_in: type[Keys]) -> Refusal:
    """Refuse an unknown key. If it belongs under another header, say which."""
    if key in ("finale", "tickets") and type(value) is int:  # A race has these keys too.
        return Refusal("file_under_header", key=key, header=_HEADERS[RulesKeys])
    if found_in in (TournamentKeys, EntryKeys) and key in RaceKeys.model_fields:
        return Refusal("file_above_tournament", key=key)
    if found_in is SheetKeys and key == "tournament":
        return Refusal("file_under_header", key=key, header=_HEADERS[TournamentKeys])
    if found_in in _HEADERS and key in (
        "format",
        "players",
        "guests",
        "removed",
        "horses",
        "ended",
    ):
        return Refusal("file_at_top", key=key)
    for home, header in _HEADERS.items():
        if key in home.model_fields and found_in in (SheetKeys, *_HEADERS):
            return Refusal("file_under_header", key=key, header=header)
    return unknown("key", written, {known: known for known in found_in.model_fields})


def _fault(error: ErrorDetails) -> FileFault:
    place = tuple(step for step in error["loc"] if step not in (_PLAIN, _SPURRED))
    kind, value = error["type"], error["input"]
    if kind == "key":
        return FileFault(error["ctx"]["cause"], (*place, error["ctx"]["key"]))
    if kind == "missing":
        return FileFault(
            Refusal(f"file_missing_{'format' if place == ('format',) else 'key'}", key=place[-1]),
            place[:-1],
        )
    if place == ("races",) and isinstance(value, dict):
        return FileFault(Refusal("file_double_brackets"), place)
    if place[::2] == ("races", "tickets") and len(place) == 3 and type(value) is int:
        return FileFault(_stray("tickets", "tickets", value, RaceKeys), place)
    if place == ("rules", "tickets") and isinstance(value, list):
        return FileFault(_stray("tickets", "tickets", value, RulesKeys), place)
    if place[:1] == ("teams",) and place[1:] in (("ended",), ("format",)):
        return FileFault(Refusal("file_at_top", key=place[1]), place)
    if place[-2:-1] in (("votes",), ("paid",), ("teams",)) and isinstance(value, dict) and value:
        # A full stop splits an unquoted key in two.
        name = clipped(f"{place[-1]}. {next(iter(value))}")
        return FileFault(Refusal("file_quote_key", name=name), place[:-1])
    if kind not in _WANTED or (type(value) is int and abs(value) >= 2**63):
        return FileFault(Refusal("file_huge_number"), place)
    return FileFault(Refusal(_WANTED[kind], value=_shown(value)), place)


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    return f'"{clipped(value)}"' if isinstance(value, str) else str(value).lower()
