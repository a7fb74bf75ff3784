"""Checking an exported game's dice against its revealed secrets."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from galoppo.formats.document import reading
from galoppo.formats.errors import at
from galoppo.formats.keys import RaceKeys, SheetKeys, checked
from galoppo.formats.roster import Roster
from galoppo.formats.sheet import read_sheet
from galoppo.table import dice

_Hex = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]

Finding = Literal[
    "fits", "real_dice", "no_proof", "unrevealed",
    "bad_record", "no_secret", "wrong_secret", "wrong_gate", "wrong_draw", "wrong_roll",
    "cut_short",
]  # fmt: skip
_HARMLESS: tuple[Finding, ...] = ("fits", "real_dice", "no_proof", "unrevealed")


class _Roll(BaseModel):
    salt: str = dice.FIXED_SALT


class _Record(BaseModel):
    hash: _Hex
    secret: _Hex | None = None
    rolls: list[_Roll] = []


@dataclass(frozen=True, slots=True)
class Verdict:
    """For `wrong_roll`, `details` holds the roll's number and the faces written and expected."""

    race: int
    finding: Finding
    fingerprint: str | None = None
    details: dict[str, int | list[int]] = field(default_factory=dict)

    @property
    def failed(self) -> bool:
        return self.finding not in _HARMLESS


def verify(data: bytes) -> list[Verdict]:
    """A verdict for each race that has been run or begun.

    The dice are checked before the sheet is scored: a changed roll often makes the race
    impossible further on, and the roll is what people want to hear about.
    """
    verdicts = check_dice(data)
    if any(verdict.failed for verdict in verdicts):
        return verdicts
    completed = len(read_sheet(data).races)
    return [_in_good_time(verdict, verdict.race <= completed) for verdict in verdicts]


def check_dice(data: bytes) -> list[Verdict]:
    """As `verify`, but without asking whether the races are legal or over."""
    with reading(data) as tables:
        sheet = checked(SheetKeys, tables)
        horses, verdicts = Roster("horse", sheet.horses), []
        for index, race in enumerate(sheet.races):
            with at("races", index):
                if race.gate is not None or race.finished is not None:
                    verdicts.append(_check(index + 1, race, horses, len(sheet.horses)))
    return verdicts


def _in_good_time(verdict: Verdict, race_over: bool) -> Verdict:
    """A secret is revealed exactly when its race is over."""
    if verdict.finding == "unrevealed" and race_over:
        return replace(verdict, finding="no_secret")
    if verdict.finding == "fits" and not race_over:
        return replace(verdict, finding="cut_short")
    return verdict


def _check(number: int, race: RaceKeys, horses: Roster, runners: int) -> Verdict:
    written = race.record if isinstance(race.record, dict) else {}
    if not ({"hash", "secret"} & written.keys() or written.get("dice") == "digital"):
        real = race.finished is not None or written.get("dice") == "real"
        return Verdict(number, "real_dice" if real else "no_proof")
    try:
        record = _Record.model_validate(written)
    except ValidationError:
        return Verdict(number, "bad_record")
    rolls, secret = race.rolls or [], record.secret
    fingerprint = dice.fingerprint(record.hash, rolls)
    if secret is None:
        return Verdict(number, "unrevealed", fingerprint)
    if dice.commitment(secret) != record.hash:
        return Verdict(number, "wrong_secret", fingerprint)
    if horses.each("gate", race.gate or []) != dice.lots(secret, "gate", range(min(runners, 255))):
        return Verdict(number, "wrong_gate", fingerprint)
    entries = race.tournament.entries[:255] if race.tournament else []
    drawn = horses.each("tournament", (entry.horse for entry in entries))
    if drawn != dice.lots(secret, "draw", drawn):
        return Verdict(number, "wrong_draw", fingerprint)
    for turn, (faces, roll) in enumerate(zip(rolls, record.rolls, strict=False), 1):
        expected = list(dice.throw(secret, turn, roll.salt, len(faces)))
        if faces != expected:
            details: dict[str, int | list[int]] = {
                "roll": turn,
                "written": faces,
                "expected": expected,
            }
            return Verdict(number, "wrong_roll", fingerprint, details)
    return Verdict(number, "fits" if len(rolls) == len(record.rolls) else "bad_record", fingerprint)
