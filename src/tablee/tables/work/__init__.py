"""The one queue of background work, and what waits on it."""
