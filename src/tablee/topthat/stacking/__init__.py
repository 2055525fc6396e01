"""The pieces, how they stack, and whether a stack is right for a card."""
