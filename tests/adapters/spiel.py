"""Random OpenSpiel games for tests."""

import random


def states(game, seed, draws=0.3):
    """One state, as it is before each step and at the end. `draws` is how often a seat draws when it may."""
    rng = random.Random(seed)
    state = game.new_initial_state()
    while not state.is_terminal():
        yield state
        legal = state.legal_actions()
        drawing = [action for action in legal if state.action_to_string(action).startswith("draw")]
        others = [action for action in legal if action not in drawing]
        state.apply_action(rng.choice(drawing if drawing and rng.random() < draws else others))
    yield state


def seen_by(state, seat):
    legal = [] if state.is_chance_node() else state.legal_actions(seat)
    return state.information_state_string(seat), state.observation_string(seat), state.observation_tensor(seat), legal
