"""Running the application on uvicorn."""

import gc
import sys
from contextlib import suppress
from socket import socket

import uvicorn
from starlette.types import ASGIApp

from .crowding import page_protocol
from .limits import Limits
from .socket_protocol import SocketProtocol


def allow_open_files(count: int) -> None:
    """The usual allowance, 256 on macOS and 1024 on Linux, is below the limit on connections."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if most == resource.RLIM_INFINITY else min(count, most)
        if allowed != resource.RLIM_INFINITY and allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def make_server(app: ASGIApp, limits: Limits, behind_proxy: bool = False) -> uvicorn.Server:
    allow_open_files(limits.connections * 2)
    return uvicorn.Server(
        uvicorn.Config(
            app,
            loop="galoppo.server.windows_loop:new_loop" if sys.platform == "win32" else "auto",
            ws=SocketProtocol,
            ws_per_message_deflate=False,  # messages are small, and deflate halves the rate
            ws_max_size=limits.message_bytes * 4,  # a little past the limit still gets an answer
            ws_ping_interval=15,
            ws_ping_timeout=15,
            http=page_protocol(limits.connections + limits.page_connections),
            access_log=False,
            log_level="warning",
            server_header=False,
            proxy_headers=behind_proxy,
            timeout_graceful_shutdown=2,
        )
    )


def latest_steps(server: uvicorn.Server) -> dict[str, int]:
    """Of each table in memory, by its code. Any thread may ask."""
    tables = server.lifespan.state["service"].tables.by_code.copy() if server.started else {}
    return {code: table.state.step for code, table in tables.items()}


def run(server: uvicorn.Server, listener: socket) -> None:
    """Serve until stopped, in a process that does nothing else."""
    # A command makes hundreds of objects and no cycles, and every search for cycles stops
    # all the tables.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    server.run([listener])
