"""House rules and their presets (section 8)."""

from dataclasses import dataclass
from typing import Literal

from .refusal import Refusal, require_whole

MOST_CHIPS = 1_000_000_000
MOST_RACES = 1000

RANGES = {
    "starting_money": (1, MOST_CHIPS),
    "races": (1, MOST_RACES),
    "schedina_price": (1, MOST_CHIPS),
    "max_stake": (1, MOST_CHIPS),
    "max_horses_backed": (1, 16),
    "loan": (0, MOST_CHIPS),
    "schedina_min_points": (0, 5),
}
MAY_BE_OFF = ("max_stake", "max_horses_backed", "loan", "schedina_min_points")


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The defaults are the game as written. `None` turns a rule off."""

    starting_money: int = 100
    races: int = 5
    schedina_price: int = 5
    payouts: tuple[int, int, int] = (4, 3, 2)
    max_stake: int | None = None
    max_horses_backed: int | None = None
    loan: int | None = None
    schedina_min_points: int | None = None
    dice_right: Literal["turns", "first"] = "turns"

    def __post_init__(self) -> None:
        for key, (low, high) in RANGES.items():
            value = getattr(self, key)
            if value is not None or key not in MAY_BE_OFF:
                require_whole(value, low, high, "house_rule_range", key=key)
        if len(self.payouts) != 3:
            raise Refusal("payouts_three", key="payouts")
        for multiplier in self.payouts:
            require_whole(multiplier, 0, 1000, "house_rule_range", key="payouts")
        if self.dice_right not in ("turns", "first"):
            raise Refusal("dice_right_unknown", key="dice_right", value=str(self.dice_right))


CLASSIC = HouseRules()
FAMILY = HouseRules(max_stake=50, max_horses_backed=2, loan=10, schedina_min_points=1)
PRESETS = {"classic": CLASSIC, "family": FAMILY}
