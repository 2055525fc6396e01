"""The registry: the one place outside a game's folder that names it."""

from typing import NamedTuple


class Game(NamedTuple):
    """Modules are named, not imported, so that a command loads only the game that it needs."""

    name: str
    match: str  # the module that holds `RULES`
    operations: tuple[str, ...] = ()  # the modules that declare its own
    workshop_operations: tuple[str, ...] = ()  # a designer's: a browser loads them on demand, and never for a guest
    own_bots: str | None = None  # the module that holds `WithOwnBots`: its rules, with those of `serve --bot`
    commands: str | None = None  # the module that holds the group `commands`
    help: str = ""  # that group's line in `tablee --help`
    title: str = ""  # in alerts


GAMES = [
    Game(
        "huns",
        "tablee.huns.table.match",
        operations=(
            "tablee.huns.table.operations",
            "tablee.huns.analysis.operations",
            "tablee.huns.puzzles.operations",
            "tablee.huns.room_pack.operations",
            "tablee.huns.pictures.operations",
        ),
        workshop_operations=("tablee.huns.workshop.operations",),
        own_bots="tablee.huns.table.own_bots",
        commands="tablee.huns.workshop.commands",
        help="Pit Huns bots against each other, and measure a pack.",
        title="Huns",
    ),
    Game(
        "topthat",
        "tablee.topthat.table.match",
        operations=("tablee.topthat.table.operations", "tablee.topthat.solo", "tablee.topthat.lessons.operations"),
        commands="tablee.topthat.commands",
        help="Solve Top That! cards and judge stacks.",
        title="Top That!",
    ),
]
