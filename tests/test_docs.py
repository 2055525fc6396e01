"""The manual's links lead somewhere, the commands and flags that it names exist, and its examples run."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from tablee import huns
from tablee.cli import main
from tests.support.server import Server

ROOT = Path(__file__).parents[1]
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
each_page = pytest.mark.parametrize("page", [*sorted(ROOT.glob("README*.md")), *MANUAL], ids=lambda page: page.name)

FENCE = re.compile(r"^```.*?\n(.*?)^```", re.DOTALL | re.MULTILINE)
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
# Flags of other programs that the prose names without their command.
FOREIGN_FLAGS = {"--reinstall"}


def text(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def prose(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def code(page):
    """Each line of a code block, and each span of code in the prose."""
    blocks = FENCE.findall(page.read_text(encoding="utf-8"))
    return [line for block in blocks for line in block.splitlines()] + re.findall(r"`([^`]+)`", prose(page))


def links(page):
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", prose(page)) if "://" not in link]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def flags(command):
    return {"--help", *(name for param in command.params for name in [*param.opts, *param.secondary_opts])}


def flags_below(command):
    return flags(command).union(*map(flags_below, getattr(command, "commands", {}).values()))


def unknown_words(line):
    """The subcommand or the flags that `tablee` would refuse in this line, if it runs `tablee`."""
    found = re.match(
        r"(?:\$ )?(?:uv run (?:--extra \S+ )?)?tablee ([^#|]*)", line.replace("scripts/serve", "tablee serve")
    )
    if not found or line.startswith("tablee 0."):  # the answer to --version
        return []
    command, words = main, found[1].split()
    while isinstance(command, click.Group) and words and not words[0].startswith("-"):
        name = words.pop(0)
        if name not in command.commands:
            return [name]
        command = command.commands[name]
    return [flag for flag in FLAG.findall(" ".join(words)) if flag not in flags(command)]


@each_page
def test_relative_links_resolve(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    assert {page.relative_to(ROOT).as_posix() for page in MANUAL} <= set(links(ROOT / "README.md"))


@each_page
def test_commands_exist(page):
    assert [line for line in code(page) if unknown_words(line)] == []


@each_page
def test_a_page_gives_the_shell_the_command_before_it_uses_it(page):
    blocks = "".join(FENCE.findall(page.read_text(encoding="utf-8")))
    before, *uses = re.split(r"^(?:\$ )?tablee ", blocks, maxsplit=1, flags=re.MULTILINE)
    assert not uses or ". .venv/bin/activate" in before or "uv tool install" in before


def test_a_wrong_command_is_noticed():
    assert unknown_words("$ tablee huns arema hard normal") == ["arema"]
    assert unknown_words("scripts/serve --lan --games 3  # --comment") == ["--games"]


@each_page
def test_lone_flags_exist(page):
    programs = [*ROOT.glob("benchmarks/**/*.py"), *ROOT.glob("scripts/*.py")]
    known = flags_below(main).union(FOREIGN_FLAGS, *(FLAG.findall(each.read_text("utf-8")) for each in programs))
    assert {flag for span in code(page) if span.startswith("--") for flag in FLAG.findall(span)} <= known


@each_page
def test_named_files_exist(page):
    paths = re.findall(r"(?<![\w/.])(?:src|web|tests|scripts|benchmarks)/[\w./-]*\w", "\n".join(code(page)))
    built = ("src/tablee/_compiled", "src/tablee/server/static", "src/tablee/site/static", "web/src/generated")
    assert [path for path in paths if not path.startswith(built) and not (ROOT / path).exists()] == []


@pytest.mark.parametrize("page", [page for page in MANUAL if ">>> " in text(page)], ids=lambda page: page.name)
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.xlsx").write_bytes(huns.pack_bytes(huns.standard_pack(), "xlsx"))
    examples = doctest.DocTestParser().get_doctest(text(page).replace("```", ""), {}, page.name, None, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted > 0
    assert results.failed == 0


def test_the_designers_first_card_reads_as_promised():
    page = text("designing.md")
    columns, _, cells = (row.split(" | ") for row in re.findall(r"^ +\| ?(.*?) ?\|$", page, re.MULTILINE))
    card = "".join(f'{column} = "{cell}"\n' for column, cell in zip(columns, cells, strict=True))
    content = huns.pack_bytes(huns.standard_pack(), "toml") + f"[[cards]]\n{card}".encode()
    cards = huns.Game(pack=huns.read_pack(content, "mine.toml")).material()["cards"]
    (sentence,) = (card["text"]["en"] for card in cards if card["id"] == "rope")
    assert f"“{sentence}”" in " ".join(page.split())


def test_the_designers_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for command in re.findall(r"^tablee (.*)", text("designing.md"), re.MULTILINE):
        quick = ["--games", "2", "--workers", "1"] if "balance" in command else []
        result = CliRunner().invoke(main, [*shlex.split(command, comments=True), *quick])
        assert result.exit_code == 0, result.output
    assert {path.name for path in tmp_path.iterdir()} == {
        "mine.xlsx",
        "mien.xlsx",
        "old.xlsx",
        "mine.toml",
        "mine.html",
    }


def test_the_example_client_plays_a_whole_game(tmp_path):
    client = re.search(r"```python\n(# client\.py\n.*?)```", text("reference/wire.md"), re.DOTALL)[1]
    with Server(tmp_path) as server:
        program = client.replace("localhost:8000", f"127.0.0.1:{server.port}")
        run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=300)
    assert "winners" in run.stdout, run.stderr
