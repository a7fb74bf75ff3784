"""The files of a phone's first load, and a data folder with many saved games."""

import gzip
import json
import re
import sqlite3
from contextlib import closing
from urllib.parse import urljoin

from galoppo.store.database import FILE_NAME

from .wire import fetch

_LINKS = {
    ".html": r'(?:src|href)="([^"#:]+)"',
    ".css": r"""url\(["']?([^"')#:]+)["']?\)""",
    ".js": r'(?:from|import)\s*"(\./[^"]+)"',
}


def first_load_files(server):
    """Return each file that a phone needs to sit down, with its size on the wire and its content.

    Scripts that are imported later, such as the screens of the race, are not among them.
    """

    def get(path):
        body = fetch(server, path, headers={"accept-encoding": "gzip"})
        return len(body), gzip.decompress(body) if body[:2] == b"\x1f\x8b" else body

    paths, files = ["/index.html", "/texts/languages.json"], {}
    for path in paths:
        files[path] = get(path)
        if links := _LINKS.get(path[path.rfind(".") :]):
            found = re.findall(links, files[path][1].decode())
            paths += {urljoin(path, link) for link in found} - set(paths)
    languages = json.loads(files["/texts/languages.json"][1])
    texts = {path: get(path) for path in (f"/texts/{name}.json" for name in languages)}
    largest = max(texts, key=lambda path: texts[path][0])
    return files | {largest: texts[largest]}


def copy_game(folder, code, total):
    """Save the game again under other codes, until the folder holds `total` games."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        (held,) = database.execute("SELECT count(*) FROM games").fetchone()
        copies = [(f"C{number:05}", code) for number in range(held, total)]
        database.executemany(
            "INSERT INTO games SELECT ?, format, updated, summary, snapshot"
            " FROM games WHERE code = ?",
            copies,
        )
        database.executemany(
            "INSERT INTO steps SELECT ?, number, command, events"
            " FROM steps WHERE game = ? ORDER BY number",
            copies,
        )
