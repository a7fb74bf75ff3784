"""A game as a score sheet, with each race's record: who rolled, deals and the dice's proof."""

from typing import Any

from galoppo.formats.sheet import write_sheet
from galoppo.rules import events as e
from galoppo.table import dice

from .races import History, RaceLog


def export(history: History) -> str:
    records = {c.number: _record(history, c) for c in history.races if c.gate}
    return write_sheet(history.setup.course, history.setup.house, history.events, records)


def _record(history: History, race: RaceLog) -> dict[str, Any]:
    players, horses = history.evening.players, history.evening.horses
    record: dict[str, Any] = {"dice": history.setup.dice}
    if race.secret:
        record["hash"] = dice.commitment(race.secret)
        if race.paid:
            record["secret"] = race.secret
    elif history.setup.dice == "digital":
        record["dice"] = "imported"
    if race.corrections:
        record["corrections"] = race.corrections
    rolls, deals = list[dict[str, Any]](), []
    for event in race.events:
        if isinstance(event, e.Rolled):
            roll: dict[str, Any] = {"horse": horses[event.horse]}
            if event.player is not None:
                roll["by"] = players[event.player].name
            if event.by_host:
                roll["host"] = True
            if event.holder is not None and event.holder != event.player:
                roll["for"] = players[event.holder].name
            rolls.append(roll | ({"salt": event.salt} if event.salt else {}))
        elif isinstance(event, e.DealStruck):
            deals += [
                {
                    "deal": event.offer,
                    "from_roll": len(rolls) + 1,
                    "horse": horses[clause.horse],
                    "player": players[clause.player].name,
                    "rolls": clause.rolls or "rest",
                }
                for clause in event.clauses
            ]
    return record | {key: lines for key, lines in (("rolls", rolls), ("deals", deals)) if lines}
