"""What a table, the server and the command line are handed."""
