"""Devices that talk to a service in this process, through its channels."""

import asyncio
import json
import secrets

OWNER_KEY = "o" * 32


class Device:
    def __init__(self, service, owner=False):
        self.key, self.owner = secrets.token_urlsafe(16), OWNER_KEY if owner else None
        self.actor = service.options.actor(self.key, self.owner)
        self._service, self.channel = service, service.open_channel(self._hear)
        self.heard, self.view, self._news = [], {}, asyncio.Event()

    def _hear(self, text):
        self.heard.append(json.loads(text))
        self.view.update(self.heard[-1].get("view", {}))
        self._news.set()

    def messages(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    @property
    def phase(self):
        return self.view["evening"]["phase"]

    async def until(self, condition):
        while not (result := condition()):
            self._news.clear()
            await self._news.wait()
        return result

    async def send(self, type, **fields):
        """The last message that this one brought."""
        await self.channel.receive(json.dumps({"type": type, **fields}))
        return self.heard[-1]

    async def join(self, code):
        if self.channel.joined:
            self.channel.close()
            self.channel = self._service.open_channel(self._hear)
        await self.send("hello", table=code, key=self.key, owner=self.owner)
        assert self.channel.joined, self.heard
        return self

    async def do(self, type, **fields):
        command = {"type": type, **fields}
        answer = await self.send("command", id=str(len(self.heard)), command=command)
        assert answer["type"] == "done", answer
