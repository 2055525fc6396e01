"""The HTTP routes that every game shares."""
