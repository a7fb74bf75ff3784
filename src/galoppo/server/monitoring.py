"""What an operator watches: the health check, and figures for Prometheus."""

import asyncio
import hmac
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from typing import Self

import prometheus_client as prometheus
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from galoppo.service.api import Service
from galoppo.service.storage import can_write
from galoppo.store import daily_backups

from .config import Config, metrics_token

# Anybody may ask for the health check, so a healthy server tries a write only this often.
PROBE_SECONDS = 1


class Monitor:
    """One server's figures. No label holds anything that a visitor sent."""

    def __init__(self, config: Config, service: Service) -> None:
        self._storage, self._probed = service.storage, -inf
        self.registry = registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=registry)
        self.responses = prometheus.Counter(
            "galoppo_responses", "HTTP responses.", ["route", "status"], registry=registry
        )
        self.errors = prometheus.Counter(
            "galoppo_errors", "Requests and sockets that ended in an exception.", registry=registry
        )
        self._delay = prometheus.Histogram(
            "galoppo_delay_seconds", "How late a timer fires on the event loop.", registry=registry
        )

        def gauge(name: str, meaning: str, read: Callable[[], float]) -> None:
            prometheus.Gauge(f"galoppo_{name}", meaning, registry=registry).set_function(read)

        tables, folder = service.tables.by_code, config.database.parent
        gauge("tables", "Tables in memory.", lambda: len(tables))
        gauge(
            "devices",
            "Devices that are connected to a table.",
            lambda: sum(len(table.devices) for table in tables.values()),
        )
        gauge("saving", "0 if the latest write failed.", lambda: not self._storage.failing)
        gauge("database_bytes", "The database's size.", lambda: config.database.stat().st_size)
        gauge("disk_free_bytes", "Room on the data's disk.", lambda: shutil.disk_usage(folder).free)
        gauge(
            "backup_timestamp_seconds",
            "When the latest daily backup was made, or 0.",
            lambda: daily_backups.latest_time(folder),
        )

    async def is_healthy(self) -> bool:
        """True if games can be saved. This notices a full disk even while nobody is playing."""
        if due := time.monotonic() >= self._probed + PROBE_SECONDS:
            self._probed = time.monotonic()
        return await can_write(self._storage, probe=due)

    @contextmanager
    def running(self) -> Iterator[Self]:
        """Measure the event loop's delay once a second, while the block lasts."""
        timing = asyncio.create_task(self._keep_timing())
        try:
            yield self
        finally:
            timing.cancel()

    async def _keep_timing(self) -> None:
        while True:
            due = time.monotonic() + 1
            await asyncio.sleep(1)
            self._delay.observe(max(0, time.monotonic() - due))


def counting_responses(app: ASGIApp) -> ASGIApp:
    """This middleware counts by a route's pattern, since a request's own path may hold a code."""

    async def counted(scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                route = getattr(scope.get("route"), "path", "") or "/"
                monitor.responses.labels(route, message["status"]).inc()
            await send(message)

        if scope["type"] == "lifespan":
            await app(scope, receive, send)
            return
        monitor: Monitor = scope["state"]["monitor"]
        with monitor.errors.count_exceptions():
            await app(scope, receive, sending if scope["type"] == "http" else send)

    return counted


async def healthz(request: Request) -> Response:
    if await request.state.monitor.is_healthy():
        return PlainTextResponse("ok")
    return PlainTextResponse("not_saved", 503)


async def metrics(request: Request) -> Response:
    token = request.headers.get("authorization", "").removeprefix("Bearer ")
    if not hmac.compare_digest(
        token.encode(), metrics_token(request.state.config.owner_key).encode()
    ):
        return Response(status_code=401, headers={"www-authenticate": "Bearer"})
    figures = prometheus.generate_latest(request.state.monitor.registry)
    return Response(figures, media_type=prometheus.CONTENT_TYPE_PLAIN_0_0_4)


ROUTES = [Route("/healthz", healthz), Route("/metrics", metrics)]
