"""Where the server listens, and the addresses at which phones can reach it."""

import errno
import os
import socket
from contextlib import suppress
from ipaddress import ip_address

from galoppo.rules import Refusal

from .adapters import own_addresses

USUAL_PORT = 8017
EVERYWHERE = ("0.0.0.0", "::")


def listen(host: str, port: int | None) -> socket.socket:
    """Take the port that was asked for or, if none was, the first free one from the usual."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(USUAL_PORT, USUAL_PORT + 20) if port is None else (port,)
    for candidate in ports:
        try:
            both = host == "::" and socket.has_dualstack_ipv6()
            return _tuned(
                socket.create_server((host, candidate), family=family, dualstack_ipv6=both)
            )
        except (OSError, TypeError, UnicodeError) as error:
            number = getattr(error, "errno", None)
            if number != errno.EADDRINUSE:
                cause = os.strerror(number) if number and number > 0 else str(error)
                raise Refusal("cannot_listen", host=host, port=candidate, cause=cause) from error
    raise Refusal("port_taken", port=ports[0])


def _tuned(listener: socket.socket) -> socket.socket:
    """Connections inherit these options."""
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Closing a connection waits for its unsent data: for ever, if the device never reads again.
    if give_up := getattr(socket, "TCP_USER_TIMEOUT", None):
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, give_up, 60_000)
    return listener


def is_private(host: str) -> bool:
    """Whether only this machine can reach a server that listens on `host`."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def reachable(host: str, port: int) -> list[str]:
    """As they are now, the likeliest first."""
    if host not in EVERYWHERE:
        return [] if is_private(host) else [url(host, port)]
    return [url(str(own.ip), port) for own in own_addresses()]


def join_link(address: str, code: str) -> str:
    """The code goes after the #, which browsers do not send, so it stays out of proxies' logs."""
    return f"{address}#/t/{code}"
