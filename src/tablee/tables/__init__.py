"""A table: seats, host, versions and timers."""
