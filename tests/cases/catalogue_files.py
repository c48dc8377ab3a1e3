"""Tables and pictures for the catalogue's tests."""

import io

from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook
from PIL import Image

RED, BLUE = (255, 0, 0), (0, 0, 255)


def workbook(*sheets, **named):
    book = Workbook()
    book.remove(book.active)
    for name, rows in [*((None, rows) for rows in sheets), *named.items()]:
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def halves(width=80, height=40):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", (width, height), RED)
    image.paste(BLUE, (width // 2, 0, width, height))
    return image


def upload(name="foto.png", image=None, format="PNG", **options):
    out = io.BytesIO()
    (image or halves()).save(out, format, **options)
    return SimpleUploadedFile(name, out.getvalue())


def is_near(pixel, colour):
    return all(abs(have - want) < 20 for have, want in zip(pixel, colour, strict=False))
