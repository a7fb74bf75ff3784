"""A first visit to the static site over loopback: what it downloads, and how soon it is ready.

python run.py site, and then: python benchmarks/site.py [--visits 3] [--json]
"""

import argparse
import gzip
import json
import time
from pathlib import Path
from statistics import median

import support  # noqa: F401 (it puts tests/ within reach)
from playwright.sync_api import sync_playwright

from tests.browser import play
from tests.browser.chromium import launch
from tests.site.hosting import StaticHost


def megabytes(files: list[Path]) -> float:
    """As a host sends them that compresses whatever that makes smaller."""
    contents = (file.read_bytes() for file in files)
    return sum(min(len(content), len(gzip.compress(content, 6))) for content in contents) / 1e6


def visit(playwright) -> dict[str, float]:
    with StaticHost() as host, launch(playwright) as browser:
        page = browser.new_page(locale="en-GB")
        began = time.perf_counter()
        page.goto(host.url)
        page.wait_for_selector(".site-loading")
        shown = time.perf_counter() - began
        page.wait_for_function("() => !document.querySelector('.site-loading')", polling=20)
        ready = time.perf_counter() - began
        play.new_game(page, "On this screen", ["Anna"])
        play.bet(page, "Furia")
        play.ready(page)
        play.start(page)
        page.locator(play.ROLL).click()
        return {
            "first_screen_s": shown,
            "ready_s": ready,
            "before_first_roll_mb": megabytes(host.sent),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=3)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    with sync_playwright() as playwright:
        visits = [visit(playwright) for _ in range(args.visits)]
    figures = {key: round(median(each[key] for each in visits), 2) for key in visits[0]}
    lines = (f"{key}: {value}" for key, value in figures.items())
    print(json.dumps(figures) if args.json else "\n".join(lines))


if __name__ == "__main__":
    main()
