"""Makes a checked model lighter: textures with Pillow, geometry with gltfpack where that is installed."""

import copy
import io
import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from cases.figures.checking import layout_of, open_texture
from cases.figures.glb import BadModel, Glb, unpack
from cases.figures.layout import MESHOPT

GLTFPACK_SECONDS = 180
WEBP = "EXT_texture_webp"


def gltfpack() -> str | None:
    return shutil.which("gltfpack")


def with_smaller_textures(glb: Glb, longest_side: int) -> Glb:
    """gltfpack's npm build has no image codecs, so this is done here."""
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

    block = bytearray()
    for number, (view, entry) in enumerate(zip(layout.buffer_views, document["bufferViews"], strict=True)):
        if view.packed:
            entry = next(entry["extensions"][name] for name in MESHOPT if name in entry["extensions"])
        start = view.stored.byte_offset
        data = scaled.get(number) or glb.block[start : start + view.stored.byte_length]
        entry.update(byteOffset=len(block), byteLength=len(data))
        block += data + bytes(-len(data) % 4)
    document["buffers"][0]["byteLength"] = len(block)
    return Glb(document, bytes(block))


def _as_webp(image: Image.Image, longest_side: int) -> bytes:
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    out = io.BytesIO()
    image.save(out, "WEBP", quality=85)
    return out.getvalue()


def with_fewer_triangles(glb: Glb, share: float, program: str) -> Glb:
    """Also packs with meshopt. It stops short of `share` where the shape would visibly change."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.glb").write_bytes(glb.pack())
        # -ac keeps clips that hold still, such as a rest pose.
        command = [program, "-i", "in.glb", "-o", "out.glb", "-cc", "-ac", "-si", f"{share:.5f}"]
        try:
            subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=GLTFPACK_SECONDS)
            return unpack(Path(folder, "out.glb").read_bytes())
        except subprocess.TimeoutExpired:
            reason = f"gltfpack war nach {GLTFPACK_SECONDS} Sekunden nicht fertig."
        except (subprocess.CalledProcessError, OSError):
            reason = "gltfpack konnte die Datei nicht verarbeiten."
    raise BadModel(f"{reason} Verkleinere das Modell im 3D-Programm, oder lade es ohne Abspecken hoch.")
