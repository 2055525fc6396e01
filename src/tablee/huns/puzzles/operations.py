"""A home imports this as it starts, so the puzzles themselves are imported only once one is asked for."""

from functools import partial
from typing import Annotated

from annotated_types import MaxLen

from tablee.huns.analysis.operations import POSITIONS
from tablee.huns.puzzles.shapes import TurnPuzzle, TurnTry
from tablee.operations import Call, Encoded, operation

MAX_MOVES = 200


@operation("GET huns/puzzles/{number}", rate=POSITIONS, droppable=True)
async def show_huns_puzzle(call: Call, number: int) -> Encoded[TurnPuzzle]:
    from tablee.huns.puzzles import solving

    return await call.work(partial(solving.puzzle, number))


@operation("POST huns/puzzles/{number}", rate=POSITIONS, droppable=True)
async def try_huns_puzzle(
    call: Call, number: int, moves: Annotated[list[Annotated[str, MaxLen(200)]], MaxLen(MAX_MOVES)]
) -> Encoded[TurnTry]:
    from tablee.huns.puzzles import solving

    return await call.work(partial(solving.tried, number, moves))
