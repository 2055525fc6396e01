"""What a server hands its tables: a clock and workers."""
