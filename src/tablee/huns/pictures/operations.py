"""Adding, showing, listing and deleting pictures."""

from typing import Annotated

from annotated_types import MaxLen, MinLen
from typing_extensions import TypedDict

from tablee.core.match import Refused
from tablee.core.pictures import FORMATS, MAX_BYTES, BadPicture, kind_of
from tablee.operations import Call, File, operation
from tablee.operations.limits import Rate
from tablee.tables.tokens import digest

PICTURES = Rate(600, 1 / 5, "Too many pictures. Wait a few minutes.")

Token = Annotated[str, MinLen(32), MaxLen(64)]


class AddedPicture(TypedDict):
    id: str


class MyPictures(TypedDict):
    owner: str  # what an upload gives in the token's place, since it travels in an address
    ids: list[str]  # the latest first


def checked_owner(owner: str) -> str:
    if len(owner) != 64 or owner.strip("0123456789abcdef"):
        raise Refused("bad_message", "owner: it must be the one that POST huns/pictures/mine gives")
    return owner


@operation("POST huns/pictures", rate=PICTURES, file_bytes=MAX_BYTES, status=201, droppable=True)
async def add_huns_picture(call: Call, file: bytes, owner: str) -> AddedPicture:
    checked_owner(owner)
    try:
        small = await call.tables.pictures.redrawn(file)
    except BadPicture as bad:
        cause = (
            "has too many pixels"
            if bad.flaw == "too-many-pixels"
            else f"is damaged, or is none of {', '.join(FORMATS)}"
        )
        raise Refused("bad_picture", f"This picture {cause}.") from None
    return {"id": await call.tables.pictures.add(owner, small, file)}


@operation("GET huns/pictures/{id}", public=True)
async def show_huns_picture(call: Call, id: str) -> File:
    if not (content := await call.tables.pictures.read(id)):
        raise Refused("not_found", "There is no such picture. It may have been deleted.")
    return File(content, f"image/{kind_of(content)}")


@operation("POST huns/pictures/mine")
async def list_huns_pictures(call: Call, token: Token) -> MyPictures:
    return {"owner": digest(token), "ids": await call.tables.pictures.of(digest(token))}


@operation("POST huns/pictures/delete")
async def delete_huns_picture(call: Call, id: Annotated[str, MaxLen(32)], token: Token) -> MyPictures:
    await call.tables.pictures.delete(digest(token), id)
    return {"owner": digest(token), "ids": await call.tables.pictures.of(digest(token))}
