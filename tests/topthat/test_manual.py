import doctest
from pathlib import Path

from tablee import topthat

MANUAL = Path(__file__).parents[2] / "docs" / "top-that.md"


def test_the_examples_in_the_manual_run():
    text = MANUAL.read_text(encoding="utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, None, 0))
    assert results.attempted > 0
    assert results.failed == 0


def test_the_public_names():
    assert topthat.__all__ == [
        "Card", "Fault", "Stack", "Verdict", "difficulty", "judge", "solvable_cards", "solve", "standard_deck",
    ]  # fmt: skip
