"""The OpenSpiel game, its states and its observers."""

from collections.abc import Callable
from typing import Any, Final

import numpy as np
import pyspiel

from tablee.adapters._bounds import most_chance_steps, most_decisions
from tablee.adapters._resample import other_history
from tablee.adapters._rewards import results
from tablee.adapters._text import describe
from tablee.adapters._trail import FIRST_CARD, Trail
from tablee.core.rng import Rng
from tablee.huns import Game, Pack, load_pack
from tablee.huns.packs.numbering import numbered, original
from tablee.huns.rules import codes as c
from tablee.huns.rules.flow import advance
from tablee.huns.rules.names import PLAYERS
from tablee.huns.rules.numbered_pack import NumberedPack
from tablee.huns.rules.state import State, new_state
from tablee.huns.views.observation import Encoder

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
        checked = Game(params["players"], 0, pack)
        in_play = numbered(checked.pack, checked.players)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(in_play.action_names),
            max_chance_outcomes=FIRST_CARD + len(in_play.cards) + len(in_play.slots),
            num_players=in_play.players,
            min_utility=-1 / (in_play.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=most_decisions(in_play),
        )
        super().__init__(GAME_TYPE, info, params)
        self.pack = in_play

    def new_initial_state(self) -> "HunsState":
        state = new_state(self.pack)
        advance(state)
        return HunsState(self, state)

    def max_chance_nodes_in_history(self) -> int:
        return most_chance_steps(self.pack)

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> "Observer":
        if isinstance(iig_obs_type, dict):  # OpenSpiel leaves out a type that was not given
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ValueError(f"tablee_huns takes no observation parameters, not {params}")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise ValueError("tablee_huns is observed only as one player sees it: public_info, and SINGLE_PLAYER")
        return Observer(self.pack, kind.perfect_recall)

    def __reduce__(self) -> tuple[Any, ...]:
        return HunsGame, (self.get_parameters(), original(self.pack))


class HunsState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: HunsGame, state: State) -> None:
        super().__init__(game)
        self.trail = Trail(state)

    def current_player(self) -> int:
        state = self.trail.state
        return state.seat if state.ask < c.CHANCE_ROLL else _TERMINAL if state.ask == c.OVER else _CHANCE

    def is_terminal(self) -> bool:
        return self.trail.state.ask == c.OVER

    def returns(self) -> list[float]:
        return results(self.trail.state)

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
        for action in other_history(self.trail, history, player_id, Rng(int(rng() * 2**53))):
            twin.apply_action(action)
        return twin

    def _legal_actions(self, player: int) -> list[int]:
        return self.trail.state.legal

    def _apply_action(self, action: int) -> None:
        self.trail.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        pack = self.trail.state.pack
        card = action - FIRST_CARD
        wagon = card - len(pack.cards)
        if action < 0 or (wagon >= len(pack.slots) if player == _CHANCE else action >= len(pack.action_names)):
            raise ValueError(f"there is no action {action}")
        if player != _CHANCE:
            return pack.action_names[action]
        return f"roll {action + 1}" if card < 0 else f"card {pack.cards[card].id}" if wagon < 0 else f"wagon {wagon}"

    def __str__(self) -> str:
        return describe(self.trail.state, range(self.num_players()))


class Observer:
    """With perfect recall there is a string and no tensor."""

    def __init__(self, pack: NumberedPack, perfect_recall: bool) -> None:
        self._encoder = Encoder(pack)
        self.tensor = None if perfect_recall else np.zeros(self._encoder.size, np.float32)
        self.dict = {
            field.name: self.tensor[field.start : field.stop].reshape(field.shape)
            for field in self._encoder.fields
            if self.tensor is not None
        }

    def set_from(self, state: HunsState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = np.frombuffer(self._encoder.encode(state.trail.state, player), np.int8)

    def string_from(self, state: HunsState, player: int) -> str:
        if self.tensor is None:
            return state.trail.recall[player]
        return f"seen by seat {player}\n{describe(state.trail.state, [player])}"
