"""The messages of talk, on a table's socket and on a room's."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from tablee.tables.shapes import Face

Reaction = Literal["hello", "bravo", "laugh", "wow", "think", "thanks"]


class _From(TypedDict):
    """A device with several people names one: by `seat` at a table, by `member` in a room."""

    seat: NotRequired[int | None]
    member: NotRequired[str | None]


class Say(_From):
    type: Literal["say"]
    text: str


class React(_From):
    type: Literal["react"]
    reaction: Reaction


class AllowTalk(TypedDict):
    type: Literal["allow_talk"]
    on: bool


TalkRequest = Say | React | AllowTalk


class Speaker(TypedDict):
    ids: list[str]  # their own, then those of the members who were merged into them
    name: str
    twin: int
    face: Face


class Said(TypedDict):
    at_ms: int  # it grows with each line
    speaker: Speaker
    text: str
    mine: bool


class TalkMessage(TypedDict):
    type: Literal["talk"]
    on: bool
    fresh: bool  # these are all the lines, rather than the new ones
    lines: list[Said]


class Reacted(TypedDict):
    type: Literal["reaction"]
    speaker: Speaker
    reaction: Reaction
    mine: bool
