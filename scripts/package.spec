# What PyInstaller puts into the app. scripts/package.py runs this, with the icon as its argument.
import re
import runpy
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from galoppo.locales import LANGUAGES, conventions
from galoppo.server.name import SERVICE

ROOT, ICON = Path(SPECPATH).parent, sys.argv[1]
SPOKEN = {"root", *(conventions(language).language for language in LANGUAGES)}
# Libraries import these where they find them, and a developer's environment has them.
UNUSED = "httpx2 hypothesis mypy pydantic.mypy pytest _pytest setuptools tkinter yaml".split()
# These bring in readline and gdbm, which are under the GPL, or Berkeley DB.
UNUSED += ["readline", "dbm", "_dbm", "_gdbm"]
MAC_SETTINGS = {
    "LSUIElement": True,  # It has no window, so it stays out of the Dock.
    "NSLocalNetworkUsageDescription": (
        "Galoppo lets phones and televisions on your network join the game.\n"
        "Galoppo fa partecipare al gioco i telefoni e i televisori della tua rete."
    ),
    "NSBonjourServices": [SERVICE.removesuffix(".local.")],
}


def needed(name):
    """Babel has the data of a thousand locales."""
    path = Path(name)
    return path.parent.name != "locale-data" or path.stem.partition("_")[0] in SPOKEN


def without_zeroconf(entries):
    """It is under the LGPL, so the app runs it from source files that a user can replace."""
    return [entry for entry in entries if not re.match(r"zeroconf\b", entry[0])]


found = Analysis(
    [str(ROOT / "src/galoppo/cli/desktop/entry.py")],
    # All of Galoppo, since a user's own bot may import any of it.
    hiddenimports=[
        *collect_submodules("galoppo", lambda name: not name.startswith("galoppo.site")),
        *collect_submodules("zeroconf"),
    ],
    datas=[
        *collect_data_files("galoppo"),
        *collect_data_files("glin_profanity"),
        *collect_data_files("zeroconf", include_py_files=True, includes=["**/*.py", "**/*.pxd"]),
        *copy_metadata("galoppo", recursive=True),
    ],
    excludes=UNUSED,
)
notices = runpy.run_path(str(ROOT / "scripts/package_licences.py"))["notices"](
    modules=[Path(source) for _, source, _ in [*found.pure, *found.binaries]],
    libraries=[Path(source) for _, source, kind in found.binaries if kind == "BINARY"],
)
NOTICES = Path(workpath, "NOTICES.txt")
NOTICES.write_text(notices, "utf-8")
code = PYZ(without_zeroconf(found.pure))


def program(name, console):
    icon = None if sys.platform == "linux" else ICON
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


# On Windows a program either always has a console or never has one.
programs = (
    [program("Galoppo", console=False), program("galoppo-console", console=True)]
    if sys.platform == "win32"
    else [program("galoppo", console=sys.platform != "darwin")]
)
data = [entry for entry in found.datas if needed(entry[0])]
if sys.platform == "darwin":
    data.append((NOTICES.name, str(NOTICES), "DATA"))
folder = COLLECT(*programs, without_zeroconf(found.binaries), data, name="Galoppo")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Galoppo.app",
        icon=ICON,
        bundle_identifier="game.galoppo",
        version=version("galoppo"),
        info_plist=MAC_SETTINGS,
    )
else:
    shutil.copyfile(ROOT / "LICENSE", Path(folder.name, "LICENSE.txt"))
    shutil.copyfile(NOTICES, Path(folder.name, NOTICES.name))
if sys.platform == "linux":
    shutil.copyfile(ICON, Path(folder.name, "galoppo.png"))
