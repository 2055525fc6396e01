"""A card's text, written from its data so that the two cannot disagree."""

import re
from collections.abc import Iterable
from typing import Final

from tablee.core.i18n import Language
from tablee.huns.shapes import ConditionWord, Measure
from tablee.huns.words.text.en import ENGLISH
from tablee.huns.words.text.fr import FRENCH
from tablee.huns.words.text.wording import Measured, Wording
from tablee.huns.words.vocabulary import COLOURS, WHEN, WITH_DIE, Card, Condition, Effect

_WORDINGS: Final[dict[Language, Wording]] = {"en": ENGLISH, "fr": FRENCH}
_OWN_TURN: Final = (*WITH_DIE, "activate", "turn-start", "after-raid")
_MANY: Final = 2


def card_text(card: Card, language: Language) -> str:
    """What the card does, in whole sentences. Its name, deck and slots are left to the card's face."""
    if written := card.text(language):
        return written
    words = _WORDINGS[language]
    if card.trigger == "always":
        return " ".join(_sentence(_effect(words, effect)) for effect in card.effects)
    conditions = list(card.conditions)
    opening = _opening(words, card, conditions)
    clauses = [_condition(words, card, condition) for condition in conditions]
    proviso = words.phrases["if"].format(words.phrases["and-if"].join(clauses)) if clauses else ""
    if card.trigger == "game-end":
        return _sentence(words.phrases["scores"].format(proviso))
    if card.trigger in WHEN:
        outcome = _changes(words, card)
    else:
        outcome = words.phrases["then"].join(_effect(words, effect) for effect in card.effects)
    return _sentence(", ".join(part for part in (opening, proviso, outcome) if part))


def _opening(words: Wording, card: Card, conditions: list[Condition]) -> str:
    """Removes from `conditions` those that read better as part of the trigger."""

    def absorb(word: ConditionWord) -> Condition | None:
        found = next((condition for condition in conditions if condition.word == word), None)
        if found:
            conditions.remove(found)
        return found

    if card.trigger not in words.openings:
        return ""
    template: str = getattr(words.openings[card.trigger], card.who)
    if card.trigger == "turn-start":
        return template.format(turn=words.phrases["first-turn" if absorb("first-turn") else "turn"])
    if card.trigger not in WITH_DIE:
        return template
    value, colour = absorb("die"), absorb("colour")
    if value or colour:
        form = "coloured-die" if not value else "exact-die" if colour else "valued-die"
        die = words.phrases[form].format(n=value and value.amount, colour=colour and _die_colours(words, colour))
    else:
        die = words.phrases["last-die"] if absorb("last-die") else ""
    if card.trigger == "when-die":
        return template.format(die=die or words.phrases["any-die"])
    return template.format(die=die and words.phrases["with"].format(die))


def _condition(words: Wording, card: Card, condition: Condition) -> str:
    if condition.measure is None:
        yours = condition.word == "first-turn" and card.who == "you" and card.trigger in _OWN_TURN
        template = words.phrases["if-your-first-turn" if yours else f"if-{condition.word}"]
        return template.format(n=condition.amount, colour=_die_colours(words, condition))
    measured = _measured(words, condition.measure)
    if condition.word == "most":
        return words.phrases["ties"].format(_agree(measured.most, _MANY))
    if condition.amount == 0:
        return _agree(measured.none, 1)
    bound = words.phrases[condition.word].format(condition.amount)
    return _agree(measured.bounded, condition.amount).format(bound=bound)


def _changes(words: Wording, card: Card) -> str:
    """Limits come last, as they do in play."""
    subject = card.trigger.removeprefix("when-")
    limits = [effect for effect in card.effects if effect.word in ("minimum", "maximum")]
    steps = [effect for effect in card.effects if effect not in limits] or [limits.pop(0)]
    clauses = [_agree(getattr(words.changes[step.word], subject), step.amount).format(n=step.amount) for step in steps]
    return _listed(clauses, words.phrases["and"]) + "".join(
        words.phrases[limit.word].format(limit.amount) for limit in limits
    )


def _effect(words: Wording, effect: Effect) -> str:
    if effect.word == "switch-off":
        decks = _listed((words.decks[deck] for deck in effect.colours), words.phrases["and"])
        note = words.phrases["no-score"] if "yellow" in effect.colours else ""
        return words.effects[effect.word].format(decks=decks) + note
    one_colour_for_all = effect.word == "steal-each" and effect.pick == "any"
    template = words.phrases["same-colour"] if one_colour_for_all else words.effects[effect.word]
    colours = [words.colours[colour] for colour in effect.colours]
    plural = [_agree(colour, _MANY) for colour in colours]
    cubes = words.picks[effect.pick] if effect.pick else words.phrases["cubes"]
    scale = f" {_agree(_measured(words, effect.per).per, 1)}" if effect.per else ""
    text = template.format(
        n=effect.amount,
        cubes=cubes.format(n=effect.amount, colour="".join(colours)),
        scale=scale + (words.phrases["cap"].format(effect.cap) if effect.cap else ""),
        all=_listed(plural, words.phrases["and"]),
        either=_listed(plural, words.phrases["or"]),
    )
    return _agree(text, effect.amount)


def _measured(words: Wording, measure: Measure) -> Measured:
    for colour in COLOURS:
        if colour == measure:
            return Measured(*(form.replace("{colour}", words.colours[colour]) for form in words.stash_colour))
    return words.measures[measure]


def _die_colours(words: Wording, condition: Condition) -> str:
    return _listed((words.die_colours[colour] for colour in condition.colours), words.phrases["or"])


def _listed(items: Iterable[str], conjunction: str) -> str:
    parts = list(items)
    return conjunction.join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def _agree(template: str, number: int) -> str:
    return re.sub(r"\[(?:([^]|]*)\|)?([^]]*)]", lambda forms: forms[2] if number > 1 else forms[1] or "", template)


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."
