"""Inline SVG plots. Positions are percentages of the width, so they fit any screen and their text keeps its size."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import ceil
from typing import Final, NamedTuple

from tablee.lab._report._html import Html, tag
from tablee.lab._results import Distribution, Estimate

_MOST_BARS: Final = 30
_MOST_LABELS: Final = 8
_STEPS: Final = (1, 2, 5, 10, 20, 50, 100)


class Scale(NamedTuple):
    """`mark` is the value to compare with, and `target` the range to be in."""

    least: float
    most: float
    mark: float | None = None
    target: tuple[float, float] | None = None

    def place(self, value: float) -> float:
        return 100 * min(1, max(0, (value - self.least) / (self.most - self.least)))

    def x(self, value: float) -> str:
        return f"{self.place(value):.1f}%"


def reach(estimates: Iterable[Estimate], at_least: float) -> float:
    """The round figure, up to 1, that holds them all on either side of 0."""
    ends = [abs(end) for each in estimates for end in (each["value"], each["low"], each["high"]) if end is not None]
    return min(1, ceil(10 * max([at_least, *ends])) / 10)


def interval(estimate: Estimate, scale: Scale) -> Html:
    """A dot on its interval; hollow when it has none. Its figures stand beside it, so screen readers skip it."""
    parts = []
    if scale.target:
        start, end = map(scale.place, scale.target)
        parts.append(tag("rect", x=f"{start:.1f}%", width=f"{end - start:.1f}%", y=3, height=16, class_="target"))
    parts.append(tag("line", x1=0, x2="100%", y1=11, y2=11, class_="track"))
    if scale.mark is not None:
        parts.append(tag("line", x1=scale.x(scale.mark), x2=scale.x(scale.mark), y1=0, y2=22, class_="mark"))
    value, low, high = estimate["value"], estimate["low"], estimate["high"]
    if low is not None and high is not None:
        parts.append(tag("line", x1=scale.x(low), x2=scale.x(high), y1=11, y2=11, class_="range"))
    if value is not None:
        parts.append(tag("circle", cx=scale.x(value), cy=11, r=5, class_="hollow" if low is None else "dot"))
    return tag("svg", *parts, height=22, aria_hidden="true")


def axis(scale: Scale, label: Callable[[float], str]) -> Html:
    ticks = [(scale.least, "start"), (scale.most, "end")]
    if scale.mark is not None and 18 < scale.place(scale.mark) < 82:
        ticks.append((scale.mark, "middle"))
    texts = [tag("text", label(value), x=scale.x(value), y=12, text_anchor=anchor) for value, anchor in ticks]
    return tag("svg", *texts, height=16, aria_hidden="true")


def share_bar(share: float) -> Html:
    track = tag("line", x1=0, x2="100%", y1=11, y2=11, class_="track")
    bar = tag("rect", width=f"{100 * share:.1f}%", y=4, height=14, class_="dot")
    return tag("svg", track, bar, height=22, aria_hidden="true")


def histogram(distribution: Distribution, percent: Callable[[float], str], target: range | None = None) -> Html:
    """Values are grouped when there are many. The tallest bar shows its share, which gives the scale."""
    values = [bar["value"] for bar in distribution["histogram"]] + ([target[0] - 1, target[-1] + 1] if target else [])
    size = 1 if target else _step((max(values) - min(values) + 1) / _MOST_BARS)
    counts: Counter[int] = Counter()
    for bar in distribution["histogram"]:
        counts[bar["value"] // size] += bar["count"]
    groups = range(min(values) // size, max(values) // size + 1)
    width, every = 100 / len(groups), _step(len(groups) / _MOST_LABELS)
    tallest, peak = counts.most_common(1)[0]
    parts, spoken = [], []
    if target:
        start = (target[0] - groups[0]) * width
        parts.append(tag("rect", x=f"{start:.2f}%", width=f"{len(target) * width:.2f}%", height=120, class_="target"))
    for place, group in enumerate(groups):
        middle = f"{(place + 0.5) * width:.2f}%"
        if count := counts[group]:
            height, share = max(1, round(100 * count / peak)), percent(count / counts.total())
            span = str(group) if size == 1 else f"{group * size}–{(group + 1) * size - 1}"
            spoken.append(f"{span}: {share}")
            box = {"x": f"{(place + 0.1) * width:.2f}%", "width": f"{0.8 * width:.2f}%", "y": 120 - height}
            parts.append(tag("rect", tag("title", spoken[-1]), **box, height=height, class_="dot"))
            if group == tallest:
                parts.append(tag("text", share, x=middle, y=15, text_anchor="middle"))
        if group % every == 0:
            parts.append(tag("text", str(group * size), x=middle, y=136, text_anchor="middle"))
    parts.append(tag("line", x1=0, x2="100%", y1=120, y2=120, class_="mark"))
    return tag("svg", *parts, height=140, role="img", aria_label="; ".join(spoken))


def _step(at_least: float) -> int:
    return next((step for step in _STEPS if step >= at_least), ceil(at_least))
