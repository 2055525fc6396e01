"""What each legal action would do. A preview tries the action on a copy, so that the two agree."""

from tablee.huns.packs.numbering import faces
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import adjusted, applies, cause, pending_card, pending_seat, take_out
from tablee.huns.rules.cubes import empty_slots, free_slots
from tablee.huns.rules.effects import next_effect, would_act
from tablee.huns.rules.flow import answer
from tablee.huns.rules.legal import fillable, list_legal
from tablee.huns.rules.names import COLOURS, SYMBOLS
from tablee.huns.rules.score import is_last_round
from tablee.huns.rules.state import Camp, State
from tablee.huns.rules.turn import wanted
from tablee.huns.views.board import changes_by_card, endings, standings_of
from tablee.huns.views.foresight import Foresight, settled_scores
from tablee.huns.views.loading import ALL
from tablee.huns.views.shapes import Gains, Preview, RivalGains, Words
from tablee.huns.words.kinds import Acting
from tablee.huns.words.text import effect_text


def previews_of(state: State) -> list[Preview]:
    scores = settled_scores(state)
    return [_preview(state, action, scores) for action in state.legal]


def gaps(state: State, camp: Camp, index: int) -> int:
    """The cubes that a wagon needs to leave."""
    return max(1, empty_slots(state, camp, index) - camp.slack)


def _room(state: State, camp: Camp, index: int, colour: int) -> int:
    """The cubes of this colour that a wagon takes before it leaves."""
    free = free_slots(state, camp, index, colour)
    return min(free, gaps(state, camp, index)) if camp.slack else free


def _preview(state: State, action: int, scores: list[int]) -> Preview:
    """First what the answer itself does, then all that follows."""
    name = state.pack.action_names[action]
    verb = name.partition(" ")[0]
    preview: Preview = {"action": name}
    sight = Foresight(state)
    after = sight.state
    answer(after, action)
    if verb in ("draw", "plunder"):
        _die(preview, state, after, verb == "draw")
    elif verb == "load":
        _loading(preview, state, after, action, scores)
    elif verb in ("fill", "return"):
        _placing(preview, state, after, action)
    elif verb in ("raid", "use"):
        _card(preview, state, after)
    elif verb == "accept":
        preview["stops"] = _stopped(state, after)
    elif state.ask >= c.ASK_SETUP:
        _choice(preview, state, after)
    if verb == "option":
        preview["says"] = _option(state, after.branch)
    _sequel(preview, sight.follow(), scores)
    return preview


def _sequel(preview: Preview, sight: Foresight, scores: list[int]) -> None:
    state, after = sight.before, sight.state
    cards, now = state.pack.cards, sight.scores(scores)
    if now != scores or sight.departures or any(sight.cubes):
        rivals: list[RivalGains] = [{"seat": seat} for seat in range(len(scores)) if seat != state.seat]
        _gains(preview, sight, state.seat, now[state.seat] - scores[state.seat])
        for rival in rivals:
            _gains(rival, sight, rival["seat"], now[rival["seat"]] - scores[rival["seat"]])
        if rivals := [rival for rival in rivals if len(rival) > 1]:
            preview["rivals"] = rivals
    if sight.surplus:
        preview["surplus"] = sight.surplus
    if sight.completed:
        preview["fills"] = [cards[card].id for card in sight.completed]
    if set_off := sight.acted + _waiting(state, after):
        preview["sets_off"] = [cards[card].id for card in set_off]
    if after.ask == c.OVER:
        preview["ends_game"] = True
    elif not after.hand and after.ask != c.CHANCE_ROLL:
        if after.to_draw and len(after.supply.decks[after.deck]) == 1:
            after.supply.decks[after.deck].clear()  # whichever card it is, it will be played
        if is_last_round(after) and not is_last_round(state):
            preview["last_round"] = endings(after)[0]


