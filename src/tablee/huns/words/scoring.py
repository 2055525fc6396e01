"""Points that a card has of its own. The published rules give none, so the standard pack does without."""

from mypy_extensions import mypyc_attr

from tablee.core.i18n import Text, Translator
from tablee.huns.rules.state import Camp, State
from tablee.huns.words.kinds import Scoring, add


@mypyc_attr(allow_interpreted_subclasses=True)
class Points(Scoring):
    id = "points"
    french = "points"
    takes = "NUMBER SCALE"
    help = Text(
        "The card scores this much more at the end, if it works then. On a treasure, it replaces the usual points.",
        "La carte rapporte ces points en plus, si elle agit à la fin. Sur un trésor, ils remplacent les siens.",
    )
    example = "points 2 per each-colour"
    signs = "+{n}, lead, {scale}"
    text = Text("scores {$n} {$extra}point{s}{$scale}", "rapporte {$n} PV{$extra}{$scale}")
    sign: int = 1

    def points(self, state: State, camp: Camp) -> int:
        return int(self.likely(state, camp, 0.0))

    def likely(self, state: State, camp: Camp, turns: float) -> float:
        measure = self.measure
        points = self.amount * (1.0 if measure is None else measure.count(state, camp) + measure.growth * turns)
        return self.sign * (points if self.cap is None else min(points, float(self.cap)))

    def clause(self, say: Translator, trigger: str, who: str) -> str:
        extra = "" if trigger == "game-end" else say(Text('extra{" "}', '{" "}de plus'))
        return say(self.text, **self.values(say), extra=extra)


class LosePoints(Points):
    id = "lose-points"
    french = "points-perdus"
    help = Text(
        "The card costs you this much at the end, if it works then.",
        "La carte vous coûte ces points, si elle agit à la fin.",
    )
    example = "lose-points 2"
    signs = "−{n}, lead, {scale}"
    text = Text("costs you {$n} point{s}{$scale}", "vous coûte {$n} PV{$scale}")
    sign = -1


add(Points, LosePoints)
