"""The options that change a table's set-up: an opening of its host's, or a stage of the road."""

from typing import Any

from tablee.core.checks import Malformed, checked
from tablee.core.match import Json, Refused
from tablee.huns.packs import Pack
from tablee.huns.packs.numbering import numbered
from tablee.huns.records.opening import BadOpening, checked_opening, lay_opening
from tablee.huns.records.shapes import Opening
from tablee.huns.road.shapes import RoadGame
from tablee.huns.road.stages import set_up
from tablee.huns.rules.names import PLAYERS
from tablee.huns.rules.state import new_state
from tablee.huns.table.pack_options import pack_in_play


def opening_option(given: Json) -> dict[str, Any]:
    try:
        return {} if given.get("opening") is None else {"opening": checked_opening(given["opening"])}
    except BadOpening as error:
        raise Refused("bad_options", f"opening: {error}.") from None


def road_option(given: object) -> RoadGame:
    try:
        return checked(RoadGame, given)
    except Malformed as error:
        raise Refused("bad_options", f"road: {str(error).removeprefix('message: ')}.") from None


def pack_and_opening(options: Json) -> tuple[Pack, Opening | None]:
    return set_up(options["road"]) if "road" in options else (pack_in_play(options), options.get("opening"))


def check_opening(pack: Pack, opening: Opening | None) -> None:
    if opening is not None:
        try:
            lay_opening(new_state(numbered(pack, max(PLAYERS[0], len(opening["camps"])))), opening)
        except BadOpening as error:
            raise Refused("bad_options", f"opening: {error}.") from None
