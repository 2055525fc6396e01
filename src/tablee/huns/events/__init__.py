"""What happens in a game, step by step, as pages are told it."""
