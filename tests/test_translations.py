from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import tablee

PACKAGE = Path(tablee.__file__).parent


def keys(file):
    entries = parse(file.read_text(encoding="utf-8")).body
    assert [each.content for each in entries if isinstance(each, ast.Junk)] == []
    return sorted(each.id.name for each in entries if isinstance(each, ast.Message))


@pytest.mark.parametrize("english", sorted(PACKAGE.rglob("en.ftl")), ids=lambda file: file.parent.name)
def test_both_languages_have_each_message_once(english):
    assert keys(english) == keys(english.with_name("fr.ftl")) == sorted(set(keys(english)))
