"""The Gymnasium environment."""

import operator
from typing import Any, Protocol, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from tablee.adapters._render import RENDER_MODES, checked_mode, rendered
from tablee.adapters._spaces import Actions, Bytes, observation_box
from tablee.huns import Game, Pack
from tablee.huns.engine import OurBot, Probe, rewards
from tablee.lab import BotError, enter

ITERATIONS = 100  # for an opponent that searches; counted, so that a seed gives the same episode


class Bot(Protocol):
    def choose(self, game: Game, /) -> SupportsIndex: ...


Opponent = str | type | Bot


class SoloEnv(gymnasium.Env[Bytes, SupportsIndex]):
    """One learner, in a seat drawn for each episode. It is asked only when it has a choice."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, players: int = 2, opponent: Opponent = "normal", pack: Pack | None = None, render_mode: str | None = None
    ) -> None:
        self.render_mode = checked_mode(render_mode)
        self.game = Game(players, 0, pack)
        self.seat = 0
        self.action_space = Actions(self.game.action_count)
        self.observation_space = observation_box(Probe(self.game))
        self._bot = _bot(opponent, 0)
        self._opponent = opponent
        self._is_running = False

    def set_opponent(self, opponent: Opponent) -> None:
        """From the next episode on."""
        _bot(opponent, 0)
        self._opponent = opponent

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Bytes, dict[str, Any]]:
        super().reset(seed=seed)
        deal, bot, seat = map(int, self.np_random.integers([1 << 62, 1 << 62, self.game.players]))
        self.game, self.seat = Game(self.game.players, deal, self.game.pack), seat
        self._bot = _bot(self._opponent, bot)
        self._play_to_a_choice()
        self._is_running = True
        return self._observed()

    def step(self, action: SupportsIndex) -> tuple[Bytes, float, bool, bool, dict[str, Any]]:
        """An action outside the mask ends the episode as a loss."""
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("no episode is under way: call reset()")
        game = self.game
        if operator.index(action) not in game.legal_actions():
            self._is_running = False
            observation, info = self._observed()
            return observation, -1 / (game.players - 1), True, False, info | {"illegal_action": True}
        game.apply(action)
        self._play_to_a_choice()
        self._is_running = not game.is_over
        observation, info = self._observed()
        if game.is_over:
            info["scores"] = game.scores()
        return observation, rewards(game.players, game.winners())[self.seat], game.is_over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Never empty: once the game is over, a vector environment still wants an action, and ignores it."""
        mask = np.zeros(self.game.action_count, np.bool_)
        mask[self.game.legal_actions() or 0] = True
        return mask

    def render(self) -> Any:
        """The table as the learner sees it."""
        return rendered(self.render_mode, Probe(self.game), self.seat)

    def _play_to_a_choice(self) -> None:
        game = self.game
        while (seat := game.to_move) is not None:
            legal = game.legal_actions()
            if seat == self.seat and len(legal) > 1:
                return
            if isinstance(self._bot, OurBot):
                game.apply(self._bot.choose(game))
            elif len(legal) == 1:
                game.apply(legal[0])
            else:  # as in the arena, another's bot can neither see hidden cards nor change the game
                game.apply(self._bot.choose(game.redeal(seat, self.np_random.integers(1 << 30))))

    def _observed(self) -> tuple[Bytes, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self.action_masks().astype(np.int8)}
        return np.frombuffer(self.game.observation(self.seat), np.int8), info


def _bot(opponent: Opponent, seed: int) -> Bot:
    if not isinstance(opponent, str | type):
        if not callable(getattr(opponent, "choose", None)):
            raise TypeError(
                f"opponent is a bot's name, its class, or has a method choose(game), unlike {opponent!r:.60}"
            )
        return opponent
    try:
        made: Bot = enter(opponent, seed, None, ITERATIONS)
    except BotError as error:
        raise ValueError(str(error)) from None
    return made
