"""Rendering the game's sound to samples in a browser, and measuring them."""

import base64
import subprocess
from pathlib import Path

import numpy as np
from deno import find_deno_bin

RATE = 44_100
WEB = Path(__file__).parents[2] / "web"

# The full band and a roaring crowd, and over them everything that one throw can set off.
EVERYTHING = [
    (0, {"tune": "winner", "crowd": 1}),
    *((at, name) for at in (1, 2) for name in ("spur", "dice", "hooves", "ticket", "forza")),
    *((2, name) for name in ("won", "pole", "water", "chime", "chips", "applause", "lastTick")),
]


def load_mixer(page):
    """Give the page `render`, `tunes` and `effects`, from web/testing/render_sound.ts."""
    options = ["--frozen", "--quiet", "--platform=browser", "--format=iife"]
    command = [find_deno_bin(), "bundle", *options, "testing/render_sound.ts"]
    page.add_script_tag(content=subprocess.check_output(command, cwd=WEB, encoding="utf-8"))


def render(page, steps, seconds):
    url = page.evaluate("(asked) => render(...asked)", [steps, seconds, RATE])
    return np.frombuffer(base64.b64decode(url.split(",")[1]), np.float32)


def decibels(value):
    return round(20 * float(np.log10(max(value, 1e-6))), 1)


def peak(samples):
    return decibels(np.abs(samples).max())


def level(samples, start=0, end=None):
    """Return the RMS level between two times, in decibels below full scale."""
    part = samples[round(start * RATE) : end and round(end * RATE)]
    return decibels(np.sqrt(np.mean(part**2)))


def longest_gap(samples):
    """Return the longest time for which the sound stays under -50 dB, in seconds."""
    heard = np.flatnonzero(np.abs(samples) > 10 ** (-50 / 20))
    return round(float(np.diff([0, *heard, len(samples)]).max()) / RATE, 2)


def sharpest_step(samples):
    """Return the largest change from one sample to the next. A click would stand out here."""
    return round(float(np.abs(np.diff(samples)).max()), 3)
