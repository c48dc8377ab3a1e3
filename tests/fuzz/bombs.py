"""Small files that unpack huge, and files past a limit. Run as a program, this reads each under a memory cap."""

import io
import json
import struct
import sys
import tempfile
import time
import zipfile
import zlib
from functools import partial

from PIL import Image

MB = 1024 * 1024
# On top of what the idle process has mapped.
MEMORY_CAP = 300 * MB
CPU_SECONDS = 60
SHEET, STRINGS, TYPES = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "[Content_Types].xml"
XMLNS = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


def workbook_with(parts, method=zipfile.ZIP_DEFLATED):
    from tests.cases.catalogue_files import workbook

    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook([["Name"]]))) as plain, zipfile.ZipFile(out, "w", method) as changed:
        for name, content in ({name: plain.read(name) for name in plain.namelist()} | parts).items():
            changed.writestr(zipfile.ZipInfo(name), content, method)
    return out.getvalue()


def _deflated_zeros(megabytes):
    packer = zlib.compressobj(wbits=-15)
    return (packer.compress(bytes(MB)) + packer.flush(zlib.Z_FULL_FLUSH)) * megabytes + packer.flush()


def _zip_of_zeros(declared):
    """One entry that unpacks to a gigabyte, whatever it declares."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr(TYPES, _deflated_zeros(1024))
        [entry] = archive.infolist()
        entry.compress_type, entry.file_size, entry.CRC = zipfile.ZIP_DEFLATED, declared, zlib.crc32(bytes(100))
    return out.getvalue()


def _with_strings(strings, rows):
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    with zipfile.ZipFile(io.BytesIO(workbook_with({}))) as plain:
        types = plain.read(TYPES).decode()
    types = types.replace("</Types>", f'<Override PartName="/{STRINGS}" ContentType="{kind}"/></Types>')
    cells = f"""<row>{'<c t="s"><v>0</v></c>' * 50}</row>""" * rows
    sheet = f"<worksheet {XMLNS}><sheetData>{cells}</sheetData></worksheet>"
    return workbook_with({TYPES: types, STRINGS: strings, SHEET: sheet})


def _entities():
    doctype = f'<!DOCTYPE sst [<!ENTITY a "{"x" * 9 * MB}">]>'
    return _with_strings(f"{doctype}<sst {XMLNS}><si><t>{'&a;' * 90}</t></si></sst>", rows=1)


def _one_text_in_every_cell():
    return _with_strings(f"<sst {XMLNS}><si><t>{'x' * 30_000}_x000D_</t></si></sst>", rows=400)


def _last_row_far_down():
    return workbook_with({SHEET: f'<worksheet {XMLNS}><sheetData><row r="2000000000"/></sheetData></worksheet>'})


def _far_cell(corner):
    rows = f'<row r="1"><c r="A1"><v>1</v></c></row><row r="1048576"><c r="{corner}"><v>1</v></c></row>'
    return workbook_with({SHEET: f"<worksheet {XMLNS}><sheetData>{rows}</sheetData></worksheet>"})


def _png(side, *chunks):
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)), *chunks]
    chunks += [(b"IDAT", b"\x78\x9c" + _deflated_zeros(1024)), (b"IEND", b"")]
    framed = (len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4) for kind, data in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def _claiming(format, marker, offset, size):
    Image.new("RGB", (8, 8)).save(out := io.BytesIO(), format)
    at = out.getvalue().index(marker) + offset
    return out.getvalue()[:at] + size + out.getvalue()[at + len(size) :]


def _egg(texture=None, **more):
    from cases.media.figures.glb import Glb
    from tests.cases.glb_files import egg

    glb = egg()
    for key, parts in more.items():
        glb.document[key] += parts
    if texture:
        glb.document["bufferViews"][0].update(byteOffset=len(glb.block), byteLength=len(texture))
    return Glb(glb.document, glb.block + (texture or b"")).pack()


def _long_file(start, size):
    file = tempfile.TemporaryFile()  # noqa: SIM115 (it is returned)
    file.write(start)
    file.truncate(size)
    return file


def bombs():
    """Each with its reader, and with words that its refusal must hold."""
    from cases.media.figures.intake import accept
    from cases.media.pictures.reading import read_picture
    from cases.media.recordings.reading import examine
    from cases.tables.header import read_grid
    from cases.tables.kinds import ITEMS
    from games.cards.decks.reading import read_deck
    from tests.cases.sound_files import mp3, sample

    def picture(data):
        return read_picture(io.BytesIO(data))

    table, deck = partial(read_grid, kind=ITEMS), partial(read_deck, file_name="deck")
    model, video = partial(accept, kind="car", level="normal"), partial(examine, video=True)
    yield "workbook of a gigabyte", table, _zip_of_zeros(1024 * MB), "entpackt größer"
    yield "workbook that lies about its size", table, _zip_of_zeros(100), "beschädigt"
    yield "workbook in bzip2", table, workbook_with({}, zipfile.ZIP_BZIP2), "beschädigt"
    yield "workbook with XML entities", table, _entities(), "beschädigt"
    yield "workbook with one text in every cell", table, _one_text_in_every_cell(), "entpackt größer"
    yield "workbook with two billion rows", table, _last_row_far_down(), "beschädigt"
    for corner in ("XFD1048576", "BZ1048576"):
        yield f"workbook with a cell at {corner}", table, _far_cell(corner), "weit außerhalb"
    yield "table too large", table, b"x" * 6 * MB, "größer als 5 MB"
    yield "table too long", table, b"Name\n" + b"x\n" * 2 * MB, "Zeilen"
    yield "deck too large", deck, b"x" * 11 * MB, "größer als 10 MB"
    yield "deck too long", deck, b"x\n" * 5 * MB, "Zeilen"
    yield "deck too deep", deck, b'{"white":' + b"[" * 400_000, "verschachtelt"
    yield "deck of too many values", deck, b'{"white":[' + b"{}," * 3 * MB + b"{}]}", "Werte"
    yield "picture too large", read_picture, _long_file(b"\x89PNG", 2048 * MB), "größer als 20 MB"
    yield "PNG of 81 megapixels", picture, _png(9000), "Megapixel"
    yield "PNG of 256 megapixels", picture, _png(16_000), "Megapixel"
    yield "PNG with a huge comment", picture, _png(8, (b"zTXt", b"a\0\0\x78\x9c" + _deflated_zeros(1024))), "Bild"
    yield "JPEG of 4 gigapixels", picture, _claiming("JPEG", b"\xff\xc0", 5, b"\xff\0\xff\0"), "Megapixel"
    yield "GIF of 4 gigapixels", picture, _claiming("GIF", b"GIF8", 6, b"\xff" * 4), "Megapixel"
    yield "model too large", model, bytes(101 * MB), "größer als 100 MB"
    yield "model with a huge texture", model, _egg(_png(12_000)), "Pixel groß"
    points = {"componentType": 5126, "count": 10**9, "type": "VEC3"}
    yield "model of a billion points", model, _egg(accessors=[points]), "Entpackt"
    yield "model of a million objects", model, _egg(nodes=[{}] * 1_000_000), "Einzelteile"
    yield "sound too large", examine, _long_file(mp3(1), 2048 * MB), "größer als 30 MB"
    yield "sound of nothing but frame marks", examine, io.BytesIO(b"\xff" * 29 * MB), "keine Datei im Format"
    yield "video too large", video, _long_file(sample("film.mp4"), 2048 * MB), "größer als 300 MB"


def _ran_out(error):
    """A reader that takes any error for damage would pass off the cap itself as a refusal."""
    return error is not None and (
        isinstance(error, MemoryError) or "out of memory" in str(error) or _ran_out(error.__context__)
    )


def main():
    import resource

    import django

    django.setup()
    from tests.fuzz.damage import REFUSALS

    with open("/proc/self/statm") as status:  # noqa: PTH123
        cap = int(status.read().split()[0]) * resource.getpagesize() + MEMORY_CAP
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    for name, read, data, words in bombs():
        began, outcome = time.process_time(), "accepted"
        try:
            read(data)
        except Exception as error:
            is_clean = isinstance(error, REFUSALS) and words in str(error) and not _ran_out(error)
            outcome = "refused" if is_clean else f"{error!r:.200} after {error.__context__!r:.100}"
        print(json.dumps([name, outcome, round(time.process_time() - began, 2)]), flush=True)


if __name__ == "__main__":
    sys.exit(main())
