"""Operations that belong to no table: facts about the service, QR codes and the lab."""

from dataclasses import dataclass

from galoppo.odds.results import LabReport
from galoppo.rules import Board, HouseRules, Refusal
from galoppo.rules.evening import (
    FEWEST_HORSES,
    MOST_PLAYERS,
    require_field,
    usual_field,
)
from galoppo.rules.house import PRESETS, PROPOSED
from galoppo.rules.tracks import STABLE
from galoppo.table.state import Actor

from . import odds_jobs
from .base import ServiceBase

MOST_QR_CHARACTERS = 500


@dataclass(frozen=True, slots=True)
class About:
    """`fields[n]` is the usual number of horses for n players, up to a full table.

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


@dataclass(frozen=True, slots=True)
class LabQuestion:
    board: Board
    horses: int
    house: HouseRules = HouseRules()


class GeneralOperations(ServiceBase):
    async def about(self, actor: Actor) -> About:
        fields = tuple(map(usual_field, range(MOST_PLAYERS + 1)))
        return About(
            actor.owner,
            self.options.addresses(),
            PRESETS,
            STABLE,
            FEWEST_HORSES,
            fields,
            PROPOSED,
            self.options.named_address(),
            may_quit=actor.owner and self.options.quit is not None,
        )

    async def quit(self, actor: Actor) -> None:
        if not actor.owner:
            raise Refusal("owner_only")
        if self.options.quit is None:
            raise Refusal("cannot_quit")
        self.options.quit()

    async def qr(self, actor: Actor, text: str) -> list[str]:
        """Rows of 0 and 1, for the page to draw."""
        import segno

        if len(text) > MOST_QR_CHARACTERS:
            raise Refusal("malformed", field="text")
        matrix = segno.make_qr(text.encode(errors="replace"), error="m", mask=0).matrix
        return ["".join(map(str, row)) for row in matrix]

    async def lab(self, actor: Actor, question: LabQuestion) -> LabReport:
        require_field(question.horses)
        return await self.jobs.compute(
            odds_jobs.lab, question.board, question.horses, question.house
        )
