"""House rules and their presets (sections 8 and 10)."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from .refusal import Refusal, require_whole

MOST_CHIPS = 1_000_000_000
MOST_RACES = 1000


@dataclass(frozen=True, slots=True)
class Spec:
    """What one field of `HouseRules` may hold.

    Validation, sheet keys, command-line flags and the browser's form all follow from it. A
    `number` is whole, from `low` to `high`; `per_place` is such a number for each of the three
    places; a `choice` is one of `choices`. Only a rule with `help` has a flag. A rule that
    `needs` another means nothing while that one is off.
    """

    key: str
    kind: Literal["number", "per_place", "choice"]
    low: int = 0
    high: int = 0
    choices: tuple[str, ...] = ()
    help: str = ""
    needs: str | None = None

    @property
    def default(self) -> object:
        return getattr(CLASSIC, self.key)

    @property
    def may_be_off(self) -> bool:
        return HouseRules.__dataclass_fields__[self.key].default is None

    def applies(self, house: "HouseRules") -> bool:
        """False if this rule is off in the house, or the rule that it needs is."""
        return getattr(house, self.needs or self.key) is not None

    def require(self, value: Any) -> None:
        if value is None and self.may_be_off:
            return
        if self.kind == "choice":
            if value not in self.choices:
                raise Refusal(f"{self.key}_unknown", key=self.key, value=str(value))
            return
        if self.kind == "per_place" and len(value) != 3:
            raise Refusal("payouts_three", key=self.key)
        for number in value if self.kind == "per_place" else (value,):
            require_whole(number, self.low, self.high, "house_rule_range", key=self.key)


def _number(key: str, low: int, high: int, help_: str) -> Spec:
    return Spec(key, "number", low, high, help=help_)


SPECS = (
    _number("starting_money", 1, MOST_CHIPS, "Chips that each player starts with."),
    _number("races", 1, MOST_RACES, "Races in an evening."),
    _number("schedina_price", 1, MOST_CHIPS, "What a schedina costs."),
    _number("max_stake", 1, MOST_CHIPS, "Most that a player bets on a race; 0 for any."),
    _number("max_horses_backed", 1, 16, "Most horses that a player backs; 0 for any."),
    _number("loan", 0, MOST_CHIPS, "The bank tops a poorer player up to this; 0 for off."),
    _number("schedina_min_points", 0, 5, "Fewest points that win the schedine's pool."),
    Spec("payouts", "per_place", 0, 1000, help="What first, second and third pay: 4,3,2."),
    Spec(
        "dice_right", "choice", choices=("turns", "first"), help="With first, any backer may roll."
    ),
    _number("finale", 2, 5, "The last race pays this many times as much; 0 for off."),
    _number("spurs", 1, 5, "Spurs that each player has in a race; 0 for off."),
    _number("tickets", 1, 3, "Late tickets that each player may buy in a race; 0 for off."),
    Spec("ticket_price", "number", 1, MOST_CHIPS, help="What a ticket costs.", needs="tickets"),
)


@dataclass(frozen=True, slots=True)
class HouseRules:
    """A field for each of `SPECS`. The defaults are the game as written; `None` is off."""

    starting_money: int = 100
    races: int = 5
    schedina_price: int = 5
    payouts: tuple[int, int, int] = (4, 3, 2)
    max_stake: int | None = None
    max_horses_backed: int | None = None
    loan: int | None = None
    schedina_min_points: int | None = None
    dice_right: Literal["turns", "first"] = "turns"
    finale: int | None = None
    spurs: int | None = None
    tickets: int | None = None
    ticket_price: int = 10

    def __post_init__(self) -> None:
        for spec in SPECS:
            spec.require(getattr(self, spec.key))

    @property
    def finale_payouts(self) -> tuple[int, ...]:
        """What the three places pay in a Gran Premio."""
        return tuple(payout * (self.finale or 1) for payout in self.payouts)


CLASSIC = HouseRules()
FAMILY = HouseRules(max_stake=50, max_horses_backed=2, loan=10, schedina_min_points=1)
PALIO = replace(FAMILY, max_stake=20, loan=40, spurs=2, tickets=3, ticket_price=20, finale=3)
PRESETS = {"classic": CLASSIC, "family": FAMILY, "palio": PALIO}
# What the app offers for a new evening. It is no preset, so sheets and flags never default to it.
PROPOSED = replace(FAMILY, finale=2)
