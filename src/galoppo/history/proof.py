"""Checking an exported game's dice against its revealed secrets."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import Field

from galoppo.formats.document import reading
from galoppo.formats.errors import at
from galoppo.formats.keys import RaceKeys, SheetKeys, checked, thrown
from galoppo.formats.roster import Roster
from galoppo.formats.sheet import Sheet, read_sheet
from galoppo.rules.cutting import by_race
from galoppo.rules.events import Rolled
from galoppo.table.game import dice

from .record import GameRecord, Part, read_record

_Hex = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]

Finding = Literal[
    "fits", "real_dice", "no_proof", "unrevealed",
    "bad_record", "no_secret", "wrong_secret", "wrong_gate", "wrong_draw", "wrong_roll",
    "cut_short", "wrong_horse", "misplaced", "wrong_end",
]  # fmt: skip
_HARMLESS: tuple[Finding, ...] = ("fits", "real_dice", "no_proof", "unrevealed")


class _Roll(Part):
    horse: str
    salt: str = dice.FIXED_SALT


class _Record(Part):
    """A race's proof. Older exports have no `race` number."""

    race: int | None = None
    hash: _Hex
    secret: _Hex | None = None
    rolls: list[_Roll] = Field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Verdict:
    """For `wrong_roll`, `details` holds the roll's number and the faces written and expected."""

    race: int
    finding: Finding
    fingerprint: str | None = None
    details: dict[str, int | list[int]] = field(default_factory=dict)

    @property
    def failed(self) -> bool:
        """True if the sheet contradicts its proof. A race that has no proof does not fail."""
        return self.finding not in _HARMLESS


def all_verified(verdicts: Sequence[Verdict]) -> bool:
    """True if there is a finished race, and every finished race fits its secret."""
    return {verdict.finding for verdict in verdicts} - {"unrevealed"} == {"fits"}


def verify(data: bytes) -> list[Verdict]:
    """Return a verdict for each race that has begun, and one more if races are missing.

    The dice are checked before the sheet is scored: a changed roll often makes the race impossible
    further on, and the roll is what people want to hear about.
    """
    verdicts = check_dice(data)
    if any(verdict.failed for verdict in verdicts):
        return verdicts
    sheet = read_sheet(data)
    records = [read_record(_Record, written) for written in sheet.records]
    verdicts = [_in_its_place(verdict, sheet, records) for verdict in verdicts]
    proven = any(verdict.finding == "fits" for verdict in verdicts)
    if proven and not any(verdict.failed for verdict in verdicts) and _is_cut(sheet, records):
        verdicts.append(Verdict(len(sheet.races) + 1, "wrong_end"))
    return verdicts


def check_dice(data: bytes) -> list[Verdict]:
    """Check each race's dice by itself, without asking whether the race is legal or over."""
    with reading(data) as tables:
        sheet = checked(SheetKeys, tables)
        horses, verdicts = Roster("horse", sheet.horses), []
        for index, race in enumerate(sheet.races):
            with at("races", index):
                if race.gate is not None or race.finished is not None or _claims_proof(race):
                    verdicts.append(_check(index + 1, race, horses, len(sheet.horses)))
    return verdicts


def _in_its_place(verdict: Verdict, sheet: Sheet, records: Sequence[_Record | None]) -> Verdict:
    """Check a race's proof against the rest of the scored sheet."""
    number = verdict.race
    if (record := records[number - 1]) is None:
        return verdict
    # A secret is revealed exactly when its race is over.
    if (record.secret is None) == (number <= len(sheet.races)):
        return replace(verdict, finding="cut_short" if record.secret else "no_secret")
    earlier = (other.hash for other in records[: number - 1] if other)
    if record.race not in (None, number) or record.hash in earlier:
        return replace(verdict, finding="misplaced")
    # On another board, or over other laps, the same dice go to other horses.
    horses = Roster("horse", sheet.evening.horses)
    rolls = (event for event in by_race(sheet.events)[number] if isinstance(event, Rolled))
    for roll, written in zip(rolls, record.rolls, strict=False):
        if horses.find(written.horse) != roll.horse:
            return replace(verdict, finding="wrong_horse", details={"roll": roll.turn})
    return verdict


def _is_cut(sheet: Sheet, records: Sequence[_Record | None]) -> bool:
    """True if the sheet does not stop where its own record says that the game stood."""
    game = read_record(GameRecord, sheet.record)
    if game is None or game.now is None:
        # The first exports had no such record, but every export that numbers its races has.
        return any(record and record.race for record in records)
    evening, now = sheet.evening, game.now
    rolls = evening.race.rolls if evening.race and evening.phase == "racing" else 0
    # A sheet cannot tell a race at the gate from one that has started with no roll yet.
    phases = {"gate" if phase == "racing" else phase for phase in (evening.phase, now.phase)}
    return (evening.number, rolls) != (now.race, now.rolls) or len(phases) > 1


def _written(race: RaceKeys) -> dict[str, object]:
    record = race.record if isinstance(race.record, dict) else {}
    return {key.strip().lower(): value for key, value in record.items()}


def _claims_proof(race: RaceKeys) -> bool:
    written = _written(race)
    return "hash" in written or "secret" in written or written.get("dice") == "digital"


def _check(number: int, race: RaceKeys, horses: Roster, runners: int) -> Verdict:
    if not _claims_proof(race):
        real = race.finished is not None or _written(race).get("dice") == "real"
        return Verdict(number, "real_dice" if real else "no_proof")
    record = read_record(_Record, race.record)
    if record is None or race.gate is None or race.finished is not None:
        return Verdict(number, "bad_record")
    rolls, secret = [], record.secret
    for index, written in enumerate(race.rolls or ()):
        with at("rolls", index):
            rolls.append(thrown(written))
    fingerprint = dice.fingerprint(record.hash, (faces for faces, _ in rolls))
    if secret is None:
        return Verdict(number, "unrevealed", fingerprint)
    if dice.commitment(secret) != record.hash:
        return Verdict(number, "wrong_secret", fingerprint)
    if horses.each("gate", race.gate) != dice.lots(secret, "gate", range(min(runners, 255))):
        return Verdict(number, "wrong_gate", fingerprint)
    entries = race.tournament.entries[:255] if race.tournament else []
    drawn = horses.each("tournament", (entry.horse for entry in entries))
    if drawn != dice.lots(secret, "draw", drawn):
        return Verdict(number, "wrong_draw", fingerprint)
    for turn, ((faces, spur), roll) in enumerate(zip(rolls, record.rolls, strict=False), 1):
        expected = dice.throw(secret, turn, roll.salt, len(faces), spur)
        if faces != expected:
            details: dict[str, int | list[int]] = {
                "roll": turn,
                "written": list(faces),
                "expected": list(expected),
            }
            return Verdict(number, "wrong_roll", fingerprint, details)
    return Verdict(number, "fits" if len(rolls) == len(record.rolls) else "bad_record", fingerprint)
