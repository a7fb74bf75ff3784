"""The cookie that gives a browser its keys back, and does nothing else."""

import httpx2
import pytest

from tests.server.devices import Device
from tests.serving import PATIENCE, ServerThread

ANNA, FRESH = "a" * 32, "f" * 32


@pytest.fixture
def browser():
    """A client with a cookie jar."""
    with httpx2.Client(trust_env=False, timeout=PATIENCE) as client:
        yield client


def keep(browser, server, key=ANNA, owner="", tables=()):
    headers = {"x-galoppo-key": key, "x-galoppo-owner": owner}
    url = f"{server.url}/api/galoppo-identity/keep"
    return browser.post(url, headers=headers, json={"tables": list(tables)})


def recover(browser, server, **headers):
    url = f"{server.url}/api/galoppo-identity/recover"
    return browser.post(url, headers={"x-galoppo-key": FRESH, **headers}).json()


def test_keys_and_tables_come_back_on_another_port_until_the_owners_key_changes(browser, tmp_path):
    with ServerThread(tmp_path) as server:
        assert recover(browser, server) is None
        keep(browser, server, owner=server.owner_key, tables=["ABCDE", "a; b", "FGHJK"])
        assert server.owner_key not in str(dict(browser.cookies))
    kept = {"key": ANNA, "owner": server.owner_key, "tables": ["ABCDE", "FGHJK"]}
    with ServerThread(tmp_path) as server:
        assert recover(browser, server) == kept
    (tmp_path / "owner.key").unlink()
    with ServerThread(tmp_path) as server:
        assert recover(browser, server) == kept | {"owner": None}


def test_only_the_owners_key_makes_an_owner_and_only_its_own_device_stays_one(browser, server):
    keep(browser, server, owner="guess")
    assert recover(browser, server)["owner"] is None
    keep(browser, server, owner=server.owner_key)
    keep(browser, server)
    assert recover(browser, server)["owner"] == server.owner_key
    keep(browser, server, key="b" * 32)
    assert recover(browser, server) == {"key": "b" * 32, "owner": None, "tables": []}


def test_two_servers_on_one_computer_keep_a_cookie_each(browser, server, serve):
    other = serve()
    keep(browser, server, tables=["ABCDE"])
    assert recover(browser, other) is None
    keep(browser, other, key="b" * 32)
    assert recover(browser, server)["tables"] == ["ABCDE"]


def test_the_cookie_authorises_nothing_and_a_damaged_one_is_ignored(browser, server):
    cookie = keep(browser, server, owner=server.owner_key).headers["set-cookie"].split(";")[0]
    assert Device(server).http("GET", "/api/tables", {"cookie": cookie}).status_code == 403
    for path in ("tables", "galoppo-identity/keep", "galoppo-identity/recover"):
        assert (
            browser.post(f"{server.url}/api/{path}", headers={"cookie": cookie}).status_code == 401
        )
    assert recover(browser, server, cookie=cookie.replace(ANNA, "b" * 32))["owner"] is None
    assert recover(browser, server, cookie=cookie.replace(ANNA, "short")) is None


def test_behind_https_no_other_host_can_set_the_cookie(browser, serve):
    cookie = keep(browser, serve(public_url="https://galoppo.example.org/")).headers["set-cookie"]
    assert cookie.startswith("__Host-")
    assert {"Secure", "HttpOnly", "Path=/", "SameSite=lax"} <= set(cookie.split("; "))
