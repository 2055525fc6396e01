"""Huns, a dice-drafting game for 2 to 4 players."""
