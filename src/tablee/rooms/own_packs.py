"""A room's own pack for a game: one to start from, and the cards that members add. The game says what they mean.

It is whole in the room's state, so it lasts as long as the room. Each change runs inside `Room.change`.
"""

from dataclasses import replace

from tablee.core.match import Refused
from tablee.rooms._room_state import OwnCard, OwnPack, RoomState
from tablee.tables.tokens import digest

MAX_CARDS = 40
MAX_REMOVED = 400
MAX_SIZE = 200_000  # characters, since the room's row is written whole at each change


def put(state: RoomState, token: str, game: str, id: str, cells: dict[str, str], date_ms: int) -> None:
    """Adds the card, or changes the one with that id. To send it twice changes nothing."""
    member, pack = state.holder(token), state.packs.setdefault(game, OwnPack())
    if id in pack.removed:
        raise Refused("card_removed", "This card has been removed from the room's pack.")
    if (card := _to_change(state, token, pack, id)) is None:
        pack.cards.append(OwnCard(id, member.id, date_ms, date_ms, cells))
    elif card.cells != cells:
        card.cells, card.changed_ms = cells, max(date_ms, card.changed_ms + 1)
    require_space(pack)


def remove(state: RoomState, token: str, game: str, id: str) -> None:
    state.holder(token)
    if (pack := state.packs.get(game)) and (card := _to_change(state, token, pack, id)):
        pack.cards.remove(card)
        pack.removed = [*pack.removed, id][-MAX_REMOVED:]


def start_from(state: RoomState, token: str, game: str, base: str, date_ms: int) -> None:
    """The members' cards stay."""
    state.require_host(token)
    pack = state.packs.setdefault(game, OwnPack())
    if pack.base != base:
        pack.base, pack.chosen_ms = base, max(date_ms, pack.chosen_ms + 1)
    require_space(pack)


def take_in(state: RoomState, other: RoomState) -> None:
    """Joins another copy of the room. The later change wins, and a card that either has removed stays out."""
    for game, theirs in other.packs.items():
        ours = state.packs.get(game, OwnPack())
        removed = list(dict.fromkeys([*ours.removed, *theirs.removed]))
        latest = {it.id: it for it in sorted([*theirs.cards, *ours.cards], key=lambda it: it.changed_ms)}
        cards = sorted((it for it in latest.values() if it.id not in removed), key=lambda it: it.made_ms)
        chosen = max(ours, theirs, key=lambda it: it.chosen_ms)
        state.packs[game] = replace(chosen, cards=cards, removed=removed[-MAX_REMOVED:])
        require_space(state.packs[game])


def edition(pack: OwnPack) -> str:
    """Changes whenever the pack does."""
    return digest(repr((pack.chosen_ms, [(each.id, each.changed_ms) for each in pack.cards])))[:12]


def require_space(pack: OwnPack) -> None:
    size = len(pack.base) + sum(len(name) + len(cell) for card in pack.cards for name, cell in card.cells.items())
    if len(pack.cards) > MAX_CARDS or len(pack.removed) > MAX_REMOVED or size > MAX_SIZE:
        message = f"A room's pack holds {MAX_CARDS} cards by its members, and {MAX_SIZE} characters in all."
        raise Refused("room_pack_full", message)


def _to_change(state: RoomState, token: str, pack: OwnPack, id: str) -> OwnCard | None:
    card = next((each for each in pack.cards if each.id == id), None)
    if card and state.now_called(card.maker) != state.holder(token).id:
        state.require_host(token)
    return card
