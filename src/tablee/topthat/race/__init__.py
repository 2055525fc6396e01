"""The rules of the race, on times that come in as data."""
