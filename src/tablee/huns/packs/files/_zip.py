"""A pack as a ZIP of its sheet and its pictures, read in memory, however its folder was compressed."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import PurePosixPath
from typing import Final

from tablee.core import pictures
from tablee.huns.packs.cautions import drawings
from tablee.huns.packs.messages import Message
from tablee.huns.packs.pictures import MAX_PICTURES, file_and_id
from tablee.huns.packs.problems import Mistake
from tablee.huns.packs.spelling import keyword

MAX_ZIP_BYTES: Final = 32_000_000
MAX_UNPACKED: Final = 64_000_000
MAX_FILES: Final = 1000

_SHEETS: Final = (".toml", ".csv", ".tsv", ".xlsx", ".ods", ".xls", ".numbers")
_MAYBE_SHEETS: Final = (".json", ".txt")  # beside another sheet, these are notes
_IMAGES: Final = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".svg", ".heic", ".avif", ".tif", ".tiff")
_OF_A_WORKBOOK: Final = {"[Content_Types].xml", "xl/workbook.xml", "content.xml", "mimetype", "Index/Document.iwa"}
_LITTER: Final = re.compile(r"(^|/)(__MACOSX/|\.(?!\.?/)|~\$|thumbs\.db$|desktop\.ini$)|/$", re.IGNORECASE)
_IS_UTF8: Final = 0x800
_NAMED_AT_MOST: Final = 5

Parts = tuple[str, ...]


def is_zip(content: bytes, file_name: str) -> bool:
    """A workbook is a ZIP too, and is known by its name or by its parts."""
    suffix = PurePosixPath(file_name).suffix.lower()
    if not content.startswith(b"PK") or suffix in (".xlsx", ".ods"):
        return suffix == ".zip" and bool(content)
    with suppress(Mistake), _damage():
        return _OF_A_WORKBOOK.isdisjoint(_opened(content).namelist())
    return suffix == ".zip"


class Folder:
    """Its methods raise `Mistake`."""

    def __init__(self, content: bytes) -> None:
        with _damage():
            self._archive = _opened(content)
        entries = self._archive.infolist()
        if sum(each.file_size for each in entries) > MAX_UNPACKED:
            raise Mistake("unpacks-too-big", limit=MAX_UNPACKED)
        self._files = {each: name for each in entries if not _LITTER.search(name := _name_of(each))}
        self._parts = {each: _parts(name) for each, name in self._files.items()}
        sheets = self._ending_in(_SHEETS) or self._ending_in(_MAYBE_SHEETS)
        if not sheets:
            raise Mistake("zip-no-sheet")
        if len(sheets) > 1:
            raise Mistake("zip-two-sheets", files=self._listed(sheets))
        self._sheet = sheets[0]
        self.sheet_name = self._files[self._sheet]
        self._root = self._parts.pop(self._sheet)[:-1]

    def sheet(self, limit: int) -> bytes:
        return self._read(self._sheet, limit)

    def pictures(self, cells: Iterable[str], notices: list[str]) -> dict[str, bytes]:
        """The files that these cells name, as they are."""
        placed = {cell: self._in_its_folder(cell) for cell in cells}
        taken = {each for found in placed.values() for each in found}
        named = {}
        for cell, in_folder in placed.items():
            # A cell whose folder is not there takes its name from any other, but no file that another card has.
            found = in_folder or self._named(cell, [each for each in self._parts if each not in taken])
            if len(found) > 1:
                raise Mistake("zip-two-pictures", picture=repr(cell), files=self._listed(found))
            if found:
                named[cell] = found[0]
        if len(named) > MAX_PICTURES:
            raise Mistake("too-many-pictures", limit=MAX_PICTURES)
        if sum(each.file_size for each in named.values()) > MAX_UNPACKED:  # several cells may name one file
            raise Mistake("unpacks-too-big", limit=MAX_UNPACKED)
        if unused := [each for each in self._ending_in(_IMAGES) if each not in named.values()]:
            notices.append(Message("unused-pictures", files=self._listed(unused)))
        return {cell: self._read(entry, pictures.MAX_BYTES) for cell, entry in named.items()}

    def _in_its_folder(self, cell: str) -> list[zipfile.ZipInfo]:
        """By its path from the sheet, else by one that ends as the cell's does, or that the cell's ends with."""
        folder = _parts(cell)[:-1]

        def ends_alike(other: Parts) -> bool:
            is_shared = all(ours == theirs for ours, theirs in zip(folder[::-1], other[::-1], strict=False))
            return is_shared and (not folder or bool(other))

        exact = self._named(cell, [each for each, parts in self._parts.items() if parts[:-1] == self._root + folder])
        return exact or self._named(cell, [each for each, parts in self._parts.items() if ends_alike(parts[:-1])])

    def _named(self, cell: str, among: list[zipfile.ZipInfo]) -> list[zipfile.ZipInfo]:
        """Those with the cell's last name, else with that name and an ending, else without the id that a home added."""
        for name in (*_parts(cell)[-1:], *_parts(file_and_id(cell)[0])[-1:]):
            for endings in [("",)] if cell in drawings() else [("",), _IMAGES]:
                names = {(name + ending,) for ending in endings}
                if found := [each for each in among if self._parts[each][-1:] in names]:
                    return found
        return []

    def _ending_in(self, endings: tuple[str, ...]) -> list[zipfile.ZipInfo]:
        return [each for each, name in self._files.items() if name.lower().endswith(endings)]

    def _listed(self, entries: list[zipfile.ZipInfo]) -> str:
        names = [repr(self._files[each][-80:]) for each in entries[:_NAMED_AT_MOST]]
        return ", ".join(names + ["…"] * (len(entries) > _NAMED_AT_MOST))

    def _read(self, entry: zipfile.ZipInfo, limit: int) -> bytes:
        if entry.file_size > limit:
            raise Mistake("zip-file-too-big", file=self._listed([entry]), limit=limit)
        # Only these two methods can stop at a given size.
        if entry.flag_bits & 1 or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Mistake("zip-locked")
        with _damage(), self._archive.open(entry) as file:
            return file.read(entry.file_size)


