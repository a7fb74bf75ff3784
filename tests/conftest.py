"""The `--quick` subset, the `--site` tests, and how many tests run at once."""

import gc
import os
import subprocess
import sys

# Tests that mostly wait for a browser, a socket or another process, and those that play at random.
SLOW = (
    "tests/browser",
    "tests/server",
    "tests/boards/test_saved_boards.py",
    "tests/bots/test_simulate.py",
    "tests/club/test_ladder.py",
    "tests/table/test_any_*.py",
    "tests/table/test_round_trip.py",
    "tests/terminal/test_command_line.py",
    "tests/terminal/test_console.py",
    "tests/test_readme.py",
    "test_fuzz.py",
)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Leave out the slow tests.")
    parser.addoption(
        "--site", choices=["some", "all"], help="Build the static site, and test it in a browser."
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "site: a browser test that `--site some` runs there too")
    config.addinivalue_line("markers", "process: a browser test of `galoppo serve` itself")
    config.addinivalue_line("markers", "media: a browser test that really plays sound and video")
    config.addinivalue_line("markers", "unpatched: a browser test whose pages run as a user's do")
    config.addinivalue_line("markers", "slow: left out by `--quick`, though its file is not")
    gc.set_threshold(20_000, 20, 20)  # as in the server, since tests make few cycles
    if config.getoption("site") and not hasattr(config, "workerinput"):
        subprocess.run([sys.executable, "scripts/site.py"], cwd=config.rootpath, check=True)


def pytest_ignore_collect(collection_path, config):
    if config.getoption("quick") and any(map(collection_path.match, SLOW)):
        return True
    if not config.getoption("site") and collection_path.match("tests/browser/test_site.py"):
        return True
    return None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_xdist_auto_num_workers(config):
    """Browser tests wait a lot, so there are more than cores. But every open page costs time."""
    cores = os.cpu_count() or 1
    return min(cores if config.getoption("quick") else cores + (cores + 1) // 2, 8)
