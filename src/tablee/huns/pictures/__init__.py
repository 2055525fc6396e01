"""The pictures that people put on their cards, as a home keeps them."""
