"""A card's text, written from its words so that the two cannot disagree."""

from functools import lru_cache

from tablee.core.i18n import Language, Translator
from tablee.huns.words.card import Card
from tablee.huns.words.kinds import Condition, Modifier
from tablee.huns.words.phrase import listed
from tablee.huns.words.triggers import TRIGGERS, WHEN


@lru_cache(maxsize=4096)
def card_text(card: Card, language: Language) -> str:
    """What the card does, in whole sentences. Its name, deck and slots are left to the card's face."""
    if written := card.text(language):
        return written
    say = Translator("tablee.huns.words", language)
    effects = [effect.clause(say, card.trigger, card.who) for effect in card.effects]
    if card.trigger == "always":
        return " ".join(map(_sentence, effects))
    conditions = list(card.conditions)
    opening = _opening(say, card, conditions)
    clauses = [condition.clause(say, card.trigger, card.who) for condition in conditions]
    proviso = say("if", clauses=f" {say('and-if')} ".join(clauses)) if clauses else ""
    if card.trigger == "game-end":
        return _sentence(say("scores", proviso=proviso))
    outcome = _changes(say, card) if card.trigger in WHEN else f", {say('then')} ".join(effects)
    return _sentence(", ".join(part for part in (opening, proviso, outcome) if part))


def _opening(say: Translator, card: Card, conditions: list[Condition]) -> str:
    """Removes from `conditions` those that read better as part of the trigger."""

    def absorb(word: str) -> Condition | None:
        found = next((condition for condition in conditions if condition.id == word), None)
        if found:
            conditions.remove(found)
        return found

    trigger = TRIGGERS[card.trigger]
    if not trigger.openings:
        return ""
    opening = trigger.openings[card.who]
    if card.trigger == "turn-start":
        return say(opening, turn=say("first-turn" if absorb("first-turn") else "turn"))
    if not trigger.has_die:
        return say(opening)
    value, colour = absorb("die"), absorb("colour")
    if value or colour:
        form = "coloured-die" if not value else "exact-die" if colour else "valued-die"
        die = say(form, n=value.amount if value else 0, colour=colour.values(say)["dice"] if colour else "")
    else:
        die = say("last-die") if absorb("last-die") else ""
    return say(opening, **{"die": die or say("any-die"), "with": die and f" {say('with')} {die}"})


def _changes(say: Translator, card: Card) -> str:
    """Limits come last, as they do in play."""
    effects = [effect for effect in card.effects if isinstance(effect, Modifier)]
    limits = [effect for effect in effects if effect.limit_text]
    steps = [effect for effect in effects if not effect.limit_text] or [limits.pop(0)]
    first = listed(say, [step.clause(say, card.trigger, card.who) for step in steps], "and")
    return ", ".join([first, *(say(limit.limit_text, n=limit.amount) for limit in limits if limit.limit_text)])


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."
