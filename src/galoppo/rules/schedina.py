"""A schedina and its points (section 7)."""

from dataclasses import dataclass

from .race import Outcome

POOL_MULTIPLIER = 2


@dataclass(frozen=True, slots=True)
class Schedina:
    """Both lists are empty when the schedina is somebody else's and still sealed."""

    player: int
    podium: tuple[int, ...] = ()
    lamed: tuple[int, ...] = ()

    def hits(self, outcome: Outcome) -> tuple[bool, ...]:
        """For each of the five picks, whether it came true."""
        placed = (outcome.podium[at : at + 1] == (pick,) for at, pick in enumerate(self.podium))
        return (*placed, *(pick in outcome.lamed for pick in self.lamed))

    def points(self, outcome: Outcome) -> int:
        return sum(self.hits(outcome))
