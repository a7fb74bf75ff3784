"""Tables of a big screen and five phones on the real server: at people's pace, and then flat out.

python benchmarks/load.py --tables 500 --flat-out-seconds 0 --json
python benchmarks/load.py --against ../galoppo-1.1.0      Compares the flat-out rates, turn by turn.
"""

import argparse
import asyncio
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from support import wire
from support.audit import audit
from support.figures import cpu_seconds, memory_mb, p99, report, server_cpu_seconds
from support.party import Party
from support.people import People

from galoppo.server.run import allow_open_files
from tests.serving import ServerProcess

COMMANDS_IN_A_RACE = 70
TABLES_PER_ADDRESS = 200
TURNS = 5


async def seated(kind, server, tables):
    """Opens the tables and plays each to a different point of its first race."""
    parties = [
        await kind(server, f"127.0.0.{1 + at // TABLES_PER_ADDRESS}").connect()
        for at in range(tables)
    ]

    async def play(party, commands):
        for _ in range(commands):
            await party.act()

    # The first table is in mid-race, so that even a single table has throws and odds at once.
    points = (6 + (30 + at * 27) % COMMANDS_IN_A_RACE for at in range(tables))
    await asyncio.gather(*map(play, parties, points))
    return parties


async def at_peoples_pace(server, tables, seconds):
    parties = await seated(People, server, tables)
    for party in parties:
        party.start_looking()
    await asyncio.gather(*(party.odds_arrived() for party in parties))  # The workers are starting.
    before = clocks(server)
    playing = [asyncio.create_task(party.play()) for party in parties]
    done, _ = await asyncio.wait(playing, timeout=seconds)
    ended, memory = time.perf_counter(), memory_mb(server)
    elapsed, *busy = (now - then for now, then in zip(clocks(server), before, strict=True))
    cores, server_cores, load_cores = (round(used / elapsed, 3) for used in busy)
    for task in done:
        task.result()
    for task in playing:
        task.cancel()
    roll_ms = [ms for party in parties for ms in party.roll_ms]
    figures = {
        "tables": tables,
        "sockets": sum(len(party.wires) for party in parties),
        "rolls": len(roll_ms),
        "roll_p99_ms": p99(roll_ms),
        "memory_mb": memory,
        "cores_used": cores,
        "cores_without_workers": server_cores,
        "cores_for_the_load": load_cores,
        **show_shares(parties, ended),
    }
    for party in parties:
        party.close()
    return figures | {"lost": sum(map(lost, parties))}


def clocks(server):
    return time.perf_counter(), cpu_seconds(server), server_cpu_seconds(server), time.process_time()


def lost(party):
    """Counts commands that were not answered or not stored, and updates that did not arrive."""
    not_stored, _ = audit(party.server.data, party.code, party.promised, party.shown)
    return party.unanswered + len(not_stored) + party.missed


def show_shares(parties, ended):
    """An odds or drama message is late if it came after it was due, or was skipped altogether."""
    times = [
        (due, party.arrived.get(message))
        for party in parties
        for message, due in party.due.items()
        if due < ended
    ]
    late = sum(arrived is None or arrived > due for due, arrived in times)
    skipped = sum(arrived is None for _, arrived in times)
    return {
        "show_messages": len(times),
        "show_late_share": round(late / max(1, len(times)), 3),
        "show_skipped_share": round(skipped / max(1, len(times)), 3),
    }


async def one_turn(parties, seconds):
    """Every table plays flat out. Returns the actions, the seconds and the processor's seconds."""
    server = parties[0].server
    began, busy = time.perf_counter(), cpu_seconds(server)

    async def play(party):
        actions = 0
        while time.perf_counter() < began + seconds:
            actions += await party.act()
        return actions

    actions = sum(await asyncio.gather(*map(play, parties)))
    return actions, time.perf_counter() - began, cpu_seconds(server) - busy


async def flat_out(servers, tables, seconds):
    """The servers take turns, so that whatever else the machine does slows them alike."""
    parties = {prefix: await seated(Party, server, tables) for prefix, server in servers.items()}
    turns, figures = {prefix: [] for prefix in servers}, {}
    for _ in range(TURNS):
        for prefix in servers:
            turns[prefix].append(await one_turn(parties[prefix], seconds / TURNS))
    for prefix in servers:
        actions, elapsed, busy = map(sum, zip(*turns[prefix], strict=True))
        figures[f"{prefix}actions_per_s"] = round(actions / elapsed)
        figures[f"{prefix}cpu_us"] = round(busy / actions * 1e6)
        for party in parties[prefix]:
            party.close()
    if "other_" in servers:
        share = figures["actions_per_s"] / figures["other_actions_per_s"]
        figures["share_of_other"] = round(share, 2)
    return figures


async def measure(root, options):
    with ServerProcess(root / "paced", "--bot-delay", "1") as server:
        figures = await at_peoples_pace(server, options.tables, options.seconds)
    if not options.flat_out_seconds:
        return figures
    checkouts = {"": None} | ({"other_": options.against.resolve()} if options.against else {})
    with ExitStack() as running:
        # With a long delay the tables make no moves of their own, so every version plays alike.
        servers = {
            prefix: running.enter_context(
                ServerProcess(root / f"{prefix}flat", "--bot-delay", "10", checkout=checkout)
            )
            for prefix, checkout in checkouts.items()
        }
        return figures | await flat_out(servers, options.tables, options.flat_out_seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200, help="of six sockets each")
    parser.add_argument("--seconds", type=float, default=60, help="at people's pace")
    parser.add_argument("--flat-out-seconds", type=float, default=10, help="a server; 0 for none")
    parser.add_argument("--against", type=Path, help="the folder of another checkout")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if min(options.tables, options.seconds) <= 0 or options.flat_out_seconds < 0:
        parser.error("the numbers of tables and seconds must be above 0")
    if options.against and not (options.against / "src" / "galoppo").is_dir():
        parser.error(f"{options.against} is not a checkout of Galoppo")
    allow_open_files()
    with tempfile.TemporaryDirectory() as root:
        try:
            report(wire.run(measure(Path(root), options)), options.json)
        except ConnectionError as error:
            parser.exit(1, f"{options.tables} tables could not play: {error}\n")


if __name__ == "__main__":
    main()
