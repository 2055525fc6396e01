"""What a seat is shown. A view is built up from what that seat may see, never cut down from the state."""

from collections.abc import Sequence
from typing import Final, get_args

from tablee.huns.packs.numbering import original
from tablee.huns.rules import codes as c
from tablee.huns.rules.names import COLOURS
from tablee.huns.rules.numbered_pack import NumberedPack
from tablee.huns.rules.state import State
from tablee.huns.views import board
from tablee.huns.views._unavailable import unavailable
from tablee.huns.views.previews import previews_of
from tablee.huns.views.shapes import (
    CardFace,
    ConditionFace,
    EffectFace,
    Material,
    Question,
    QuestionKind,
    RuleQuestion,
    View,
)
from tablee.huns.words import Card
from tablee.huns.words.kinds import open_question
from tablee.huns.words.phrase import Phrase
from tablee.huns.words.text import card_text
from tablee.huns.words.word import Word

_KINDS: Final[tuple[QuestionKind, ...]] = get_args(RuleQuestion)


class Views:
    """The views of one state, which must not change meanwhile. They share their public part."""

    def __init__(self, state: State, standings: list[board.Standing] | None = None, can_undo: bool = False) -> None:
        standings = standings or board.standings_of(state)
        over = state.ask == c.OVER
        self._state = state
        self._can_undo = can_undo
        self._public: View = {
            **board.board_of(state, standings),
            "to_move": None if over else state.seat,
            "question": None if over else _question(state),
            "drawn": [],
            "previews": [],
            "unavailable": [],
            "can_undo": False,
            "last_round": None if over else next(iter(board.endings(state)), None),
            "outcome": board.outcome_of(state, standings) if over else None,
        }

    def of(self, seats: Sequence[int]) -> View:
        state = self._state
        if self._public["to_move"] not in seats:
            return self._public
        return {
            **self._public,
            "drawn": [state.pack.cards[card].id for card in state.drawn],
            "previews": previews_of(state),
            "unavailable": unavailable(state),
            "can_undo": self._can_undo,
        }


def question_name(state: State) -> QuestionKind:
    return _KINDS[state.ask] if state.ask <= c.ASK_EITHER else open_question(state)


def _question(state: State) -> Question:
    ask = state.ask
    card, colour, count = state.source, c.NONE, 0
    if ask == c.ASK_DIE and state.extras:
        card = state.extras[0]
    elif ask == c.ASK_KEEP:
        colour, count = state.deck, len(state.drawn)
    elif ask in (c.ASK_VICTIM, c.ASK_ANSWER):
        card = state.curse
    elif ask == c.ASK_PLACE:
        colour, count = state.colour, state.hand
    elif ask == c.ASK_WAGON:
        card = board.wagon_giver(state)
    elif ask in (c.ASK_SEAT, c.ASK_OWN_WAGON, c.ASK_FACE, c.ASK_ZONE):
        colour, count = state.colour, state.count
    elif ask in (c.ASK_SETUP, c.ASK_COLOUR, c.ASK_TABLE_DIE):
        count = state.count
    return {
        "kind": question_name(state),
        "seat": state.seat,
        "card": board.card_id(state, card),
        "colour": None if colour == c.NONE else COLOURS[colour],
        "count": count,
        "index": state.vacancy if ask == c.ASK_WAGON else None,
    }


def material(pack: NumberedPack) -> Material:
    return {
        "players": pack.players,
        "cards": [card_face(card) for card in original(pack).cards(pack.players)],
        "wagons": [board.wagon_face(pack, wagon) for wagon in range(len(pack.slots))],
    }


def card_face(card: Card) -> CardFace:
    face: CardFace = {
        "id": card.id,
        "deck": card.deck,
        "names": {"en": card.name("en"), "fr": card.name("fr")},
        "text": {"en": card_text(card, "en"), "fr": card_text(card, "fr")},
        "picture": card.picture,
        "min_players": card.min_players,
        "slots": card.slots,
        "slot_colour": card.slot_colour,
        "trigger": card.trigger,
        "who": card.who,
        "conditions": [_condition_face(each) for each in card.conditions],
        "effects": [_effect_face(each) for each in card.effects],
    }
    if card.text("en") and not card.is_only_text:
        face["wording"] = {"en": card.text("en"), "fr": card.text("fr")}
    return {**face, "flavour": card.flavour} if card.flavour else face


def _condition_face(each: Phrase) -> ConditionFace:
    face: ConditionFace = {
        "word": each.id,
        "amount": each.amount,
        "colours": [*each.named],
        "measure": _id(each.measure),
    }
    if each.amounts[1:]:
        face["also"] = list(each.amounts[1:])
    return face


def _effect_face(each: Phrase) -> EffectFace:
    face: EffectFace = {
        "word": each.id,
        "amount": each.amount,
        "colours": list(each.named),
        "pick": _id(each.pick),
        "per": _id(each.measure),
        "cap": each.cap,
    }
    if each.otherwise is not None:
        face["otherwise"] = _effect_face(each.otherwise)
    return face


def _id(word: Word | None) -> str | None:
    return None if word is None else word.id
