"""Card text in English."""

from typing import Final

from tablee.huns.words.text.wording import Change, Measured, Opening, Wording


def _after(you: str, other: str) -> Opening:
    return Opening(f"after you {you}", f"after an opponent {other}", f"after any player {other}")


def _in_camp(thing: str) -> Measured:
    return Measured(
        f"you have {{bound}} {thing}[s]",
        f"you have no {thing}s",
        f"you have the most {thing}s",
        f"for each {thing} in your camp",
    )


ENGLISH: Final = Wording(
    colours={"blue": "blue", "red": "red", "green": "green", "black": "black", "yellow": "yellow"},
    die_colours={"blue": "blue", "red": "red", "green": "green", "black": "black", "yellow": "yellow"},
    decks={"blue": "equipment cards", "green": "mercenaries", "yellow": "treasures"},
    openings={
        "when-die": Opening("when you take {die}"),
        "when-plunder": Opening("when you plunder{die}"),
        "when-draw": Opening("when you draw{die}"),
        "turn-start": Opening(
            "at the start of your {turn}", "at the start of an opponent’s {turn}", "at the start of any player’s {turn}"
        ),
        "after-action": _after("draw or plunder{die}", "draws or plunders{die}"),
        "after-plunder": _after("plunder{die}", "plunders{die}"),
        "after-draw": _after("draw{die}", "draws{die}"),
        "after-dispatch": _after("dispatch a wagon", "dispatches a wagon"),
        "after-raid": _after("activate a raid", "activates a raid"),
        "after-fill": _after("fill a mercenary or a curse", "fills a mercenary or a curse"),
        "after-accept": _after("accept a curse", "accepts a curse"),
        "after-flee": _after("flee a curse", "flees a curse"),
    },
    stash_colour=Measured(
        "your stash holds {bound} {colour} cube[s]",
        "your stash holds no {colour} cubes",
        "your stash holds the most {colour} cubes",
        "for each {colour} cube in your stash",
    ),
    measures={
        "each-colour": Measured(
            "your stash holds {bound} full set[s] of the five colours",
            "a colour is missing from your stash",
            "your stash holds the most full sets of the five colours",
            "for each full set of the five colours in your stash",
        ),
        "zones": Measured(
            "you have cubes in {bound} zone[s] of your stash",
            "your stash is empty",
            "you have cubes in the most stash zones",
            "for each zone of your stash that holds cubes",
        ),
        "one-zone": Measured(
            "your fullest stash zone holds {bound} cube[s]",
            "your stash is empty",
            "you have the most cubes in a single stash zone",
            "for each cube in your fullest stash zone",
        ),
        "wagons": Measured(
            "you have dispatched {bound} wagon[s]",
            "you have dispatched no wagons",
            "you have dispatched the most wagons",
            "for each wagon you have dispatched",
        ),
        "equipment": _in_camp("equipment card"),
        "raids": _in_camp("raid"),
        "treasures": _in_camp("treasure"),
        "mercenaries": Measured(
            "you have {bound} filled [mercenary|mercenaries]",
            "you have no filled mercenaries",
            "you have the most filled mercenaries",
            "for each filled mercenary in your camp",
        ),
        "curses": Measured(
            "{bound} [curse is|curses are] working on you",
            "no curse is working on you",
            "you have the most curses working on you",
            "for each curse working on you",
        ),
        "fled": Measured(
            "you have fled {bound} curse[s]",
            "you have never fled",
            "you have fled the most curses",
            "for each curse you have fled",
        ),
    },
    picks={
        "any": "{n} cube[s] of any [colour|one colour]",
        "that": "{n} cube[s] of that die’s colour",
        "plentiful": "{n} cube[s] of a colour that the reserve has most of",
    },
    changes={
        "more": Change("it counts {n} higher", "take {n} more cube[s]", "look at {n} more card[s]"),
        "fewer": Change("it counts {n} lower", "take {n} cube[s] fewer", "look at {n} card[s] fewer"),
        "minimum": Change("it counts at least {n}", "take at least {n} cube[s]", "look at {n} card[s] or more"),
        "maximum": Change("it counts at most {n}", "take at most {n} cube[s]", "look at {n} card[s] [only|at most]"),
    },
    effects={
        "gain": "gain {cubes}{scale}",
        "gain-die": "pick a die on the table and, leaving it there, gain its value in its colour",
        "curser-gains": "the player who cursed you gains {cubes}{scale}",
        "steal": "steal {cubes} from one opponent{scale}",
        "steal-each": "steal {cubes} from each opponent{scale}",
        "lose": "lose {n} cube[s] from your wagons",
        "wild": "your {all} cubes fit any wagon slot",
        "extra-wagons": "you keep {n} extra wagon[s]",
        "no-theft": "nobody can steal from you",
        "switch-off": "your {decks} are switched off",
        "no-raids": "you cannot activate raids",
        "one-wagon": "each handful of cubes may go on one wagon only",
        "blind-wagons": "your new wagons come from the top of the pile, while it lasts",
        "no-load": "you cannot put {either} cubes on wagons",
    },
    phrases={
        "and": " and ",
        "or": " or ",
        "then": ", then ",
        "if": "if {}",
        "and-if": " and ",
        "scores": "scores {}",
        "at-least": "at least {}",
        "at-most": "at most {}",
        "ties": "{} (ties count)",
        "minimum": ", but at least {}",
        "maximum": ", but at most {}",
        "cap": ", {} at most",
        "cubes": "{n} {colour} cube[s]",
        "same-colour": "name a colour and steal {n} cube[s] of it from each opponent{scale}",
        "no-score": ", and no treasure scores for you",
        "with": " with {}",
        "any-die": "a die",
        "valued-die": "a {n}",
        "coloured-die": "the {colour} die",
        "exact-die": "a {colour} {n}",
        "last-die": "the round’s last die",
        "turn": "turn",
        "first-turn": "first turn in each round",
        "if-die": "the die counts {n}",
        "if-colour": "the die is {colour}",
        "if-last-die": "it is the round’s last turn",
        "if-first-turn": "it is the active player’s first turn in the round",
        "if-your-first-turn": "it is your first turn in the round",
    },
)
