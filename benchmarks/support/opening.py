"""How soon the first page comes, with few saved games and with many, and how much it weighs."""

import gzip
import re
import sqlite3
import time
from contextlib import closing
from statistics import median
from urllib.error import HTTPError
from urllib.parse import urljoin

from galoppo.store.database import FILE_NAME
from tests.serving import ServerProcess

from .wire import fetch

LAUNCHES = 3
_LINKS = {
    ".html": r'(?:src|href)="([^"#:]+)"',
    ".css": r"""url\(["']?([^"')#:]+)["']?\)""",
    ".js": r'(?:from|import)\s*"(\./[^"]+)"',
}


def first_load(server):
    """Bytes on the wire for the page, and every script, style and font that it names."""
    paths, total = ["/index.html"], 0
    for path in paths:
        try:
            body = fetch(server, path, headers={"accept-encoding": "gzip"})
        except HTTPError:
            if not total:
                return None  # the browser app has not been built
            raise
        total += len(body)
        if links := _LINKS.get(path.partition("?")[0][path.rfind(".") :]):
            text = (gzip.decompress(body) if body[:2] == b"\x1f\x8b" else body).decode()
            paths += {urljoin(path, link) for link in re.findall(links, text)} - set(paths)
    return total


def launch(folder):
    """Median seconds from launch to the whole first page, and for its list of saved games."""
    pages, lists = [], []
    for _ in range(LAUNCHES):
        began = time.perf_counter()
        with ServerProcess(folder) as server:
            keys = {"x-galoppo-key": "k" * 22, "x-galoppo-owner": server.owner_key}
            first_load(server)
            fetch(server, "/api/about", headers=keys)
            fetch(server, "/api/tables", headers=keys)
            pages.append(time.perf_counter() - began)
            began = time.perf_counter()
            fetch(server, "/api/tables", headers=keys)
            lists.append(time.perf_counter() - began)
    return median(pages), median(lists)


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
