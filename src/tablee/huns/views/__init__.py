"""A game in names: the board, each seat's view, events, previews and observations."""
