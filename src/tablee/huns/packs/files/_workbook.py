"""A workbook of either kind. It is unpacked and measured first, since its reader believes whatever it declares."""

import io
import zipfile
from typing import Final

from tablee.huns.packs.files import _ods_reader, _xlsx_reader
from tablee.huns.packs.files._sheets import Sheet
from tablee.huns.packs.files._survey import MAX_UNPACKED, Survey
from tablee.huns.packs.problems import Mistake

MAX_PARTS: Final = 200


def read_sheets(content: bytes, suffix: str) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if "Index/Document.iwa" in archive.namelist():
                raise Mistake("numbers-file")
            survey = (_ods_reader.OdsSurvey if _ods_reader.CONTENT in archive.namelist() else _xlsx_reader.XlsxSurvey)()
            return survey.sheets(_unpacked(archive, survey))
    except Mistake:
        raise
    except Exception as error:  # zipfile and the readers report damage with nearly every kind of exception
        raise Mistake("not-ods" if suffix == ".ods" else "not-xlsx") from error


def _unpacked(archive: zipfile.ZipFile, survey: Survey) -> bytes:
    """The same archive without compression, so that its sizes are true."""
    plain = io.BytesIO()
    with zipfile.ZipFile(plain, "w") as copy:
        parts = {part.filename: part for part in archive.infolist()}
        if len(parts) > MAX_PARTS:
            raise Mistake("too-many-parts", limit=MAX_PARTS)
        if sum(part.file_size for part in parts.values()) > MAX_UNPACKED:
            raise Mistake("unpacks-too-big", limit=MAX_UNPACKED)
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("only these two methods can stop at a given size")
            with archive.open(part) as file:
                unpacked = file.read(part.file_size)
            survey.read(name, unpacked)
            copy.writestr(name, unpacked)
    return plain.getvalue()
