"""Each way to install Tablée, tried outside the checkout. Together they compile the engine once."""

import runpy
import sys
import tarfile
import zipfile
from pathlib import PurePosixPath

import pytest

from tests.support.installs import (
    CLAIMED,
    ROOT,
    commit_working_tree,
    path_with_only,
    python_for,
    revealed_types,
    run,
    try_out,
)

pytestmark = [pytest.mark.install, pytest.mark.timeout(1800)]

CLIENT = """
from tablee import huns, topthat

game = huns.Game(players=2, seed=1)
reveal_type(game.legal_actions())
reveal_type(huns.make_bot("normal").choose(game))
reveal_type(topthat.solve("")[0])
"""

TRANSLATIONS = {file.relative_to(ROOT / "src").as_posix() for file in (ROOT / "src").rglob("*.ftl")}


@pytest.fixture(autouse=True)
def _outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def sdist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdist")
    run("uv", "build", "--sdist", "--python", sys.executable, "--out-dir", folder, ROOT)
    return next(folder.glob("*.tar.gz"))


def engine_of(tablee):
    return run(tablee, "--version").partition("Huns engine: ")[2].removesuffix(")\n")


def test_the_sdist_holds_only_sources(sdist):
    with tarfile.open(sdist) as archive:
        paths = [PurePosixPath(name).parts[1:] for name in archive.getnames()]
    papers = {".gitignore", "LICENSE", "PKG-INFO", "README.md"}
    assert {path[0] for path in paths} == papers | {"hatch_build.py", "pyproject.toml", "scripts", "src", "web"}
    built = {"__pycache__", "_compiled", "generated", "node_modules", "static"}
    assert [path for path in paths if built & set(path)] == []
    assert {"/".join(path[1:]) for path in paths if path[-1].endswith(".ftl")} == TRANSLATIONS != set()


def test_a_wheel_of_the_sdist_is_compiled_and_typed_and_needs_no_tools_on_the_newest_python(sdist, tmp_path):
    python, environment = python_for(CLAIMED[-1]), tmp_path / "environment"
    run("uv", "build", "--wheel", "--python", python, "--out-dir", tmp_path, sdist)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert [name for name in archive.namelist() if not name.startswith(("tablee/", "tablee-"))] == []
        assert {name for name in archive.namelist() if name.endswith(".ftl")} == TRANSLATIONS
    assert "-none-any" not in wheel.name

    run(python, "-m", "venv", environment)
    run(environment / "bin/pip", "install", "--only-binary=:all:", "--no-compile", wheel, PATH=str(environment / "bin"))
    assert engine_of(environment / "bin/tablee") == "compiled"
    assert "plain Python" not in try_out(environment / "bin/tablee", tmp_path)
    assert "Wrote" in run(environment / "bin/tablee", "site", "site", PATH=str(environment / "bin"))

    (tmp_path / "client.py").write_text(CLIENT, encoding="utf-8")
    actions, choice, stack = revealed_types(environment / "bin/python", "client.py")
    assert (actions, choice) == ("list[int]", "int")
    assert "tablee.topthat" in stack


def test_git_with_no_node_or_compiler_gives_plain_python_on_the_oldest_python_and_libraries(tmp_path):
    repository, environment = commit_working_tree(tmp_path / "repository"), tmp_path / "environment"
    run(python_for(CLAIMED[0]), "-m", "venv", environment)
    # pip keeps these, since they satisfy it.
    lowest = ("--resolution=lowest-direct", "--only-binary=:all:", "--requirements", ROOT / "pyproject.toml")
    run("uv", "pip", "install", "--python", environment, *lowest)
    path = path_with_only(tmp_path / "tools", "env", "git", "sh", "uname")
    run(environment / "bin/pip", "install", f"git+{repository.as_uri()}", PATH=path)
    assert engine_of(environment / "bin/tablee").startswith("plain Python")
    assert "plain Python, so bots are weaker" in try_out(environment / "bin/tablee", tmp_path)


def test_uv_installs_a_checkout_as_a_tool_which_needs_no_uvloop_or_utf8(tmp_path):
    tools, tablee = tmp_path / "tools", tmp_path / "bin/tablee"
    places = {"UV_TOOL_DIR": str(tools), "UV_TOOL_BIN_DIR": str(tablee.parent)}
    run("uv", "tool", "install", "--python", sys.executable, "--reinstall-package=tablee", ROOT, **places)
    can_compile = runpy.run_path(str(ROOT / "scripts/_compile.py"))["obstacle"]() is None
    assert engine_of(tablee) == "compiled" or not can_compile

    # As on Windows, with a code page that lacks French letters.
    run("uv", "pip", "uninstall", "--python", tools / "tablee", "uvloop")
    settings = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "cp1251"}
    assert "Tabl?e is ready" in try_out(tablee, tmp_path, **settings)
