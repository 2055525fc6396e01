"""Loading a wagon with all that fits. To the rules, each cube is a move."""

from collections.abc import Iterator

from tablee.huns.rules.legal import list_legal
from tablee.huns.rules.state import State

ALL = " all"  # after the name of a `load`


def loads(state: State, action: int) -> Iterator[None]:
    """Yields each time that the action should be played on `state`, until the wagon leaves or takes no more."""
    camp = state.camps[state.seat]

    def handful() -> tuple[int, ...]:
        return state.ask, state.seat, state.source, state.colour, len(camp.dispatched)

    first = handful()
    for hand in range(state.hand, 0, -1):
        if state.hand != hand or handful() != first or action not in list_legal(state):
            return
        yield
