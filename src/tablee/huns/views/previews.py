"""What each legal action would do. Where it can, a preview tries the action on a copy, so that the two agree."""

from tablee.huns.packs.numbering import faces
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import adjusted, applies, cause, pending_card, pending_seat, take_out
from tablee.huns.rules.cubes import free_slots
from tablee.huns.rules.effects import next_effect, would_act
from tablee.huns.rules.flow import answer
from tablee.huns.rules.legal import fillable, list_legal
from tablee.huns.rules.names import COLOURS
from tablee.huns.rules.score import score
from tablee.huns.rules.state import State
from tablee.huns.rules.turn import wanted
from tablee.huns.shapes import AllLoaded, Preview, Words
from tablee.huns.views.board import changes_by_card, standings_of
from tablee.huns.views.loading import ALL, loads
from tablee.huns.words.kinds import Acting
from tablee.huns.words.text import effect_text


def preview_of(state: State, action: int) -> Preview:
    """`answer` stops short of every chance step and of the next card in a deck, so no secret can show here."""
    name = state.pack.action_names[action]
    verb = name.partition(" ")[0]
    preview: Preview = {"action": name}
    if verb in ("end", "curse") or state.ask == c.ASK_WAGON:
        return preview
    after = _answered(state, action)
    if verb in ("draw", "plunder"):
        _die(preview, state, after, verb == "draw")
    elif verb in ("load", "fill", "return"):
        _placing(preview, state, after, action)
    elif verb in ("raid", "use"):
        _card(preview, state, after)
    elif state.ask >= c.ASK_SETUP:
        _choice(preview, state, after)
    if verb == "option":
        preview["says"] = _option(state, after.branch)
    if verb in ("keep", "load", "fill"):
        preview["points"] = _gain(state, after) if preview.get("completes", True) else 0
    if verb in ("accept", "flee"):
        _answer_to_curse(preview, state, after)
    if verb == "load" and preview["fits"] > 1:
        preview["all"] = _all_loaded(state, action)
    if verb in ("draw", "plunder", "load", "fill", "raid", "accept", "flee"):
        preview["sets_off"] = _set_off(state, after)
    return preview


def _gain(before: State, after: State) -> int:
    return score(after, after.camps[before.seat]) - score(before, before.camps[before.seat])


def _answer_to_curse(preview: Preview, state: State, after: State) -> None:
    """The curse already lies in the camp, so both answers are compared with the camp without it."""
    spared = state.copy()
    take_out(spared, state.curse)
    preview["points"] = _gain(spared, after)
    before, now = (standings_of(each)[state.seat].cards for each in (spared, after))
    idle = ("used", "discarded")
    pairs = zip(before, now, strict=False)
    preview["stops"] = [new["id"] for old, new in pairs if new["off"] and not old["off"] and new["status"] not in idle]


def _all_loaded(state: State, action: int) -> AllLoaded:
    after, has_choice = state.copy(), False
    for _ in loads(after, action):
        has_choice |= after.hand < state.hand and len(list_legal(after)) > 1
        answer(after, action)
        after.ask = c.ASK_PLACE
    completes = len(after.camps[state.seat].dispatched) > len(state.camps[state.seat].dispatched)
    return {
        "action": state.pack.action_names[action] + (ALL if has_choice else ""),
        "count": state.hand - after.hand,
        "completes": completes,
        "points": _gain(state, after) if completes else 0,
        "sets_off": _set_off(state, after),
    }


def _die(preview: Preview, state: State, after: State, draws: bool) -> None:
    colour = after.die_colour
    changes: list[tuple[int, int]] = []
    face = state.supply.dice[colour]
    value = adjusted(state, c.WHEN_DIE, colour, face, changes)
    due = wanted(state, colour, value, draws, changes)
    if draws:
        preview["colour"], preview["count"] = COLOURS[colour], after.to_draw
    else:
        _handful(preview, after, after.hand)
    preview["face"] = face
    preview["changes"] = changes_by_card(state, changes)
    preview["short"] = due - preview["count"]


def _handful(preview: Preview, after: State, count: int) -> None:
    camp, colour = after.camps[after.seat], after.colour
    free_by_colour = [free_slots(after, camp, index, colour) for index in range(len(camp.wagons))]
    preview["colour"], preview["count"] = COLOURS[colour], count
    preview["fits"] = min(count, max(free_by_colour, default=0) if camp.is_under(c.ONE_WAGON) else sum(free_by_colour))
    preview["fillable"] = [after.pack.cards[card].id for card in camp.cards if fillable(after, camp, card, colour)]
    if (curse := cause(after, camp, c.NO_LOAD, colour)) != c.NONE:
        preview["barred"] = after.pack.cards[curse].id


