"""An uploaded record of Huns, and its steps as the analysis board takes them."""

from tablee.core import record_file
from tablee.core.match import Json
from tablee.core.work import Work
from tablee.huns.records.format import GAME, RULES_VERSION, RecordError, reading, state_of_head
from tablee.huns.records.steps import known_part
from tablee.huns.shapes import Line


def record_in(content: bytes) -> Json:
    return record_file.record_in(content, GAME, RULES_VERSION)


def check_replay(record: Json) -> Work[None]:
    try:
        yield from reading(record, None)
    except RecordError as error:
        raise record_file.damaged(str(error)) from None


def line_of(record: Json) -> Line:
    """Each of its steps must be an object."""
    actions = [known_part(it) if isinstance(it := step.get("action"), dict) else {} for step in record["steps"]]
    lead, bots = state_of_head(record).lead, record_file.labels_in(record, "bots")
    return Line(players=record["players"], lead=lead, pack=record["pack"], bots=bots, actions=actions)
