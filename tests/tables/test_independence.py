"""Tables depend on no game, and on nothing but what they are handed."""

import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

import tablee
from tablee.games import GAMES
from tests.support.client import play_huns, seated
from tests.support.local import LocalServer

WEB_AND_NATIVE = {"click", "fastapi", "multiprocessing", "orjson", "pydantic", "regex", "sqlalchemy", "starlette"}


@pytest.mark.parametrize("package", ["core", "tables", "rooms", "operations", "browser", "storage", "server", "cli"])
def test_only_the_registry_names_a_game(package):
    # Whatever its case and spacing, and also inside a longer name.
    names = re.compile("|".join("[ _-]?".join(game.name) for game in GAMES).join(("(?<![a-z])(", ")")), re.I)
    files = list((Path(tablee.__file__).parent / package).rglob("*.py"))
    assert files
    assert [file for file in files if names.search(f"{file.name} {file.read_text('utf-8')}")] == []
    assert all(map(names.search, ("Top That!", "TOP_THAT", "/api/huns/", "show_huns_pack", "HunsMatch")))


def loaded_by(code):
    command = [sys.executable, "-c", f"import sys; {code}; print(*sys.modules)"]
    return set(subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout.split())


def test_tables_and_matches_load_no_web_database_or_native_library():
    loaded = loaded_by("; ".join(["import tablee.tables", *(f"import {game.match}" for game in GAMES)]))
    assert loaded & {*WEB_AND_NATIVE, "tablee.storage", "tablee.server"} == set()


def test_importing_a_game_does_not_load_its_features():
    assert (
        loaded_by("import tablee.huns, tablee.topthat") & {"tablee.operations", *(game.match for game in GAMES)}
        == set()
    )


def test_the_help_loads_no_game_and_no_server():
    loaded = loaded_by("from tablee.cli import main; main(['--help'], standalone_mode=False)")
    assert {game.name for game in GAMES} <= loaded, "the help lists each game"
    assert loaded & {"tablee.huns", "tablee.topthat", "tablee.tables", "fastapi", "sqlalchemy"} == set()


def test_a_seed_gives_the_same_table_byte_for_byte(seed):
    def stored(seed):
        with LocalServer(seed) as server:
            play_huns(seated(server, seats=("open", "bot:random")), random.Random(1), moves=15)
            return server.store.headers, server.store.entries

    assert stored(seed) == stored(seed) != stored(seed + 1)
