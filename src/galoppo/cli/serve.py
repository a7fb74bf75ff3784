"""`galoppo serve`: start the server and open the browser."""

import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from typing import Annotated
from urllib.parse import urlsplit

import typer

from galoppo.locales import Language, say
from galoppo.rules import Refusal

from .common import DataOption, LangOption, chosen_language, refusals_fail


def serve(
    host: Annotated[
        str, typer.Option(help="Address to listen on; 127.0.0.1 keeps the server private.")
    ] = "0.0.0.0",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 8017, or the next free one.")
    ] = None,
    data: DataOption = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    public_url: Annotated[
        str | None, typer.Option(help="The address people use, behind a reverse proxy.")
    ] = None,
    hide_key: Annotated[
        bool, typer.Option("--hide-key", help="Leave the owner's key out of the output.")
    ] = False,
    lang: LangOption = None,
    bot_delay: Annotated[
        float, typer.Option(min=0, max=10, help="Scales the pauses of bots and the bank.")
    ] = 1.0,
    seed: Annotated[int | None, typer.Option(hidden=True)] = None,
) -> None:
    """Start the server for the home network and open the game in the browser."""
    from galoppo.server import addresses
    from galoppo.server.app import create_app
    from galoppo.server.config import Config, owner_key
    from galoppo.server.name import NetworkName
    from galoppo.server.run import make_server, run
    from galoppo.store.database import data_folder, prepare
    from galoppo.table.pacing import Waits

    language, folder = chosen_language(lang), data_folder(data)
    with refusals_fail(language):
        public = _checked(public_url) if public_url else None
        database, key = prepare(folder), owner_key(folder)
        listener = addresses.listen(host, port)
    port = listener.getsockname()[1]

    def reachable() -> list[str]:
        return [public] if public else addresses.reachable(host, port)

    def announce(code: str) -> None:
        with suppress(OSError):  # the terminal may be gone, and the table is open all the same
            for address in reachable()[:1]:
                _show_qr(addresses.join_link(address, code))
                print(say("serve.table", language, address=address, code=code), flush=True)

    own = public or addresses.url("localhost" if host in addresses.EVERYWHERE else host, port)
    link = f"{own}#owner={key}"
    print(say("serve.ready", language, link=own if hide_key else link))
    print(say("serve.data", language, folder=folder))
    _tell_reach(reachable(), addresses.is_private(host), public is not None, language)
    if seed is not None:
        print(say("serve.seeded", language))
    print(say("serve.stop", language), flush=True)
    if not no_browser:
        # The port is already listening, so the browser's first request waits for the server.
        threading.Thread(target=partial(webbrowser.open, link), daemon=True).start()
    name = None if public else NetworkName(listener.getsockname()[0], port)
    config = Config(
        database, key, reachable, public, announce, Waits(bots=bot_delay), seed=seed, name=name
    )
    with suppress(KeyboardInterrupt):
        run(make_server(create_app(config), config.limits, public is not None), listener)


def _checked(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            default = {"http": ":80", "https": ":443"}[parts.scheme]
            return f"{parts.scheme}://{parts.netloc.removesuffix(default)}{parts.path.rstrip('/')}/"
    raise Refusal("public_url", url=url)


def _tell_reach(urls: list[str], private: bool, public: bool, language: Language) -> None:
    if not urls:
        print(say("serve.private" if private else "serve.no_network", language))
        return
    _show_qr(urls[0])
    print(say("serve.public" if public else "serve.network", language, address=urls[0]))
    if urls[1:]:
        print(say("serve.others", language, addresses="  ".join(urls[1:])))


def _show_qr(text: str) -> None:
    """Only on a terminal: in a log it is noise."""
    if sys.stdout.isatty():
        import segno

        blocks = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(text).terminal(compact=blocks, border=2)
