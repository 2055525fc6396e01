"""All the tables: opening them, and what is done for them unasked or by a worker."""
