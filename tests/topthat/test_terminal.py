import re
import subprocess
import sys
from pathlib import Path
from shlex import split

import pytest
from click.testing import CliRunner

from tablee import topthat
from tablee.cli import main
from tablee.topthat.stacking.drawing import draw
from tablee.topthat.stacking.solver import all_stacks


def run(*arguments):
    return CliRunner().invoke(main, ["topthat", *arguments], catch_exceptions=False)


def test_the_manual_shows_what_the_commands_print():
    manual = (Path(__file__).parents[2] / "docs/reference/top-that.md").read_text(encoding="utf-8")
    examples = re.findall(r"```console\n\$ tablee topthat (.*?)\n(.*?)```", manual, re.DOTALL)
    assert len(examples) == 2
    for command, printed in examples:
        assert run(*split(command)).output.strip() == printed.strip()


def test_plain_lists_every_right_stack():
    result = run("solve", "--plain", "Hat,", "~tube")
    assert (result.exit_code, result.output.splitlines()) == (0, list(map(str, topthat.solve("hat ~tube"))))


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        (["solve", "tube ~coin rabbit"], 1, "no stack is right"),
        (["judge", "cup ~coin", "cup:up coin"], 0, "Right."),
        (["judge", "coin rabbit", "rabbit coin"], 1, "2. coin: lands on the rabbit"),
        (["solve", "hat dog"], 2, "unknown piece 'dog'"),
        (["solve", "hat", "/home/tube"], 2, "in quotes"),
        (["solve", ""], 2, "the card is empty"),
        (["judge", "hat", "hat"], 2, "write 'hat:up' or 'hat:down'"),
    ],
)
def test_statuses_and_messages(arguments, status, says):
    result = run(*arguments)
    assert result.exit_code == status
    assert says in result.output
    assert status < 2 or len(result.output.splitlines()) == 1


def test_every_stack_can_be_drawn():
    for stack in all_stacks():
        drawing = draw(stack)
        assert all(f"{number}. {drop.piece}" in drawing for number, drop in enumerate(stack.drops, 1))
        assert drawing.count("(o.o)") == ("rabbit" in stack.pieces and "lands on" not in drawing)


def test_solving_loads_no_server():
    code = (
        "import sys, tablee.cli as c; c.main(['topthat', 'solve', 'hat'], standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "tablee.topthat" in loaded
    assert not {"fastapi", "sqlalchemy", "pydantic", "tablee.huns"} & set(loaded)
