"""A pack as a ZIP of its sheet and its pictures."""

import io
import json
import random
import zipfile

import pytest
from click.testing import CliRunner
from PIL import Image, ImageChops, ImageFilter, ImageStat

from tablee import huns
from tablee.core.pictures import SIDE, STORED_BYTES
from tablee.huns.workshop._pack_commands import pack as commands
from tests.support.pictures import opened, picture, sheet, zipped


def read(files, notices=None):
    return huns.read_pack(zipped(files), "mine.zip", notices)


@pytest.mark.parametrize("format", ["csv", "toml", "xlsx"])
def test_a_compressed_folder_opens_with_its_litter(format):
    litter = ["__MACOSX/Mine/._cards.csv", "Mine/.DS_Store", "Mine/art/Thumbs.db", "Mine/~$cards.xlsx", "Mine/art/"]
    files = dict.fromkeys([*litter, "Mine/.~lock.cards.csv#", "Mine/README.txt"], b"")
    files[f"Mine/cards.{format}"] = sheet("Épée (1).jpg", "art\\dragon.png", "wolf", "camel", "lost.png", format=format)
    files["Mine/art/E\u0301pe\u0301e (1).JPG"] = picture("JPEG")
    files |= {f"Mine/{name}.png": picture() for name in ("art/Dragon", "wolf", "camel")}
    notices = []
    assert list(read(files, notices).pictures) == ["epee-1-.jpg", "art\\dragon.png", "wolf"]
    assert len(notices) == 2
    assert "'Mine/camel.png'" in notices[0]
    assert "'lost.png'" in notices[1]


def test_a_name_that_is_not_marked_as_utf_8_is_found():
    content = zipped({"cards.csv": sheet("été.png"), "XXtXX.png": picture()}).replace(b"XXtXX", "été".encode())
    assert list(huns.read_pack(content, "mine.zip").pictures) == ["ete.png"]


def test_an_apostrophe_that_a_spreadsheet_curled_finds_its_file():
    files = {"cards.csv": sheet("L\N{RIGHT SINGLE QUOTATION MARK}épée.png"), "l'épée.png": picture()}
    pack = huns.read_pack(zipped(files), "a.zip")
    assert len(huns.read_pack(huns.pack_bytes(pack, "zip"), "a.zip").pictures) == 1


def test_a_photo_is_stored_small_upright_and_bare():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A phone's maker"
    photo = picture("JPEG", (4000, 3000), exif=exif, comment="At home") + b"<script>"
    stored = read({"cards.csv": sheet("a.jpg"), "a.jpg": photo}).pictures["a.jpg"]
    assert opened(stored).size == (600, SIDE)
    assert not any(mark in stored for mark in (b"Exif", b"maker", b"At home", b"<script>"))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_whose_metadata_is_damaged_is_read_as_it_lies(kind):
    photo = picture(kind, (100, 50), exif=b"Exif\0\0not a TIFF header")
    assert opened(read({"cards.csv": sheet("a.jpg"), "a.jpg": photo}).pictures["a.jpg"]).size == (100, 50)


def test_a_cell_never_takes_its_namesake_in_another_cards_folder():
    files = {"cards.csv": sheet("raids/1.png", "curses/1.png"), "curses/1.png": picture(colour="black")}
    assert list(read(files, notices := []).pictures) == ["curses/1.png"]
    assert "'raids/1.png'" in notices[0]
    pack = read(files | {"raids/1.png": picture("JPEG", colour="white")})
    again = huns.read_pack(huns.pack_bytes(pack, "zip"), "again.zip")
    assert opened(again.pictures["raids/1.png"]).getpixel((0, 0)) == (255, 255, 255)


@pytest.mark.parametrize(
    ("cells", "files", "taken"),
    [
        (["a/1.png", "b/1.png"], ["pics/b/1.png"], {"b/1.png": 0}),
        (["img/d.png", "mine/img/d.png"], ["img/d.png"], {"img/d.png": 0, "mine/img/d.png": 0}),
        ([f"d@{'a' * 32}", "d"], [f"d@{'a' * 32}.png", "d.png"], {f"d@{'a' * 32}": 0, "d": 1}),
    ],
)
def test_namesakes_go_to_the_cards_that_mean_them(cells, files, taken):
    shades = {name: picture(colour=(at, 0, 0)) for at, name in enumerate(files)}
    pictures = read({"cards.csv": sheet(*cells), **shades}).pictures
    assert {cell: opened(each).getpixel((0, 0))[0] for cell, each in pictures.items()} == taken


def test_a_sheet_from_a_home_finds_the_files_that_are_zipped_with_it():
    cell = f"dragon.jpg@{'a' * 32}"
    pack = read({"cards.csv": sheet(cell), "dragon.jpg": picture("JPEG")})
    assert list(pack.pictures) == list(huns.read_pack(huns.pack_bytes(pack, "zip"), "a.zip").pictures) == [cell]


