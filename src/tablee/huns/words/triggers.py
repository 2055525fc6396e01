"""When a card works, and whose deeds it answers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from tablee.core.i18n import Text
from tablee.huns.rules import cards, cubes, turn
from tablee.huns.rules import codes as c
from tablee.huns.rules.names import Colour
from tablee.huns.words.situation import DRAWS, Situation
from tablee.huns.words.word import Word, by_id


@dataclass(frozen=True)
class Trigger(Word):
    code: int  # its moment in the rules: see `codes.new_moment`
    example: str  # of what may follow
    openings: dict[str, Text]  # of the card's sentence, for each `who` that it goes with
    decks: tuple[Colour, ...] = ("blue", "red", "green", "black")  # on a raid it lasts for one turn
    has_die: bool = False
    is_on_turn: bool = True  # whoever does the deed is the one whose turn it is
    often: Callable[[Situation], float] | float = 1.0  # how often it comes up in one of its holder's turns
    often_for_others: float = 1.0


@dataclass(frozen=True)
class Who(Word):
    code: int


TRIGGERS: Final[dict[str, Trigger]] = {}
AT_MOMENT: Final[dict[int, Trigger]] = {}
GROUPS: Final[list[tuple[list[str], Callable[[Trigger], bool]]]] = []


def group(fits: Callable[[Trigger], bool]) -> list[str]:
    """The ids of the triggers that fit, which a trigger joins whenever it is added."""
    ids = [id for id, trigger in TRIGGERS.items() if fits(trigger)]
    GROUPS.append((ids, fits))
    return ids


def add_triggers(*triggers: Trigger) -> None:
    for trigger in triggers:
        if trigger.id in TRIGGERS or trigger.code in AT_MOMENT:
            raise TypeError(f"the trigger {trigger.id!r} has the id or the moment of another")
        TRIGGERS[trigger.id] = AT_MOMENT[trigger.code] = trigger
        for ids, fits in GROUPS:
            if fits(trigger):
                ids.append(trigger.id)


_LASTING: Final[tuple[Colour, ...]] = ("blue", "green", "black")


def _when(en: str, fr: str) -> dict[str, Text]:
    return {"you": Text(f"when you {en}", f"quand vous {fr}")}


def after(you: str, other: str, fr: str) -> dict[str, Text]:
    return {
        "you": Text(f"after you {you}", f"après avoir {fr}"),
        "opponent": Text(f"after an opponent {other}", f"après qu’un adversaire a {fr}"),
        "anyone": Text(f"after any player {other}", f"après qu’un joueur, même vous, a {fr}"),
    }


add_triggers(
    Trigger(
        "always",
        "toujours",
        Text(
            "While the card works. A raid works from its activation to the end of that turn.",
            "Tant que la carte agit. Une razzia agit de son activation à la fin de ce tour.",
        ),
        signs="∞",
        code=c.ALWAYS,
        example="wild blue",
        openings={},
    ),
    Trigger(
        "activate",
        "activation",
        Text("When you activate this raid.", "Quand vous activez cette razzia."),
        signs="raid",
        code=c.ACTIVATE,
        example="gain 3 blue",
        openings={},
        decks=("red",),
    ),
    Trigger(
        "game-end",
        "fin-de-partie",
        Text(
            "This treasure scores if its conditions hold at the end.",
            "Ce trésor rapporte si ses conditions sont remplies à la fin.",
        ),
        signs="lead",
        code=c.GAME_END,
        example="most red",
        openings={},
        decks=("yellow",),
    ),
    Trigger(
        "when-die",
        "au-dé",
        Text(
            "Changes what the die that you take counts for, before anything else reads it.",
            "Change la valeur du dé que vous prenez, avant tout autre effet.",
        ),
        signs="die",
        code=c.WHEN_DIE,
        example="more 1",
        openings=_when("take {$die}", "prenez {$die}"),
        has_die=True,
    ),
    Trigger(
        "when-plunder",
        "au-pillage",
        Text("Changes the number of cubes that you plunder.", "Change le nombre de richesses que vous pillez."),
        signs="plunder",
        code=c.WHEN_PLUNDER,
        example="fewer 1, minimum 1",
        openings=_when("plunder{$with}", "pillez{$with}"),
        has_die=True,
    ),
    Trigger(
        "when-draw",
        "à-la-pioche",
        Text("Changes the number of cards that you look at.", "Change le nombre de cartes que vous regardez."),
        signs="draw",
        code=c.WHEN_DRAW,
        example="more 2",
        openings=_when("draw{$with}", "piochez{$with}"),
        has_die=True,
    ),
    Trigger(
        "turn-start",
        "début-de-tour",
        Text("At the start of a turn, before the die is taken.", "Au début d’un tour, avant la prise du dé."),
        signs="dawn",
        code=c.TURN_START,
        example="gain 1 green",
        openings={
            "you": Text("at the start of your {$turn}", "au début de votre {$turn}"),
            "opponent": Text(
                "at the start of an opponent’s {$turn}", "pour chaque adversaire, au début de son {$turn}"
            ),
            "anyone": Text("at the start of any player’s {$turn}", "pour chaque joueur, au début de son {$turn}"),
        },
        decks=_LASTING,
    ),
    Trigger(
        "after-action",
        "après-action",
        Text("After a draw or a plunder.", "Après une pioche ou un pillage."),
        signs="die, check",
        code=c.AFTER_ACTION,
        example="gain 1 any",
        openings=after("draw or plunder{$with}", "draws or plunders{$with}", "pioché ou pillé{$with}"),
        has_die=True,
    ),
    Trigger(
        "after-plunder",
        "après-pillage",
        Text("After a plunder.", "Après un pillage."),
        signs="plunder, check",
        code=c.AFTER_PLUNDER,
        example="steal 1 that",
        openings=after("plunder{$with}", "plunders{$with}", "pillé{$with}"),
        has_die=True,
        often=1 - DRAWS,
        often_for_others=1 - DRAWS,
    ),
    Trigger(
        "after-draw",
        "après-pioche",
        Text("After a draw.", "Après une pioche."),
        signs="draw, check",
        code=c.AFTER_DRAW,
        example="lose 1",
        openings=after("draw{$with}", "draws{$with}", "pioché{$with}"),
        has_die=True,
        often=DRAWS,
        often_for_others=DRAWS,
    ),
    Trigger(
        "after-dispatch",
        "après-expédition",
        Text("After a wagon is dispatched.", "Après l’expédition d’un chariot."),
        signs="dispatch",
        code=cubes.AFTER_DISPATCH,
        is_on_turn=False,
        example="gain 2 any",
        openings=after("dispatch a wagon", "dispatches a wagon", "expédié un chariot"),
        often=lambda situation: 0.2 + 0.04 * min(6, situation.carried),
        often_for_others=0.32,
    ),
    Trigger(
        "after-raid",
        "après-razzia",
        Text("After a raid is activated.", "Après l’activation d’une razzia."),
        signs="raid, check",
        code=turn.AFTER_RAID,
        example="gain 2 red",
        openings=after("activate a raid", "activates a raid", "activé une razzia"),
        often=lambda situation: 0.1 + 0.2 * min(3.0, situation.ready),
        often_for_others=0.2,
        decks=_LASTING,
    ),
    Trigger(
        "after-fill",
        "après-remplissage",
        Text("After a mercenary or a curse is filled.", "Après qu’un mercenaire ou un fléau a été rempli."),
        signs="fill",
        code=cards.AFTER_FILL,
        is_on_turn=False,
        example="gain 1 plentiful",
        openings=after(
            "fill a mercenary or a curse", "fills a mercenary or a curse", "rempli un mercenaire ou un fléau"
        ),
        often=lambda situation: 0.05 + 0.15 * min(3.0, situation.unfilled),
        often_for_others=0.12,
    ),
    Trigger(
        "after-accept",
        "après-acceptation",
        Text("After a curse is accepted.", "Après qu’un fléau a été accepté."),
        signs="curse, check",
        code=turn.AFTER_ACCEPT,
        is_on_turn=False,
        example="gain 2 black",
        openings=after("accept a curse", "accepts a curse", "accepté un fléau"),
        often=0.07,
        often_for_others=0.07,
        decks=_LASTING,
    ),
    Trigger(
        "after-flee",
        "après-fuite",
        Text("After a curse is fled.", "Après qu’un fléau a été fui."),
        signs="curse, flee",
        code=turn.AFTER_FLEE,
        is_on_turn=False,
        example="steal-each 1 any",
        openings=after("flee a curse", "flees a curse", "fui un fléau"),
        often=0.02,
        often_for_others=0.02,
        decks=_LASTING,
    ),
    Trigger(
        "once-filled",
        "une-fois-rempli",
        Text("Once, when this mercenary is filled.", "Une seule fois, quand ce mercenaire est rempli."),
        signs="fill, ①",
        code=c.ONCE_FILLED,
        is_on_turn=False,
        example="lift",
        openings={"you": Text("once filled", "dès qu’il est rempli")},
        decks=("green",),
    ),
    Trigger(
        "use",
        "à-volonté",
        Text(
            "When you choose to: once a round, on your own turn, before or after your action.",
            "Quand vous le voulez\u00a0: une fois par manche, à votre tour, avant ou après votre action.",
        ),
        signs="use",
        code=c.USE,
        example="reroll",
        openings={"you": Text("once a round, on your turn", "une fois par manche, à votre tour et à votre gré")},
        decks=("blue", "green"),
        often=lambda situation: situation.players / c.TURNS,
    ),
)
WHEN: Final = group(lambda each: c.WHEN_DIE <= each.code <= c.WHEN_DRAW)
AFTER: Final = group(lambda each: "opponent" in each.openings)
WITH_DIE: Final = group(lambda each: each.has_die)
ACTING: Final = group(lambda each: each.code == c.ACTIVATE or each.code > c.WHEN_DRAW)

WHO: Final = by_id(
    Who(
        "you",
        "vous",
        Text(
            "The player whose camp holds the card. For a curse, its victim.",
            "Le joueur dont le camp contient la carte. Pour un fléau, sa victime.",
        ),
        "",
        c.YOU,
    ),
    Who(
        "opponent",
        "adversaire",
        Text("Any other player. The effects still go to you.", "Tout autre joueur. Les effets restent pour vous."),
        "opponent",
        c.OPPONENT,
    ),
    Who("anyone", "tous", Text("Either.", "L’un ou l’autre."), "everyone", c.YOU | c.OPPONENT),
)


def triggers_of(deck: Colour) -> list[str]:
    return [id for id, trigger in TRIGGERS.items() if deck in trigger.decks]
