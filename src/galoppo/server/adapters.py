"""This computer's addresses, ranked by how likely a phone is to reach them."""

from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address

import ifaddr

# Containers, virtual machines and VPNs: Unix names them by prefix, and Windows describes them.
_VIRTUAL_PREFIXES = (
    "br-", "bridge", "cni", "docker", "flannel", "ham", "ipsec", "lxc", "lxd", "nordlynx", "podman",
    "ppp", "tap", "tun", "utun", "vbox", "veth", "virbr", "vmenet", "vmnet", "vnic", "wg", "wsl",
    "zt",
)  # fmt: skip
_VIRTUAL_WORDS = (
    "anyconnect", "bluetooth", "hamachi", "loopback", "tailscale", "tunnel", "virtual", "vmware",
    "vpn", "wintun", "wireguard", "zerotier",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class OwnAddress:
    ip: IPv4Address
    virtual: bool

    @property
    def rank(self) -> tuple[bool, bool, bool, bool, IPv4Address]:
        """The lowest rank is the likeliest.

        An address ending in .1 is probably a virtual network's.
        """
        first, at_home = self.ip.packed[3] == 1, str(self.ip).startswith("192.168.")
        return self.virtual, not self.ip.is_private, first, not at_home, self.ip


def own_addresses() -> list[OwnAddress]:
    """List the addresses, the likeliest first. An adapter that is down is left out."""
    down, found = _addresses_down(), set()
    with suppress(OSError):
        for adapter in ifaddr.get_adapters():
            name = adapter.nice_name.lower()
            virtual = name.startswith(_VIRTUAL_PREFIXES) or any(w in name for w in _VIRTUAL_WORDS)
            for ip in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
                if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified or str(ip) in down):
                    found.add(OwnAddress(ip, virtual))
    return sorted(found, key=lambda address: address.rank)


def _addresses_down() -> set[str]:
    """Return addresses, since psutil and ifaddr give adapters different names on Windows."""
    import psutil

    down: set[str] = set()
    up: set[str] = set()
    with suppress(OSError):
        states = psutil.net_if_stats()
        for name, addresses in psutil.net_if_addrs().items():
            is_down = name in states and not states[name].isup
            (down if is_down else up).update(each.address for each in addresses)
    return down - up
