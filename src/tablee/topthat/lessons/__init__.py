"""A class: a set of cards that a room's host gives, each pupil's tries, and the results."""
