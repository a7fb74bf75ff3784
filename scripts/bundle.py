"""Build web/ into the server's static folder."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).parents[1]
WEB, STATIC = ROOT / "web", ROOT / "src" / "galoppo" / "server" / "static"
LOCALES = ROOT / "src" / "galoppo" / "locales"
PACKAGES = WEB / "node_modules"
BUNDLED = ("preact", "@preact/signals", "@noble/hashes", "@fontsource/fraunces", "papaparse")
BUNDLED += ("read-excel-file", "fflate", "saxen", "worker-f")

sys.path.insert(0, str(ROOT / "src"))  # The package is not installed while it is being built.


def deno(*arguments: str) -> None:
    # deno.find_deno_bin() fails in pip's isolated build, where the program is on PATH instead.
    path = os.pathsep.join([os.environ.get("PATH", ""), str(Path(sys.executable).parent)])
    program = shutil.which(os.environ.get("GALOPPO_DENO") or "deno", path=path)
    if program is None:
        sys.exit("Deno is needed to build the browser app: pip install deno, or set GALOPPO_DENO.")
    quiet = os.environ | {"DENO_NO_UPDATE_CHECK": "1"}
    subprocess.run([program, *arguments], cwd=WEB, env=quiet, check=True)


def bundle(source: str, *options: str) -> None:
    usual = ("--frozen", "--quiet", "--minify", "--platform=browser", "--external=*.woff2")
    deno("bundle", *usual, *options, source)


def write_texts(output: Path, without: str = "") -> None:
    """One file a language, so that a phone downloads only its own, and a list of their names."""
    (output / "texts").mkdir()
    names = {}
    for folder in sorted(file.parent for file in LOCALES.glob("*/language.json")):
        texts = {}
        for file in sorted(folder.glob("*.json")):
            if file.name != without:
                texts.update(json.loads(file.read_text("utf-8")))
        names[folder.name] = {"name": texts["language.name"], "in": texts["language.in"]}
        (output / "texts" / f"{folder.name}.json").write_text(compact(texts), "utf-8")
    (output / "texts" / "languages.json").write_text(compact(names), "utf-8")


def write_rule_tables() -> None:
    """Write what the browser shares with Python: obstacles, house rules, limits and codes."""
    from galoppo.rules.board import OBSTACLES
    from galoppo.rules.evening import NIGHT_FIELD
    from galoppo.rules.grandstand import MOST_GUESTS
    from galoppo.rules.house import SPECS
    from galoppo.rules.names import LONGEST_NAME
    from galoppo.table.game import opening, programme

    night = {
        "horses": NIGHT_FIELD,
        "countdown": programme.NIGHT_COUNTDOWN,
        "most_races": programme.MOST_TITLED_RACES,
        "most_teams": programme.MOST_TEAMS,
        "most_guests": MOST_GUESTS,
        "longest_title": programme.LONGEST_TITLE,
        "longest_name": LONGEST_NAME,
    }

    def table(name: str, rows: Iterable[object], columns: str) -> str:
        values = [{column: getattr(row, column) for column in columns.split()} for row in rows]
        return f"export const {name} = {json.dumps(values, indent=2)} as const;\n"

    (WEB / "rule_tables.ts").write_text(
        "// Written by scripts/bundle.py from src/galoppo/.\n"
        + table("OBSTACLES", OBSTACLES, "kind key status dice loses_turn lames severity")
        + table("HOUSE_SPECS", SPECS, "key kind low high choices default may_be_off needs")
        + f"export const NIGHT = {json.dumps(night, indent=2)};\n"
        + f'export const CODE_LETTERS = "{opening.CODE_LETTERS}";\n'
        + f"export const CODE_LENGTHS = {[opening.PUBLIC_CODE_LENGTH, opening.CODE_LENGTH]};\n",
        "utf-8",
    )


def write_routes() -> None:
    """Tell the browser app how to call each operation of the service."""
    from pydantic.alias_generators import to_camel

    from galoppo.service.api import OPERATIONS

    routes = {
        to_camel(name): {
            "name": name,
            "method": operation.method,
            "path": operation.path,
            "parameters": [(it.name, it.source) for it in operation.sent],
            "givesFile": operation.media_type is not None,
        }
        for name, operation in OPERATIONS.items()
    }
    (WEB / "routes.ts").write_text(
        "// Written by scripts/bundle.py from src/galoppo/service/.\n"
        'import type { Route } from "./core/backend/backend.ts";\n'
        f"export const ROUTES: Record<string, Route> = {json.dumps(routes, indent=2)};\n",
        "utf-8",
    )


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def begin(output: Path, packages: Iterable[str] = BUNDLED) -> None:
    """Replace the folder's content with the files that the served app and the site share."""
    write_rule_tables()
    write_routes()
    deno("install", "--frozen", "--quiet")
    shutil.rmtree(output, ignore_errors=True)
    output.mkdir(parents=True, exist_ok=True)
    for name in ("index.html", "icon.svg", "old_browsers.js"):
        shutil.copyfile(WEB / name, output / name)
    shutil.copy(WEB / "install/manifest.json", output)
    deno("run", "--frozen", "--quiet", "--allow-all", "install/icons.ts", str(output))
    bundle("graphics/cameras/broadcast/film.worker.ts", "--output", str(output / "film.js"))
    bundle("graphics/cameras/board/painter.worker.ts", "--output", str(output / "painter.js"))
    font = PACKAGES / "@fontsource/fraunces/files/fraunces-latin-800-normal.woff2"
    shutil.copyfile(font, output / "display.woff2")
    notices = (f"{name}\n\n{(PACKAGES / name / 'LICENSE').read_text('utf-8')}" for name in packages)
    (output / "licences.txt").write_text("\n\n".join(notices), "utf-8")


def write_app() -> None:
    """One script for all that the first page needs, and one for each part that is loaded later."""
    # The bundler makes a file for each set of parts that share code: 47 for the first page. Once
    # every part imports the whole first page, those sets are the same one.
    with tempfile.TemporaryDirectory() as folder:
        bundle("main.tsx", "--code-splitting", "--outdir", folder)
        app = Path(folder, "main.js").rename(Path(folder, "app.js"))
        for script in Path(folder).glob("*.js"):
            if script != app and not script.name.startswith("chunk-"):
                script.write_bytes(b'import "./app.js";' + script.read_bytes())
        bundle(str(app), "--code-splitting", "--outdir", str(STATIC))


def main() -> None:
    begin(STATIC)
    shutil.copy(WEB / "install/preview.jpg", STATIC)
    write_app()
    bundle("main.css", "--output", str(STATIC / "app.css"))
    write_texts(STATIC, without="site.json")


if __name__ == "__main__":
    main()
