"""The OpenSpiel game, its states and its observers."""

from collections.abc import Callable
from typing import Any, Final

import numpy as np
import pyspiel

from tablee.core.rng import Rng
from tablee.huns import Game, Pack, load_pack
from tablee.huns.engine import PLAYERS, Trail, rewards

_CHANCE: Final = int(pyspiel.PlayerId.CHANCE)
_TERMINAL: Final = int(pyspiel.PlayerId.TERMINAL)
_DEFAULTS: Final = {"players": 2, "pack": ""}

GAME_TYPE: Final = pyspiel.GameType(
    short_name="tablee_huns",
    long_name="Huns (Tablée)",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=PLAYERS[-1],
    min_num_players=PLAYERS[0],
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


class HunsGame(pyspiel.Game):  # type: ignore[misc]
    """`pack` stands in for the file that the parameter of that name would give."""

    def __init__(self, params: dict[str, Any] | None = None, pack: Pack | None = None) -> None:
        params = {**_DEFAULTS, **(params or {})}
        if pack is None and params["pack"]:
            pack = load_pack(params["pack"])
        game = Game(params["players"], 0, pack)
        outcomes, chance_steps, decisions = Trail.undealt(game).bounds()
        info = pyspiel.GameInfo(
            num_distinct_actions=game.action_count,
            max_chance_outcomes=outcomes,
            num_players=game.players,
            min_utility=-1 / (game.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=decisions,
        )
        super().__init__(GAME_TYPE, info, params)
        self.pack = game.pack
        self._sample = game
        self._chance_steps = chance_steps

    def new_initial_state(self) -> "HunsState":
        return HunsState(self, Trail.undealt(self._sample))

    def max_chance_nodes_in_history(self) -> int:
        return self._chance_steps

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> "Observer":
        if isinstance(iig_obs_type, dict):  # OpenSpiel leaves out a type that was not given
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ValueError(f"tablee_huns takes no observation parameters, not {params}")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise ValueError("tablee_huns is observed only as one player sees it: public_info, and SINGLE_PLAYER")
        return Observer(Trail.undealt(self._sample), kind.perfect_recall)

    def __reduce__(self) -> tuple[Any, ...]:
        return HunsGame, (self.get_parameters(), self.pack)


class HunsState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: HunsGame, trail: Trail) -> None:
        super().__init__(game)
        self.trail = trail

    def current_player(self) -> int:
        seat = self.trail.to_move
        return seat if seat is not None else _TERMINAL if self.trail.is_over else _CHANCE

    def is_terminal(self) -> bool:
        return self.trail.is_over

    def returns(self) -> list[float]:
        return rewards(self.num_players(), self.trail.winners())

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self.current_player() != _CHANCE:
            raise ValueError("this is not a chance node")
        outcomes = self.trail.outcomes()
        return [(outcome, 1 / len(outcomes)) for outcome in outcomes]

    def resample_from_infostate(self, player_id: int, rng: Callable[[], float]) -> "HunsState":
        """A state that this player cannot tell from this one, with a whole history of its own."""
        if not 0 <= player_id < self.num_players():
            raise ValueError(f"players go from 0 to {self.num_players() - 1}; there is no player {player_id}")
        history = [(step.player == _CHANCE, step.action) for step in self.full_history()]
        twin: HunsState = self.get_game().new_initial_state()
        for action in self.trail.other_history(history, player_id, Rng(int(rng() * 2**53))):
            twin.apply_action(action)
        return twin

    def _legal_actions(self, player: int) -> list[int]:
        return self.trail.legal

    def _apply_action(self, action: int) -> None:
        self.trail.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self.trail.name(action, by_chance=player == _CHANCE)

    def __str__(self) -> str:
        return self.trail.describe(range(self.num_players()))


class Observer:
    """With perfect recall there is a string and no tensor."""

    def __init__(self, sample: Trail, perfect_recall: bool) -> None:
        self.tensor = None if perfect_recall else np.zeros(sample.fields[-1].stop, np.float32)
        self.dict = {
            field.name: self.tensor[field.start : field.stop].reshape(field.shape)
            for field in sample.fields
            if self.tensor is not None
        }

    def set_from(self, state: HunsState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = np.frombuffer(state.trail.observation(player), np.int8)

    def string_from(self, state: HunsState, player: int) -> str:
        if self.tensor is None:
            return state.trail.recall[player]
        return f"seen by seat {player}\n{state.trail.describe([player])}"