def test_a_picture_that_is_all_grain_is_stored():
    file, noise = io.BytesIO(), random.Random(1).randbytes(3 * 800 * 600)
    Image.frombytes("RGB", (800, 600), bytes(255 * (each % 2) for each in noise)).save(file, "BMP")
    assert len(read({"cards.csv": sheet("a.bmp"), "a.bmp": file.getvalue()}).pictures["a.bmp"]) <= STORED_BYTES


def test_a_zip_that_is_written_and_read_again_keeps_its_pictures():
    file = io.BytesIO()
    noise = Image.frombytes("RGB", (900, 900), random.Random(1).randbytes(3 * 900 * 900))
    noise.filter(ImageFilter.GaussianBlur(1)).save(file, "WEBP")
    clear = picture(mode="RGBA", colour=(9, 9, 9, 99))
    files = {"a.webp": file.getvalue(), "b.png": clear, "x/b.png": clear}
    first = pack = read({"cards.csv": sheet("../a.webp", "b.png", "x/b.png"), **files})
    for _ in range(5):
        content = huns.pack_bytes(pack, "zip")
        pack = huns.read_pack(content, "again.zip")
    assert zipfile.ZipFile(io.BytesIO(content)).namelist() == ["pack.csv", "a.webp.jpg", "b.png", "x/b.png"]
    assert pack == first
    assert opened(pack.pictures["b.png"]).getpixel((0, 0)) == (9, 9, 9, 99)
    assert len(pack.pictures["../a.webp"]) <= STORED_BYTES
    drift = ImageChops.difference(*(opened(each.pictures["../a.webp"]) for each in (first, pack)))
    assert max(ImageStat.Stat(drift).mean) < 0.5


def test_a_workbook_is_not_taken_for_a_folder():
    assert huns.read_pack(sheet(format="xlsx"), "mine.zip").name == "Mine"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (lambda: {"more.toml": b""}, "several sheets ('cards.csv', 'more.toml')"),
        (lambda: {"x/a.png": picture(), "y/A.PNG": picture()}, "could be any of 'x/a.png', 'y/A.PNG'"),
        (lambda: {"a.png": b'<svg xmlns="http://www.w3.org/2000/svg"/>'}, "a.png: it is damaged, or is not a JPEG"),
        (lambda: {"a.png": picture("TIFF")}, "is not a JPEG"),
        (lambda: {"a.png": picture()[:60]}, "damaged"),
        (lambda: {"a.png": picture(size=(6000, 6000), mode="1", colour=0)}, "too many pixels"),
        (lambda: {"a.png": bytes(17_000_000)}, "'a.png' unpacks to more than"),
        (lambda: {"other": bytes(65_000_000)}, "it unpacks to more than"),
        (lambda: dict.fromkeys(map(str, range(1001)), b""), "files"),
    ],
)
def test_a_refusal_names_its_cause(files, message):
    with pytest.raises(huns.PackError) as refusal:
        read({"cards.csv": sheet("a.png"), **files()})
    assert message in str(refusal.value)


@pytest.mark.parametrize(("content", "message"), [(zipped({"a.png": b""}), "no sheet"), (b"PK\x03\x04", "not a ZIP")])
def test_a_zip_with_no_pack_is_refused(content, message):
    with pytest.raises(huns.PackError, match=message):
        huns.read_pack(content, "mine.zip")


def test_a_format_with_no_pictures_says_so(tmp_path):
    (source := tmp_path / "mine.zip").write_bytes(zipped({"cards.csv": sheet("a.png"), "a.png": picture()}))
    with pytest.warns(UserWarning, match="holds no picture"):
        huns.pack_bytes(huns.load_pack(source), "csv")

    def export(name):
        return CliRunner().invoke(commands, ["export", str(tmp_path / name), "--pack", str(source)]).output

    assert "Export to a .zip to keep them" in export("out.toml")
    assert "Export to" not in export("out.zip")
    assert list(huns.load_pack(tmp_path / "out.zip").pictures) == ["a.png"]


def test_a_record_names_its_pictures_and_replays_without_them():
    game = huns.Game(players=2, pack=read({"cards.csv": sheet("dog.jpg"), "dog.jpg": picture("JPEG")}), seed=1)
    while not game.is_over:
        game.apply(game.legal_actions()[0])
    record = json.loads(json.dumps(game.record()))
    assert record["pack"] == huns.read_pack(sheet("dog.jpg"), "cards.csv").to_json()
    assert huns.replay(record).scores() == game.scores()


def test_a_game_never_hands_out_the_pictures_of_an_equal_pack():
    rows = huns.standard_pack().to_json() | {"name": "Twins"}
    mine, theirs = huns.Pack(rows), huns.Pack(rows)
    theirs.pictures["camel"] = picture()
    assert huns.Game(2, 1, theirs).pack == theirs
    assert huns.Game(2, 1, mine).pack.pictures == {}
