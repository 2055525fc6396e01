"""The registry: the one place outside a game's folder that names it."""

from typing import NamedTuple


class Game(NamedTuple):
    """Modules are named, not imported, so that a command loads only the game that it needs."""

    name: str
    hosting: str  # a package, whose module `match` holds `RULES`
    routes: bool = False  # whether its module `routes` holds a function `routes`
    offline: bool = False  # whether its module `offline` holds `answer`, which stands for those routes in a browser
    commands: str | None = None  # the line in `tablee --help`, if its module `commands` holds a group `commands`
    own_bots: bool = False  # whether its module `own_bots` holds `WithOwnBots`: its rules, with those of `serve --bot`


GAMES = [
    Game(
        "huns",
        "tablee.huns.hosting",
        routes=True,
        offline=True,
        own_bots=True,
        commands="Pit Huns bots against each other, and measure a pack.",
    ),
    Game(
        "topthat",
        "tablee.topthat.hosting",
        routes=True,
        offline=True,
        commands="Solve Top That! cards and judge stacks.",
    ),
]
