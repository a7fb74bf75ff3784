"""The site's Python: Pyodide, the wheels and Galoppo itself, as a few compressed files."""

import gzip
import hashlib
import io
import json
import lzma
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from bundle import LOCALES, PACKAGES, ROOT, WEB, deno

PYODIDE = PACKAGES / "pyodide"
SOURCE = ROOT / "src" / "galoppo"
CACHE = ROOT / "dist" / "site-cache"

# The one release of NumPy that has a wheel for this Pyodide. All else follows constraints.txt.
NUMPY = "numpy==2.6.0rc1"
# These lock the data folder and prepare photos, which the browser does here.
NOT_IN_A_BROWSER = {"glin-profanity", "filelock", "pillow"}
# Python itself unpacks these, from xz, which is a third smaller than the gzip that browsers read.
XZ = ("galoppo", "packages", "numpy")
# What the site never imports, by archive.
LEFT_OUT = {
    "galoppo": "galoppo/cli galoppo/server galoppo/__main__.py",
    "library": (
        "_pyrepl _pydatetime.py _pyio.py unittest xmlrpc wsgiref multiprocessing doctest.py "
        "pdb.py bdb.py pydoc.py pickletools.py mailbox.py imaplib.py smtplib.py ftplib.py "
        "optparse.py configparser.py http/cookiejar.py http/server.py logging/handlers.py "
        "logging/config.py html tarfile.py plistlib.py pstats.py profile.py cProfile.py trace.py "
        "modulefinder.py wave.py poplib.py socketserver.py compileall.py pyclbr.py zipapp.py "
        "xml/dom xml/sax"
    ),
    "packages": "bin pydantic/v1 pydantic/mypy.py pydantic/experimental babel/messages",
    "numpy": (
        "bin **/tests **/*.a **/*.pxd numpy/_core/include numpy/_core/*_tests.* numpy/f2py "
        "numpy/fft numpy/ma numpy/polynomial numpy/random numpy/testing"
    ),
}


def wheels_needed() -> list[str]:
    """Those of the project's dependencies that the site's Python files import."""
    files = (
        f for f in SOURCE.rglob("*.py") if not {"cli", "server"} & {*f.relative_to(SOURCE).parts}
    )
    source = "\n".join(file.read_text("utf-8") for file in files)
    imported = set(re.findall(r"^\s*(?:from|import) (\w+)", source, re.MULTILINE))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    names = (re.split(r"[^\w-]", line)[0] for line in project["dependencies"])
    needed = {name for name in names if name.replace("-", "_") in imported}
    return sorted(needed - NOT_IN_A_BROWSER - {"numpy"})


def lock_info() -> dict[str, str]:
    return json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]


def install(folder: Path, *what: str) -> None:
    info = lock_info()
    target = ("--platform", f"pyemscripten_{info['abi_version']}_{info['arch']}")
    target += ("--python-version", info["python"], "--target", str(folder))
    options = ("--quiet", "--no-compile", "--ignore-requires-python", "--only-binary", ":all:")
    pip = (sys.executable, "-m", "pip", "install")
    subprocess.run([*pip, *options, *target, *what], cwd=ROOT, check=True)


def locale_tags() -> list[str]:
    files = sorted(LOCALES.glob("*/language.json"))
    return [json.loads(file.read_text("utf-8"))["language.locale"] for file in files]


def keep_our_locales(babel: Path) -> None:
    """Babel has the data of a thousand locales. Ours need theirs, and what they inherit."""
    from babel.core import get_global

    kept = {"root"}
    for tag in locale_tags():
        name = tag.replace("-", "_")
        while name:
            kept.add(name)
            name = get_global("parent_exceptions").get(name) or name.rpartition("_")[0]
    for file in (babel / "locale-data").glob("*.dat"):
        if file.stem not in kept:
            file.unlink()


