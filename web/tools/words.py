"""Writes what the pages take from Huns' card words: signs, questions, labels, and the editor's menus."""

import json
import re
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "src"))  # a wheel's pages are built before the package is installed

from tablee.huns import words  # noqa: E402
from tablee.huns.packs.grammar import phrases_of  # noqa: E402
from tablee.huns.rules import codes as c  # noqa: E402
from tablee.huns.words.kinds import REASONS, Acting, questions  # noqa: E402

KINDS = dict(
    enumerate(("colour", "table-die", "seat", "own-wagon", "shown-wagon", "card", "face", "zone"), c.ASK_COLOUR)
)

tables = {name.lower(): getattr(words, name) for name in words.__all__ if name.isupper()}
exported = {
    "signs": {name: {id: word.signs for id, word in table.items()} for name, table in tables.items()},
    "labels": {id: measure.label._asdict() for id, measure in words.MEASURES.items()},
    "reasons": {name: each.text._asdict() for name, each in REASONS.items()},
    "questions": {
        name: {"kind": KINDS[each.kind], "task": each.task._asdict(), "deed": each.deed and each.deed._asdict()}
        for name, each in questions().items()
    },
}
target = ROOT / "web/src/generated/words.json"
target.parent.mkdir(exist_ok=True)
target.write_text(json.dumps(exported), encoding="ascii")


def described(word: Any) -> dict[str, Any]:
    """All that the editor's menus need."""
    parts = ("id", "french", "example", "triggers", "least", "decks", "curses_only", "has_die", "needs_die")
    found = {part: getattr(word, part) for part in parts if hasattr(word, part)} | {"help": word.help._asdict()}
    if "example" in found:  # the menus start from it, with one number for every player count
        found["sample"] = phrases_of(re.sub(r"/\d+", "", word.example))
    if isinstance(word, type) and issubclass(word, Acting):
        found["is_choice"] = not word(named=("blue",)).pays_giver
    return found | ({"who": list(word.openings)} if hasattr(word, "openings") else {})


vocabulary = {name: list(map(described, table.values())) for name, table in tables.items()}
target.with_name("vocabulary.json").write_text(json.dumps(vocabulary), encoding="ascii")
