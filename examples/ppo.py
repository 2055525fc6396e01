"""Trains a Huns bot with sb3-contrib's MaskablePPO. From this folder:

pip install '..[gymnasium]' sb3-contrib
python ppo.py
tablee huns arena ppo:Trained random --games 400
tablee serve --bot PPO=ppo:Trained
"""

from pathlib import Path

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from tablee import huns
from tablee.adapters import gymnasium

MODEL = Path(__file__).with_suffix(".zip")
STEPS = 1_000_000

torch.set_num_threads(1)


class Trained:
    """For two players and the standard pack, as it was trained."""

    def __init__(self) -> None:
        self.model = MaskablePPO.load(MODEL)

    def choose(self, game: huns.Game) -> int:
        mask = np.zeros(game.action_count, bool)
        mask[game.legal_actions()] = True
        observation = np.asarray(game.observation(game.to_move or 0))
        return int(self.model.predict(observation, action_masks=mask, deterministic=True)[0])


if __name__ == "__main__":
    envs = DummyVecEnv([lambda: gymnasium.env(players=2, opponent="random")] * 32)
    model = MaskablePPO("MlpPolicy", envs, n_steps=256, batch_size=512, n_epochs=3, gamma=1.0, seed=1, verbose=1)
    model.learn(STEPS).save(MODEL)
