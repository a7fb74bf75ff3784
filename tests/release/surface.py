"""What the installed Galoppo offers to programs, as facts. `SECTIONS` names each pin file."""

import dataclasses
import inspect
import json
import pkgutil
import tempfile
from pathlib import Path
from typing import get_args

from typer.main import get_command
from typer.testing import CliRunner

from galoppo import bots, rules
from galoppo.formats.sheet import read_sheet
from galoppo.odds.chances import chances
from galoppo.odds.lab import report
from tests.release import facts, internals

TESTS = Path(__file__).parents[1]
PINS = Path(__file__).with_name("1.0.0")

_DOCUMENTED = """
    locales:explain  odds.chances:chances  odds.lab:report  rules:Evening.seen_by
    formats.board_file:read_board  formats.board_file:write_board  formats.layout:Course
    formats.layout:Layout  formats.sheet:read_sheet  formats.sheet:write_sheet  formats.score:score
    formats.errors:FileFault  formats.errors:FileFault.message  bots:Bot  bots:Seat
    bots:Bot.vote  bots:Bot.entry  bots:Bot.schedina  bots:Bot.bets  bots:Bot.offer
    bots:Bot.accepts  bots:Bot.joins_team
"""


def library():
    for name in _DOCUMENTED.split():
        yield from facts.of_signature(name, pkgutil.resolve_name(f"galoppo.{name}"))
    for name in rules.__all__:
        offered, name = getattr(rules, name), f"rules:{name}"
        if members := get_args(offered):
            for member in members:
                fields = {field.name: field.default for field in dataclasses.fields(member)}
                yield from (f"{name}<{fields['type']}>.{field}" for field in fields)
        elif inspect.isclass(offered) or inspect.isfunction(offered):
            yield from facts.of_signature(name, offered)
        else:
            yield from facts.of_value(name, offered)
    for name, instance in _objects().items():
        yield from facts.of_attributes(name, instance)


def _objects():
    """One of each thing that the library hands back."""
    sheet = read_sheet((TESTS / "examples" / "full-evening.toml").read_bytes())
    board = rules.Board(24, poles=(13,))
    betting = rules.new_evening(["Anna", "Bruno"], ["Furia", "Lampo", "Saetta", "Tuono"], board)
    betting = rules.play(betting, rules.OpenTournament(10), rules.Bet(0, 1, 5))
    racing = rules.play(betting, rules.CloseBetting((0, 1, 2, 3)), rules.Start())
    return {
        "sheet": sheet,
        "evening": racing,
        "evening.board": board,
        "evening.house": racing.house,
        "evening.ledger": racing.ledger,
        "evening.book": racing.book,
        "evening.book.receipts[]": racing.book.receipts[0],
        "evening.race": racing.race,
        "evening.outcome": sheet.races[0].outcome,
        "evening.tournament": betting.tournament,
        "seat": bots.Seat(betting, 0),
        "chances()[]": chances(board, racing.race)[0],
        "report()": report(board, 3, rules.CLASSIC),
    }


def commands():
    return facts.of_command("galoppo", get_command(internals.command_line))


def json_output():
    examples, saved = TESTS / "examples", TESTS / "fixtures" / "format-1"
    with tempfile.TemporaryDirectory() as folder:
        board = Path(folder, "board.toml")
        board.write_text('name = "Cortile"\nsquares = 24\npoles = [13]\n', "utf-8")
        for name, *arguments in (
            ("score", examples / "full-evening.toml"),
            ("odds", examples / "odds-small.toml"),
            ("verify", saved / "evening-played-out.toml"),
            ("board check", board),
            ("board report", board, "--horses", 3),
            ("simulate", "careful", "reckless", "--evenings", 2, "--seed", 1, "--jobs", 1),
        ):
            words = [*name.split(), *map(str, arguments), "--json"]
            result = CliRunner().invoke(internals.command_line, words, catch_exceptions=False)
            yield from facts.of_json(name, json.loads(result.stdout))


def routes():
    for route in internals.ROUTES:
        yield from (f"{method} {route.path_format}" for method in route.methods)


def messages():
    yield from facts.of_type("to", internals.ToTable, read=True)
    yield from facts.of_type("from", internals.FromTable, read=False)


def stored_events():
    return facts.of_type("event", internals.LoggedEvent, read=True)


SECTIONS = {
    section.__name__: section
    for section in (library, commands, json_output, routes, messages, stored_events)
}


def pinned(name):
    return json.loads((PINS / f"{name}.json").read_text("utf-8"))
