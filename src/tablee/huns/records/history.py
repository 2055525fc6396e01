"""The moves and chance outcomes of a game so far, in a form that a clone shares."""

from typing import Any


class History:
    """The history of `parent` when this one branched from it, then `steps`: integers as in `_steps.StepWriter`."""

    def __init__(self, steps: list[int], opening: object = None, parent: "History | None" = None) -> None:
        self.steps = steps  # only ever appended to
        self.opening = opening  # as in a record, if the set-up was not the usual one
        self._parent = parent
        self._inherited = 0 if parent is None else len(parent.steps)

    def branch(self) -> "History":
        return History([], self.opening, self)

    def whole(self) -> list[int]:
        parts = [self.steps]
        history = self
        while history._parent is not None:
            parts.append(history._parent.steps[: history._inherited])
            history = history._parent
        return [step for part in reversed(parts) for step in part]

    def __reduce__(self) -> tuple[Any, ...]:
        return History, (self.whole(), self.opening)
