"""The Family preset beside its neighbours, one number changed at a time, as Markdown tables.

python benchmarks/family.py [RULE=VALUE ...] [--evenings 1000] [--seed 1] [--seats 4 8] [--fee 10]
"""

import argparse
from dataclasses import replace

from galoppo.bots import CHARACTERS
from galoppo.bots.evening import Lineup
from galoppo.bots.simulation import simulate
from galoppo.rules import BOARDS, CLASSIC, FAMILY
from galoppo.rules.evening import usual_field

NEIGHBOURS = {
    "max_stake": (20, 30, 50, 75, 100, None),
    "max_horses_backed": (1, 2, None),
    "loan": (None, 10, 20),
    "schedina_min_points": (None, 1),
}
COLUMNS = ("lead_changed", "in_reach", "last_won", "sat_out")


def change(text: str) -> tuple[str, int | None]:
    key, value = text.split("=")
    return key, None if value == "off" else int(value)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("changes", nargs="*", type=change, help="such as loan=20 or loan=off")
    parser.add_argument("--evenings", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seats", type=int, nargs="+", default=[4, 8])
    parser.add_argument("--fee", type=int, default=10, help="0 for no Torneo")
    args = parser.parse_args()
    changes = args.changes or [(k, value) for k, values in NEIGHBOURS.items() for value in values]
    houses = {"Classic": CLASSIC, "Family": FAMILY} | {
        f"`{key}` {value or 'off'}": replace(FAMILY, **{key: value})
        for key, value in changes
        if value != getattr(FAMILY, key)
    }
    for seats in args.seats:
        bots = (tuple(CHARACTERS) * seats)[:seats]
        print(f"\n| {seats} seats | {' | '.join(COLUMNS)} | shrewd | weakest |")
        print("| --- " * 7 + "|")
        for label, house in houses.items():
            setup = Lineup(bots, BOARDS["ippodromo"], usual_field(seats), house, args.fee)
            summary = simulate(setup, args.evenings, args.seed)
            wins = {row.bot: row.wins.share for row in summary.standings}
            shares = [getattr(summary, column).share for column in COLUMNS]
            shares += [wins.get("shrewd", 0), min(wins.values())]
            print(f"| {label} | {' | '.join(f'{share:.1%}' for share in shares)} |", flush=True)


if __name__ == "__main__":
    main()
