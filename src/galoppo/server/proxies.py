"""Which proxies are believed when they say, in `X-Forwarded-For`, whom a request comes from.

uvicorn reads that header from the right, and takes the first address that is not a trusted proxy.
A visitor can only add addresses on the left, so they cannot choose the one that limits count by.
"""

from ipaddress import ip_network

from galoppo.rules import Refusal

# No visitor from the internet has one of these addresses. A proxy on the same machine, in a
# neighbouring container or at the edge of a hosting company's network does.
PRIVATE = (
    *("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10"),
    *("169.254.0.0/16", "::1", "fc00::/7", "fe80::/10"),
)


def trusted_networks(text: str) -> list[str]:
    """Read a list of addresses and networks with commas between. `private` stands for `PRIVATE`."""
    networks = []
    for word in text.replace(",", " ").split():
        for name in PRIVATE if word == "private" else [word]:
            try:
                network = ip_network(name, strict=False)
            except ValueError:
                raise Refusal("trusted_proxies", text=word) from None
            if network.prefixlen == 0:
                raise Refusal("trusted_proxies", text=word)
            networks.append(str(network))
            if network.version == 4:  # A server that listens on `::` sees the address in this form.
                networks.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return networks
