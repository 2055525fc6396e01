"""The Gymnasium environment."""

import operator
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from tablee.adapters._rewards import results
from tablee.adapters._spaces import Bytes, observation_box
from tablee.huns import Game, Pack, make_bot
from tablee.huns.engine import state_of
from tablee.huns.views.observation import encoder_for

ITERATIONS = 100  # for an opponent that searches; counted, so that a seed gives the same episode


class SoloEnv(gymnasium.Env[Bytes, SupportsIndex]):
    """One learner, in a seat drawn for each episode. It is asked only when it has a choice."""

    def __init__(self, players: int = 2, opponent: str = "normal", pack: Pack | None = None) -> None:
        self.game = Game(players, 0, pack)
        self.seat = 0
        self.action_space = gymnasium.spaces.Discrete(self.game.action_count)
        self.observation_space = observation_box(encoder_for(state_of(self.game).pack))
        self._opponent = opponent
        self._bot = make_bot(opponent)
        self._is_running = False

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Bytes, dict[str, Any]]:
        super().reset(seed=seed)
        deal, bot, seat = map(int, self.np_random.integers([1 << 62, 1 << 62, self.game.players]))
        self.game, self.seat = Game(self.game.players, deal, self.game.pack), seat
        self._bot = make_bot(self._opponent, bot, iterations=ITERATIONS)
        self._play_to_a_choice()
        self._is_running = True
        return self._observation(), {}

    def step(self, action: SupportsIndex) -> tuple[Bytes, float, bool, bool, dict[str, Any]]:
        """An action outside the mask ends the episode as a loss."""
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("no episode is under way: call reset()")
        game = self.game
        if operator.index(action) not in game.legal_actions():
            self._is_running = False
            return self._observation(), -1 / (game.players - 1), True, False, {"illegal_action": True}
        game.apply(action)
        self._play_to_a_choice()
        self._is_running = not game.is_over
        info = {"scores": game.scores()} if game.is_over else {}
        return self._observation(), results(state_of(game))[self.seat], game.is_over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        mask = np.zeros(self.game.action_count, np.bool_)
        mask[self.game.legal_actions()] = True
        return mask

    def _play_to_a_choice(self) -> None:
        game = self.game
        while not game.is_over and (game.to_move != self.seat or len(game.legal_actions()) == 1):
            game.apply(self._bot.choose(game))

    def _observation(self) -> Bytes:
        return np.frombuffer(self.game.observation(self.seat), np.int8)
