"""Huns at a table: its match, its options, and what its pages ask for."""
