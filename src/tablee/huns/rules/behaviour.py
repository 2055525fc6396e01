"""What the rules ask of the words on a card. The words themselves are in `tablee.huns.words`."""

from abc import abstractmethod

from mypy_extensions import mypyc_attr, trait

from tablee.huns.rules import codes as c
from tablee.huns.rules.state import Camp, State


@trait
@mypyc_attr(allow_interpreted_subclasses=True)
class Holds:
    """A condition."""

    @abstractmethod
    def holds(self, state: State, camp: Camp, colour: int, value: int) -> bool:
        """`colour` and `value` are the die's."""


@trait
@mypyc_attr(allow_interpreted_subclasses=True)
class Changes:
    """An effect of a "when" card."""

    stage: int = c.BONUS

    @abstractmethod
    def changed(self, trigger: int, value: int) -> int: ...


@trait
@mypyc_attr(allow_interpreted_subclasses=True)
class Stands:
    """An effect of an "always" card. It has a `flag` if some rule must look for it."""

    flag: int = c.NONE

    @abstractmethod
    def covers(self) -> int:
        """The colours or decks that it names."""

    def stand(self, camp: Camp) -> None:
        """Adds to the camp's sum whatever the flag does not say."""

    def forbids(self, state: State, action: int) -> bool:
        """Asked of each answer to a question in the camp's `narrowed`."""
        return False


@trait
@mypyc_attr(allow_interpreted_subclasses=True)
class Acts:
    """An effect of a card that was activated, used or set off. `state.seat` is the card's holder when it begins."""

    is_cost: bool = False  # if it is skipped, so are the effects after it

    def times(self) -> int:
        return 1

    @abstractmethod
    def options(self, state: State) -> int:
        """The answers to its first question, as a mask; 1 if it asks none. 0 if it has nothing to act on."""

    @abstractmethod
    def begin(self, state: State) -> bool:
        """Acts, or asks a question with `state.offer`. False if it has nothing to act on."""

    def answer(self, state: State, question: int, choice: int) -> None:
        """Takes the answer to its question, and may ask another. `state.picked` is the answer before."""
        raise NotImplementedError


@trait
@mypyc_attr(allow_interpreted_subclasses=True)
class Scores:
    """Points that a card has of its own."""

    @abstractmethod
    def points(self, state: State, camp: Camp) -> int: ...
