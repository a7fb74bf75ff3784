"""Behind a proxy, limits count by the visitor's address, and the visitor cannot choose it."""

import socket
import threading

import httpx2
import pytest
from starlette.testclient import TestClient
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from galoppo.server.limits import Limits
from galoppo.server.proxies import trusted_networks
from tests.caddy import caddy
from tests.server.devices import Device
from tests.serving import HOST, PATIENCE, eventually, free_port

VISITOR, CLAIMED, CDN = "203.0.113.7", "198.51.100.1", "192.0.2.9"


async def echo_address(scope, receive, send):
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": scope["client"][0].encode()})


@pytest.mark.parametrize(
    ("trusted", "peer", "forwarded"),
    [
        ("private", "172.18.0.3", VISITOR),  # Caddy's container replaces the header.
        ("private", "fd67:616c:6f70::3", VISITOR),
        ("private", "::ffff:10.1.2.3", f"{CLAIMED}, {VISITOR}"),  # A host's router adds to it.
        ("private", "100.64.0.2", f"10.0.0.1, {VISITOR}, 10.0.0.5"),
        ("private", VISITOR, CLAIMED),  # The port can be reached without the proxy.
        ("private, 192.0.2.0/24", "10.1.2.3", f"{CLAIMED}, {VISITOR}, {CDN}"),
    ],
)
def test_whose_address_counts(trusted, peer, forwarded):
    app = ProxyHeadersMiddleware(echo_address, trusted_networks(trusted))
    answer = TestClient(app, client=(peer, 1)).get("/", headers={"x-forwarded-for": forwarded})
    assert answer.text == VISITOR


def test_behind_any_proxy_each_visitor_has_their_own_limits(serve):
    server = serve(public_url="https://play.example.org/", limits=Limits(jobs_per_minute=1))

    def status(forwarded):
        headers = {"x-forwarded-for": forwarded}
        return Device(server).http("POST", "/api/qr", headers, json={"text": "a"}).status_code

    assert [status(VISITOR), status(CLAIMED), status(f"{CDN}, {VISITOR}")] == [200, 200, 429]


def test_caddy_believes_no_visitor_and_logs_no_key_or_code(serve, tmp_path):
    port = free_port()
    url = f"https://{HOST}:{port}/"
    server = serve(public_url=url, limits=Limits(jobs_per_minute=1))
    device = Device(server)
    code, key = device.create(), {"x-galoppo-key": device.key}
    with (
        caddy(tmp_path / "caddy", HOST, port, server.port) as proxy,
        httpx2.Client(
            base_url=url, verify=proxy.trust, trust_env=False, headers=key, timeout=PATIENCE
        ) as web,
    ):
        claims = ({"x-forwarded-for": address} for address in (VISITOR, CLAIMED))
        answers = [web.post("api/qr", headers=claim, json={"text": "a"}) for claim in claims]
        assert [answer.status_code for answer in answers] == [200, 429]

        server.stop()
        with socket.create_server((HOST, server.port)) as dying:  # It hangs up on the request.
            threading.Thread(target=lambda: dying.accept()[0].close(), daemon=True).start()
            assert web.post(f"api/tables/{code}/rematch").status_code == 502
        log = eventually(lambda: '"status":502' in (text := proxy.log.read_text()) and text)
    assert code not in log and device.key not in log
