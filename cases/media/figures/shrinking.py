"""Makes a checked model lighter: textures with Pillow, geometry with gltfpack where that is installed."""

import copy
import io
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import IO

from PIL import Image

from cases.media.figures.checking import layout_of, open_texture
from cases.media.figures.glb import Glb, TooHeavy, unpack
from cases.media.figures.layout import MESHOPT
from cases.media.pictures.reading import in_rgb
from common.file_bytes import FileBytes, chunks

GLTFPACK_SECONDS = 180
WEBP = "EXT_texture_webp"


def gltfpack() -> str | None:
    return shutil.which("gltfpack")


def with_smaller_textures(glb: Glb, longest_side: int, block: IO[bytes]) -> Glb:
    """gltfpack's npm build has no image codecs, so this is done here. The result lies in the empty file `block`."""
    layout, document = layout_of(glb), copy.deepcopy(glb.document)
    scaled: dict[int | None, bytes] = {}
    for number, picture in enumerate(layout.images):
        with open_texture(glb, layout, number) as image:
            if max(image.size) > longest_side:
                scaled[picture.buffer_view] = _as_webp(image, longest_side)
                document["images"][number]["mimeType"] = "image/webp"
    if not scaled:
        return glb
    for texture, entry in zip(layout.textures, document.get("textures", []), strict=True):
        source = texture.source if texture.modern is None else texture.modern
        if source is not None and layout.images[source].buffer_view in scaled:
            entry.pop("source", None)
            entry["extensions"] = {WEBP: {"source": source}}
    document["extensionsUsed"] = sorted({*layout.extensions_used, WEBP})
    document["extensionsRequired"] = sorted({*layout.extensions_required, WEBP})

    for number, (view, entry) in enumerate(zip(layout.buffer_views, document["bufferViews"], strict=True)):
        if view.packed:
            entry = next(entry["extensions"][name] for name in MESHOPT if name in entry["extensions"])
        start = view.stored.byte_offset
        data = scaled.get(number) or glb.block[start : start + view.stored.byte_length]
        entry.update(byteOffset=block.tell(), byteLength=len(data))
        block.writelines(chunks(data))
        block.write(bytes(-len(data) % 4))
    document["buffers"][0]["byteLength"] = block.tell()
    return Glb(document, FileBytes(block))


def _as_webp(image: Image.Image, longest_side: int) -> bytes:
    """An opaque material shows the colours of transparent pixels too, which scaling and WebP would otherwise drop."""
    image, share = in_rgb(image), longest_side / max(image.size)
    size = max(round(image.width * share), 1), max(round(image.height * share), 1)
    bands = [image.getchannel(band).resize(size, Image.Resampling.LANCZOS, reducing_gap=2) for band in image.getbands()]
    out = io.BytesIO()
    Image.merge(image.mode, bands).save(out, "WEBP", quality=85, exact=True)
    return out.getvalue()


def with_fewer_triangles(glb: Glb, share: float, program: str, result: IO[bytes]) -> Glb:
    """Packs with meshopt into the empty file `result`. Stops short of `share` where the shape would visibly change."""
    with tempfile.TemporaryDirectory() as folder:
        with Path(folder, "in.glb").open("wb") as given:
            given.writelines(glb.pieces())
        # -ac keeps clips that hold still, such as a rest pose.
        command = [program, "-i", "in.glb", "-o", "out.glb", "-cc", "-ac", "-si", f"{share:.5f}"]
        try:
            subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=GLTFPACK_SECONDS)
            with Path(folder, "out.glb").open("rb") as made:
                shutil.copyfileobj(made, result)
            return unpack(FileBytes(result))
        except subprocess.TimeoutExpired:
            reason = f"gltfpack war nach {GLTFPACK_SECONDS} Sekunden nicht fertig."
        except (subprocess.CalledProcessError, OSError):
            reason = "gltfpack konnte die Datei nicht verarbeiten."
    raise TooHeavy(f"{reason} Verkleinere das Modell im 3D-Programm, oder lade es ohne Abspecken hoch.")
