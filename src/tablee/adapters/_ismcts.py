"""OpenSpiel's information-set Monte Carlo tree search, as a bot for `Game`."""

import math
import operator
import secrets
import time
from typing import Final, SupportsIndex

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from tablee.adapters._spiel import HunsGame, HunsState
from tablee.core.rng import Generator, QuickRng, Rng
from tablee.huns import Game
from tablee.huns.engine import Trail, rewards

_UCT_C: Final = 1.0
_FEWEST: Final = 2  # the first simulation only opens the root


class _Playouts(mcts.Evaluator):  # type: ignore[misc]
    """What `mcts.RandomRolloutEvaluator` does, inside the engine: one uniformly random game to the end."""

    def __init__(self, rng: Generator) -> None:
        self._rng = rng

    def evaluate(self, state: HunsState) -> list[float]:
        game = state.trail.game(self._rng)
        game.play_out(self._rng.below(1 << 30))
        return rewards(game.players, game.winners())

    def prior(self, state: HunsState) -> list[tuple[int, float]]:
        legal = state.trail.legal
        return [(action, 1 / len(legal)) for action in legal]


class IsmctsBot:
    """Searches each decision for `seconds` of CPU time or `iterations` simulations, whichever ends first.

    With neither it takes 1 s. `simulations` and `decisions` count all its searches; a lone action needs none.
    """

    def __init__(
        self,
        seed: SupportsIndex | None = None,
        *,
        seconds: float | None = None,
        iterations: int | None = None,
        uct_c: float = _UCT_C,
    ) -> None:
        for name, budget in (("seconds", seconds), ("iterations", iterations)):
            if budget is not None and not 0 < budget < math.inf:
                raise ValueError(f"{name} must be a finite number above 0, not {budget}")
        self._seconds = seconds or (math.inf if iterations else 1.0)
        self._iterations = iterations or math.inf
        self._uct_c = uct_c
        seeds = Rng(secrets.randbits(64) if seed is None else operator.index(seed))
        self._rng = QuickRng(seeds.below(1 << 30))
        self._random_state = np.random.RandomState(seeds.below(1 << 30))
        self._spiel: HunsGame | None = None
        self.simulations = 0
        self.decisions = 0

    def choose(self, game: Game) -> int:
        """A legal action. The game is unchanged."""
        deadline = time.process_time() + self._seconds
        legal = game.legal_actions()
        if not legal:
            raise ValueError("the game is over, so there is no action to choose")
        if len(legal) == 1:
            return legal[0]
        if self._spiel is None or self._spiel.pack is not game.pack or self._spiel.num_players() != game.players:
            self._spiel = HunsGame({"players": game.players}, game.pack)
        spiel = self._spiel

        def world() -> HunsState:
            # Information states start at this decision, so no history has to be played again.
            return HunsState(spiel, Trail.as_seen(game, self._rng))

        # The loop of `ISMCTSBot.run_search`, which has no clock of its own.
        bot = ismcts.ISMCTSBot(spiel, _Playouts(self._rng), self._uct_c, 0, random_state=self._random_state)
        start = world()
        root = bot.create_new_node(start)
        done = 0
        while done < _FEWEST or (done < self._iterations and time.process_time() < deadline):
            bot.run_simulation(world())
            done += 1
        self.simulations += done
        self.decisions += 1
        actions, odds = zip(*bot.get_final_policy(start, root), strict=True)
        return int(self._random_state.choice(actions, p=odds))
