"""The manual's links lead somewhere, and the commands and flags that it names exist."""

import re
from pathlib import Path

import click
import pytest

from tablee.cli import main

ROOT = Path(__file__).parents[1]
MANUAL = sorted(ROOT.glob("docs/*.md"))
each_page = pytest.mark.parametrize("page", [*sorted(ROOT.glob("README*.md")), *MANUAL], ids=lambda page: page.name)

FENCE = re.compile(r"^```.*?\n(.*?)^```", re.DOTALL | re.MULTILINE)
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
# Flags of other programs that the prose names without their command.
FOREIGN_FLAGS = {"--reinstall"}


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
    assert {f"docs/{page.name}" for page in MANUAL} <= set(links(ROOT / "README.md"))


@each_page
def test_commands_exist(page):
    assert [line for line in code(page) if unknown_words(line)] == []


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
    built = ("src/tablee/_compiled", "src/tablee/server/static", "web/src/generated")
    assert [path for path in paths if not path.startswith(built) and not (ROOT / path).exists()] == []
