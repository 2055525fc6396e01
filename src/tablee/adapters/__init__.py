"""Huns for research libraries. `pettingzoo` and `openspiel` each need the extra of the same name."""
