"""The real Caddy with the project's Caddyfile, on loopback and with a certificate of its own."""

import os
import shutil
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from socket import create_connection
from types import SimpleNamespace

import pytest

from tests.serving import HOST, eventually

CADDYFILE = Path(__file__).parents[1] / "Caddyfile"
# With these added, Caddy asks no outside host for anything, and changes nothing on the machine.
OFFLINE = f"""
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind {HOST}
"""


@contextmanager
def caddy(folder, name, port, behind):
    """Serves `https://name:port/` from the port `behind`. Gives its `log` and whom to `trust`."""
    if not shutil.which("caddy"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs Caddy.")
    before, opening, after = CADDYFILE.read_text("utf-8").partition("\n{\n")
    assert opening, "The Caddyfile has no block of global options."
    folder.mkdir()
    (folder / "Caddyfile").write_text(before + opening + OFFLINE + after)
    environment = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    environment |= {"GALOPPO_DOMAIN": f"{name}:{port}", "GALOPPO_UPSTREAM": f"{HOST}:{behind}"}
    log, root = folder / "log", folder / "caddy/pki/authorities/local/root.crt"

    def trust():
        assert process.poll() is None, log.read_text()
        with suppress(OSError), create_connection((HOST, port)) as connection:
            context = ssl.create_default_context(cafile=root)
            context.wrap_socket(connection, server_hostname=name).close()
            return context
        return None

    command = [shutil.which("caddy"), "run"]
    with (
        log.open("wb") as output,
        subprocess.Popen(command, cwd=folder, env=environment, stderr=output) as process,
    ):
        try:
            yield SimpleNamespace(log=log, trust=eventually(trust))
        finally:
            process.kill()
