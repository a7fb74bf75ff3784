"""The benchmarks run and print what they promise. Speed is not judged here."""

import json
import subprocess
import sys
from pathlib import Path

from benchmarks.support.audit import audit, rolls
from tests.server.devices import back_all, evening

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


def run(script, *arguments):
    command = [sys.executable, BENCHMARKS / script, *arguments, "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def test_nothing_acknowledged_is_lost_in_a_few_kills():
    figures = run("crash.py", "--kills", "2", "--tables", "5")
    assert (figures["kills"], figures["lost"], figures["duplicated"]) == (2, 0, 0)
    assert figures["acknowledged"] > 0


def test_the_club_benchmark_reads_its_evenings():
    figures = run("club.py", "--evenings", "2")
    assert 0 < figures["page_median_ms"] <= figures["page_slowest_ms"]


def test_a_small_crowd_loses_no_bet_in_a_kill():
    figures = run("crowd.py", "--guests", "40", "--seconds", "0.3", "--rolls", "3")
    assert (figures["guests"], figures["lost"], figures["duplicated"]) == (40, 0, 0)
    assert min(figures[key] for key in ("bet_p99_ms", "roll_p99_ms", "bytes_per_guest")) > 0


def test_the_audit_notices_a_loss_a_changed_roll_and_a_repeat(serve):
    server = serve()
    screen, anna, _ = evening(server)
    back_all(anna)
    step = screen.start().do("throw", id="roll", turn=1, salt="s").step
    shown = {step: rolls(screen.heard[-2]["events"])}
    assert audit(server.data, screen.code, {"roll": step}, shown) == (set(), set())
    assert audit(server.data, screen.code, {"gone": step}, {})[0] == {"gone"}
    assert audit(server.data, screen.code, {"roll": step}, {step: [[7, 7]]})[0] == {"roll"}
    anna.do("throw", id="roll", player=0, turn=2, salt="s")
    assert audit(server.data, screen.code, {}, {})[1] == {"roll"}


def test_the_load_benchmark_plays_at_peoples_pace_and_flat_out_beside_a_checkout():
    sizes = ("--tables", "4", "--seconds", "5", "--flat-out-seconds", "0.2")
    figures = run("load.py", *sizes, "--against", BENCHMARKS.parent)
    assert (figures["tables"], figures["sockets"], figures["lost"]) == (4, 24, 0)
    measured = ("roll_p99_ms", "memory_mb", "cores_used", "actions_per_s", "other_actions_per_s")
    assert min(figures[name] for name in measured) > 0
