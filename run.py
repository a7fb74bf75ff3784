"""Play or test Galoppo from a clone. It needs only Python 3.11 or later, and sets itself up.

python3 run.py [ARGS]        the galoppo command; with no arguments, the game
python3 run.py test [ARGS]   the tests, in parallel; arguments go to pytest
python3 run.py test --quick  those that take under a minute together
python3 run.py check         formatting, lint, types and import rules
python3 run.py site          dist/site: static files that play with no server
python3 run.py package       dist/package: the double-click app for this system
"""

from __future__ import annotations

import hashlib
import os
import runpy
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv" / f"python{sys.version_info[0]}.{sys.version_info[1]}"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
INSTALLED, BUNDLED = VENV / "installed", VENV.with_name("bundled")
NOT_SOURCES = (".d.ts", "rule_tables.ts", "routes.ts", "_test.ts")  # generated files and tests

CHECKS = (
    ("-m", "ruff", "format", "--check"),
    ("-m", "ruff", "check"),
    ("-m", "mypy"),
    ("-c", "from importlinter.cli import lint_imports_command as lint; lint()"),
    ("scripts/wire_types.py",),
    ("-m", "deno", "fmt", "--check", "--quiet", "web"),
    ("-m", "deno", "lint", "web"),
    ("scripts/web_imports.py",),
    ("-m", "deno", "check", "--frozen", "--config", "web/deno.json", "web"),
)


NO_DENO = """\
Deno, which builds the browser app, has no ready-made package for this system. Do one of these:
- On Windows, install the 64-bit (x86-64) Python, which also runs on Arm, and use that.
- Install Deno 2.9 or later yourself (on Alpine: apk add deno), set the environment variable
  GALOPPO_DENO to the program's path, and run this again.
- On another computer run `pip wheel --no-deps .` in this folder, and `pip install` here the file
  that it writes. Then `galoppo` starts the game, without Deno."""
NO_WHEEL = """\
The set-up failed; pip's messages are above. Galoppo compiles nothing, so if a library has no
version for this Python, use a 64-bit Python from 3.11 to 3.15."""
OFFLINE = "The set-up failed, because pip cannot fetch anything. Check the internet connection."


def succeeds(*command: str, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else None
    return subprocess.call(command, cwd=ROOT, stdout=output, stderr=output) == 0


def digest(files: list[Path]) -> str:
    contents = (file.name.encode() + file.read_bytes() for file in sorted(files))
    return hashlib.sha256(b"".join(contents)).hexdigest()


def app_sources() -> list[Path]:
    """What the browser app is built from."""
    files = [ROOT / "scripts" / "bundle.py", *ROOT.glob("src/galoppo/locales/*/*.json")]
    files += ROOT.glob("src/galoppo/rules/*.py")  # for the obstacles and the house rules
    files += ROOT.glob("src/galoppo/service/*.py")  # for the operations
    files += ROOT.glob("src/galoppo/table/game/*.py")  # for limits and the form of a code
    for folder, inner, names in os.walk(ROOT / "web"):
        inner[:] = [name for name in inner if name != "node_modules"]
        files += (Path(folder, name) for name in names if not name.endswith(NOT_SOURCES))
    return files


def read(stamp: Path) -> str:
    return stamp.read_text() if stamp.exists() else ""


def find_pip() -> tuple[str, ...]:
    own = (PYTHON, "-m", "pip")
    if Path(PYTHON).exists() and succeeds(*own, "--version", quiet=True):
        return own
    if succeeds(sys.executable, "-m", "venv", str(VENV), quiet=True):
        return own
    # Debian ships ensurepip apart from Python; a system pip can still fill the environment.
    outside = (sys.executable, "-m", "pip", "--python", PYTHON)
    if Path(PYTHON).exists() and succeeds(*outside, "--version", quiet=True):
        return outside
    sys.exit("This Python has neither venv nor pip. On Debian: sudo apt install python3-venv")


def install(*what: str) -> None:
    pip = (*find_pip(), "install", "--quiet", "--disable-pip-version-check")
    pip += ("--only-binary", ":all:", "--constraint", "constraints.txt")

    def available(name: str) -> bool:
        trial = ("--dry-run", "--ignore-installed", "--no-deps", "--retries", "0")
        return succeeds(*pip, *trial, name, quiet=True)

    if not succeeds(*pip, *what):
        if not available("tomli-w"):  # small, and the same for every system
            sys.exit(OFFLINE)
        sys.exit(NO_WHEEL if os.environ.get("GALOPPO_DENO") or available("deno") else NO_DENO)


def require_deno() -> None:
    if not (os.environ.get("GALOPPO_DENO") or succeeds(PYTHON, "-c", "import deno", quiet=True)):
        install("deno")


def set_up(extra: str) -> None:
    """Install when the pins have changed. When only the browser app has, just bundle it."""
    pins, app = digest([ROOT / "pyproject.toml", ROOT / "constraints.txt"]), digest(app_sources())
    if read(INSTALLED) not in (pins + extra, pins + "[dev]"):
        print("Setting Galoppo up. It takes a minute, and the internet.", file=sys.stderr)
        install("--editable", f".{extra}")  # which bundles too
        INSTALLED.write_text(pins + extra)
    elif read(BUNDLED) == app and (ROOT / "src/galoppo/server/static/app.js").exists():
        return
    else:
        require_deno()
        BUNDLED.unlink(missing_ok=True)  # a bundle that fails halfway matches no sources
        if not succeeds(PYTHON, "scripts/bundle.py"):
            sys.exit("The browser app could not be built; the messages are above.")
    BUNDLED.write_text(app)


def test(arguments: list[str]) -> int:
    # Tests start Python hundreds of times, and each start would compile the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    passed = succeeds(PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments)
    chromium = runpy.run_path(str(ROOT / "tests" / "browser" / "chromium.py"))
    if chromium["find_chromium"]() is None:
        print(chromium["HOW_TO_GET"], file=sys.stderr)
    return int(not passed)


def build(task: str) -> int:
    require_deno()
    if task == "package":
        install("pyinstaller")
    return int(not succeeds(PYTHON, f"scripts/{task}.py"))


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python may be asked to run this file)
        sys.exit("Galoppo needs Python 3.11 or later.")
    task = arguments[0] if arguments else ""
    set_up("[dev]" if task in ("test", "check") else "")
    if task == "check":
        return [succeeds(PYTHON, *check) for check in CHECKS].count(False)
    if task == "test":
        return test(arguments[1:])
    if task in ("site", "package"):
        return build(task)
    command = [PYTHON, "-m", "galoppo", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the game itself
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows sends Ctrl-C to the game as well
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
