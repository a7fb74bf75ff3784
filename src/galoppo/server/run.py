"""Running the application on uvicorn."""

import gc
import sys
from contextlib import suppress
from socket import socket

import uvicorn
from starlette.applications import Starlette

from .limits import Limits
from .proxies import trusted_networks

# uvicorn never drops a connection that has not finished its request's headers. With this many
# files allowed, one address runs out of ports before the server runs out of files.
OPEN_FILES = 80_000


def allow_open_files() -> None:
    """Raise this process's limit, usually 256 or 1,024, as near to `OPEN_FILES` as is allowed."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        # macOS may refuse a number that is below the limit that it reports.
        while allowed != resource.RLIM_INFINITY and wanted > allowed:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
                return
            wanted //= 2


def make_server(
    app: Starlette, limits: Limits, behind_proxy: bool = False, proxies: list[str] | None = None
) -> uvicorn.Server:
    """Configure uvicorn. `limit_concurrency` is unset, since idle connections would use it up."""
    allow_open_files()
    return uvicorn.Server(
        uvicorn.Config(
            app,
            loop="galoppo.server.windows_loop:new_loop" if sys.platform == "win32" else "auto",
            http="h11",
            ws="websockets-sansio",
            # Messages are small, and compressing them would take memory for every socket.
            ws_per_message_deflate=False,
            # A message that is a little over our limit arrives, and so can be refused in words.
            ws_max_size=limits.message_bytes + 16_384,
            ws_ping_interval=15,
            ws_ping_timeout=15,
            access_log=False,
            log_config=None,  # uvicorn's records then go wherever Galoppo's own do.
            log_level="warning",
            server_header=False,
            proxy_headers=behind_proxy,
            forwarded_allow_ips=trusted_networks("private") if proxies is None else proxies,
            # A request fails if a proxy sends it just as we close an idle connection. So we wait
            # for longer than proxies do: Caddy closes one after two minutes.
            timeout_keep_alive=130 if behind_proxy else 5,
            timeout_graceful_shutdown=2,
        )
    )


def latest_steps(server: uvicorn.Server) -> dict[str, int]:
    """Return the latest step of each table in memory, by its code. Any thread may call this."""
    app = server.config.app
    assert isinstance(app, Starlette)
    tables = app.state.service.tables.by_code.copy() if server.started else {}
    return {code: table.state.step for code, table in tables.items()}


def run(server: uvicorn.Server, listener: socket) -> None:
    """Serve on a socket that is already listening, until the server is told to stop."""
    # Play leaves no cycles to collect. With the usual thresholds, looking for them takes 7% of the
    # time, and every full search stops all tables: for 70 ms with 50 tables, and longer with more.
    gc.set_threshold(50_000, 1, 1)
    server.run([listener])
