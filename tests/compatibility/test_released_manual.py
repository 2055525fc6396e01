"""The import paths and routes that the manual of version 0.1.0 showed. Never take one out of these lists."""

import pkgutil
from pathlib import Path

import pytest

from tablee import huns
from tests.support.server import Server

FIXTURES = Path(__file__).parents[1] / "fixtures"

# `surface.txt` holds the rest, with their signatures.
IMPORT_PATHS = (
    "tablee.huns._game:IllegalAction",
    "tablee.huns.shapes:Hint",
    "tablee.huns.shapes:Lesson",
    "tablee.huns.shapes:QuestionKind",
    "tablee.huns.shapes:Review",
    "tablee.huns.tutorial:play",
    "tablee.lab:ClusterError",
    "tablee.lab:Study",
    "tablee.lab:html_report",
    "tablee.lab:measure_balance",
    "tablee.lab:on_dask",
    "tablee.server.shapes",
    "tablee.tables.shapes",
    "tablee.topthat.shapes",
)

# A request, its body, and its status or its refusal's code (an unknown route gives `not_found`). `{id}` is a lobby.
REQUESTS = (
    ("GET /api/openapi.json", None, 200),
    ("GET /api/health", None, 200),
    ("GET /api/server", None, 200),
    ("POST /api/tables", {"game": "topthat", "seats": ["open", "bot:normal"], "options": {}}, 201),
    ("GET /api/tables/{id}", None, 200),
    ("POST /api/tables/{id}/join", {"name": "Zoé"}, 200),
    ("POST /api/tables/{id}/seat-link", {"token": "wrong", "seat": 0}, "bad_token"),
    ("POST /api/tables/{id}/claim", {"key": "wrong"}, "bad_link"),
    ("GET /api/tables/{id}/record", None, "not_over"),
    ("POST /api/tables/{id}/hint", {"token": "wrong", "version": 0}, "bad_token"),
    ("POST /api/tables/{id}/review", {}, "not_over"),
    ("GET /api/tables/{id}/review", None, "not_over"),
    ("POST /api/codes", {"code": "0000 0000"}, "no_code"),
    ("POST /api/summaries", {"ids": []}, 200),
    ("GET /api/huns/tutorial", None, 200),
    ("GET /api/huns/cards?players=4", None, 200),
    ("POST /api/huns/packs?name=mine.xlsx&language=fr", FIXTURES / "pack.xlsx", 201),
    ("GET /api/huns/packs/unknown", None, "no_pack"),
    ("GET /api/huns/packs/standard", None, 200),
    ("GET /api/huns/packs/standard/toml", None, 200),
    ("GET /api/huns/packs/standard/csv", None, 200),
    ("GET /api/huns/packs/standard/xlsx", None, 200),
    ("GET /api/huns/recordings/{id}", None, "not_over"),
    ("POST /api/huns/recordings", FIXTURES / "huns-record.json", 200),
    ("GET /api/topthat/puzzles", None, 200),
    ("GET /api/topthat/daily/2027-01-31", None, 200),
    ("GET /api/topthat/faults?card=hat cup&stack=hat:up", None, 200),
    ("GET /api/topthat/hint?card=hat cup&stack=", None, 200),
    ("GET /t/{id}", None, 200),
)


@pytest.mark.parametrize("path", IMPORT_PATHS)
def test_an_import_path_still_works(path):
    assert pkgutil.resolve_name(path)


def test_the_exception_in_the_traceback_is_the_public_one():
    assert pkgutil.resolve_name("tablee.huns._game:IllegalAction") is huns.IllegalAction


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("released")) as running:
        yield running


@pytest.mark.parametrize(("line", "body", "expected"), REQUESTS, ids=[line for line, *_ in REQUESTS])
def test_a_route_is_still_served(server, line, body, expected):
    method, path = line.format(id=server.create("huns", ["open", "open"])).split(" ", 1)
    content = {"content": body.read_bytes()} if isinstance(body, Path) else {"json": body}
    answer = server.http.request(method, server.url + path, **content)
    assert (answer.status_code if answer.is_success else answer.json()["code"]) == expected
