"""The tutorial: a scripted game of three rounds, played by the engine. Seat 0 learns and seat 1 is the rival."""

from typing import Final, NamedTuple, cast

from tablee.core.rng import Rng
from tablee.huns.events.shapes import Event
from tablee.huns.packs import Pack, standard_pack
from tablee.huns.packs.numbering import numbered
from tablee.huns.records.recorded_game import RecordedGame
from tablee.huns.records.steps import replay_step
from tablee.huns.rules.state import new_state
from tablee.huns.tutorial.shapes import Lesson, Scene, Tutorial
from tablee.huns.views.view import Views, material

__all__ = ["play"]

_LEARNER: Final = 0
_CURSES: Final = ("famine", "fog")  # the whole deck, so that the game ends once both are drawn
_WAGONS: Final = (
    ("bow", "2 green, 3 yellow"),
    ("sun", "2 blue, 2 green, 1 black"),
    ("yurt", "2 blue, 3 red"),
    ("sun", "2 green, 3 black"),
    ("bow", "1 red, 4 yellow"),
    ("horse", "2 red, 2 green, 1 black"),
    ("yurt", "1 blue, 2 green, 2 black"),
    ("sun", "2 red, 2 black, 1 yellow"),
    ("horse", "1 blue, 2 black, 2 yellow"),
    ("bow", "2 blue, 1 red, 2 green"),
    ("yurt", "2 red, 2 green, 1 yellow"),
    ("horse", "2 blue, 1 red, 2 yellow"),
)


class _Line(NamedTuple):
    lesson: Lesson | None  # None on the rival's moves
    move: str
    chance: tuple[str, ...] = ()


def _roll(*faces: int) -> tuple[str, ...]:
    """Blue, red, green, black, yellow."""
    return tuple(f"roll {face}" for face in faces)


# The display, then each seat's two wagons, then the first dice.
_DEAL: Final = (*(f"wagon {number}" for number in (4, 5, 6, 7, 0, 1, 2, 3)), *_roll(2, 2, 1, 1, 3))

_SCRIPT: Final = (
    _Line("plunder", "plunder yellow"),
    _Line("loaded", "end"),
    _Line(None, "plunder red"),
    _Line(None, "end"),
    _Line("equipment", "draw blue", ("card sickle", "card torch")),
    _Line("keep", "keep sickle"),
    _Line("equipped", "end"),
    _Line(None, "draw black", ("card famine",)),
    _Line("flee", "flee"),
    _Line(None, "end"),
    _Line("bonus", "plunder green"),
    _Line("load", "load 0"),
    _Line("dispatch", "load 0"),
    _Line("wagon", "wagon 0", ("wagon 8",)),
    _Line("round", "end", _roll(2, 1, 1, 1, 3)),
    _Line(None, "plunder blue"),
    _Line(None, "end"),
    _Line("mercenary", "draw green", ("card smith",)),
    _Line("unpaid", "end"),
    _Line(None, "plunder red"),
    _Line(None, "wagon 1", ("wagon 9",)),
    _Line(None, "end"),
    _Line("pay", "plunder yellow"),
    _Line("fill", "fill smith"),
    _Line("paid", "end"),
    _Line(None, "plunder black"),
    _Line(None, "load 1"),
    _Line(None, "end", _roll(1, 1, 1, 1, 1)),
    _Line("treasure", "draw yellow", ("card golden-cup",)),
    _Line("goal", "end"),
    _Line(None, "draw blue", ("card lasso",)),
    _Line(None, "end"),
    _Line("raid", "draw red", ("card mint",)),
    _Line("activate", "raid mint"),
    _Line("symbols", "wagon 1", ("wagon 10",)),
    _Line("met", "end"),
    _Line(None, "plunder green"),
    _Line(None, "load 1"),
    _Line(None, "end"),
    _Line("curse", "draw black", ("card fog",)),
    _Line(None, "accept"),
    _Line("ending", "end"),
)


def play() -> Tutorial:
    """Each of the learner's decisions, then the end of the game, as a table would show them to that seat."""
    game = RecordedGame(new_state(numbered(_pack(), 2)), Rng(0))
    scenes: list[Scene] = []
    events = _step(game, [], _DEAL)
    for lesson, move, chance in _SCRIPT:
        if lesson is not None:
            scenes.append(_scene(game, events, lesson, move))
            events = []
        events += _step(game, [move], chance)
    scenes.append(_scene(game, events, None, None))
    return {"material": material(game.state.pack), "scenes": scenes}


def _pack() -> Pack:
    """The standard pack's cards, with wagons that suit the script."""
    cards = [row for row in standard_pack().to_json()["cards"] if row["deck"] != "curse" or row["id"] in _CURSES]
    wagons = [{"symbol": symbol, "slots": slots} for symbol, slots in _WAGONS]
    return Pack({"name": "Tutorial", "cards": cards, "wagons": wagons})


def _step(game: RecordedGame, moves: list[str], chance: tuple[str, ...]) -> list[Event]:
    _, step = replay_step(game, {"moves": moves, "chance": list(chance)})
    return [cast(Event, event) for event in step.events if event.get("only", _LEARNER) == _LEARNER]


def _scene(game: RecordedGame, events: list[Event], lesson: Lesson | None, move: str | None) -> Scene:
    view = Views(game.state, game.standings).of([_LEARNER])
    legal = [preview["action"] for preview in view["previews"]]
    return {"events": events, "view": view, "legal": legal, "lesson": lesson, "move": move}