def _gains(gains: Gains, sight: Foresight, seat: int, points: int) -> None:
    if points:
        gains["points"] = points
    if sight.cubes[seat]:
        gains["cubes"] = sight.cubes[seat]
    if wagons := [wagon for owner, wagon in sight.departures if owner == seat]:
        gains["dispatches"] = [SYMBOLS[sight.state.pack.symbols[wagon]] for wagon in wagons]


def _waiting(state: State, after: State) -> list[int]:
    """The cards that the move has set off, and that will act after the next choice or chance, as things stand."""
    if not after.pending:
        return []
    earlier = [pending_card(state, entry) for entry in state.pending]
    cards = []
    for entry in sorted(after.pending):
        card, camp = pending_card(after, entry), after.camps[pending_seat(after, entry)]
        if card not in earlier and applies(after, camp, card, after.die_colour, after.die_value):
            cards.append(card)
    return cards


def _stopped(state: State, after: State) -> list[str]:
    """The cards that an accepted curse switches off."""
    spared = state.copy()
    take_out(spared, state.curse)
    before, now = (standings_of(each)[state.seat].cards for each in (spared, after))
    idle = ("used", "discarded")
    pairs = zip(before, now, strict=False)
    return [new["id"] for old, new in pairs if new["off"] and not old["off"] and new["status"] not in idle]


def _loading(preview: Preview, state: State, after: State, action: int, scores: list[int]) -> None:
    """A load is of one cube, but the others follow it if they have nowhere else to go."""
    camp, index = state.camps[state.seat], action - c.LOAD
    fits = min(state.hand, _room(state, camp, index, state.colour))
    preview["colour"], preview["fits"], preview["count"] = COLOURS[state.colour], fits, fits
    preview["completes"] = fits == gaps(state, camp, index)
    if fits > 1 and _has_choice_of_place(after.copy()):
        whole = preview.copy()
        whole["action"] += ALL
        _sequel(whole, Foresight(state).load_all(action), scores)
        preview["all"], preview["count"], preview["completes"] = whole, 1, False


def _has_choice_of_place(state: State) -> bool:
    state.ask = c.ASK_PLACE
    return len(list_legal(state)) > 1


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
        _sending(preview, after)
    preview["face"] = face
    preview["changes"] = changes_by_card(state, changes)
    preview["short"] = due - preview["count"]


def _sending(preview: Preview, after: State) -> None:
    camp = after.camps[after.seat]
    for index, wagon in enumerate(camp.wagons):
        if min(after.hand, _room(after, camp, index, after.colour)) >= gaps(after, camp, index):
            preview["sends"] = SYMBOLS[after.pack.symbols[wagon]]
            return


def _handful(preview: Preview, after: State, count: int) -> None:
    camp, colour = after.camps[after.seat], after.colour
    rooms = [_room(after, camp, index, colour) for index in range(len(camp.wagons))]
    preview["colour"], preview["count"] = COLOURS[colour], count
    preview["fits"] = min(count, max(rooms, default=0) if camp.is_under(c.ONE_WAGON) else sum(rooms))
    preview["fillable"] = [after.pack.cards[card].id for card in camp.cards if fillable(after, camp, card, colour)]
    if (curse := cause(after, camp, c.NO_LOAD, colour)) != c.NONE:
        preview["barred"] = after.pack.cards[curse].id


def _placing(preview: Preview, state: State, after: State, action: int) -> None:
    card = action - state.pack.fill
    preview["colour"] = COLOURS[state.colour]
    preview["count"] = state.hand if action == c.RETURN else c.size(after.laid[card] - state.laid[card])


def _choice(preview: Preview, state: State, after: State) -> None:
    """Where the effect has more to ask, this shows the answers that bring most."""
    while c.ASK_COLOUR <= after.ask < c.CHANCE_ROLL:
        after = max((_answered(after, action) for action in list_legal(after)), key=_haul)
    returned = sum(after.supply.reserve) - sum(state.supply.reserve)
    if after.hand:
        _handful(preview, after, after.hand)
    elif returned and after.colour != c.NONE:
        preview["colour"], preview["count"] = COLOURS[after.colour], returned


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
