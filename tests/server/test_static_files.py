import os

import httpx2
import pytest

from galoppo.server import app
from tests.serving import PATIENCE

SCRIPT = "console.log('Forza!');\n" * 200


@pytest.fixture
def client(serve, tmp_path, monkeypatch):
    (tmp_path / "app.js").write_text(SCRIPT, newline="")
    monkeypatch.setattr(app, "STATIC", tmp_path)
    with httpx2.Client(base_url=serve().url, trust_env=False, timeout=PATIENCE) as client:
        yield client


def test_a_script_is_compressed_only_for_those_who_ask(client):
    answer = client.get("/app.js")
    assert (answer.headers["content-encoding"], answer.text) == ("gzip", SCRIPT)
    assert answer.num_bytes_downloaded < len(SCRIPT) / 10
    assert "javascript" in answer.headers["content-type"]
    assert "content-encoding" not in client.get("/app.js", headers={"accept-encoding": ""}).headers
    assert client.get("/app.js", headers={"range": "bytes=0-6"}).text == "console"


def test_a_file_is_sent_again_only_once_it_is_rebuilt(client, tmp_path):
    known = {"if-none-match": client.get("/app.js").headers["etag"]}
    assert client.get("/app.js", headers=known).status_code == 304
    (tmp_path / "app.js").write_text("rebuilt")
    os.utime(tmp_path / "app.js", (1, 1))
    assert client.get("/app.js", headers=known).text == "rebuilt"
