"""Starting the server, and telling the person who started it where it is."""

import asyncio
import errno
import io
import logging
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import segno
import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from tablee.core.match import Refused
from tablee.operations.limits import MAX_MESSAGE_BYTES
from tablee.server._app import WINDOWS_CONNECTIONS, create_app
from tablee.server._process.logs import start_logging
from tablee.server._process.network import EVERYWHERE, is_loopback, name_url, shared_urls, url_at
from tablee.server._services.services import services_on
from tablee.server._settings import Settings
from tablee.storage import SqlStore, as_sole_server
from tablee.tables import Services

SWITCH_SECONDS = 0.001  # how long a busy thread can keep the event loop waiting

log = logging.getLogger("tablee")


class CannotServe(Exception):
    """A reason not to start that the user can act on."""


def serve(settings: Settings, make_services: Callable[[SqlStore, Mapping[str, str]], Services] = services_on) -> None:
    """Runs until interrupted. Raises `CannotServe` or `StorageError`."""
    start_logging(settings.log_format, settings.log_level)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # uvicorn stops cleanly, then raises the signal again
    sys.setswitchinterval(SWITCH_SECONDS)
    with as_sole_server(settings.database) as sign, _listen(settings) as listener:
        settings = replace(settings, port=listener.getsockname()[1])
        sign(_own_url(settings))
        store = SqlStore(settings.database, settings.quota_mb)
        store.quota.report()
        urls = [*shared_urls(settings), _own_url(settings)]
        earlier = store.note_address(urls[0])
        try:
            services = make_services(store, settings.bot)
        except Refused as why:
            raise CannotServe(why.message) from None
        config = uvicorn.Config(
            create_app(settings, services, store.rooms, store.talk, store.alerts),
            **_loop_options(),
            log_config=None,
            access_log=False,  # an address holds a table's id, which is its invitation
            server_header=False,
            forwarded_allow_ips=settings.trusted_proxies,
            ws="websockets-sansio",
            ws_max_size=16 * MAX_MESSAGE_BYTES,  # up to here a message is read, so that it can be refused in words
            ws_ping_interval=None,  # tables send their own pings
            timeout_graceful_shutdown=3,
        )
        config.load()
        _allow_many_sockets()
        with suppress(KeyboardInterrupt):
            log.info("The server started.", extra={"host": settings.host, "port": settings.port})
            print(
                welcome(settings),
                *([_moved(earlier, urls[0])] if earlier and earlier not in urls else []),
                sep="\n\n",
                flush=True,
            )
            if settings.open:
                threading.Thread(target=webbrowser.open, args=[_own_url(settings)], daemon=True).start()
            uvicorn.Server(config).run([listener])
        log.info("The server stopped.")


def _own_url(settings: Settings) -> str:
    return url_at("127.0.0.1" if settings.host in EVERYWHERE else settings.host, settings)


def welcome(settings: Settings) -> str:
    lines = [f"Tablée is ready at {_own_url(settings)}"]
    url, *others = shared_urls(settings) or [""]
    if url:
        lines += ["", f"Other devices: {url}", _qr_code(url)]
        lines += [f"If that fails, try {other}" for other in (name_url(settings), *others) if other]
    if not is_loopback(settings.host):
        lines.append("Anyone on a network that this computer is on can open the pages and start tables.")
        is_encrypted = url.startswith("https:")
        lines.append("Joining a table takes its link or code." + ("" if is_encrypted else " Traffic is not encrypted."))
        if not url:
            lines.append("This computer is on no network now: connect it to your Wi-Fi.")
    elif not url:
        lines.append("Only this computer can reach it. To let phones on your Wi-Fi join, start it with --lan.")
    if url and settings.quota_mb:
        lines.append(f"Once it stores {settings.quota_mb} MB, it refuses new games. Raise that with --quota-mb.")
    return "\n".join([*lines, "Stop it with Ctrl+C. Games are saved as they are played."])


def _moved(earlier: str, url: str) -> str:
    return (
        f"The address has changed: it was {earlier} and is now {url}\n"
        "Old links lead nowhere, and at the new address browsers do not know who they were. Nothing is lost.\n"
        "For each room that `tablee rooms` lists, `tablee rooms link ROOM` prints a link for its host.\n"
        "The others then open the room's new link and tap their own face, and the host lets them in."
    )


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(url).terminal(drawing, border=2, compact=is_unicode)
    return drawing.getvalue()


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        if settings.host in EVERYWHERE and settings.port:
            # Windows and macOS would let both listen, and this computer's browser would reach the other one.
            socket.create_server(("127.0.0.1", settings.port)).close()
        listener = socket.create_server(
            (settings.host, settings.port), family=family, backlog=2048, dualstack_ipv6=settings.host == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotServe(f"Port {settings.port} is in use. Choose another with --port.") from None
        raise CannotServe(f"Cannot listen on {settings.host}, port {settings.port}: {error}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _WithinSelect(HttpToolsProtocol):
    """Drops a connection too many before the loop watches it. `limit_concurrency` stops only plain requests."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > WINDOWS_CONNECTIONS:
            transport.abort()


def _loop_options() -> dict[str, Any]:
    """Windows's default loop stops listening after one failed accept (CPython issue 93821), and psycopg refuses it."""
    return {"loop": "asyncio:SelectorEventLoop", "http": _WithinSelect} if sys.platform == "win32" else {}


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536) if hard > 0 else 10_240), hard))
