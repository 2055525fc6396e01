"""What the Top That! pages ask for, answered in the browser."""

import datetime
from functools import partial

from tablee.browser import Request, needs_server
from tablee.tables import Tables
from tablee.topthat.hosting import _answers
from tablee.topthat.hosting._recording import recording_of_file
from tablee.topthat.stacking.judge import as_stars


async def answer(tables: Tables, request: Request) -> object:
    query = request.query
    stars = as_stars(query.get("stars", "full"))
    match request.route:
        case "GET", "topthat", "puzzles":
            return _answers.path(stars)
        case "GET", "topthat", "daily", day:
            return _answers.daily(datetime.date.fromisoformat(day), stars)
        case "GET", "topthat", "solutions":
            return _answers.solutions([value for name, value in request.pairs if name == "card"], stars)
        case "GET", "topthat", "faults":
            return _answers.faults(query["card"], query["stack"], stars)
        case "GET", "topthat", "hint":
            return _answers.hint(query["card"], query["stack"], stars)
        case "POST", "topthat", "recordings":
            return await tables.workload.for_page(partial(recording_of_file, request.body))
    raise needs_server()
