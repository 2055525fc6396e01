"""Top That!: stack five pieces as a card asks, faster than the others."""
