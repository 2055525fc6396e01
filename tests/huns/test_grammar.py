"""The parts that the editor is given for a cell, whether or not the cell is right."""

import pytest

from tablee.huns.packs.grammar import typed_phrases


def outline(phrase):
    given = {part["kind"]: part["words"] for part in phrase["parts"] if part["words"]}
    return [phrase["word"], given, phrase["rest"], *(outline(phrase["otherwise"]) if phrase["otherwise"] else ())]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("gain 1 any per raids", [["gain", {"NUMBER": ["1"], "CUBE": ["any"], "per": ["raids"]}, ""]]),
        ("points 2 max 3 or reroll", [["points", {"NUMBER": ["2"], "max": ["3"]}, "", "reroll", {}, ""]]),
        ("die 2 or 3; last die", [["die", {"NUMBERS": ["2", "3"]}, ""], ["last-die", {}, ""]]),
        ("Voler 2 rouje", [["steal", {"NUMBER": ["2"], "CUBE": ["rouje"]}, ""]]),
        ("gain", [["gain", {}, ""]]),
        ("gian 2 red, reroll twice", [["gian", {}, "2 red"], ["reroll", {}, "twice"]]),
        ("2024-01-02", [["2024-01-02", {}, ""]]),
    ],
)
def test_a_cell_is_cut_into_parts_and_nothing_is_lost(cell, expected):
    assert [outline(phrase) for phrase in typed_phrases(cell)] == expected
