"""What tables and rooms have in common while they are in memory: changing, being kept, and who is there."""
