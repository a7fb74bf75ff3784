"""The level, peak and loop of every tune and effect, rendered in Chromium by the game's own mixer.

python benchmarks/sound.py
python benchmarks/sound.py --to sounds    Also writes each one to a WAV file, to listen to.
"""

import argparse
import json
import wave
from pathlib import Path

import numpy as np
import support  # noqa: F401 (puts the tests' helpers on the path)
from playwright.sync_api import sync_playwright

from tests.browser import rendering
from tests.browser.chromium import launch
from tests.browser.rendering import RATE, level, longest_gap, peak, sharpest_step


def save(samples, file):
    with wave.open(str(file), "wb") as out:
        out.setparams((1, 2, RATE, 0, "NONE", ""))
        out.writeframes((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes())


def loudest_tenth(samples):
    return max(level(samples, at, at + 0.1) for at in np.arange(0, len(samples) / RATE - 0.1, 0.05))


def cpu_seconds(page):
    devtools = page.context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    return sum(it["cpuTime"] for it in processes if it["type"] == "renderer")


def measure(page):
    """Yield each sound's name, samples and figures."""
    for tune in page.evaluate("tunes"):
        name, seconds, began = tune["name"], tune["seconds"], cpu_seconds(page)
        # In a game, it is a fanfare that starts the winner's tune.
        samples = rendering.render(
            page, [(0, "fanfare" if name == "winner" else {"tune": name})], seconds + 4
        )
        figures = {
            "seconds": round(seconds, 1),
            "share_of_a_core": round((cpu_seconds(page) - began) / (seconds + 4), 3),
            "level_db": level(samples, 0, seconds),
        }
        if tune["loops"]:
            start, end = round((seconds - 1) * RATE), round((seconds + 1) * RATE)
            for label, part in (("before", samples[:start]), ("seam", samples[start:end])):
                figures |= {f"{label}_gap": longest_gap(part), f"{label}_step": sharpest_step(part)}
        yield name, samples, figures
    for name in page.evaluate("effects"):
        samples = rendering.render(page, [(0, {"music": False}), (0.5, name)], 5)
        yield name, samples, {"loudest_tenth_db": loudest_tenth(samples)}
    for name, steps in (("crowd", [(0, {"crowd": 1})]), ("everything", rendering.EVERYTHING)):
        samples = rendering.render(page, steps, 6)
        yield name, samples, {"loudest_tenth_db": loudest_tenth(samples)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--to", type=Path, help="a folder for the WAV files")
    folder = parser.parse_args().to
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        rendering.load_mixer(page)
        for name, samples, figures in measure(page):
            print(json.dumps({"sound": name, "peak_db": peak(samples), **figures}), flush=True)
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
                save(samples, folder / f"{name}.wav")


if __name__ == "__main__":
    main()
