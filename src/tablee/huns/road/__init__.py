"""The road to the Khan: a run of short games, each with a twist."""
