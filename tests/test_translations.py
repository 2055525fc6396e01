import subprocess
import sys
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import tablee

PACKAGE = Path(tablee.__file__).parent


def keys(file):
    entries = parse(file.read_text(encoding="utf-8")).body
    assert [each.content for each in entries if isinstance(each, ast.Junk)] == []
    messages = [each for each in entries if isinstance(each, ast.Message)]
    return sorted(each.id.name for each in messages if not (file.parent.name == "words" and is_inflection(each)))


def is_inflection(message):
    """Each language inflects different words, for the texts of the card words to use."""
    first, *rest = message.value.elements
    choice = getattr(first, "expression", None)
    return not rest and isinstance(choice, ast.SelectExpression) and choice.selector.id.name == "n"


@pytest.mark.parametrize("english", sorted(PACKAGE.rglob("en.ftl")), ids=lambda file: file.parent.name)
def test_both_languages_have_each_message_once(english):
    assert keys(english) == keys(english.with_name("fr.ftl")) == sorted(set(keys(english)))


def test_many_threads_can_be_the_first_to_ask_for_a_text():
    script = """
from concurrent.futures import ThreadPoolExecutor
from tablee.core.i18n import Text, Translator

def say(n):
    return Translator("tablee.huns.words", "fr")(Text("", f"{n % 8} dé{{s}}"), n=n % 8)

with ThreadPoolExecutor(16) as pool:
    print(*sorted(set(pool.map(say, range(64))))[1:3], sep=", ")
"""
    said = subprocess.run([sys.executable, "-X", "utf8", "-c", script], capture_output=True, encoding="utf-8")
    assert (said.stderr, said.stdout) == ("", "1 dé, 2 dés\n")
