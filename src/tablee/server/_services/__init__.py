"""What a server hands its tables: a clock, workers and the checks on names."""
