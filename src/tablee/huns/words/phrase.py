"""A condition or an effect. The class is the word, and an instance is that word on a card, with what follows it."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Final

from mypy_extensions import mypyc_attr

from tablee.core.i18n import Text, Translator
from tablee.huns.rules.names import COLOURS, Colour
from tablee.huns.words.measures import MEASURES, Measure
from tablee.huns.words.picks import PICKS, Pick

DECK_WORDS: Final[dict[str, Colour]] = dict(
    zip(("equipment", "raids", "mercenaries", "curses", "treasures"), COLOURS, strict=True)
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Phrase:
    id: ClassVar[str]  # as packs spell it; it never changes
    french: ClassVar[str]  # as they may spell it too
    # What follows it, from NUMBER, NUMBERS, FACE, MEASURE, COLOURS, DECK, DECKS, CUBE (a colour or a pick) and SCALE
    # (`per …`, `max …`). A part in brackets may be left out.
    takes: ClassVar[str]
    triggers: ClassVar[Sequence[str]]
    help: ClassVar[Text]
    example: ClassVar[str]
    # Its picture language: icons, colours of cubes and short texts. `!` strikes one through. See `signs.ts`.
    signs: ClassVar[str]
    text: ClassVar[Text]  # may use what `values` gives, and the messages of `en.ftl` and `fr.ftl`

    least: ClassVar[int] = 1  # the lowest NUMBER
    decks: ClassVar[tuple[Colour, ...]] = COLOURS  # those that it may name
    curses_only: ClassVar[bool] = False

    def __init__(
        self,
        amount: int = 0,
        named: tuple[Colour, ...] = (),
        pick: str | None = None,
        measure: str | None = None,
        cap: int | None = None,
        also: tuple[int, ...] = (),
        otherwise: "Phrase | None" = None,
    ) -> None:
        self.amount = amount
        self.amounts: tuple[int, ...] = (amount, *also)  # of `2 or 3`
        self.otherwise = otherwise  # the effect that may be chosen instead
        self.named = named  # colours, or decks
        self.colours: int = sum([1 << COLOURS.index(colour) for colour in named])
        self.pick: Pick | None = None if pick is None else PICKS[pick]
        # What a condition compares, or what an effect's amount is for each of.
        self.measure: Measure | None = None if measure is None else MEASURES[measure]
        self.cap = cap
        self._given: object = amount, named, pick, measure, cap, also, otherwise

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._given

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.__reduce__())

    def clause(self, say: Translator, trigger: str, who: str) -> str:
        """Its part of the card's sentence."""
        return say(self.text, **self.values(say))

    def values(self, say: Translator) -> dict[str, object]:
        n = self.amount
        adjectives = [say(colour, n=2) for colour in self.named]
        cubes = [f"{n} {say(f'{colour}-cubes', n=n)}" for colour in self.named]
        per = "" if self.measure is None else f" {say(self.measure.per, n=1)}"
        return {
            "n": n,
            "numbers": listed(say, map(str, self.amounts), "or"),
            "all": listed(say, adjectives, "and"),
            "either": listed(say, adjectives, "or"),
            "dice": listed(say, [say(f"{colour}.die") for colour in self.named], "or"),
            "decks": listed(say, [say(f"{colour}.deck") for colour in self.named], "and"),
            "any-deck": listed(say, [say(f"{colour}.deck") for colour in self.named], "or"),
            "one-of": listed(say, [say(f"{colour}.one") for colour in self.named], "or"),
            "cubes": "".join(cubes) if self.pick is None else say(self.pick.text, n=n),
            "scale": per if self.cap is None else say("capped", scale=per, n=self.cap),
        }


def listed(say: Translator, items: Iterable[str], conjunction: str) -> str:
    parts = list(items)
    return f"{', '.join(parts[:-1])} {say(conjunction)} {parts[-1]}" if parts[1:] else "".join(parts)
