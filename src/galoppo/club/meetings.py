"""The ladder's meetings. `benchmarks/ladder.py` measures how hard each one is."""

from dataclasses import dataclass, replace
from typing import Literal

from galoppo.bots import Character
from galoppo.formats.layout import COURSES, Course
from galoppo.rules import HouseRules
from galoppo.rules.house import FAMILY, PALIO

MeetingName = Literal[
    "debut", "fair", "omens", "schedina", "hedges", "gran_premio", "flood", "torneo", "derby",
    "gold_cup", "spurs", "poles", "tickets", "owl", "deals", "palio",
]  # fmt: skip
RivalName = Literal[
    "conti", "ada", "razzo", "spavaldo", "cabala", "gennaro", "professore", "marchesa"
]


@dataclass(frozen=True, slots=True)
class Rival:
    id: RivalName
    name: str
    bot: Character
    face: int


@dataclass(frozen=True, slots=True)
class Goal:
    """A goal is to finish in `place` `n` or better, to end with `n` `chips`, to do a badge's feat,
    to make `n` sound decisions of a kind, or to make `no_blunder` (see `decisions.py`).
    """

    kind: Literal[
        "place", "chips", "first_winner", "all_in", "lone_voice", "clean_sheet", "schedina",
        "gran_premio", "torneo",
        "sound", "spur", "dodge", "owl", "dealt", "bargain", "no_blunder",
    ]  # fmt: skip
    n: int = 1


@dataclass(frozen=True, slots=True)
class Meeting:
    """The first of the `goals` is the meeting's own. The others give a star only along with it.

    Each `series` is climbed by itself, and is named after its last meeting.
    """

    id: MeetingName
    rivals: tuple[Rival, ...]
    goals: tuple[Goal, Goal, Goal]
    course: Course
    horses: int
    house: HouseRules
    schedina: bool = False
    tournament_fee: int | None = None
    series: Literal["gold_cup", "palio"] = "gold_cup"


def _with(board: str, **obstacles: tuple[int, ...]) -> Course:
    course = COURSES[board]
    return replace(course, board=replace(course.board, **obstacles))  # type: ignore[arg-type]


CONTI = Rival("conti", "Ragionier Conti", "careful", 1)
ADA = Rival("ada", "Nonna Ada", "careful", 4)
RAZZO = Rival("razzo", "Zio Razzo", "reckless", 3)
SPAVALDO = Rival("spavaldo", "Spavaldo", "reckless", 16)
CABALA = Rival("cabala", "Madame Cabala", "superstitious", 7)
GENNARO = Rival("gennaro", "Gennaro", "superstitious", 10)
PROFESSORE = Rival("professore", "Professore", "shrewd", 13)
MARCHESA = Rival("marchesa", "Marchesa", "shrewd", 17)

WIN = Goal("place", 1)
SHORT, LONG = replace(FAMILY, races=2), replace(FAMILY, races=3)
NO_BLUNDER = Goal("no_blunder")
SPURS_ONLY = replace(SHORT, max_stake=20, loan=30, spurs=2)

# A stored game names its meeting by its place here, from 1, so a new one goes at the end.
MEETINGS = (
    Meeting(
        "debut", (CONTI,), (Goal("chips", 120), WIN, Goal("first_winner")),
        COURSES["ippodromo"], 4, SHORT,
    ),
    Meeting(
        "fair", (ADA, RAZZO), (Goal("place", 2), WIN, Goal("chips", 250)),
        COURSES["piazza"], 4, SHORT,
    ),
    Meeting(
        "omens", (CABALA, GENNARO), (WIN, Goal("clean_sheet"), Goal("chips", 300)),
        COURSES["quadrifoglio"], 4, LONG,
    ),
    Meeting(
        "schedina", (CONTI, CABALA), (WIN, Goal("schedina"), Goal("chips", 220)),
        COURSES["ippodromo"], 5, replace(SHORT, schedina_price=10), schedina=True,
    ),
    Meeting(
        "hedges", (RAZZO, ADA), (WIN, Goal("all_in"), Goal("chips", 250)),
        _with("piazza", hedges=(5, 9, 15, 19, 25, 35, 38)), 5,
        replace(SHORT, max_horses_backed=1),
    ),
    Meeting(
        "gran_premio", (SPAVALDO, GENNARO), (WIN, Goal("gran_premio"), Goal("chips", 400)),
        COURSES["quadrifoglio"], 5, replace(SHORT, finale=2),
    ),
    Meeting(
        "flood", (PROFESSORE, GENNARO, ADA),
        (WIN, Goal("lone_voice"), Goal("chips", 250)),
        _with("ippodromo", water=(4, 11, 14, 24, 28, 36), poles=(9, 21)), 6,
        replace(SHORT, payouts=(6, 3, 1)),
    ),
    Meeting(
        "torneo", (RAZZO, CABALA, CONTI), (WIN, Goal("torneo"), Goal("chips", 300)),
        COURSES["piazza"], 5, SHORT, tournament_fee=15,
    ),
    Meeting(
        "derby", (MARCHESA, PROFESSORE, SPAVALDO),
        (WIN, Goal("clean_sheet"), Goal("chips", 350)),
        COURSES["quadrifoglio"], 5, LONG,
    ),
    Meeting(
        "gold_cup", (MARCHESA, PROFESSORE, RAZZO, CABALA),
        (WIN, Goal("gran_premio"), Goal("chips", 1000)),
        COURSES["ippodromo"], 6, HouseRules(races=3, loan=10, schedina_min_points=1, finale=2),
        schedina=True, tournament_fee=10,
    ),
    Meeting(
        "spurs", (ADA,), (Goal("spur", 2), Goal("spur", 4), WIN),
        COURSES["ippodromo"], 4, SPURS_ONLY, series="palio",
    ),
    Meeting(
        "poles", (RAZZO,), (Goal("dodge", 3), NO_BLUNDER, WIN),
        _with("ippodromo", poles=(16, 29)), 4, replace(SPURS_ONLY, spurs=3), series="palio",
    ),
    Meeting(
        "tickets", (CONTI, CABALA), (Goal("bargain", 3), NO_BLUNDER, WIN),
        COURSES["piazza"], 5, replace(SPURS_ONLY, spurs=None, tickets=2), series="palio",
    ),
    Meeting(
        "owl", (RAZZO, GENNARO), (Goal("owl", 2), NO_BLUNDER, WIN),
        COURSES["quadrifoglio"], 5, SPURS_ONLY, series="palio",
    ),
    Meeting(
        "deals", (SPAVALDO, ADA), (Goal("dealt", 2), NO_BLUNDER, WIN),
        COURSES["piazza"], 5, replace(SPURS_ONLY, max_horses_backed=1), series="palio",
    ),
    Meeting(
        "palio", (MARCHESA, PROFESSORE, RAZZO), (Goal("sound", 10), NO_BLUNDER, WIN),
        COURSES["ippodromo"], 6, replace(PALIO, races=3), series="palio",
    ),
)  # fmt: skip
