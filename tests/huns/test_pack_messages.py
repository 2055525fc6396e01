import ast
import pickle
import re
from pathlib import Path

import pytest

from tablee import huns
from tablee.huns.packs.messages import french, translated


def templates():
    for path in Path(huns.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            is_message = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Mistake", "Message")
            if is_message and ast.unparse(node) != "Message(template, **values)":
                yield node.args[0].value


def test_every_message_has_its_french_with_the_same_blanks():
    assert set(templates()) == set(french())
    for english, text in french().items():
        assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", text))


def test_a_mistake_is_told_in_french_and_leaves_the_designers_words_alone():
    with pytest.raises(huns.PackError) as caught:
        huns.Pack({"cards": [{"en": "wagon", "deck": "raid", "effects": "gain {0} blue, gain 2"}]})
    first, second = pickle.loads(pickle.dumps(caught.value)).problems[:2]
    assert (first.place, translated(first.place, "fr")) == ("card 1 (wagon)", "carte 1 (wagon)")
    assert translated(first.message, "fr").startswith("'{0}'\u202f; il faut un nombre entier")
    assert translated(second.message, "fr").startswith("il manque un mot\u202f; choisissez parmi\u00a0: blue")
    assert translated(second.message, "en").startswith("a word is missing; expected one of: blue")
