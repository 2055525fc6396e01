"""One table in memory: its state, its past, its timers and its devices."""
