"""Other Pythons, fresh environments, and what must work in a Tablée that is installed there."""

import os
import random
import re
import shutil
import subprocess
import sys
import tomllib
import warnings
from pathlib import Path
from posixpath import dirname, join, normpath

import pytest

from tablee import topthat
from tests.support.client import play_huns, seated
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
_CLASSIFIERS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["classifiers"]
CLAIMED = re.findall(r"Python :: (3\.\d+)", " ".join(_CLASSIFIERS))
_CHECKOUT_SETTINGS = ("CC", "PYTHONPATH", "TABLEE_PLAIN_PYTHON", "VIRTUAL_ENV")


def run(*command, **settings):
    """Returns standard output. The keywords are environment variables."""
    environment = {name: value for name, value in os.environ.items() if name not in _CHECKOUT_SETTINGS} | settings
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def python_for(version):
    """That version, from this machine or from conda-forge. Failing both, this Python, unless every one is required."""
    if version == "{}.{}".format(*sys.version_info):
        return sys.executable
    prefix = ROOT / ".tools" / f"python{version}"
    fetched = prefix / "bin" / "python"
    if fetched.exists():
        return str(fetched)
    found = subprocess.run(["uv", "python", "find", "--system", "--no-project", version], capture_output=True)
    if found.returncode == 0:
        return os.fsdecode(found.stdout).strip()
    if shutil.which("micromamba"):
        run("micromamba", "create", "--yes", "--prefix", prefix, "--channel", "conda-forge", f"python={version}")
        return str(fetched)
    missing = f"Python {version} is missing. Install it (uv python install {version}) or micromamba."
    if os.environ.get("TABLEE_EVERY_PYTHON"):
        pytest.fail(missing)
    warnings.warn(f"{missing} Python {sys.version.split()[0]} is tried in its place.", stacklevel=2)
    return sys.executable


def path_with_only(folder, *commands):
    folder.mkdir()
    for command in commands:
        (folder / command).symlink_to(shutil.which(command))
    return str(folder)


def commit_working_tree(repository):
    """A repository of the checkout as it is now, with what is not yet committed."""
    run("git", "init", "--quiet", repository)
    git = ("git", "-C", ROOT, f"--git-dir={repository / '.git'}", f"--work-tree={ROOT}")
    run(*git, "add", "--all")
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    run(*git, *author, "commit", "--quiet", "--no-verify", "--message=Test")
    return repository


def try_out(tablee, folder, **settings):
    """Uses each kind of file that the package carries, with nothing on the PATH. Returns what the server printed."""
    prefix = ("env", "-i", "PATH=", *(f"{name}={value}" for name, value in settings.items()))
    for name in ("pack.toml", "pack.csv", "pack.xlsx"):
        run(*prefix, tablee, "huns", "pack", "export", folder / name)
        assert "no mistakes" in run(*prefix, tablee, "huns", "pack", "check", folder / name)
    with Server(folder, prefix=prefix, program=[tablee]) as server:
        _fetch_pages(server)
        assert server.get("/api/huns/tutorial").raise_for_status().json()["scenes"]
        assert "/api/tables" in server.get("/api/openapi.json").raise_for_status().json()["paths"]
        tables = [_play_huns(server), _play_top_that(server)]
        server.stop()
        server.start()
        for table in tables:
            assert server.get(f"/api/tables/{table}/record").raise_for_status().json()["result"]["winners"]
    said = server.log.read_text(encoding="utf-8", errors="replace")
    # A table plays on at random when its bot fails, so only the log tells.
    assert not re.search("Traceback|ERROR|WARNING", said), said
    return said


def _fetch_pages(server):
    """Follows the home page to every file that it can load."""
    waiting, seen = [""], {""}
    while waiting:
        path = waiting.pop()
        answer = server.get(f"/{path}").raise_for_status()
        names = re.findall(r"""["'(`](\./[\w./-]+\.(?:js|css|svg|woff2|png|webp))["')`]""", answer.text)
        found = {normpath(join(dirname(path), name)) for name in names} - seen
        waiting += found
        seen |= found
    assert "favicon.svg" in seen
    for suffix in (".js", ".css"):
        assert sum(name.endswith(suffix) for name in seen) >= 3, "the shell and each game have their own"


def _play_huns(server):
    (player,) = seated(server, seats=("open", "bot:normal"))
    play_huns([player], random.Random(1))
    assert player.is_over
    player.close()
    return player.table


def _play_top_that(server):
    (player,) = seated(server, "topthat", ("open", "bot:easy"), {"target": 2, "pause_ms": 0, "time_limit_ms": None})
    called = 0
    while True:
        player.until(lambda last=called: player.is_over or (player.view["card"] and player.view["round"] > last))
        if player.is_over:
            player.close()
            return player.table
        view = player.view
        called = view["round"]
        player.send("call", round=called, stack=str(topthat.solve(view["card"])[0]), elapsed_ms=1e9)


def revealed_types(python, script):
    """What mypy makes of a script, from the packages of that Python alone."""
    flags = ("--strict", "--config-file=", "--python-executable", python)
    return re.findall(r'Revealed type is "(.*)"', run(sys.executable, "-m", "mypy", *flags, script))
