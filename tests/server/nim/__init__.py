"""Nim: take one to three sticks; whoever takes the last wins. A whole game, in one folder."""