def prune(folder: Path) -> None:
    patterns = [*LEFT_OUT[folder.name].split(), "**/__pycache__", "**/*.pyi", "*.dist-info"]
    for pattern in patterns:
        for path in list(folder.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def run_script(name: str, *arguments: str) -> None:
    deno("run", "--frozen", "--quiet", "--allow-all", f"offline/build/{name}", *arguments)


def compile_all(optimize: int, *folders: Path) -> None:
    run_script("compile.ts", str(optimize), *map(str, folders))


def archive(folder: Path) -> bytes:
    """The same files give the same bytes. It is compressed as a whole later, which is smaller."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as packed:
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            packed.writestr(zipfile.ZipInfo(file.relative_to(folder).as_posix()), file.read_bytes())
    return content.getvalue()


def compressed(part: str, content: bytes) -> bytes:
    return lzma.compress(content, preset=5) if part in XZ else gzip.compress(content, 6, mtime=0)


def licences(*folders: Path) -> str:
    about = json.loads((PYODIDE / "package.json").read_text("utf-8"))
    notices = [
        f"Pyodide {about['version']} ({about['license']}), with Python (PSF-2.0). "
        f"Source and licences: {about['homepage']}"
    ]
    for folder in folders:
        for file in sorted(filter(Path.is_file, folder.glob("*.dist-info/**/LICEN[CS]E*"))):
            notices.append(f"{file.relative_to(folder).as_posix()}\n\n{file.read_text('utf-8')}")
    return "\n\n".join(notices)


def build_third_party(output: Path) -> None:
    with TemporaryDirectory() as work:
        library, packages, numpy = (Path(work, name) for name in ("library", "packages", "numpy"))
        shutil.unpack_archive(PYODIDE / "python_stdlib.zip", library)
        install(packages, "--constraint", "constraints.txt", *wheels_needed())
        install(numpy, NUMPY)
        (output / "licences.txt").write_text(licences(packages, numpy), "utf-8")
        keep_our_locales(packages / "babel")
        for folder in (library, packages, numpy):
            prune(folder)
        compile_all(2, library, packages, numpy)  # 2 leaves out the docstrings
        parts = {folder.name: archive(folder) for folder in (library, packages, numpy)}
    parts["loader"] = (PYODIDE / "pyodide.mjs").read_bytes()
    parts["runtime"] = (PYODIDE / "pyodide.asm.mjs").read_bytes()
    parts["wasm"] = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    parts["lock"] = json.dumps({"info": lock_info(), "packages": {}}).encode()
    for name, content in parts.items():
        (output / f"{name}.bin").write_bytes(compressed(name, content))


def third_party() -> Path:
    """The folder of all that is not our own. It is built again only when its inputs change."""
    files = (
        Path(__file__),
        ROOT / "constraints.txt",
        WEB / "deno.lock",
        WEB / "offline/build/compile.ts",
    )
    inputs = repr((wheels_needed(), locale_tags(), [file.read_bytes() for file in files]))
    folder = CACHE / hashlib.sha256(inputs.encode()).hexdigest()[:16]
    if not folder.is_dir():
        shutil.rmtree(CACHE, ignore_errors=True)
        (CACHE / "unfinished").mkdir(parents=True)
        build_third_party(CACHE / "unfinished")
        (CACHE / "unfinished").rename(folder)
    return folder


def own_code() -> bytes:
    with TemporaryDirectory() as work:
        folder = Path(work, "galoppo")
        shutil.copytree(SOURCE, folder / "galoppo", ignore=shutil.ignore_patterns("static"))
        prune(folder)
        compile_all(0, folder)
        return compressed("galoppo", archive(folder))


def write_engine(site: Path) -> None:
    """Not named .gz, which some hosts would take as an encoding and have the browser undo."""
    built = third_party()
    parts = {file.stem: file.read_bytes() for file in sorted(built.glob("*.bin"))}
    (site / "engine").mkdir()
    listing = {}
    for name, content in (parts | {"galoppo": own_code()}).items():
        path = f"engine/{name}-{hashlib.sha256(content).hexdigest()[:12]}.bin"
        (site / path).write_bytes(content)
        listing[name] = {"path": path, "bytes": len(content), "xz": name in XZ}
    (site / "engine.json").write_text(json.dumps(listing), "utf-8")
    with (site / "licences.txt").open("a", encoding="utf-8") as notices:
        notices.write("\n\n" + (built / "licences.txt").read_text("utf-8"))
