"""What the Huns pages show with no seat: the tutorial, the road, the list of cards, a day's par, and a table's pack."""

from functools import partial
from typing import Annotated

from annotated_types import Ge, Le

from tablee.core.match import Json
from tablee.huns import tutorial
from tablee.huns.road.shapes import RoadSeed, RoadStage
from tablee.huns.road.stages import stages_of
from tablee.huns.rules.names import PLAYERS
from tablee.huns.table.match import RULES
from tablee.huns.table.pack_options import EARLIER, pack_of
from tablee.huns.table.par import par
from tablee.huns.table.shapes import Par
from tablee.huns.tutorial.shapes import Tutorial
from tablee.huns.views.pack import view_of_pack
from tablee.huns.views.shapes import Material, PackView
from tablee.operations import Call, Encoded, operation
from tablee.operations.limits import Rate

READINGS = Rate(400, 2, "Too many packs. Wait a moment.")
PARS = Rate(60, 1, "Too many days. Wait a moment.")

Players = Annotated[int, Ge(PLAYERS[0]), Le(PLAYERS[-1])]


@operation("GET huns/tutorial")
async def show_huns_tutorial(call: Call) -> Encoded[Tutorial]:
    return await call.constant(tutorial.play)


@operation("GET huns/road")
async def list_huns_stages(call: Call, seed: RoadSeed) -> list[RoadStage]:
    return stages_of(seed)


@operation("GET huns/cards")
async def list_huns_cards(call: Call, players: Players = 4) -> Encoded[Material]:
    return await call.constant(_cards, players)


@operation("GET huns/packs/{id}", droppable=True, public=True)
async def show_huns_pack(call: Call, id: str) -> Encoded[PackView]:
    if id == "standard" or id in EARLIER:
        own = None if id == "standard" else id
        return await call.constant(_view, own, own)
    call.spend(READINGS)
    return await call.work(partial(_view, await call.tables.packs.read(id), id))


@operation("GET huns/par/{day}", droppable=True)
async def show_huns_par(call: Call, day: str) -> Encoded[Par]:
    options = RULES.options({"daily": day})
    call.spend(PARS)
    return await call.work(partial(par, options))


def _cards(players: int) -> Material:
    return RULES.material(RULES.setup(players, {}, 0, {}))


def _view(given: Json | str | None, id: str | None) -> PackView:
    return view_of_pack(pack_of(given), id)
