"""Check that the imports in web/ point only to lower layers, and that they form no cycle.

Imports of types and lazy imports count like any other.
"""

import graphlib
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from deno import find_deno_bin

WEB = Path(__file__).resolve().parents[1] / "web"

# The lowest layer comes first. Rooms that share a layer may not import each other.
LAYERS = (
    "core",
    "graphics/art",
    "graphics/board",
    "graphics/timeline",
    "graphics/canvas",
    "graphics/places",
    "graphics/cameras",
    "play/table",
    "play/common",
    "play/club",
    "play/joining",
    "play/television play/setup play/rules play/demo",
    "play/sound",
    "play/lobby",
    "play/betting play/palio",
    "play/controller",
    "play/race",
    "play/results",
    "play/menu",
    "guests club editor",
    "print home",
    "app",
    "main.tsx",
    "offline install",
)
HEIGHTS = {room: height for height, layer in enumerate(LAYERS) for room in layer.split()}
GENERATED = ("wire.d.ts", "routes.ts", "rule_tables.ts")


def read_imports(web: Path) -> dict[str, set[str]]:
    """Ask Deno which files of the folder each of its files imports."""
    files = {
        file.as_uri(): file.relative_to(web).as_posix()
        for entry in web.iterdir()
        if entry.name not in ("node_modules", *GENERATED)
        for file in (entry, *entry.rglob("*"))
        if file.suffix in (".ts", ".tsx")
    }
    with tempfile.TemporaryDirectory() as folder:
        everything = Path(folder, "everything.ts")
        everything.write_text("".join(f'import "{uri}";\n' for uri in files), "utf-8")
        command = [find_deno_bin(), "info", "--json", "--frozen", str(everything)]
        modules = json.loads(subprocess.check_output(command, cwd=web))["modules"]
    found = {module["specifier"]: module.get("dependencies", []) for module in modules}
    return {
        name: {
            files[target]
            for imported in found[uri]
            for kind in ("code", "type")
            if (target := imported.get(kind, {}).get("specifier")) in files
        }
        for uri, name in files.items()
    }


def room_of(file: str) -> str | None:
    return next((room for room in HEIGHTS if f"{file}/".startswith(f"{room}/")), None)


def broken_rules(imports: dict[str, set[str]]) -> Iterator[str]:
    for file, targets in sorted(imports.items()):
        if file.startswith("testing/") or file.endswith("_test.ts"):
            continue  # A test may import anything.
        room = room_of(file)
        if room is None:
            yield f"{file} is in no room. Add its folder to LAYERS in scripts/web_imports.py."
            continue
        for target in sorted(targets):
            other = room_of(target)
            if other != room and (other is None or HEIGHTS[other] >= HEIGHTS[room]):
                yield f"{file} imports {target}, which is not in a lower layer."
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as error:
        yield f"These imports form a cycle: {' -> '.join(reversed(error.args[1]))}"


def main(web: Path) -> None:
    imports = read_imports(web)
    if broken := list(broken_rules(imports)):
        sys.exit("\n".join(broken))
    print(f"The {len(imports)} files of web/ keep the import rules.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve() if sys.argv[1:] else WEB)
