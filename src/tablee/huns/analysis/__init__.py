"""A finished game: its replay, and the analysis board."""
