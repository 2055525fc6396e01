"""A game's record: its format, its steps, replay and undo."""
