"""What the odds and the lab answer with. Plain values, so that reading one needs no NumPy."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Chances:
    """One horse's probabilities of each paid place, and of being lamed."""

    first: float
    second: float
    third: float
    lamed: float


@dataclass(frozen=True, slots=True)
class LapReport:
    """What to expect from a race of this many laps.

    `lamed` is a share of the horses and `podium_unfilled` a share of the races. `rolls` and
    `minutes` are for the whole field. `chip_return` is what one chip on any horse gives back,
    stake included. `landings` is, by square, how many moves one horse ends there in a race.
    `finale_return` is `chip_return` in a Gran Premio, if the house rules have one.
    """

    laps: int
    lamed: float
    podium_unfilled: float
    rolls: float
    minutes: float
    chip_return: float
    landings: tuple[float, ...]
    finale_return: float | None = None


@dataclass(frozen=True, slots=True)
class LabWarning:
    """`key` is a whole locale key, such as `lab.warning.falls`, and `params` fills its text."""

    key: str
    params: dict[str, str | int]


@dataclass(frozen=True, slots=True)
class LabReport:
    laps: tuple[LapReport, ...]
    warnings: tuple[LabWarning, ...]
