"""The research page and the adapters' page, followed from their first lines to their last."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tablee.adapters import pettingzoo

ROOT = Path(__file__).parents[2]
RESEARCH = (ROOT / "docs/reference/research.md").read_text(encoding="utf-8")
ADAPTERS = (ROOT / "docs/reference/huns-adapters.md").read_text(encoding="utf-8")


def test_the_readers_bot_plays_in_the_arena(tmp_path):
    (tmp_path / "mybot.py").write_text(re.search(r"```python\n(# mybot\.py\n.*?)```", RESEARCH, re.DOTALL)[1])
    commands = re.findall(r"^tablee (huns arena .*)$", RESEARCH, re.MULTILINE)
    assert len(commands) == 2
    for command in commands:
        quick = ["--games", "1", "--iterations", "2", "--workers", "1"]
        tablee = Path(sys.executable).with_name("tablee")
        run = subprocess.run([tablee, *shlex.split(command), *quick], cwd=tmp_path, capture_output=True, text=True)
        assert run.returncode == 0, run.stderr
        assert "mybot:Sampler" in run.stdout


def test_every_field_is_described_with_its_shape():
    env = pettingzoo.env(players=3)
    env.reset(seed=0)
    places = env.game.parse_action("unload 0") - env.game.parse_action("load 0")
    sizes = {"P": 3, "C": len(env.game.pack.cards(4)), "W": len(env.game.pack.wagons), "K": places}
    described = {
        name: tuple(sizes.get(side) or int(side) for side in shape.split(" × "))
        for names, shape in re.findall(r"^\| (`.*?`) \| ([PCWK\d ×]+) \|", ADAPTERS, re.MULTILINE)
        for name in re.findall(r"\w+", names)
    }
    actual = [(name, part.shape) for name, part in env.fields(env.observe("player_0")["observation"]).items()]
    assert list(described.items()) == actual


@pytest.mark.parametrize(("extra", "module"), [("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel")])
def test_a_missing_extra_names_the_command_that_installs_it(extra, module):
    code = f"import sys; sys.modules['{module}'] = None; from tablee.adapters import {extra}"
    last = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr.splitlines()[-1]
    assert last.startswith(f"ModuleNotFoundError: tablee.adapters.{extra} needs the '{extra}' extra")
    assert "pip install" in last
    assert shlex.split(last.partition("with: ")[2])[-1] == f"{ROOT}[{extra}]"
