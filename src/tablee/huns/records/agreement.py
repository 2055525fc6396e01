"""What a stored step must have in common with its replay."""

from functools import partial
from typing import Final

from tablee.core.agreement import disagreement_on

_FACTS: Final = {
    "die": ("moves", ("colour", "face", "use")),
    "die_turned": ("moves or chance outcomes", ("colour", "face")),
    "swap": ("moves", ("index", "display")),
    "stash": ("moves", ("colour", "count", "source", "target")),
    "cubes": ("moves", ("colour", "count", "source.seat", "source.index", "target.at", "target.index", "target.card")),
    "wagon_taken": ("moves or chance outcomes", ("display", "wagon.symbol", "wagon.slots")),
    "keep": ("moves", ("card",)),
    "curse": ("moves", ("victim",)),
    **dict.fromkeys(
        ("accept", "flee", "raid", "use", "passed", "lifted", "readied", "discarded", "news"), ("moves", ("card",))
    ),
    "resign": ("moves", ("seat",)),
    "round": ("chance outcomes", ("dice",)),
    "drawn": ("chance outcomes", ("cards",)),
    "wagon_shown": ("chance outcomes", ("wagon.symbol", "wagon.slots")),
    "score": ("scores", ("seat", "score.total")),
    "round_end": ("scores", ("scores",)),
    "over": ("scores", ("outcome.winners",)),
}

disagreement: Final = partial(disagreement_on, _FACTS)
