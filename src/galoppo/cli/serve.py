"""`galoppo serve`: start the server and open the browser."""

import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, nullcontext, suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from galoppo.locales import Language, say
from galoppo.rules import Refusal

from .common import DataOption, LangOption, PublicUrlOption, chosen_language, refusals_fail

if TYPE_CHECKING:
    from socket import socket

    from galoppo.server.config import Config


PUBLIC_BACKUPS = 7


def serve(
    host: Annotated[
        str, typer.Option(help="Address to listen on; 127.0.0.1 keeps the server private.")
    ] = "0.0.0.0",
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            envvar=["GALOPPO_PORT", "PORT"],
            help="By default 8017, or the next free one.",
        ),
    ] = None,
    data: DataOption = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    public_url: PublicUrlOption = None,
    trusted_proxies: Annotated[
        str, typer.Option(help="With --public-url, whose X-Forwarded-For is believed.")
    ] = "private",
    backups: Annotated[
        int | None, typer.Option(min=0, help="Daily backups to keep; 7 with --public-url, else 0.")
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(min=1, max=36_500, help="With --public-url, delete games this many days old."),
    ] = None,
    hide_key: Annotated[
        bool, typer.Option("--hide-key", help="Leave the owner's key out of the output.")
    ] = False,
    lang: LangOption = None,
    bot_delay: Annotated[
        float, typer.Option(min=0, max=10, help="Scales the pauses of bots and the bank.")
    ] = 1.0,
    app: Annotated[
        bool,
        typer.Option("--app", help="As a double-click: find the open one; show faults in windows."),
    ] = False,
    seed: Annotated[int | None, typer.Option(hidden=True)] = None,
) -> None:
    """Start the server for the home network and open the game in the browser."""
    from galoppo.server import addresses
    from galoppo.server.config import Config, owner_key
    from galoppo.server.proxies import trusted_networks
    from galoppo.store.database import data_folder, prepare
    from galoppo.table.live.timetable import Waits

    language, folder = chosen_language(lang), data_folder(data)
    open_browser: Callable[[str], object] = webbrowser.open
    with ExitStack() as held:
        if app:
            from .desktop import alerts, instance

            language = language if lang else alerts.desktop_language()
            open_browser = partial(alerts.open_browser, language=language)
            held.enter_context(alerts.failures_shown(language))
            # A desktop sends an app's output to the system's log.
            hide_key = hide_key or not (no_browser or sys.stdout.isatty())
        else:
            held.enter_context(refusals_fail(language))
        public = addresses.public_address(public_url) if public_url else None
        proxies = trusted_networks(trusted_proxies)
        if keep_days and not public:
            raise Refusal("keep_days")
        database = prepare(folder)
        running = held.enter_context(instance.claim(folder)) if app else None
        key = owner_key(folder)
        if running:
            link = f"{running}#owner={key}"
            print(say("serve.running", language, link=running if hide_key else link), flush=True)
            if not no_browser:
                open_browser(link)
            return
        anywhere = app and port is None
        listener = instance.listen_anywhere(host) if anywhere else addresses.listen(host, port)
        port = listener.getsockname()[1]
        local = addresses.url(addresses.own_host(host), port)
        if app:
            instance.publish(folder, local)

        def reachable() -> list[str]:
            return [public] if public else addresses.reachable(host, port)

        def announce(code: str) -> None:
            if public:  # A public server's output is its log, which holds no code.
                return
            with suppress(OSError):  # The table is open even if the terminal has gone.
                for address in reachable()[:1]:
                    _show_qr(addresses.join_link(address, code))
                    print(say("serve.table", language, address=address, code=code), flush=True)

        own = public or local
        link = f"{own}#owner={key}"
        print(say("serve.ready", language, link=own if hide_key or public else link))
        if public:
            print(say("owner.how", language))
        print(say("serve.data", language, folder=folder))
        _tell_reach(reachable(), addresses.is_private(host), public is not None, language)
        if seed is not None:
            print(say("serve.seeded", language))
        print(say("serve.stop", language), flush=True)
        if not no_browser:
            # The port is already listening, so the browser's first request waits for the server.
            threading.Thread(target=open_browser, args=[link], daemon=True).start()
        config = Config(
            database=database,
            owner_key=key,
            addresses=reachable,
            announce=announce,
            waits=Waits(bots=bot_delay),
            seed=seed,
            public_url=public,
            keep_days=keep_days,
            backup_days=(PUBLIC_BACKUPS if public else 0) if backups is None else backups,
        )
        _run(config, listener, proxies)


def _run(config: "Config", listener: "socket", proxies: list[str]) -> None:
    from galoppo.server.app import create_app
    from galoppo.server.awake import awake_during_evenings
    from galoppo.server.logs import log_anonymously
    from galoppo.server.name import NetworkName
    from galoppo.server.run import latest_steps, make_server, run

    def stop() -> None:
        server.should_exit = True

    # A public server is stopped by its supervisor, and its machine never sleeps.
    at_home = config.at_home
    if at_home:
        config = replace(config, quit=stop, name=NetworkName(*listener.getsockname()[:2]))
    else:
        log_anonymously()
    server = make_server(create_app(config), config.limits, not at_home, proxies)
    awake = awake_during_evenings(partial(latest_steps, server)) if at_home else nullcontext()
    with suppress(KeyboardInterrupt), awake:
        run(server, listener)


def _tell_reach(urls: list[str], private: bool, public: bool, language: Language) -> None:
    if not urls:
        print(say("serve.private" if private else "serve.no_network", language))
        return
    _show_qr(urls[0])
    print(say("serve.public" if public else "serve.network", language, address=urls[0]))
    if urls[1:]:
        print(say("serve.others", language, addresses="  ".join(urls[1:])))


def _show_qr(text: str) -> None:
    """Draw the code only on a terminal, since it is noise in a log."""
    if sys.stdout.isatty():
        import segno

        blocks = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(text).terminal(compact=blocks, border=2)
