"""The routes under /api: those of any table, then each game's own."""

from fastapi import APIRouter

from tablee.server._limits import Limits
from tablee.server._routes._coach import coach
from tablee.server._routes._huns_packs import huns_packs
from tablee.server._routes._huns_pages import huns_pages
from tablee.server._routes._tables import tables
from tablee.server._routes._topthat_pages import topthat_pages
from tablee.server._settings import Settings
from tablee.tables import Hall


def routers(hall: Hall, limits: Limits, settings: Settings) -> list[APIRouter]:
    return [
        tables(hall, limits, settings),
        coach(hall, limits),
        topthat_pages(),
        huns_pages(hall, limits),
        huns_packs(hall, limits),
    ]
