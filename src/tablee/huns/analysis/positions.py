"""A position on its own, with no story that leads to it."""

from tablee.huns.analysis.shapes import Position
from tablee.huns.rules.state import State
from tablee.huns.views.board import board_of, standings_of
from tablee.huns.views.view import Views, material


def position_of(state: State) -> Position:
    """For the seat that decides."""
    standings = standings_of(state)
    return {
        "material": material(state.pack),
        "seat": state.seat,
        "events": [{"type": "start", "board": board_of(state, standings)}],
        "view": Views(state, standings).of([state.seat]),
        "legal": [state.pack.action_names[action] for action in state.legal],
    }