def write(sheet: bytes, own: Mapping[str, bytes]) -> bytes:
    """A picture whose name no longer tells its format gains an ending, under which its cell still finds it."""
    files = {"pack.csv": sheet}
    for cell, content in own.items():
        name = "/".join(_parts(cell))
        endings = (".png",) if pictures.kind_of(content) == "png" else (".jpg", ".jpeg")
        files[name if name.endswith(endings) else name + endings[0]] = content
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # with no date, so that one pack gives one file
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return written.getvalue()


def _opened(content: bytes) -> zipfile.ZipFile:
    if len(content) > MAX_ZIP_BYTES:
        raise Mistake("zip-too-big", limit=MAX_ZIP_BYTES)
    if content.count(b"PK\x01\x02") > MAX_FILES:  # counted first, since a long list takes seconds to read
        raise Mistake("zip-too-many-files", limit=MAX_FILES)
    return zipfile.ZipFile(io.BytesIO(content))


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS and Linux write UTF-8 without saying so, and Windows its old code page."""
    name = entry.filename
    if not entry.flag_bits & _IS_UTF8:
        with suppress(UnicodeError):
            raw = name.encode("cp437")
            name = raw.decode("cp850")
            name = raw.decode()
    return name.replace("\\", "/")


def _parts(path: str) -> Parts:
    """Spelled as a cell is, and safe as a path. Spreadsheets curl the apostrophes that files leave straight."""
    path = path.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    parts = (keyword(re.sub(r'[:*?"<>|]', "-", part)).lstrip(".~-") for part in re.split(r"[/\\]", keyword(path)))
    return tuple(filter(None, parts))


@contextmanager
def _damage() -> Iterator[None]:
    try:
        yield
    except Mistake:
        raise
    except Exception as error:  # zipfile reports damage with nearly every kind of exception
        raise Mistake("not-zip") from error
