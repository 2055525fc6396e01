"""The pack that a table plays: the standard one or its host's, less the cards that are banned."""

import json
from functools import lru_cache
from typing import Any, Final, get_args

from tablee.core.i18n import Language
from tablee.core.match import Json, Refused
from tablee.huns.packs import EDITIONS, Pack, PackError, standard_pack
from tablee.huns.packs.french import in_french
from tablee.huns.packs.pack import MIN_WAGONS
from tablee.huns.rules.names import COLOURS, DECKS, PLAYERS

EARLIER: Final = {f"standard-{edition}": edition for edition in EDITIONS[:-1]}  # by the id that a table gives
MAX_BANNED: Final = 200  # so that the longest ids still fit in one message
_MAX_ID: Final = 60


def pack_options(given: Json) -> dict[str, Any]:
    pack, banned = given.get("pack"), given.get("banned", [])
    if not isinstance(pack, str | None):
        raise Refused("bad_options", "pack must be an uploaded pack's id, standard-1, or null for the standard pack.")
    if not isinstance(banned, list) or not all(isinstance(each, str) and len(each) <= _MAX_ID for each in banned):
        raise Refused("bad_options", "banned must be a list of cards' ids.")
    if len(banned) > MAX_BANNED:
        raise Refused("bad_options", f"A table bans {MAX_BANNED} cards at most.")
    return {"pack": pack, "banned": list(dict.fromkeys(banned))}


@lru_cache(maxsize=16)
def _read(text: str) -> Pack:
    """Each change in a lobby checks its pack again."""
    return Pack(json.loads(text))


def pack_of(given: Json | str | None) -> Pack:
    """A stored pack, an earlier edition by its id, or else the standard one."""
    if given is None or isinstance(given, str):
        return standard_pack(EARLIER.get(given or "", EDITIONS[-1]))
    try:
        return _read(json.dumps(given))
    except PackError as error:
        raise Refused("no_pack", f"This version cannot read the stored pack: {error.problems[0]}") from None


def checked_pack(options: Json) -> Pack:
    """The whole pack, or `Refused` if it cannot be played with its bans. `options` holds any uploaded pack itself."""
    pack = pack_of(options.get("pack"))
    banned = options.get("banned", [])
    cards = {card.id: card for card in pack.cards(PLAYERS[-1], unplayable=True)}
    known = {row["id"] for row in pack.to_json()["cards"]}
    if unknown := [each for each in banned if each not in known]:
        raise Refused("bad_options", f"The pack has no card {unknown[0]!r} to ban.")
    if unplayable := [cards[each] for each in pack.unplayable if each not in banned]:
        listed = ", ".join(f"{card.name('en')!r} ({card.id})" for card in unplayable)
        names = {language: ", ".join(card.name(language) for card in unplayable) for language in get_args(Language)}
        message = f"A card that is only text can be printed but not played. Ban {listed}."
        raise Refused("text_only_card", message, names=names)
    stocked = {card.deck for card in pack.cards(PLAYERS[0]) if card.id in known and card.id not in banned}
    if empty := [deck for colour, deck in zip(COLOURS, DECKS, strict=True) if colour not in stocked]:
        decks = ", ".join(empty)
        message = f"These decks need a playable card for {PLAYERS[0]} players: {decks}."
        raise Refused("empty_deck", message, names={"en": decks, "fr": in_french(decks)})
    if len(pack.wagons) < MIN_WAGONS:
        raise Refused("few_wagons", f"A game needs {MIN_WAGONS} wagons, and this pack has {len(pack.wagons)}.")
    return pack


def pack_in_play(options: Json) -> Pack:
    pack = checked_pack(options)
    return pack.without(options["banned"]) if options.get("banned") else pack
