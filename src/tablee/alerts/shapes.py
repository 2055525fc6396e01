"""What a page says and is told about alerts."""

from typing import Annotated, Literal

from annotated_types import MaxLen
from typing_extensions import TypedDict

Endpoint = Annotated[str, MaxLen(2048)]

Kind = Literal["start", "turn", "timer", "nudge", "minded", "end"]


class PushKeys(TypedDict):
    p256dh: Annotated[str, MaxLen(100)]
    auth: Annotated[str, MaxLen(100)]


class BrowserSubscription(TypedDict):
    """A browser's `PushSubscription`."""

    endpoint: Endpoint
    keys: PushKeys


class Subscribed(TypedDict):
    on: bool


class Nudged(TypedDict):
    outcome: Literal["sent", "already", "looking", "no_alerts"]


class Shown(TypedDict):
    """All that an alert holds."""

    kind: Kind
    title: str
    body: str
    language: str
    tag: str  # equal for the alerts of one table
    url: str  # below the server's root
