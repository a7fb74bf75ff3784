"""Where the packaged app starts."""

import multiprocessing
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs


def main() -> None:
    _restore_environment()
    _supply_streams()
    # A worker runs this same program, and never returns from here.
    multiprocessing.freeze_support()

    from galoppo import cli

    if sys.platform == "darwin" and not sys.argv[1:] and not sys.stdout.isatty():
        # The Finder will not start an open app again, so this process starts another and ends.
        subprocess.Popen([sys.executable, "serve", "--app"], start_new_session=True)
        return
    arguments = cli.normalised_arguments(sys.argv[1:], usual=("serve", "--app"))
    if sys.platform == "linux" and "--app" in arguments:
        add_to_menu(Path(sys.executable))
    cli.run(arguments)


def _restore_environment() -> None:
    """The browser and the dialogs must load the system's libraries, and not the app's copies."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    # A worker then finds the app's libraries by itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def _supply_streams() -> None:
    """Open the standard streams, which a Windows program without a console lacks."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115


def add_to_menu(program: Path) -> None:
    """Add a menu entry, which on Linux is the only way for the app to have an icon."""
    quoted = "".join(f"\\{sign}" if sign in '"`$\\' else sign for sign in str(program))
    fields = {
        "Type": "Application",
        "Name": "Galoppo",
        "Exec": '"{}"'.format(quoted.replace("%", "%%")),
        "TryExec": str(program),
        "Icon": str(program.with_name("galoppo.png")),
        "Categories": "Game;BoardGame;",
    }
    lines = "".join(f"{key}={value}\n" for key, value in fields.items()).replace("\\", "\\\\")
    with suppress(OSError, UnicodeError):
        menu = platformdirs.user_data_path("applications", ensure_exists=True)
        (menu / "galoppo.desktop").write_text(f"[Desktop Entry]\n{lines}", "utf-8")


if __name__ == "__main__":
    main()
