"""A loopback proxy that behaves like a distant phone's network."""

import asyncio
import contextlib
import random
import threading

from tests.serving import HOST


class SlowNetwork:
    """It adds `round_trip` seconds, give or take a third, and keeps each connection's order."""

    def __init__(self, server_port, round_trip=0.3):
        self._server_port, self._one_way = server_port, round_trip / 2
        self._listening = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)

    def __enter__(self):
        self._thread.start()
        self._listening.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join()

    def stall(self):
        """Let nothing through in either direction until `resume`. Nothing is dropped."""
        self._loop.call_soon_threadsafe(self._flowing.clear)

    def resume(self):
        self._loop.call_soon_threadsafe(self._flowing.set)

    async def _serve(self):
        self._loop = asyncio.get_running_loop()
        self._flowing, self._stopped = asyncio.Event(), asyncio.Event()
        self._flowing.set()
        listener = await asyncio.start_server(self._connect, HOST, 0)
        self.port = listener.sockets[0].getsockname()[1]
        self._listening.set()
        await self._stopped.wait()
        listener.close()

    async def _connect(self, from_device, to_device):
        with contextlib.closing(to_device), contextlib.suppress(OSError, asyncio.CancelledError):
            await self._flowing.wait()
            from_server, to_server = await asyncio.open_connection(HOST, self._server_port)
            with contextlib.closing(to_server):
                await asyncio.gather(
                    self._carry(from_device, to_server), self._carry(from_server, to_device)
                )

    async def _carry(self, reader, writer):
        on_the_way = asyncio.Queue()

        async def read():
            with contextlib.suppress(OSError):
                while data := await reader.read(65536):
                    delay = self._one_way * random.uniform(2 / 3, 4 / 3)
                    on_the_way.put_nowait((self._loop.time() + delay, data))
            on_the_way.put_nowait(None)

        reading = asyncio.create_task(read())
        while packet := await on_the_way.get():
            await asyncio.sleep(packet[0] - self._loop.time())
            await self._flowing.wait()
            if not writer.is_closing():
                writer.write(packet[1])
        await reading
        await self._flowing.wait()
        writer.close()
