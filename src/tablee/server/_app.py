"""The application, put together."""

import math
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from tablee.alerts import Alerts
from tablee.alerts.store import AlertStore
from tablee.core.checks import Malformed
from tablee.core.match import Refused
from tablee.operations import Home
from tablee.operations.limits import Limits
from tablee.operations.shapes import Whereabouts
from tablee.rooms.store import RoomStore
from tablee.server._http.gate import Gate
from tablee.server._http.pages import Pages
from tablee.server._http.problems import problem
from tablee.server._http.routes import add_routes
from tablee.server._http.sockets import add_sockets
from tablee.server._process.garbage import collecting_on_growth
from tablee.server._process.network import is_loopback, name_url, shared_urls
from tablee.server._services.courier import WebPushCourier
from tablee.server._settings import Settings
from tablee.tables import Services
from tablee.talk.store import TalkStore

WINDOWS_CONNECTIONS = 500  # its select() fails beyond 512
WINDOWS_SOCKETS = 450  # which leaves connections for the pages to load and say why


def create_app(
    settings: Settings, services: Services, room_store: RoomStore, talk_store: TalkStore, alert_store: AlertStore
) -> ASGIApp:
    sockets = WINDOWS_SOCKETS if sys.platform == "win32" else math.inf
    limits, release = Limits(settings.tables_per_hour, settings.sockets_per_address, sockets), version("tablee")
    home = Home(services, room_store, talk_store, limits, partial(_whereabouts, settings, release))
    alerts = home.alerts = Alerts(home.rooms, alert_store, WebPushCourier(settings.push_host, settings.public_url))
    pages = Pages(settings.root_path, settings.public_url)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with collecting_on_growth(), home.running(), alerts.running():
            yield

    app = FastAPI(
        title="Tablée",
        version=release,
        openapi_url="/api/openapi.json",
        docs_url=None,  # these pages load scripts from another host
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
    )
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=6)
    add_routes(app, home)
    add_sockets(app, home)

    @app.get("/api/health")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        """Of an address. Values are left out, since one may be a token."""
        finding = error.errors()[0]
        return problem(Malformed("bad_message", f"{finding['loc'][1]}: {finding['msg']}"))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404 and request.method in ("GET", "HEAD"):
            return pages.serve(request)
        response = problem(Refused("bad_request", f"{error.detail}."), error.status_code)
        response.headers.update(error.headers or {})
        return response

    return Gate(app, settings)


def _whereabouts(settings: Settings, release: str) -> Whereabouts:
    urls = shared_urls(settings)
    return {
        "version": release,
        "lan": settings.public_url is not None or not is_loopback(settings.host),
        "lan_url": next(iter(urls), None),
        "other_urls": urls[1:],
        "name_url": name_url(settings),
    }
