# What PyInstaller puts into the app. scripts/package.py runs this, with the icon as its argument.
import shutil
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from galoppo.locales import LANGUAGES, conventions

ROOT, ICON = Path(SPECPATH).parent, sys.argv[1]
SPOKEN = {"root", *(conventions(language).language for language in LANGUAGES)}
# Libraries import these where they find them, and a developer's environment has them.
UNUSED = "httpx hypothesis mypy pydantic.mypy pytest setuptools tkinter yaml".split()
UNUSED.append("pi_heif" if sys.version_info >= (3, 15) else "pillow_heif")


def needed(name):
    """Babel has the data of a thousand locales."""
    path = Path(name)
    return path.parent.name != "locale-data" or path.stem.partition("_")[0] in SPOKEN


def licences():
    """Those of the libraries are in their metadata, and the browser app's in its own folder."""
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    python = [file for folder in folders for file in Path(folder).glob("LICENSE*.txt")]
    return [(str(file), "python-licence") for file in python]


found = Analysis(
    [str(ROOT / "src/galoppo/cli/desktop/entry.py")],
    # All of Galoppo, since a user's own bot may import any of it.
    hiddenimports=[
        *collect_submodules("galoppo", lambda name: not name.startswith("galoppo.site")),
        *collect_submodules("zeroconf"),
    ],
    datas=[*collect_data_files("galoppo"), *copy_metadata("galoppo", recursive=True), *licences()],
    excludes=UNUSED,
)
code = PYZ(found.pure)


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
folder = COLLECT(*programs, found.binaries, data, name="Galoppo")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Galoppo.app",
        icon=ICON,
        bundle_identifier="game.galoppo",
        version=version("galoppo"),
        info_plist={"LSUIElement": True},  # it has no window, so it stays out of the Dock
    )
else:
    shutil.copyfile(ROOT / "LICENSE", Path(folder.name, "LICENSE.txt"))
if sys.platform == "linux":
    shutil.copyfile(ICON, Path(folder.name, "galoppo.png"))
