"""The manual's nginx configuration, run on loopback with a self-signed certificate."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from tests.server.devices import Device
from tests.serving import HOST, PATIENCE, ServerProcess, eventually, free_port

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"
pytestmark = pytest.mark.skipif(
    not (shutil.which("nginx") and shutil.which("openssl")), reason="needs nginx and openssl"
)


def certify(folder):
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
    command += f" -subj /CN=galoppo -addext subjectAltName=IP:{HOST}"
    command += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


@contextmanager
def nginx(folder, port, behind):
    site = re.search(r"```nginx(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    local = {"listen 443": f"listen {HOST}:{port}", ":8017": f":{behind}"}
    for theirs, ours in (local | {"/etc/ssl/galoppo": str(folder)}).items():
        assert theirs in site
        site = site.replace(theirs, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    head = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
    (folder / "nginx.conf").write_text(f"{head} http {{ access_log off; {scratch} {site} }}")
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(lambda: process.poll() is not None or is_listening(port))
            yield
        finally:
            process.kill()


def test_a_race_is_played_through_the_proxy(tmp_path):
    port, trust = free_port(), certify(tmp_path)
    url = f"https://{HOST}:{port}"
    screen = Device(SimpleNamespace(socket_url=f"wss://{HOST}:{port}/ws"))
    headers = {"x-galoppo-key": screen.key}
    with (
        ServerProcess(tmp_path / "data", "--public-url", url) as server,
        nginx(tmp_path, port, server.port),
        httpx.Client(
            base_url=url, verify=trust, trust_env=False, headers=headers, timeout=PATIENCE
        ) as web,
    ):
        about = web.get("/api/about")
        assert about.json()["addresses"] == [f"{url}/"]
        assert f"wss://{HOST}:{port}" in about.headers["content-security-policy"]
        code = web.post("/api/tables", json={"guests": [{"name": "Anna"}]}).json()["code"]
        screen.join(code, ssl=trust, origin=url).start().until_phase("paid")
        assert "secret = " in web.get(f"/api/tables/{code}/sheet").text
        # Past nginx's usual limit of 1 MB, the answer is still Galoppo's own.
        assert web.post("/api/sheets", content=b"#" * 2_000_000).json()["message"]["en"]
        screen.close()
