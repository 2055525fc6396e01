"""The score to beat in a daily deal. No bot here reads a clock, so every home finds the same one."""

from statistics import median_low

from tablee.core.match import Json, Moment, Move, Occupant, Start
from tablee.core.work import Work
from tablee.huns.bots import make_bot
from tablee.huns.table.match import RULES
from tablee.huns.table.shapes import Par

RIVALS = ("casual:recruiter", "normal:hoarder")  # as the pages seat them, after the player
_LEVEL = "steady"
_GAMES = 5
_MOMENT = Moment(0, [Occupant(), *(Occupant(bot) for bot in RIVALS)])


def par(options: Json) -> Work[Par]:
    """The middle score of a few games in the player's seat, against rivals who reply as they would at the table."""
    scores = []
    for seed in range(_GAMES):
        match, player = RULES.open(RULES.setup(1 + len(RIVALS), options, 0, {})), make_bot(_LEVEL, seed)
        match.act(Start(), _MOMENT)
        while (seat := match.to_move) is not None:
            move, *others = match.legal([seat])
            if others and seat:
                move = yield from match.bot_job(RIVALS[seat - 1], 0)()
            elif others:
                game = match._as_seen(seed)
                move = game.action_name((yield from player.choosing(game)))
            match.act(Move(seat, move), _MOMENT)
        assert match.result is not None
        scores.append(match.result.scores[0])
    return {"points": median_low(scores)}
