"""Sharing people fairly among tables."""

from collections.abc import Mapping, Sequence
from itertools import count
from random import Random


def share_out(members: Sequence[str], screens: Mapping[str, int], most: int, chance: Random) -> list[list[str]]:
    """As few tables as can be, as even as can be, in a random order. Those who share a screen stay together."""
    by_screen: dict[object, list[str]] = {}
    for member in sorted(members):
        by_screen.setdefault(screens.get(member, member), []).append(member)
    groups = [group[at : at + most] for group in by_screen.values() for at in range(0, len(group), most)]
    chance.shuffle(groups)
    groups.sort(key=len, reverse=True)
    for number in count(-(-len(members) // most)):
        tables: list[list[str]] = [[] for _ in range(number)]
        for group in groups:
            min(tables, key=len).extend(group)
        if all(len(table) <= most for table in tables):
            break
    return sorted(tables, key=len, reverse=True)
