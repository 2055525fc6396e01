"""Top That! at a table: its match, and the replay of its record."""
