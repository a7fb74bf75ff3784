"""A large file is read in a process of its own, and gets the same answers as a small one."""

from galoppo.formats import sheet as sheets
from galoppo.server.jobs import MOST_BYTES_IN_A_THREAD
from tests.formats.samples import EXAMPLES
from tests.server.devices import Device

PADDING = b"\n#" + b"-" * MOST_BYTES_IN_A_THREAD


def test_a_large_sheet_is_not_scored_in_the_server(server, monkeypatch):
    data = (EXAMPLES / "full-evening.toml").read_bytes()
    chips = list(sheets.read_sheet(data).ledger.chips)
    monkeypatch.delattr(sheets, "SheetRunner")
    screen = Device(server)
    screen.join(screen.http("POST", "/api/sheets", content=data + PADDING).json()["code"])
    assert screen.chips == chips


def test_a_large_file_is_refused_with_its_place_and_cause(server):
    data = (EXAMPLES / "refused/overdrawn.toml").read_bytes()
    small, large = (
        Device(server).http("POST", "/api/sheets?name=a.toml", content=content).json()
        for content in (data, data + PADDING)
    )
    assert small == large
    assert large["message"]["en"].startswith("a.toml, race 1, bets")
