"""A card's text, written from its words so that the two cannot disagree."""

from functools import lru_cache

from tablee.core.i18n import Language, Text, Translator
from tablee.huns.words.card import Card
from tablee.huns.words.kinds import Acting, Condition, Effect, Modifier, Scoring
from tablee.huns.words.phrase import Phrase, listed
from tablee.huns.words.triggers import TRIGGERS, WHEN


@lru_cache(maxsize=4096)
def card_text(card: Card, language: Language) -> str:
    """What the card does, in whole sentences. Its name, deck and slots are left to the card's face."""
    if card.is_only_text:
        return card.text(language)
    say = Translator("tablee.huns.words", language)
    effects = [effect for effect in card.effects if not isinstance(effect, Scoring)]
    points = listed(say, [_clause(say, card, each) for each in card.effects if isinstance(each, Scoring)], "and")
    conditions = list(card.conditions)
    opening = _opening(say, card, conditions)
    clauses = [_clause(say, card, condition) for condition in conditions]
    proviso = say("if", clauses=f" {say('and-if')} ".join(clauses)) if clauses else ""
    if card.trigger == "game-end":
        return _sentence(f"{points} {proviso}".strip() if points else say("scores", proviso=proviso))
    span = say("this-turn") if card.deck == "red" and card.trigger != "activate" else ""
    if card.trigger == "always":
        sentences = [[span, _clause(say, card, effect)] for effect in effects]
    elif card.trigger in WHEN and effects:
        sentences = [[span, opening, proviso, _changes(say, card)]]
    else:
        sentences = [[span, opening, proviso, _deeds(say, card, effects)]] if effects else []
    if points:
        sentences.append([say("if-it-works", deck=card.deck, points=points)])
    return " ".join(_sentence(", ".join(filter(None, parts))) for parts in sentences)


def effect_text(card: Card, effect: Phrase, language: Language) -> str:
    """One half of "this or that"."""
    return _sentence(_clause(Translator("tablee.huns.words", language), card, effect))[:-1]


def news_text(effect: Phrase, news: Text, values: dict[str, int], language: Language) -> str:
    """The page fills in the player's name."""
    say = Translator("tablee.huns.words", language)
    return say(news, **{**effect.values(say), **values, "name": "{name}"})


def _clause(say: Translator, card: Card, phrase: Phrase) -> str:
    return phrase.clause(say, card.trigger, card.who)


def _deeds(say: Translator, card: Card, effects: list[Effect]) -> str:
    text = link = ""
    for effect in effects:
        clause = _clause(say, card, effect)
        if effect.otherwise is not None:
            clause = say("either", this=clause, that=_clause(say, card, effect.otherwise))
        text = say(link, this=text, that=clause) if link else clause
        link = "in-exchange" if isinstance(effect, Acting) and effect.is_cost and effect.otherwise is None else "then"
    return say("you-may", deeds=text) if card.trigger == "use" else text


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
        faces = listed(say, [say("face", n=each) for each in value.amounts], "or") if value else ""
        numbers = value.values(say)["numbers"] if value else ""
        die = say(form, faces=faces, numbers=numbers, colour=colour.values(say)["dice"] if colour else "")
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
