"""The least WebSocket client that will do.

A full client spends more on a message than the server does. It would hold back the bare server
most, and so flatter the comparison.
"""

import asyncio
import json
import urllib.request

from tests.serving import HOST, PATIENCE

_TEXT, _PING, _PONG = 1, 9, 10
_HANDSHAKE = (
    "GET /ws HTTP/1.1\r\nHost: {host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Key: Z2Fsb3BwbyBnYWxvcHBvIQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class Wire(asyncio.Protocol):
    """Calls `hear` with the bytes of each message, and with `None` when the connection ends."""

    def __init__(self, hear):
        self._hear, self._buffer = hear, b""
        self._upgraded = asyncio.get_running_loop().create_future()

    @classmethod
    async def open(cls, port, hear):
        loop = asyncio.get_running_loop()
        transport, wire = await loop.create_connection(lambda: cls(hear), HOST, port)
        wire._transport = transport
        transport.write(_HANDSHAKE.format(host=HOST).encode())
        await asyncio.wait_for(wire._upgraded, PATIENCE)
        return wire

    def send(self, message):
        self._frame(_TEXT, json.dumps(message).encode())

    def _frame(self, kind, payload):
        size = len(payload)
        length = bytes([128 + size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        if not self._transport.is_closing():
            self._transport.write(bytes([128 + kind]) + length + bytes(4) + payload)

    def data_received(self, data):
        data = self._buffer + data
        if not self._upgraded.done():
            if b"\r\n\r\n" not in data:
                self._buffer = data
                return
            data = data.partition(b"\r\n\r\n")[2]
            self._upgraded.set_result(None)
        while len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            kind, payload, data = data[0] & 15, data[start:end], data[end:]
            if kind == _TEXT:
                self._hear(payload)
            elif kind == _PING:
                self._frame(_PONG, payload)
        self._buffer = data

    def connection_lost(self, error):
        self._hear(None)

    def close(self):
        self._hear = lambda _: None
        self._transport.close()


def fetch(server, path, body=None, headers=()):
    """The answer's bytes, as they came over the wire."""
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(server.url + path, data, dict(headers))
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(request, timeout=PATIENCE) as answer:
        return answer.read()


def run(main):
    try:
        import uvloop
    except ImportError:
        return asyncio.run(main)
    return uvloop.run(main)
