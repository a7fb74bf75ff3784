"""Operations that belong to no table: facts about the service, QR codes and the lab."""

from dataclasses import dataclass

from galoppo.odds.results import LabReport
from galoppo.rules import Board, HouseRules, Refusal
from galoppo.rules.evening import (
    FEWEST_HORSES,
    MOST_PLAYERS,
    PROPOSED_FIELD,
    require_field,
    usual_field,
)
from galoppo.rules.house import PRESETS, PROPOSED
from galoppo.rules.tracks import STABLE
from galoppo.table.game.state import Actor

from . import odds_jobs
from .jobs import Jobs
from .operations import operation
from .options import Options

MOST_QR_CHARACTERS = 500


@dataclass(frozen=True, slots=True)
class About:
    """`fields[n]` is the number of horses that the app proposes for n players, up to a full table.

    `proposed` is the rules that the app starts a new evening with.
    """

    owner: bool
    addresses: list[str]
    presets: dict[str, HouseRules]
    stable: tuple[str, ...]
    fewest_horses: int
    fields: tuple[int, ...]
    proposed: HouseRules
    named_address: str | None
    may_quit: bool
    code_length: int


@dataclass(frozen=True, slots=True)
class LabQuestion:
    board: Board
    horses: int
    house: HouseRules = HouseRules()


@dataclass(frozen=True, slots=True)
class QrText:
    text: str


@dataclass(frozen=True, slots=True)
class General:
    _jobs: Jobs
    _options: Options

    @operation("GET /api/about")
    async def about(self, actor: Actor) -> About:
        fields = tuple(max(PROPOSED_FIELD, usual_field(n)) for n in range(MOST_PLAYERS + 1))
        return About(
            actor.owner,
            self._options.addresses(),
            PRESETS,
            STABLE,
            FEWEST_HORSES,
            fields,
            PROPOSED,
            self._options.named_address(),
            may_quit=actor.owner and self._options.quit is not None,
            code_length=self._options.code_length,
        )

    @operation("POST /api/quit", status=204)
    async def quit(self, actor: Actor) -> None:
        if not actor.owner:
            raise Refusal("owner_only")
        if self._options.quit is None:
            raise Refusal("cannot_quit")
        self._options.quit()

    @operation("POST /api/qr", cost="job")
    async def qr(self, actor: Actor, qr: QrText) -> list[str]:
        """Return rows of 0 and 1 to draw. The text may hold a pass, so it stays out of the URL."""
        import segno

        if len(qr.text) > MOST_QR_CHARACTERS:
            raise Refusal("malformed", field="text")
        matrix = segno.make_qr(qr.text.encode(errors="replace"), error="m", mask=0).matrix
        return ["".join(map(str, row)) for row in matrix]

    @operation("POST /api/lab", cost="job")
    async def lab(self, actor: Actor, question: LabQuestion) -> LabReport:
        require_field(question.horses)
        return await self._jobs.compute(
            odds_jobs.lab, question.board, question.horses, question.house
        )
