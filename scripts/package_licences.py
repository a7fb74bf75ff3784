"""The licences of all that the packaged app holds. It is built only if each may be passed on."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

PERMISSIVE = {
    "0BSD", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "CC0-1.0", "ISC", "MIT", "MIT-CMU",
    "PSF-2.0", "Zlib",
    # Older packages name theirs with a classifier.
    "Apache Software License", "BSD License", "ISC License (ISCL)", "MIT License",
}  # fmt: skip

# These are under the LGPL. Each is a separate file or folder that a user can replace.
LGPL_SOURCES = {
    "zeroconf": "Its whole source is the folder zeroconf, from which the app runs it.",
    "libquadmath": (
        "Copyright (C) Free Software Foundation, Inc. It comes unchanged from NumPy. "
        "Its source is part of GCC: https://gcc.gnu.org/releases.html"
    ),
}

# Compiled libraries state no licence, so each is listed here once somebody has read its terms.
LIBRARIES = {
    "Python's licence": r"python[\d.]*t?",
    "a permissive licence, or the public domain": (
        r"avif|brotli\w+|bz2|crypto|expat|ffi|freetype|harfbuzz|jpeg|lcms2|lzma|mpdec|ncursesw?"
        r"|openjp2|panelw?|png16|scipy_openblas\w*|sharpyuv|sqlite3|ssl|tiff|tinfow?|uuid|webp\w*"
        r"|xau|xcb|z|zlib1?|zstd"
    ),
    "the GCC Runtime Library Exception, which lets any program include it": (
        r"gcc_s|gfortran|stdc\+\+"
    ),
    "Microsoft's terms for its redistributable runtime": r"api|msvcp\w+|ucrtbase|vcruntime\w+",
    "the LGPL, 2.1 or later": "quadmath",
}

LGPL_NOTICE = """\
These parts are under the GNU Lesser General Public License, version 2.1 or later, which is printed
below. You may change or replace them, and reverse-engineer the app to debug your changes.
"""


class UnfitLicence(SystemExit):
    def __init__(self, part: str, licence: str) -> None:
        super().__init__(
            f"The app cannot include {part}, whose licence is {licence}. Leave it out in "
            "scripts/package.spec or, if it is fit, add it to scripts/package_licences.py."
        )


def notices(modules: Iterable[Path], libraries: Iterable[Path]) -> str:
    """Return the notices for these files of Python modules and compiled libraries, or refuse."""
    libraries = sorted(set(libraries))
    packages = _packages_of([*modules, *libraries])
    listed = [f"{it.name} {it.version}: {licence_of_package(it)}" for it in packages]
    listed += sorted({f"{it.name}: {licence_of_library(it.name)}" for it in libraries})
    lesser = [
        f"{name}: {source}"
        for name, source in LGPL_SOURCES.items()
        if any(line.startswith(name) for line in listed)
    ]
    texts = {
        "What Galoppo includes": "\n".join(listed),
        "Parts under the LGPL": "\n".join([LGPL_NOTICE, *lesser]),
        "The LGPL": _read([Path(__file__).with_name("LGPL-2.1.txt")]),
        "Python": _read(_python_licences()),
        **{package.name: _notice_of(package) for package in packages},
        **{file.parent.name: _read([file]) for file in _system_notices(libraries)},
    }
    for title, text in texts.items():
        if not text:
            raise UnfitLicence(title, "not in any file")
    return "\n\n".join(f"{title}\n{'=' * 80}\n{text}" for title, text in texts.items())


def licence_of_package(package: Distribution) -> str:
    metadata = package.metadata
    classified = [
        line.split(" :: ")[-1]
        for line in metadata.get_all("Classifier", [])
        if line.startswith("License ::")
    ]
    licence = (
        metadata.get("License-Expression")
        or " AND ".join(classified)
        or metadata.get("License", "unknown")
    )
    allowed = PERMISSIVE | ({"LGPL-2.1-or-later"} if package.name in LGPL_SOURCES else set())
    if not set(re.split(" AND | OR ", licence)) <= allowed:
        raise UnfitLicence(package.name, licence)
    return licence


def licence_of_library(file_name: str) -> str:
    for licence, names in LIBRARIES.items():
        if re.match(rf"(lib)?({names})([-.]|$)", file_name, re.IGNORECASE):
            return licence
    raise UnfitLicence(file_name, "not known to be fit")


def _packages_of(files: Iterable[Path]) -> list[Distribution]:
    """PyInstaller is left out: its terms put no condition on the parts that it adds to an app."""
    included = set(map(str, files))
    owners = {
        package.name: package
        for package in distributions()
        if any(str(file.locate()) in included for file in package.files or ())
    }
    return [owners[name] for name in sorted(owners) if not name.startswith("pyinstaller")]


def _notice_of(package: Distribution) -> str:
    """Return a package's licence files or, if it ships none, what its metadata says instead."""
    named = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
    files = (file for file in package.files or () if file.parts[0].endswith(".dist-info"))
    shipped = [Path(file.locate()) for file in files if named.search("/".join(file.parts[1:]))]
    keys = ("License-Expression", "License", "Author", "Author-email", "Project-URL")
    stated = (f"{key}: {it}" for key in keys for it in package.metadata.get_all(key, []))
    return _read(shipped) or "\n".join(stated)


def _python_licences() -> list[Path]:
    folders = {sysconfig.get_path("stdlib"), sys.base_prefix}
    return [file for folder in folders for file in Path(folder).glob("LICENSE*.txt")]


def _system_notices(libraries: list[Path]) -> list[Path]:
    """Return the notices that Debian and Ubuntu keep for the libraries taken from the system."""
    if not shutil.which("dpkg-query"):
        return []
    patterns = [f"*/{library.name}" for library in libraries]
    found = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True)
    names = sorted({line.partition(":")[0] for line in found.stdout.splitlines()})
    return [file for name in names if (file := Path("/usr/share/doc", name, "copyright")).exists()]


def _read(files: Iterable[Path]) -> str:
    return "\n\n".join(file.read_text("utf-8", "replace") for file in files)
