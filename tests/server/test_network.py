"""Which addresses are offered, and under what name. Adapters and multicast DNS are stand-ins."""

from types import SimpleNamespace

import httpx2
import pytest
from ifaddr import IP, Adapter

from galoppo.server import addresses, page_routes
from galoppo.server.name import NetworkName
from tests.server.devices import Device
from tests.serving import eventually

zeroconf = pytest.importorskip("zeroconf", reason="It has no wheel for an Intel Mac.")


@pytest.fixture
def plug(monkeypatch):
    """Replaces the computer's adapters: {name: address}, and the names of those that are down."""

    def plug(adapters, down=()):
        listed = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in adapters.items()]
        held = {name: [SimpleNamespace(address=ip)] for name, ip in adapters.items()}
        states = {name: SimpleNamespace(isup=name not in down) for name in adapters}
        monkeypatch.setattr("ifaddr.get_adapters", lambda: listed)
        monkeypatch.setattr("psutil.net_if_addrs", lambda: held)
        monkeypatch.setattr("psutil.net_if_stats", lambda: states)

    return plug


@pytest.fixture(autouse=True)
def network(monkeypatch):
    """The names on a pretended network, each with its addresses."""
    names = {}

    class Responder:
        def __init__(self, interfaces):
            self.interfaces, self.name = interfaces, None

        def register_service(self, service):
            if service.name in names:
                raise zeroconf.NonUniqueNameException
            assert service.parsed_addresses() == self.interfaces
            self.name = service.server
            names[self.name] = self.interfaces

        def close(self):
            names.pop(self.name, None)

    class Resolver(zeroconf.AddressResolver):
        def request(self, responder, milliseconds):
            self.addresses = names.get(self.server, [])
            return self.server in names

    monkeypatch.setattr(zeroconf, "Zeroconf", Responder)
    monkeypatch.setattr(zeroconf, "AddressResolver", Resolver)
    return names


@pytest.mark.parametrize(
    ("other", "its_address"),
    [
        ("docker0", "172.17.0.1"),
        ("wg0", "192.168.2.5"),
        ("bridge100", "192.168.64.2"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.2"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.7.9"),
        ("TAP-Windows Adapter V9", "10.0.0.6"),
        ("WireGuard Tunnel", "10.0.0.2"),
        ("an unknown hypervisor", "192.168.99.1"),
        ("an unknown tunnel", "100.64.0.3"),
    ],
)
def test_the_wifi_comes_first_and_the_other_address_is_still_offered(plug, other, its_address):
    plug({other: its_address, "Intel(R) Wi-Fi 6 AX201": "10.0.0.7"})
    assert addresses.reachable("0.0.0.0", 80) == [
        "http://10.0.0.7:80/",
        f"http://{its_address}:80/",
    ]


def test_an_unplugged_adapter_that_kept_its_address_is_left_out(plug):
    plug({"eth0": "192.168.1.5", "wlan0": "10.0.0.7"}, down=["eth0"])
    assert addresses.reachable("0.0.0.0", 80) == ["http://10.0.0.7:80/"]
    plug({"eth0": "10.0.0.7", "wlan0": "10.0.0.7"}, down=["eth0"])
    assert addresses.reachable("0.0.0.0", 80) == ["http://10.0.0.7:80/"]


@pytest.mark.parametrize("loopback", ["127.0.0.1", "127.0.0.2", "::1"])
def test_a_server_on_loopback_announces_nothing(plug, network, loopback):
    plug({"wlan0": "192.168.1.20"})
    name = NetworkName(loopback, 8017)
    name.follow_network()
    assert (name.url, network) == (None, {})


def test_the_name_follows_the_network_and_stays_off_virtual_adapters(plug, network):
    name = NetworkName("0.0.0.0", 8017)
    for ip in ("192.168.1.20", "10.0.0.7"):
        plug({"wlan0": ip, "tun0": "10.8.0.2"})
        name.follow_network()
        assert (name.url, network) == ("http://galoppo.local:8017/", {"galoppo.local.": [ip]})
    plug({"wlan0": "10.0.0.7"}, down=["wlan0"])
    name.follow_network()
    assert (name.url, network) == (None, {})


@pytest.mark.parametrize("taken", ["galoppo.local.", "galoppo._http._tcp.local."])
def test_a_name_that_another_host_or_service_has_is_left_to_it(plug, network, taken):
    plug({"wlan0": "192.168.1.20", "eth0": "10.0.0.7"})
    network[taken] = ["10.0.0.99"]
    name = NetworkName("10.0.0.7", 8017)
    name.follow_network()
    assert (name.url, network["galoppo2.local."]) == ("http://galoppo2.local:8017/", ["10.0.0.7"])


def test_a_network_that_refuses_multicast_only_costs_the_name(plug, monkeypatch):
    def refuse(interfaces):
        raise OSError("No such device")

    plug({"wlan0": "192.168.1.20"})
    monkeypatch.setattr(zeroconf, "Zeroconf", refuse)
    name = NetworkName("0.0.0.0", 8017)
    name.follow_network()
    assert name.url is None


def test_the_name_is_told_to_pages_and_withdrawn_when_the_server_stops(plug, network, serve):
    plug({"wlan0": "192.168.1.20"})
    server = serve(name=NetworkName("0.0.0.0", 8017))
    device = Device(server)
    named = eventually(lambda: device.http("GET", "/api/about").json()["named_address"])
    assert named == "http://galoppo.local:8017/"
    server.stop()
    eventually(lambda: not network)


def test_the_short_address_tells_a_stranger_nothing(server):
    code = Device(server, owner=True).create()

    def leads_to(path):
        answer = httpx2.get(server.url + path, trust_env=False)
        assert (answer.status_code, answer.text) == (307, "")
        return answer.headers["location"]

    assert leads_to("/tv") == leads_to("/TV") == "./#/tv"
    assert leads_to("/tv/") == "../#/tv"
    assert leads_to(f"/tv/{code.lower()}") == f"../#/tv/{code}"
    assert leads_to("/Tv/a b-c.d") == "../#/tv/ABCD"


def test_the_version_goes_by_the_content_of_the_app(server, tmp_path, monkeypatch):
    versions = []
    for folder, script in (("first", "a"), ("reinstalled", "a"), ("upgraded", "b")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "app.js").write_text(script)
        monkeypatch.setattr(page_routes, "STATIC", tmp_path / folder)
        versions.append(Device(server).http("GET", "/api/version").text)
    assert versions[0] == versions[1] != versions[2]
