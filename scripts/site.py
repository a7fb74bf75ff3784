"""Build dist/site/: static files that play with no server, from any folder of any host."""

import hashlib
import html
import json
import os
from base64 import b64encode
from pathlib import Path

from bundle import BUNDLED, ROOT, WEB, begin, bundle, write_texts
from site_engine import write_engine

SITE = ROOT / "dist" / "site"
BUNDLES = {
    "offline/main.tsx": "app.js",
    "offline/main.css": "app.css",
    "offline/engine.worker.ts": "engine.js",
    "offline/odds.worker.ts": "odds.js",
    "offline/offline.worker.ts": "offline.js",
}


def write_page(site: Path, app_link: str) -> None:
    """`app_link` is where visitors can get the app, if the publisher has said."""
    head = (WEB / "offline" / "head.html").read_text("utf-8")
    if app_link:
        head += f'<meta name="galoppo-app" content="{html.escape(app_link)}">\n'
    page = (WEB / "index.html").read_text("utf-8")
    (site / "index.html").write_text(page.replace("<title>", f"{head}<title>"), "utf-8")


def seal(site: Path) -> None:
    """Tell the service worker of every other file. Any change to one makes it a new version."""
    worker = site / "offline.js"
    files = {
        file.relative_to(site).as_posix(): f"sha256-{digest(file.read_bytes())}"
        for file in sorted(site.rglob("*"))
        if file.is_file() and file != worker
    }
    build = json.dumps({"version": digest(json.dumps(files).encode()), "files": files})
    script = worker.read_text("utf-8")
    if script.startswith("const BUILD"):
        script = script.partition("\n")[2]
    worker.write_text(f"const BUILD = {build};\n{script}", "utf-8")


def digest(content: bytes) -> str:
    return b64encode(hashlib.sha256(content).digest()).decode()


def main() -> None:
    begin(SITE, (*BUNDLED, "idb"))
    for source, built in BUNDLES.items():
        bundle(source, "--output", str(SITE / built))
    write_texts(SITE)
    write_page(SITE, os.environ.get("GALOPPO_APP_LINK", ""))
    write_engine(SITE)
    seal(SITE)
    print(f"The site is in {SITE}")


if __name__ == "__main__":
    main()
