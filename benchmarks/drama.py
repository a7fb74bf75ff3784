"""How the show sorts throws, how long a race lasts, and how often the caller names a player.

python benchmarks/drama.py --races 100 --json      Simulated time, so any machine gives the same.
"""

import argparse
import json
import statistics
from collections import Counter

import support  # noqa: F401 (puts the tests' helpers on the path)

from galoppo.rules.house import PRESETS
from tests.table.shows import caller_lines, family_race


def measure(races, house):
    seconds, levels, winning, lines = [], Counter(), Counter(), Counter()
    for seed in range(races):
        table, length = family_race(seed, house)
        seconds.append(length)
        lines.update(caller_lines(table["screen"].heard))
        throws = [update for update in table.messages("update") if update["pace"]][1:]
        levels.update(update["level"] for update in throws)
        home = (update for update in throws if update["events"][0]["status"] == "finished")
        winning.update(update["level"] for update in list(home)[:1])
    return {
        "races": races,
        "median_race_s": round(statistics.median(seconds)),
        "longest_race_s": round(max(seconds)),
        **{f"{level}_share": round(n / levels.total(), 2) for level, n in levels.items()},
        "winning_throws_big_share": round(winning["big"] / winning.total(), 2),
        "caller_lines": lines["lines"],
        "naming_share": round(lines["naming"] / lines["lines"], 2),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--races", type=int, default=100)
    parser.add_argument("--preset", choices=PRESETS, default="classic")
    parser.add_argument("--json", action="store_true")
    asked = parser.parse_args()
    figures = measure(asked.races, PRESETS[asked.preset])
    lines = (f"{key}: {value}" for key, value in figures.items())
    print(json.dumps(figures) if asked.json else "\n".join(lines))


if __name__ == "__main__":
    main()
