"""The yardstick: the same stack and the same durable writer, but no game.

Run as a script with a port and a data folder. It stores each message and sends it to the table.
"""

import socket
import sys
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from pathlib import Path

from pydantic_core import from_json, to_json
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute

from galoppo.server.limits import Limits
from galoppo.server.run import make_server, run
from galoppo.server.storage import ThreadedStorage
from galoppo.store.database import prepare
from galoppo.store.games import insert_steps

rooms, steps = defaultdict(list), Counter()


@asynccontextmanager
async def lifespan(_):
    yield {"writer": ThreadedStorage(prepare(Path(sys.argv[2])))}


async def relay(device):
    await device.accept()
    code, writer = from_json(await device.receive_text())["table"], device.state.writer
    rooms[code].append(device)
    await device.send_text('{"step":0,"view":{},"type":"welcome"}')
    async for text in device.iter_text():
        message = from_json(text)
        steps[code] += 1
        row = (code, steps[code], message["id"], text)
        await writer.write([(insert_steps, row)])
        update = {"step": row[1], "events": [message["command"]], "view": {}, "type": "update"}
        text = to_json(update).decode()
        for other in rooms[code]:
            await other.send_text(text)


if __name__ == "__main__":
    routes = [Route("/healthz", lambda _: PlainTextResponse("ok")), WebSocketRoute("/ws", relay)]
    listener = socket.create_server(("127.0.0.1", int(sys.argv[1])))
    run(make_server(Starlette(routes=routes, lifespan=lifespan), Limits()), listener)
