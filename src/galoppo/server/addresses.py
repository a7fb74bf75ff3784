"""Where the server listens, and the addresses at which phones can reach it."""

import errno
import os
import socket
from collections.abc import Iterable, Iterator
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from galoppo.rules import Refusal

from .adapters import own_addresses

USUAL_PORT = 8017
EVERYWHERE = ("0.0.0.0", "::")
_PORTS_TRIED = 20


def listen(host: str, port: int | None) -> socket.socket:
    """Take the port that was asked for, any for 0, or by default the first free one from 8017.

    If the owner's link will say `localhost`, a port is free only if no program has it there.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    by_name = own_host(host) == "localhost"
    ports: Iterable[int] = usual_ports() if port is None else (port,)
    if port == 0 and by_name:
        ports = _spare_ports()
    for candidate in ports:
        if by_name and _taken_on_localhost(candidate):
            continue
        try:
            both = host == "::" and socket.has_dualstack_ipv6()
            return _with_socket_options(
                socket.create_server((host, candidate), family=family, dualstack_ipv6=both)
            )
        except (OSError, TypeError, UnicodeError) as error:
            number = getattr(error, "errno", None)
            if number != errno.EADDRINUSE:
                cause = os.strerror(number) if number and number > 0 else str(error)
                raise Refusal("cannot_listen", host=host, port=candidate, cause=cause) from error
    raise Refusal("port_taken", port=USUAL_PORT if port is None else port)


def usual_ports() -> range:
    return range(USUAL_PORT, min(USUAL_PORT + _PORTS_TRIED, 65_536))


def own_host(host: str) -> str:
    """Return the name by which this computer's browser reaches a server that listens on `host`."""
    return "localhost" if host in EVERYWHERE else host


def _spare_ports() -> Iterator[int]:
    for _ in range(_PORTS_TRIED):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        yield port


def _taken_on_localhost(port: int) -> bool:
    """True if another program has the port at any address that `localhost` can lead to.

    The system may let both programs listen, and the browser could then take the owner's key to the
    other. Each address is only bound for a moment: nothing listens there, and nothing is sent.
    """
    for host in ("127.0.0.1", "::1", *EVERYWHERE):
        try:
            with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
                if os.name == "posix":  # Otherwise our last run's closed connections would count.
                    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((host, port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                return True
    return False


def _with_socket_options(listener: socket.socket) -> socket.socket:
    """Set the socket options that every accepted connection inherits."""
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # The system then drops an idle connection whose device has left the network.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    # Closing a connection waits for its unsent data: for ever, if the device never reads again.
    if give_up := getattr(socket, "TCP_USER_TIMEOUT", None):
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, give_up, 60_000)
    return listener


def is_private(host: str) -> bool:
    """True if only this machine can reach a server that listens on `host`."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def public_address(typed: str) -> str:
    """Check `--public-url`, and return it with a final slash and without a default port."""
    with suppress(ValueError):
        parts = urlsplit(typed)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            default = {"http": ":80", "https": ":443"}[parts.scheme]
            return f"{parts.scheme}://{parts.netloc.removesuffix(default)}{parts.path.rstrip('/')}/"
    raise Refusal("public_url", url=typed)


def reachable(host: str, port: int) -> list[str]:
    """Return the URLs at which other devices can reach the server now, the likeliest first."""
    if host not in EVERYWHERE:
        return [] if is_private(host) else [url(host, port)]
    return [url(str(own.ip), port) for own in own_addresses()]


def join_link(address: str, code: str) -> str:
    """The code goes after the #, which browsers do not send, so it stays out of proxies' logs."""
    return f"{address}#/t/{code}"
