"""What the games and the tables share. Internal: its names may change."""
