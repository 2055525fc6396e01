"""The compiled engine and the plain one: which of them runs, and that nobody can tell them apart."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tablee import _build

ROOT = Path(__file__).parents[1]
REPORT = "import tablee.huns.rules.flow as flow; print(tablee._ENGINE, type(flow.advance).__name__, sep=': ')"

needs_compiled = pytest.mark.skipif(not _build.is_fresh(), reason="the engine is not compiled; run scripts/compile")


def python(*arguments, **variables):
    environment = {**os.environ, "TABLEE_PLAIN_PYTHON": "", **variables}
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, env=environment, capture_output=True, text=True)


def report(sources):
    return python("-c", f"import tablee; {REPORT}", PYTHONPATH=str(sources))


@pytest.fixture
def sources(tmp_path):
    shutil.copytree(_build.PACKAGE, tmp_path / "src" / "tablee", ignore=shutil.ignore_patterns("static", "__pycache__"))
    return tmp_path / "src"


@needs_compiled
def test_both_builds_play_the_same_games_and_refuse_the_same_arguments():
    compiled, plain = (python("-m", "tests.huns.transcript", TABLEE_PLAIN_PYTHON=flag) for flag in ("0", "1"))
    assert (compiled.stderr, plain.stderr) == ("", "")
    assert "IllegalAction" in plain.stdout
    assert compiled.stdout.splitlines() == plain.stdout.splitlines()


@needs_compiled
def test_the_version_says_which_build_runs():
    assert "(Huns engine: compiled)" in python("-m", "tablee", "--version").stdout
    assert "plain Python, since TABLEE_PLAIN" in python("-m", "tablee", "--version", TABLEE_PLAIN_PYTHON="1").stdout


@needs_compiled
@pytest.mark.parametrize("file", ["huns/rules/flow.py", "huns/rules/state.py", "core/rng.py", "huns/bots/policy.py"])
def test_compiled_modules_are_set_aside_once_a_source_changes(sources, file):
    assert report(sources).stdout == "compiled: builtin_function_or_method\n"
    with (sources / "tablee" / file).open("a") as source:
        source.write("# changed\n")
    run = report(sources)
    assert run.stdout == "plain Python, since its sources changed after it was compiled: function\n"
    assert "runs as plain Python" in run.stderr


NEIGHBOURS = {
    "core/rng.py": "from tablee.near import LIMIT, Box",
    "near.py": "from . import far\nLIMIT: Final = far.BASE + 1\nclass Box:\n def __init__(self): self.size = 1",
    "far.py": "BASE: Final = 1\ndef double(n: int) -> int:\n from tablee import late\n return n * 2",
    "late.py": "UNSEEN: Final = 1",
}
PRETEND_TO_COMPILE = """
import runpy, sys
script = runpy.run_path(sys.argv[1])
build = script["build"]
build["FOLDER"].mkdir(exist_ok=True)
for name in (*build["compiled_sources"](), "engine__mypyc"):
    (build["FOLDER"] / (name + build["SUFFIX"])).touch()
build["STAMP"].write_text(build["stamp"](script["imported_files"]()))
"""


def test_a_build_goes_stale_with_what_the_compiler_builds_in_and_with_nothing_else(sources):
    package, scripts = sources / "tablee", shutil.copytree(ROOT / "scripts", sources.parent / "scripts")
    for name, text in NEIGHBOURS.items():
        (package / name).write_text(text)
    assert python("-c", PRETEND_TO_COMPILE, str(scripts / "_compile.py")).stderr == ""
    is_fresh = runpy.run_path(str(package / "_build.py"))["is_fresh"]
    for name, old, new, stays_fresh in [
        ("core/rng.py", "Box", "Box  # a comment", False),
        ("near.py", "+ 1", "+ 2", False),
        ("near.py", "size = 1", "size = 1.0", False),
        ("far.py", "Final = 1", "Final = 2", False),
        ("far.py", "-> int", "-> float", False),
        ("far.py", "n * 2", "n + n  # a comment", True),
        ("late.py", "1", "2", True),
    ]:
        (package / name).write_text(NEIGHBOURS[name].replace(old, new))
        assert is_fresh() == stays_fresh, (name, new)
        (package / name).write_text(NEIGHBOURS[name])
    (package / "far.py").unlink()
    assert not is_fresh()


@needs_compiled
@pytest.mark.parametrize("module", ["tablee.huns.rules.legal", "engine__mypyc"])
def test_an_incomplete_build_is_not_used(sources, module):
    (sources / "tablee" / "_compiled" / (module + _build.SUFFIX)).unlink()
    assert report(sources).stdout == "plain Python, since it was not compiled for this Python: function\n"


def test_without_a_compiler_the_engine_stays_plain_and_says_so(sources):
    shutil.rmtree(sources / "tablee" / "_compiled", ignore_errors=True)
    scripts = shutil.copytree(ROOT / "scripts", sources.parent / "scripts")
    run = python(str(scripts / "_compile.py"), CC=str(sources / "no-compiler"))
    assert run.returncode == 1
    assert "plain Python, with weaker bots: there is no C compiler" in run.stderr
    assert report(sources).stdout.endswith(": function\n")


TAKE_UP = """
import asyncio, os, time
from functools import partial
from tablee import _build, huns
from tablee.huns.table.match import RULES
from tablee.server._services._workers import WorkerProcess
from tablee.tables.work._slices import run_slice

def engine():
    import tablee
    return tablee._ENGINE[:5]

def paused():
    time.sleep(0.06)
    yield None
    return engine()

async def main():
    worker = WorkerProcess()
    game = huns.Game(2, 1).redeal(0, 1)
    await worker.run(partial(run_slice, time.monotonic, 1, paused, False))
    print(await worker.run(engine), *RULES.light_bots)
    os.rename(_build.FOLDER / "later", _build.STAMP)
    print((await worker.run(partial(run_slice, time.monotonic, 1, None, False))).value, *RULES.light_bots)
    print(await worker.run(engine))
    back = await worker.run(game.clone)
    print(await worker.run(partial(game.play_out, 1)) == back.play_out(1) == game.play_out(1))
    worker.close()

if __name__ == "__main__":
    asyncio.run(main())
"""


@needs_compiled
def test_a_worker_takes_up_an_engine_that_was_compiled_meanwhile_once_it_holds_no_job(sources):
    folder = sources / "tablee" / "_compiled"
    (folder / _build.STAMP.name).rename(folder / "later")
    (sources / "take_up.py").write_text(TAKE_UP)
    run = python(str(sources / "take_up.py"))
    assert (run.stdout, run.stderr) == ("plain sharp strong hard\nplain\ncompi\nTrue\n", "")
