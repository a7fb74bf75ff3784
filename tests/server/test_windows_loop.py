import asyncio
import socket
import sys

import pytest

from galoppo.server.windows_loop import accept_patiently
from tests.serving import HOST, ServerThread

DROPPED = OSError(22, "The specified network name is no longer available")


def test_a_failed_accept_is_tried_again_until_the_listener_closes():
    outcomes = [DROPPED, DROPPED, "a phone", DROPPED]

    async def accept(_):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.create_server((HOST, 0)) as listener:
        assert asyncio.run(accept_patiently(accept, listener)) == "a phone"
    with pytest.raises(OSError, match="no longer available"):
        asyncio.run(accept_patiently(accept, listener))


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows has this event loop.")
def test_the_server_still_listens_after_a_failed_accept(monkeypatch, tmp_path):
    accept, failures = asyncio.IocpProactor.accept, [DROPPED]

    def fail_once(proactor, listener):
        if failures:
            raise failures.pop()
        return accept(proactor, listener)

    monkeypatch.setattr(asyncio.IocpProactor, "accept", fail_once)
    with ServerThread(tmp_path) as server:
        assert server.answers() and not failures
