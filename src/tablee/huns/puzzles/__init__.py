"""Puzzles of one turn: score the most. The book is read only when a puzzle is asked for."""
