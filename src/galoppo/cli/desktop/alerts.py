"""Showing messages to a person who has no console."""

import html
import os
import re
import subprocess
import sys
import tempfile
import traceback
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import typer

from galoppo.locales import LANGUAGES, Language, explain, say, system_language
from galoppo.rules import Refusal

TITLE = "Galoppo"
_APPLE_ALERT = "on run {heading, body}\nactivate\ndisplay alert heading message body\nend run"


def desktop_language() -> Language:
    """Return the system's language.

    On macOS the Finder sets no variable, so `defaults` is asked.
    """
    if sys.platform == "darwin" and not {"GALOPPO_LANG", "LC_ALL", "LANG"} & {*os.environ}:
        with suppress(OSError, subprocess.SubprocessError):
            command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
            preferred = re.findall(r"\b[a-z]{2}\b", subprocess.check_output(command, text=True))
            return next((code for code in preferred if code in LANGUAGES), system_language())
    return system_language()


@contextmanager
def failures_shown(language: Language) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:  # uvicorn exits when the application cannot start.
        alert(f"{say('app.failed', language)}\n\n{_cause(error, language)}", language)
        raise typer.Exit(2 if isinstance(error, Refusal) else 1) from error


def _cause(error: BaseException, language: Language) -> str:
    if isinstance(error, Refusal) and error.code == "data_unusable":
        return say("app.data_unusable", language, **error.params)  # The usual text names a flag.
    if isinstance(error, Refusal):
        return explain(error, language)
    traceback.print_exception(error)
    return say("app.unexpected", language, cause=f"{type(error).__name__}: {error}")


def open_browser(link: str, language: Language) -> None:
    with suppress(OSError, webbrowser.Error):
        if webbrowser.open(link):
            return
    _dialog(say("app.no_browser", language, link=link))


def alert(message: str, language: Language) -> None:
    """Show a message in the system's own dialog or, if there is none, in the browser."""
    print(message, file=sys.stderr, flush=True)
    if not _dialog(message):
        with suppress(OSError, webbrowser.Error):
            webbrowser.open(_page(message, language).as_uri())


def _dialog(message: str) -> bool:
    if sys.platform == "win32":
        import ctypes

        warning_in_front = 0x30 | 0x10000
        return bool(ctypes.windll.user32.MessageBoxW(None, message, TITLE, warning_in_front))
    commands = []
    if sys.platform == "darwin":
        commands = [["/usr/bin/osascript", "-e", _APPLE_ALERT, TITLE, message]]
    elif os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        commands = [
            ["zenity", "--warning", "--no-markup", "--title", TITLE, "--text", message],
            ["kdialog", "--title", TITLE, "--sorry", message],
        ]
    # Under a locale that is not installed, zenity refuses accented letters.
    environment = os.environ | {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else None
    for command in commands:
        with suppress(OSError):
            # A status of 1 means that the dialog was closed without OK.
            if subprocess.call(command, env=environment) in (0, 1):
                return True
    return False


def _page(message: str, language: Language) -> Path:
    paragraphs = "".join(f"<p>{html.escape(part)}</p>" for part in message.split("\n\n"))
    with tempfile.NamedTemporaryFile("wb", prefix="galoppo-", suffix=".html", delete=False) as file:
        page = (
            f'<!DOCTYPE html><html lang="{language}"><meta charset="utf-8"><title>{TITLE}</title>'
            '<body style="font: 1.3rem/1.5 system-ui; max-width: 36rem; margin: 15vh auto">'
            f"<main><h1>{TITLE}</h1>{paragraphs}</main>"
        )
        file.write(page.encode(errors="replace"))
    return Path(file.name)