def _placing(preview: Preview, state: State, after: State, action: int) -> None:
    camp = state.camps[state.seat]
    preview["colour"] = COLOURS[state.colour]
    if action == c.RETURN:
        preview["count"] = state.hand
    elif action < state.pack.unload:
        preview["count"] = 1
        preview["fits"] = min(state.hand, free_slots(state, camp, action - c.LOAD, state.colour))
        preview["completes"] = len(after.camps[state.seat].dispatched) > len(camp.dispatched)
    else:
        card = action - state.pack.fill
        preview["count"] = c.size(after.laid[card] - state.laid[card])
        preview["surplus"] = state.hand - preview["count"] - after.hand
        preview["completes"] = after.status[card] != state.status[card]


def _choice(preview: Preview, state: State, after: State) -> None:
    """Where the effect has more to ask, this shows the answers that bring most."""
    is_last = after.ask == c.NONE
    while c.ASK_COLOUR <= after.ask < c.CHANCE_ROLL:
        after = max((_answered(after, action) for action in list_legal(after)), key=_haul)
    returned = sum(after.supply.reserve) - sum(state.supply.reserve)
    if after.hand:
        _handful(preview, after, after.hand)
    elif returned and after.colour != c.NONE:
        preview["colour"], preview["count"] = COLOURS[after.colour], returned
    elif returned and is_last:
        preview["surplus"] = returned
    if is_last and (points := _gain(state, after)):
        preview["points"] = points


def _haul(after: State) -> tuple[int, int]:
    """The cubes in hand, then the room for them."""
    camp = after.camps[after.seat]
    wagons = range(len(camp.wagons)) if after.hand else ()
    return after.hand, sum(free_slots(after, camp, index, after.colour) for index in wagons)


def _option(state: State, branch: int) -> Words:
    card = faces(state.pack)[state.source]
    rule = state.pack.cards[state.source]
    effect = (rule.others if branch else rule.effects)[state.step - 1]
    return {"en": effect_text(card, effect, "en"), "fr": effect_text(card, effect, "fr")}


def _answered(state: State, action: int) -> State:
    after = state.copy()
    answer(after, action)
    return after


def _card(preview: Preview, state: State, after: State) -> None:
    """Of a raid to activate or a card to use."""
    card = state.pack.card_numbers[preview["action"].partition(" ")[2]]
    rule = state.pack.cards[card]
    preview["count"] = 0
    if rule.trigger not in (c.ACTIVATE, c.USE):
        preview["wasted"] = state.phase == c.AFTER_DIE and c.WHEN_DIE <= rule.trigger <= c.AFTER_DRAW
    elif would_act(state, state.camps[state.seat], card):
        branches: list[tuple[Acting, Acting | None]] = list(zip(rule.effects, rule.others, strict=True))
        preview["count"] = sum(max(each.brings(state, state.seat) for each in pair if each) for pair in branches)
        if preview["count"] and len(branches) == 1 and not branches[0][1]:
            _room_for_haul(preview, after.copy(), branches[0][0].steals)
    else:
        preview["wasted"] = True


def _room_for_haul(preview: Preview, after: State, steals: bool) -> None:
    """For the colour that has most room. A theft hurts even if its cubes fit nowhere."""
    next_effect(after)
    hauls: list[Preview] = []
    for action in list_legal(after):
        hauls.append({"action": preview["action"]})
        _choice(hauls[-1], after, _answered(after, action))
    best = max(hauls, key=lambda haul: (haul.get("fits", 0), len(haul.get("fillable", ())), "barred" in haul))
    preview["fits"], preview["fillable"] = best.get("fits", 0), best.get("fillable", [])
    if "barred" in best:
        preview["barred"] = best["barred"]
    if not (preview["fits"] or preview["fillable"] or steals):
        preview["wasted"] = True


def _set_off(state: State, after: State) -> list[str]:
    cards = []
    for entry in sorted(after.pending):
        card, camp = pending_card(after, entry), after.camps[pending_seat(after, entry)]
        if entry not in state.pending and applies(after, camp, card, after.die_colour, after.die_value):
            cards.append(after.pack.cards[card].id)
    return cards
