"""A simulation's result as a table, JSON or CSV."""

import csv
import io
import json
import sys
from dataclasses import asdict

from galoppo.bots.evening import Lineup
from galoppo.bots.tally import Rate, Summary
from galoppo.formats.errors import printable
from galoppo.locales import Language, say
from galoppo.rules.house import SPECS

from .figures import console, decimal, figures_table, percent

_NEWER_RULES = ("finale", "spurs", "tickets", "ticket_price")


def print_json(setup: Lineup, seed: int, summary: Summary) -> None:
    given = asdict(setup)
    given["rules"] = given.pop("house")
    # Newer rules are left out while off, so that a seed's output can be compared between versions.
    for spec in SPECS:
        if spec.key in _NEWER_RULES and not spec.applies(setup.house):
            del given["rules"][spec.key]
    print(json.dumps({"seed": seed, **given, **asdict(summary)}, indent=1))


def print_csv(seed: int, summary: Summary) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    rows = csv.writer(sys.stdout, lineterminator="\n")
    rows.writerow(
        ("bot", "seats", "wins", "low", "high", "mean_worth", "median_worth", "evenings", "seed")
    )
    for row in summary.standings:
        wins = (f"{share:.6f}" for share in (row.wins.share, row.wins.low, row.wins.high))
        worth = (f"{row.mean_worth:.2f}", row.median_worth)
        rows.writerow((_as_text(row.bot), row.seats, *wins, *worth, summary.evenings, seed))


def _as_text(name: str) -> str:
    """Put an apostrophe before a name that a spreadsheet would otherwise run as a formula."""
    name = printable(name)
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name


def print_table(setup: Lineup, seed: int, summary: Summary, language: Language) -> None:
    def interval(rate: Rate) -> str:
        return "-".join(decimal(100 * end, 1, language) for end in (rate.low, rate.high)) + "%"

    out = console()
    size = {"races": setup.house.races, "horses": setup.horses}
    out.print(say("simulate.title", language, n=summary.evenings, seed=seed, **size))
    if setup.house.finale:
        out.print(say("house.finale.line", language, n=setup.house.finale))
    headings = ("bot", "seats", "wins", "interval", "mean", "median")
    table = figures_table(*(say(f"simulate.{heading}", language) for heading in headings))
    for row in summary.standings:
        wins = (percent(row.wins.share, language), interval(row.wins))
        worth = (decimal(row.mean_worth, 0, language), str(row.median_worth))
        table.add_row(printable(row.bot), str(row.seats), *wins, *worth)
    out.print(table)
    feel = figures_table("", say("simulate.share", language), say("simulate.interval", language))
    for key in ("lead_changed", "in_reach", "last_won", "sat_out"):
        rate: Rate = getattr(summary, key)
        feel.add_row(
            say(f"simulate.{key}", language), percent(rate.share, language), interval(rate)
        )
    out.print(feel)
    deals, tournaments = (decimal(n, 1, language) for n in (summary.deals, summary.tournaments))
    out.print(say("simulate.extras", language, deals=deals, tournaments=tournaments))
