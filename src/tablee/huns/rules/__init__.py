"""The rules: state, turn order, cubes, chance and score, on small integers."""
