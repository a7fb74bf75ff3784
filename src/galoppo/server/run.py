"""Running the application on uvicorn."""

import uvicorn
from starlette.types import ASGIApp

from .limits import Limits


def make_server(app: ASGIApp, limits: Limits, behind_proxy: bool = False) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            app,
            ws="websockets-sansio",
            ws_per_message_deflate=False,  # messages are small, and deflate halves the rate
            ws_max_size=limits.message_bytes * 4,  # a little past the limit still gets an answer
            ws_ping_interval=15,
            ws_ping_timeout=15,
            access_log=False,
            log_level="warning",
            server_header=False,
            proxy_headers=behind_proxy,
            timeout_graceful_shutdown=2,
        )
    )
