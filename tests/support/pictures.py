"""Pictures, and ZIPs of packs that name them."""

import io
import zipfile

from PIL import Image

from tablee import huns


def picture(format="PNG", size=(40, 30), colour="red", mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, format, **options)
    return file.getvalue()


def opened(content):
    return Image.open(io.BytesIO(content))


def sheet(*cells, format="csv"):
    """The standard pack, whose cards take these `picture` cells in turn."""
    data = huns.standard_pack().to_json() | {"name": "Mine"}
    for row, cell in zip(data["cards"], cells, strict=False):
        row["picture"] = cell
    return huns.pack_bytes(huns.Pack(data), format)


def zipped(files):
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return written.getvalue()
