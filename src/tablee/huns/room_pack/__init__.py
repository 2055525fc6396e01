"""A room's own pack, to which its members add cards."""
