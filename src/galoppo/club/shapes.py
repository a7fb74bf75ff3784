"""A club's figures, as the app and `galoppo club` get them. People are named by profile id."""

from dataclasses import dataclass, field

from .feats import Badge
from .results import RecordName


@dataclass(frozen=True, slots=True)
class EarnedBadge:
    """`table` and `race` say where it was first earned. Race 0 is the evening as a whole."""

    name: Badge
    table: str
    race: int


@dataclass(slots=True)
class Rivalry:
    """This counts the evenings that a member finished ahead of, behind and level with another."""

    profile: str
    ahead: int = 0
    behind: int = 0
    level: int = 0


@dataclass(slots=True)
class Member:
    """`evenings` and `wins` count only ended evenings. The rival met most often comes first."""

    id: str
    name: str
    face: int
    silks: int
    has_phone: bool
    evenings: int = 0
    wins: int = 0
    badges: list[EarnedBadge] = field(default_factory=list)
    rivals: list[Rivalry] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Career:
    """`form` is the last few races, oldest first: 1, 2 or 3, 0 for unplaced and F for a fall."""

    name: str
    silks: int
    starts: int
    wins: int
    podiums: int
    falls: int
    form: str


@dataclass(slots=True)
class SeasonRow:
    profile: str
    points: int = 0
    evenings: int = 0
    wins: int = 0
    place: int = 0


@dataclass(frozen=True, slots=True)
class Season:
    """Once it is `closed`, those in first place are its champions."""

    number: int
    closed: bool
    evenings: int
    table: list[SeasonRow]


@dataclass(frozen=True, slots=True)
class ClubRecord:
    name: RecordName
    figure: int
    profile: str
    table: str
    race: int
    replay: bool
    played: float


@dataclass(frozen=True, slots=True)
class ClubSeat:
    name: str
    person: bool
    place: int
    worth: int
    profile: str | None


@dataclass(frozen=True, slots=True)
class ClubEvening:
    """A `repeat` is a copy or an import of another evening, and counts for nothing.

    If the game is `gone`, only its members are named, and `table` is no table's code.
    """

    table: str
    played: float
    season: int
    ended: bool
    races: int
    repeat: bool
    seats: list[ClubSeat]
    gone: bool = False


@dataclass(frozen=True, slots=True)
class ClubFigures:
    """Seasons and evenings are latest first. `records` has the best few of each kind, best first.

    `points` is what each place earns in a season; any lower one earns the last of them.
    """

    profiles: list[Member]
    stable: list[Career]
    seasons: list[Season]
    records: list[ClubRecord]
    evenings: list[ClubEvening]
    points: tuple[int, ...]
