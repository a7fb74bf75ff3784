"""Large files get the same answers as small ones, and stalled ones cost nobody else anything."""

import select
import socket
from contextlib import ExitStack

import pytest

from galoppo.formats import sheet as sheets
from galoppo.server.jobs import MOST_BYTES_IN_A_THREAD
from galoppo.server.limits import Limits
from tests.boards.pictures import plain
from tests.formats.samples import EXAMPLES
from tests.server.devices import Device
from tests.serving import HOST, PATIENCE, ServerThread, eventually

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


def stalled(server, sent, path="/api/photos"):
    """An upload that is one byte short, and that the server has begun to read."""
    upload = socket.create_connection((HOST, server.port), PATIENCE)
    head = f"POST {path} HTTP/1.1\r\nHost: x\r\nX-Galoppo-Key: {'k' * 32}\r\n"
    upload.sendall(f"{head}Expect: 100-continue\r\nContent-Length: {sent + 1}\r\n\r\n".encode())
    assert upload.recv(100).startswith(b"HTTP/1.1 100")
    upload.sendall(bytes(sent))
    return upload


@pytest.mark.parametrize("limit", ["stall_seconds", "upload_seconds"])
@pytest.mark.parametrize("path", ["/api/photos", "/api/sheets", "/api/tables"])
def test_a_stalled_upload_is_told_so_and_dropped(serve, limit, path):
    with stalled(serve(limits=Limits(**{limit: 0.05})), 10, path) as upload:
        answer = upload.makefile("rb").read()
    assert answer.startswith(b"HTTP/1.1 408") and b"upload_stalled" in answer


def test_uploads_share_a_fixed_room_and_give_it_back(serve):
    server = serve(limits=Limits(upload_bytes=300_000))
    device = Device(server)
    with ExitStack() as uploads:
        both = [uploads.enter_context(stalled(server, 100_000)) for _ in range(2)]
        answered, _, _ = select.select(both, [], [], PATIENCE)
        assert answered[0].recv(100).startswith(b"HTTP/1.1 429")
        device.create()
    photo = plain() + bytes(140_000)
    eventually(lambda: device.http("POST", "/api/photos", content=photo).status_code == 201)


def test_the_owners_upload_needs_no_room(serve):
    server, photo = serve(limits=Limits(upload_bytes=100_000)), plain() + bytes(140_000)
    assert Device(server).http("POST", "/api/photos", content=photo).status_code == 429
    assert Device(server, owner=True).http("POST", "/api/photos", content=photo).status_code == 201


def test_stopping_the_server_during_an_upload_logs_no_traceback(tmp_path):
    with ServerThread(tmp_path) as server:
        upload = stalled(server, 10)
    with upload:
        assert upload.recv(100).startswith(b"HTTP/1.1 429")
