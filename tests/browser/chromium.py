"""Finding and starting the machine's own Chromium. Standard library only: run.py asks it too."""

import os
import shutil

NAME = "galoppo.test"
TV, LAPTOP, TABLET, PHONE = (1920, 1080), (1366, 768), (820, 1180), (360, 640)

HOW_TO_GET = (
    "No Chromium found, so the browser tests cannot run. Install Chromium or Chrome (on Debian: "
    "sudo apt install chromium), or set GALOPPO_CHROMIUM to the program's path."
)
_USUAL = (
    "chromium-headless-shell",  # the same engine, and a second less work for each page it opens
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find_chromium():
    chosen = os.environ.get("GALOPPO_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else _USUAL)), None)


def launch(playwright, *flags):
    return playwright.chromium.launch(
        executable_path=find_chromium(),
        args=[f"--host-resolver-rules=MAP {NAME} 127.0.0.1", "--no-proxy-server", *flags],
    )
