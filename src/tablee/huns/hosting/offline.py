"""What the Huns pages ask for, answered in the browser. Designers' packs need a server."""

from functools import partial

from tablee.browser import Request, needs_server
from tablee.core.match import Json
from tablee.core.record_file import labels_in
from tablee.core.work import Job, Work
from tablee.huns import standard_pack, tutorial
from tablee.huns.hosting import _analysis
from tablee.huns.hosting._pack_options import EARLIER
from tablee.huns.hosting._record_file import check_replay, line_of, record_in
from tablee.huns.hosting.match import RULES
from tablee.huns.views.pack import view_of_pack
from tablee.tables import Tables
from tablee.tables.work.workload import Need


async def answer(tables: Tables, request: Request) -> object:
    match request.route:
        case "GET", "huns", "tutorial":
            return tutorial.play()
        case "GET", "huns", "cards":
            return RULES.material(RULES.setup(int(request.query["players"]), {}, 0, {}))
        case "GET", "huns", "packs", "standard":
            return view_of_pack(standard_pack(), None)
        case "GET", "huns", "packs", pack_id if pack_id in EARLIER:
            return view_of_pack(standard_pack(EARLIER[pack_id]), pack_id)
        case "GET", "huns", "recordings", table_id:
            return await tables.from_record(table_id, _recording)
        case "POST", "huns", "recordings":
            return await tables.workload.for_page(partial(_recording_of_file, request.body))
        case "POST", "huns", "analysis", "curve" | "valuation" | "continuation" as job:
            return await tables.workload.for_page(partial(getattr(_analysis, job), request.json()), Need.ANALYSIS)
        case "POST", "huns", "analysis", "review":
            if request.query.get("start") != "false":
                tables.reviews.start(request.body.decode(), "", partial(_review, request.json()))
            return tables.reviews.state(request.body.decode())
    raise needs_server()


async def _review(line: Json) -> Job[Json]:
    return partial(_analysis.review, line)


def _recording(record: Json) -> Json:
    line, names, steps = line_of(record), labels_in(record, "names"), [step["events"] for step in record["steps"]]
    return {"material": RULES.material(record), "names": names, "bots": line["bots"], "steps": steps, "line": line}


def _recording_of_file(content: bytes) -> Work[Json]:
    """Nothing here can check the shapes of a file's events, so the page is given those of its replay."""
    record = record_in(content)
    yield from check_replay(record)
    return _recording({**record, "steps": (yield from _analysis.steps(line_of(record)))})
