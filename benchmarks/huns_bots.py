"""How often `normal` finishes alone in first place against `random` bots, from each seat in turn."""

import time

from tablee import huns

GAMES = 1000


def measure(players: int) -> str:
    wins = decisions = 0
    seconds = 0.0
    for seed in range(GAMES):
        game = huns.Game(players, seed)
        seat = seed % players
        bots = [huns.make_bot("normal" if each == seat else "random", 4 * seed + each) for each in range(players)]
        while (mover := game.to_move) is not None:
            began = time.process_time()
            action = bots[mover].choose(game)
            if mover == seat:
                seconds += time.process_time() - began
                decisions += 1
            game.apply(action)
        wins += game.winners() == [seat]
    return f"{players} players: {wins / GAMES:.1%} of {GAMES} games, {seconds / decisions * 1e6:.0f} µs a decision"


if __name__ == "__main__":
    for count in (2, 3, 4):
        print(measure(count))
