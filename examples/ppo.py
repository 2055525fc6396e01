"""Trains a Huns bot for two players by self-play, with PPO on `huns.Batch`. From this folder:

pip install .. numpy torch
python ppo.py
tablee huns arena ppo:Trained casual --games 400
tablee serve --bot PPO=ppo:Trained
"""

import argparse
import time
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from tablee import huns

MODEL = Path(__file__).with_suffix(".pt")
FIRST_SEED = 10**12  # far from the seeds of any match
GAMES, STEPS, MINIBATCH, WIDTH = 256, 64, 1024, 128
RATE, TRACE, CLIP, ENTROPY = 1.5e-3, 0.9, 0.2, 0.01
POINT = 0.1  # what a point of final lead is worth, beside 1 for a win


class Network(nn.Module):
    """Gives each action's log-probability, and the position's value for the seat to move."""

    def __init__(self, usual: Tensor, actions: int) -> None:
        """`usual` is each entry's size when it is not zero. An entry that is always zero is not read."""
        super().__init__()
        self.read = usual.nonzero()[:, 0]
        self.scale = 1 / usual[self.read]
        self.layers = nn.Sequential(
            *(nn.Linear(len(self.read), WIDTH), nn.ReLU()),
            *(nn.Linear(WIDTH, WIDTH), nn.ReLU()),
            nn.Linear(WIDTH, actions + 1),
        )

    def inputs(self, observations: Tensor) -> Tensor:
        return torch.from_numpy(observations.numpy().take(self.read, axis=1))  # quicker than PyTorch's own

    def forward(self, inputs: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        out = self.layers(inputs.float().mul_(self.scale))
        return torch.where(masks, out[:, 1:], -1e4).log_softmax(1), out[:, 0]


class Trained:
    """For two players and the standard pack, as it was trained."""

    def choose(self, game: huns.Game) -> int:
        mask = torch.zeros(game.action_count, dtype=torch.bool)
        mask[game.legal_actions()] = True
        observation = torch.from_numpy(np.asarray(game.observation(game.to_move or 0)))
        network = load()
        with torch.no_grad():
            return int(network(network.inputs(observation[None]), mask[None])[0].argmax())


@cache
def load() -> Network:
    torch.set_num_threads(1)
    usual, actions, weights = torch.load(MODEL)
    network = Network(usual, actions)
    network.load_state_dict(weights)
    return network


def shared(array: memoryview) -> Tensor:
    """The batch's own memory, which each step writes over."""
    return torch.from_numpy(np.asarray(array))


def drawn(weights: Tensor) -> Tensor:
    """An action for each row. It is `torch.multinomial`, with one random number a row and not one an action."""
    totals = weights.cumsum(1)
    return torch.searchsorted(totals, (1 - torch.rand(len(totals), 1)) * totals[:, -1:])[:, 0]


def usual_sizes(batch: huns.Batch) -> Tensor:
    """From random play, which also leaves the games at different stages."""
    observations, masks = shared(batch.observations), shared(batch.masks)
    totals, counts = torch.zeros(2, observations.shape[1])
    for _ in range(600):
        batch.step(drawn(masks.float()))
        totals += observations.abs().sum(0)
        counts += observations.count_nonzero(0)
    return totals / counts.clamp(min=1)


@torch.no_grad()
def play(network: Network, batch: huns.Batch) -> list[Tensor]:
    """The network plays both seats. Returns inputs, masks, actions, log-probabilities, advantages and returns."""
    observations, masks, to_move = map(shared, (batch.observations, batch.masks, batch.to_move))
    rewards, scores, done = map(shared, (batch.rewards, batch.scores, batch.done))
    steps = []
    for _ in range(STEPS):
        inputs = network.inputs(observations)
        logs, values = network(inputs, masks)
        actions = drawn(logs.softmax(1))
        side = 1 - 2 * to_move  # rewards and values are counted for seat 0, and times this for the seat to move
        before = inputs, masks.clone(), actions, logs.gather(1, actions[:, None])[:, 0], side
        batch.step(actions)
        steps.append((*before, values * side, rewards[:, 0] + POINT * (scores[:, 0] - scores[:, 1]), ~done))
    *taken, sides, values, paid, goes_on = map(torch.stack, zip(*steps, strict=True))

    returns = torch.empty_like(values)
    later = network(network.inputs(observations), masks)[1] * (1 - 2 * to_move)
    for step in reversed(range(STEPS)):
        returns[step] = paid[step] + goes_on[step] * later
        later = TRACE * returns[step] + (1 - TRACE) * values[step]
    return [each.flatten(0, 1) for each in (*taken, (returns - values) * sides, returns * sides)]


def learn(network: Network, optimiser: torch.optim.Optimizer, played: list[Tensor]) -> None:
    for rows in torch.randperm(GAMES * STEPS).split(MINIBATCH):
        inputs, masks, actions, old_logs, advantages, returns = (each.index_select(0, rows) for each in played)
        logs, values = network(inputs, masks)
        ratios = (logs.gather(1, actions[:, None])[:, 0] - old_logs).exp()
        advantages = (advantages - advantages.mean()) / advantages.std()
        gain = torch.min(ratios * advantages, ratios.clamp(1 - CLIP, 1 + CLIP) * advantages).mean()
        entropy = -(logs.softmax(1) * logs).sum(1).mean()
        optimiser.zero_grad()
        (nn.functional.mse_loss(values, returns) - gain - ENTROPY * entropy).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()


def train(minutes: float) -> None:
    began, decisions = time.monotonic(), 0
    torch.manual_seed(1)
    torch.set_flush_denormal(True)
    batch = huns.Batch(GAMES, players=2, seed=FIRST_SEED)
    usual, actions = usual_sizes(batch), batch.game(0).action_count
    network = Network(usual, actions)
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    while (spent := (time.monotonic() - began) / 60 / minutes) < 1:
        optimiser.param_groups[0]["lr"] = RATE * (1 - spent)
        learn(network, optimiser, play(network, batch))
        decisions += GAMES * STEPS
        print(f"\r{spent:.0%} of the time, {decisions:,} decisions", end="", flush=True)
    torch.save((usual, actions, network.state_dict()), MODEL)
    print(f"\nSaved {MODEL.name}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--minutes", type=float, default=10)
    train(parser.parse_args().minutes)
