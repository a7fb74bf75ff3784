"""Checking that the database holds what the server confirmed."""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing

from galoppo.store.database import FILE_NAME


def rolls(events):
    return [event["faces"] for event in events if event["type"] == "rolled"]


def audit(folder, code, promised, shown, since=0):
    """The ids of a table's commands that were lost, and of those that were applied twice.

    `promised` maps a command's id to its step, and `shown` a step to the dice that people saw.
    """
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        rows = database.execute(
            "SELECT number, command, events FROM steps WHERE game = ? AND number > ?", (code, since)
        ).fetchall()
    stored = defaultdict(dict)
    for number, command, events in rows:
        if command:
            stored[command.partition(":")[2]][number] = rolls(json.loads(events))
    lost = {
        command
        for command, step in promised.items()
        if step > since
        and (step not in stored[command] or shown.get(step) not in (None, stored[command][step]))
    }
    return lost, {command for command, steps in stored.items() if len(steps) > 1}
