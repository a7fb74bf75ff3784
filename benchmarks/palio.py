"""Whether Palio rewards judgement, leaves a simple player a chance, and gives enough to decide.

python benchmarks/palio.py [RULE=VALUE ...] [--evenings 2000] [--races 100] [--seed 1] [--jobs 1]

The seed repeats a run, and time is simulated, so any machine gives the same figures.
"""

import argparse
from dataclasses import replace
from statistics import median

import support  # noqa: F401 (puts the tests' helpers on the path)
from family import change

from galoppo.bots.evening import Lineup
from galoppo.bots.simulation import simulate
from galoppo.rules import BOARDS, PALIO, PROPOSED
from tests.table.decisions import decisions_in_a_race

SIMPLE = "tests.bots.simple:Simple"


def interval(rate):
    return f"{rate.share:.1%} ({rate.low:.1%} to {rate.high:.1%})"


def measure_evenings(house, asked):
    for alone, others in (("shrewd", SIMPLE), (SIMPLE, "shrewd")):
        lineup = Lineup((alone, *[others] * 4), BOARDS["ippodromo"], 6, house, schedine=False)
        summary = simulate(lineup, asked.evenings, asked.seed, asked.jobs)
        wins = next(row.wins for row in summary.standings if row.bot == alone)
        print(f"{alone} against four others: wins {interval(wins)}")
        print(f"  chasers in reach {interval(summary.in_reach)}")
        print(f"  lead changed {interval(summary.lead_changed)}", flush=True)


def measure_pacing(name, house, asked):
    races = [decisions_in_a_race(house, f"{asked.seed}/{n}") for n in range(asked.races)]
    players = [player for race in races for player in race.players]
    print(f"{name}: a race takes {median(race.seconds for race in races):.0f} s (medians)")
    for figure in ("throws", "choices", "longest_wait", "longest_idle"):
        print(f"  {figure} {median(getattr(player, figure) for player in players):.0f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("changes", nargs="*", type=change, help="such as spurs=3 or loan=off")
    parser.add_argument("--evenings", type=int, default=2000, help="0 leaves them out")
    parser.add_argument("--races", type=int, default=100, help="0 leaves the pacing out")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args()
    house = replace(PALIO, **dict(asked.changes))
    if asked.evenings:
        measure_evenings(house, asked)
    if asked.races:
        measure_pacing("Family", PROPOSED, asked)
        measure_pacing("Palio", house, asked)


if __name__ == "__main__":
    main()
