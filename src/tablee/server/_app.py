"""The application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from tablee.core.match import Refused
from tablee.games import GAMES
from tablee.rooms import Rooms
from tablee.rooms.store import RoomStore
from tablee.server._gate import Gate, problem
from tablee.server._pages import Pages
from tablee.server._process.garbage import collecting_on_growth
from tablee.server._routes.coach import coach_routes
from tablee.server._routes.rooms import room_routes
from tablee.server._routes.tables import table_routes
from tablee.server._settings import Settings
from tablee.server.limits import Limits, malformed
from tablee.tables import Services, Tables


def create_app(settings: Settings, services: Services, room_store: RoomStore) -> ASGIApp:
    tables, limits, pages = Tables(services), Limits(settings), Pages(settings.root_path)
    rooms = Rooms(tables, room_store)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with collecting_on_growth(), tables.running(), rooms.running():
            yield

    app = FastAPI(
        title="Tablée",
        version=version("tablee"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # these pages load scripts from another host
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
    )
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=4)
    app.include_router(table_routes(tables, rooms, limits, settings))
    app.include_router(room_routes(tables, rooms, limits))
    app.include_router(coach_routes(tables, rooms, limits))
    for game in GAMES:
        if game.routes:
            app.include_router(import_module(f"{game.hosting}.routes").routes(tables, limits))

    @app.exception_handler(Refused)
    async def refused(_: Request, why: Refused) -> Response:
        return problem(why)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        return problem(malformed(error.errors()), 422)

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404 and request.method in ("GET", "HEAD"):
            return await pages.serve(request)
        response = problem(Refused("bad_request", f"{error.detail}."), error.status_code)
        response.headers.update(error.headers or {})
        return response

    return Gate(app, settings, limits)
