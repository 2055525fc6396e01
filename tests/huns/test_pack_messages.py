import ast
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tablee import huns
from tablee.huns.packs.messages import Message, translated


def test_every_message_in_the_source_is_written_and_is_given_its_values():
    calls = [
        node
        for path in Path(huns.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("Mistake", "Message")
        and isinstance(node.args[0], ast.Constant)
    ]
    assert len(calls) > 50
    for call in calls:
        values = {each.arg: f"<{each.arg}>" for each in call.keywords if each.arg != "suggestion"}
        message = Message(call.args[0].value, **values)
        for text in (message, translated(message, "fr")):
            assert set(re.findall(r"<\w+>", text)) == set(values.values())


def test_a_mistake_is_told_in_french_and_leaves_the_designers_words_alone():
    with pytest.raises(huns.PackError) as caught:
        huns.Pack({"cards": [{"en": "wagon", "deck": "raid", "effects": "gain {0} blue, gain 2"}], "wagons": [{}]})
    problems = pickle.loads(pickle.dumps(caught.value)).problems
    first, second, third = problems[:3]
    assert (first.place, translated(first.place, "fr")) == ("card 1 (wagon)", "carte 1 (wagon)")
    assert (third.place, translated(third.place, "fr")) == ("wagon 1", "chariot 1")
    assert translated(first.message, "fr").startswith("«\u00a0{0}\u00a0»\u202f; il faut un nombre entier")
    assert translated(second.message, "fr").startswith("il manque une couleur\u202f; choisissez parmi\u00a0: bleu")
    assert translated(second.message, "en").startswith("a colour is missing; expected one of: blue")


def test_reading_a_good_pack_does_not_load_the_translations():
    script = """
import sys
from tablee import huns
for format in ("toml", "csv"):
    huns.read_pack(huns.pack_bytes(huns.standard_pack(), format), f"pack.{format}")
assert "fluent.runtime" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
