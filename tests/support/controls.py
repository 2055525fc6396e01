"""How a test decides its tables' seeds, and speaks to a server's process."""

import mmap
import random

SEED, SKIPPED_MS, STOPPED_MS = range(3)


def shared_numbers(path):
    """A file as a list of integers, which another process sees change at once."""
    with open(path, "r+b") as file:
        return memoryview(mmap.mmap(file.fileno(), 0)).cast("q")


class Seeds:
    """Gives each table a generator that depends only on the test's seed and on how many tables came before it."""

    def __init__(self, seed_of_test):
        self._seed_of_test = seed_of_test
        self._tables = {}

    def __call__(self, table_id):
        if table_id not in self._tables:
            seed = self._seed_of_test()
            self._tables[table_id] = (seed, sum(each == seed for each, _ in self._tables.values()))
        return random.Random(str(self._tables[table_id]))
