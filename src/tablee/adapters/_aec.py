"""The PettingZoo environment."""

import operator
import secrets
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from tablee.adapters._render import RENDER_MODES, checked_mode, rendered
from tablee.adapters._spaces import Bytes, observation_box
from tablee.core.rng import Rng
from tablee.huns import Game, Pack
from tablee.huns.engine import Probe, rewards

_INT8 = np.dtype(np.int8)


class HunsEnv(AECEnv):  # type: ignore[misc]
    """The agent `player_0` has seat 0, and so on. One agent may take several steps in a row."""

    metadata = {"name": "tablee_huns_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, players: int = 2, pack: Pack | None = None, render_mode: str | None = None) -> None:
        super().__init__()
        sample = Game(players, 0, pack)
        self.render_mode = checked_mode(render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(sample.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._pack = sample.pack
        self._fields = Probe(sample).fields
        self._seeds = Rng(secrets.randbits(64))
        self._game: Game | None = None
        # So that a loop begun before `reset` gets as far as being told to call it.
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]

        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(sample.action_count) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observation_box(Probe(sample)),
                action_mask=spaces.Box(0, 1, (sample.action_count,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> Game:
        """The game under way, for bots and for the names of actions. Only `step` may change it."""
        if self._game is None:
            raise RuntimeError("there is no game yet: call reset() first")
        return self._game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals `Game(players, seed)`. The last seed given also settles the games of later resets that have none."""
        if seed is None:
            seed = self._seeds.below(1 << 30) << 30 | self._seeds.below(1 << 30)
        else:
            self._seeds = Rng(~operator.index(seed))
        self._game = Game(len(self.possible_agents), seed, self._pack)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self.agent_selection = self.possible_agents[Probe(self.game).seat]
        if self.render_mode == "human":
            self.render()

    def step(self, action: SupportsIndex | None) -> None:
        """An action that is not legal raises `IllegalAction` and changes nothing."""
        game = self.game
        if game.is_over:
            if not self.agents:
                raise RuntimeError("every agent has left this game: call reset()")
            self._was_dead_step(action)
            return
        game.apply(action)  # type: ignore[arg-type]
        seat = game.to_move
        if seat is None:
            self._pay(game)
        else:
            self.agent_selection = self.possible_agents[seat]
        if self.render_mode == "human":
            self.render()

    def _pay(self, game: Game) -> None:
        self.rewards = dict(zip(self.agents, rewards(game.players, game.winners()), strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)
        self.infos = {agent: {"score": score} for agent, score in zip(self.agents, game.scores(), strict=True)}
        self.agent_selection = self.agents[0]

    def observe(self, agent: str) -> dict[str, Bytes]:
        probe, seat = Probe(self.game), self._seats.get(agent)
        if seat is None:
            raise ValueError(f"no agent is named {agent!r:.60}; the agents are: {', '.join(self.possible_agents)}")
        return {
            "observation": np.frombuffer(probe.observation(seat), _INT8),
            "action_mask": np.frombuffer(probe.action_mask(seat), _INT8),
        }

    def fields(self, observation: Bytes) -> dict[str, Bytes]:
        """The parts of an `observation` array by name, each in its own shape. They share its memory."""
        return {each.name: observation[each.start : each.stop].reshape(each.shape) for each in self._fields}

    def render(self) -> str | None:
        """The table as the selected agent sees it."""
        return rendered(self.render_mode, Probe(self.game), self._seats[self.agent_selection])

    def close(self) -> None:
        """There is nothing to release."""
