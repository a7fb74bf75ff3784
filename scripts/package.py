"""Build dist/package/: the double-click app for this system, with Python inside."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bundle import ROOT, deno

PACKAGE = ROOT / "dist" / "package"


def freeze(icon: Path, work: Path) -> None:
    options = ("--noconfirm", "--log-level", "WARN", "--distpath", PACKAGE, "--workpath", work)
    command = (sys.executable, "-m", "PyInstaller", *options, ROOT / "scripts" / "package.spec")
    subprocess.run([*command, "--", icon], check=True)


def main() -> None:
    with TemporaryDirectory() as work:
        icon = Path(work, "galoppo.png")
        deno("install", "--frozen", "--quiet")
        deno("run", "--frozen", "--quiet", "--allow-all", "offline/build/app_icon.ts", str(icon))
        freeze(icon, Path(work))
    print(f"The app is in {PACKAGE}")


if __name__ == "__main__":
    main()
