"""A command whose write fails says so in a line, and leaves the old file whole."""

import os
import resource
import signal
import subprocess
from functools import partial
from pathlib import Path

import psutil
import pytest

from tablee import huns
from tests.support.server import TABLEE, wait_until

pytestmark = pytest.mark.slow

SMALL_DISK = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (2000, 2000))


def failure(command, folder, **keywords):
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}  # Python would keep bytecode that was cut short
    command = [*TABLEE, "huns", *command.split()]
    run = subprocess.run(command, cwd=folder, env=environment, stderr=subprocess.PIPE, text=True, **keywords)
    assert run.returncode == 1
    (line,) = run.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    "command",
    [
        "pack export --force old.toml",
        "pack export --force old.xlsx",
        "balance --games 2 --experiments 0 --force -o old.html",
    ],
)
def test_a_full_disk_leaves_the_old_file(tmp_path, command):
    (file := tmp_path / command.split()[-1]).write_text("An evening's work.")
    assert "File too large" in failure(command, tmp_path, preexec_fn=SMALL_DISK)
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "An evening's work.")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_that_cannot_be_written_is_one_line(tmp_path):
    (tmp_path / "mine.toml").write_bytes(huns.pack_bytes(huns.standard_pack(), "toml"))
    with open("/dev/full", "w") as full:
        assert "No space left" in failure("pack check mine.toml --json", tmp_path, stdout=full)


def test_a_file_can_be_named_by_a_path():
    with pytest.raises(huns.PackError, match=r"a\.csv"):
        huns.read_pack(b"oops", Path("a.csv"))


def test_ctrl_c_while_workers_start_shows_no_traceback():
    command = [*TABLEE, "huns", "arena", "hard", "hard", "--workers", "2"]
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a shell's background job ignores it
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True, preexec_fn=heed) as arena:
        children = psutil.Process(arena.pid).children
        wait_until(lambda: sum("spawn_main" in " ".join(each.cmdline()) for each in children()) == 2)
        os.killpg(arena.pid, signal.SIGINT)
        assert "Traceback" not in arena.stderr.read()
