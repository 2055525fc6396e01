"""People's pictures. Only their pixels are kept: each is decoded and written again, small and upright."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Final, Literal

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS: Final = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
MAX_BYTES: Final = 16_000_000
MAX_JPEG_PIXELS: Final = 52_000_000  # a JPEG can be decoded at a fraction of its size
MAX_PIXELS: Final = 25_000_000
SIDE: Final = 800  # a card's width, at more than 300 dots an inch
STORED_BYTES: Final = 200_000

Flaw = Literal["not-a-picture", "too-many-pixels"]


class BadPicture(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


def kind_of(stored: bytes) -> Literal["png", "jpeg"]:
    return "png" if stored.startswith(b"\x89PNG") else "jpeg"


def pixels_in(content: bytes) -> int:
    """From its header alone. Raises `BadPicture`."""
    with _opened(content) as image:
        return image.width * image.height


def redrawn(content: bytes) -> bytes:
    """A PNG for a drawing that fits as one, or else a JPEG. Raises `BadPicture`."""
    from PIL import ExifTags, Image, ImageOps

    with _opened(content) as image:
        is_photo = image.format in ("JPEG", "MPO")
        image.draft(None, (SIDE, SIDE))
        small = image.point(lambda level: level / 256) if image.mode == "I;16" else image
        small = small.convert("RGBA" if image.has_transparency_data else "RGB")
        small.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
        bare = Image.frombytes(small.mode, small.size, small.tobytes())
        with suppress(SyntaxError):  # the EXIF block is unreadable, but the pixels were not
            bare.getexif()[ExifTags.Base.Orientation] = small.getexif().get(ExifTags.Base.Orientation)
        ImageOps.exif_transpose(bare, in_place=True)
    return next(each for each in _encodings(bare, is_photo) if len(each) <= STORED_BYTES)


def _encodings(image: "Image", is_photo: bool) -> Iterator[bytes]:
    """Ever smaller. With fixed tables and no subsampling, a JPEG that is written again hardly changes."""
    is_clear = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    while True:
        if not is_photo:
            yield _saved(image, "PNG")
        if is_clear:
            yield _saved(image.quantize(), "PNG")
        else:
            yield _saved(image.convert("RGB"), "JPEG", quality=85, subsampling=0)
        image = image.resize((max(1, image.width * 7 // 8), max(1, image.height * 7 // 8)))


def _saved(image: "Image", format: str, **options: int) -> bytes:
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


@contextmanager
def _opened(content: bytes) -> Iterator["Image"]:
    from PIL import Image  # a browser has none, and decodes by itself

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content), formats=FORMATS) as image:
            if image.width * image.height > (MAX_JPEG_PIXELS if image.format in ("JPEG", "MPO") else MAX_PIXELS):
                raise BadPicture("too-many-pixels")
            yield image
    except BadPicture:
        raise
    except Image.DecompressionBombError:
        raise BadPicture("too-many-pixels") from None
    except Exception as error:  # decoders report damage with nearly every kind of exception
        raise BadPicture("not-a-picture") from error
