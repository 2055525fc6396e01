"""Random PettingZoo games for tests."""

import random


def steps(env, seed=0):
    """Yields the selected agent before each decision, and once at the end."""
    rng = random.Random(seed)
    while legal := env.game.legal_actions():
        yield env.agent_selection
        env.step(rng.choice(legal))
    yield env.agent_selection
