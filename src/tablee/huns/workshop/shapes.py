"""What the editor and the workshop receive."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from tablee.huns.packs.grammar import Written
from tablee.huns.views.shapes import CardFace, Draft


class OpenedDraft(TypedDict):
    draft: Draft
    notices: list[str]
    picture_token: NotRequired[str]  # as in `PackView`


class DraftFiles(TypedDict):
    """Each in base 64."""

    toml: str
    csv: str
    xlsx: str


class PackMistake(TypedDict):
    place: str | None  # a sheet, a file, or an entry of a TOML file
    row: int | None
    card: str | None  # the name in that row
    column: str | None  # as it is headed
    message: str
    suggestion: str | None


class BadPack(TypedDict):
    code: Literal["bad_pack"]
    message: str
    mistakes: list[PackMistake]


class Sketch(TypedDict):
    """One card's row, as the editor shows it."""

    face: CardFace | None  # for 4 players; None if it has mistakes that leave nothing to draw
    mistakes: list[str]
    notices: list[str]
    phrases: dict[str, list[Written]]  # its conditions and its effects, each by the cell as it was sent
