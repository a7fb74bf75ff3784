"""The name galoppo.local, announced by multicast DNS, which outlasts a change of address."""

import logging
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from ipaddress import ip_address

from .adapters import own_addresses
from .addresses import url

# The later ones are for when another computer on the network has the name.
NAMES = ("galoppo", "galoppo2", "galoppo3")
SERVICE = "_http._tcp.local."
LOOK_SECONDS = 5
ANSWER_MILLISECONDS = 1500

_log = logging.getLogger(__name__)


class NetworkName:
    """The name of a server that is bound to `ip` and `port`. On loopback nothing is announced."""

    def __init__(self, ip: str, port: int) -> None:
        self._ip, self._port = ip_address(ip), port
        self._announced: list[str] = []
        self._announcement = ExitStack()
        self.url: str | None = None

    @contextmanager
    def kept(self) -> Iterator[None]:
        """Keep the name announced from a thread, since claiming it takes a few seconds."""
        stop = threading.Event()

        def keep() -> None:
            with self._announcement:
                self.follow_network()
                while not stop.wait(LOOK_SECONDS):
                    self.follow_network()

        thread = threading.Thread(target=keep, name="network name", daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join(1)

    def follow_network(self) -> None:
        """Announce afresh if the computer's addresses have changed."""
        ips = self._ips()
        if ips == self._announced:
            return
        self.url, self._announced = None, ips
        try:
            self._announcement.close()
            if ips:
                self.url = self._claim(ips)
        except Exception as error:  # The numeric addresses still work without the name.
            _log.info("The network name was not announced: %r", error)

    def _ips(self) -> list[str]:
        if self._ip.is_loopback:
            return []
        if self._ip.is_unspecified:
            return [str(own.ip) for own in own_addresses() if not own.virtual]
        return [str(self._ip)] if self._ip.version == 4 else []

    def _claim(self, ips: list[str]) -> str | None:
        from zeroconf import (  # type: ignore[attr-defined]  # its __all__ lacks the resolver
            AddressResolver,
            NonUniqueNameException,
            ServiceInfo,
            Zeroconf,
        )

        responder = self._announcement.enter_context(closing(Zeroconf(interfaces=ips)))
        for name in NAMES:
            # Registering checks only that the service's name is free, and not the host's.
            holder = AddressResolver(f"{name}.local.")
            answered = holder.request(responder, ANSWER_MILLISECONDS)
            if answered and set(ips).isdisjoint(holder.parsed_addresses()):
                continue
            service = ServiceInfo(
                SERVICE,
                f"{name}.{SERVICE}",
                self._port,
                server=f"{name}.local.",
                parsed_addresses=ips,
            )
            try:
                responder.register_service(service)
            except NonUniqueNameException:
                continue
            return url(f"{name}.local", self._port)
        return None
