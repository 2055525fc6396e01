"""What people may do at a table."""
