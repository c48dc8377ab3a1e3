"""Checks that a model is whole and needs no other file, and works out what it costs to draw."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from PIL import Image
from pydantic import ValidationError

from cases.media.figures.glb import AGAIN, MEGABYTE, BadModel, Glb, damaged
from cases.media.figures.layout import MESHOPT, Layout, Node, Primitive
from common.file_bytes import as_file

MAX_TEXTURES, MAX_TEXTURE_SIDE, MAX_TEXTURE_PIXELS = 64, 8192, 4 * 8192 * 8192
MAX_UNPACKED_BYTES = 512 * MEGABYTE
DEEPEST_NESTING = 200
TEXTURE_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF")
# Four bytes a pixel, and a third more for the smaller copies that the GPU keeps.
BYTES_A_PIXEL = 16 / 3

_READABLE = (
    *MESHOPT,
    "KHR_mesh_quantization",
    "KHR_texture_transform",
    "KHR_lights_punctual",
    "KHR_materials_",
    "EXT_texture_webp",
    "EXT_texture_avif",
    "EXT_mesh_gpu_instancing",
)
_UNREADABLE = {
    "KHR_draco_mesh_compression": "Das Modell ist mit Draco gepackt. Exportiere es ohne Kompression oder mit meshopt.",
    "KHR_texture_basisu": "Die Texturen sind im Format KTX2. Exportiere sie als PNG, JPEG oder WebP.",
}


@dataclass(frozen=True)
class Cost:
    triangles: int
    draw_calls: int
    texture_bytes: int
    clips: list[str]


def layout_of(glb: Glb) -> Layout:
    try:
        return Layout.model_validate(glb.document)
    except ValidationError as error:
        where = "/".join(str(step) for step in error.errors()[0]["loc"])
        raise damaged(f"Die Angabe „{where[:80]}“ fehlt oder ist ungültig") from None


def check(glb: Glb) -> Cost:
    layout = layout_of(glb)
    _check_extensions(layout)
    if any(part.uri is not None for part in layout.buffers) or any(part.uri is not None for part in layout.images):
        raise BadModel(f"Das Modell verweist auf andere Dateien oder Adressen. Bette alle Texturen ein. {AGAIN}")
    _check_references(layout)
    _check_ranges(layout, len(glb.block))
    triangles = draw_calls = 0
    mesh_triangles = [sum(_triangles(layout, part) for part in mesh.primitives) for mesh in layout.meshes]
    for node in _shown_nodes(layout):
        if node.mesh is not None:
            copies = max((layout.accessors[index].count for index in (node.copies or {}).values()), default=1)
            triangles += mesh_triangles[node.mesh] * copies
            draw_calls += len(layout.meshes[node.mesh].primitives)
    if not triangles:
        raise BadModel("In der Datei ist nichts zu sehen: Ihre Szene enthält keine Flächen.")
    sizes = _texture_sizes(glb, layout)
    return Cost(
        triangles=triangles,
        draw_calls=draw_calls,
        texture_bytes=round(sum(width * height for width, height in sizes) * BYTES_A_PIXEL),
        clips=["".join(filter(str.isprintable, animation.name[:80])) for animation in layout.animations],
    )


def _check_extensions(layout: Layout) -> None:
    # The loader gives up on these two even where the file calls them optional.
    for name in layout.extensions_used + layout.extensions_required:
        if name in _UNREADABLE:
            raise BadModel(_UNREADABLE[name])
    for name in layout.extensions_required:
        if not name.startswith(_READABLE):
            raise BadModel(f"Das Modell braucht die Erweiterung {name[:60]!r}, die das Spiel nicht kennt.")


def _check_references(layout: Layout) -> None:
    def within(parts: Sequence[object], name: str, indices: Iterable[int | None]) -> None:
        if any(index is not None and index >= len(parts) for index in indices):
            raise damaged(f"Ihr fehlen {name}, auf die sie verweist")

    primitives = [primitive for mesh in layout.meshes for primitive in mesh.primitives]
    samplers = [sampler for animation in layout.animations for sampler in animation.samplers]
    within(layout.nodes, "Objekte", (index for node in layout.nodes for index in node.children))
    within(layout.nodes, "Objekte", (index for scene in layout.scenes for index in scene.nodes))
    within(layout.nodes, "Knochen", (index for skin in layout.skins for index in skin.joints))
    within(layout.meshes, "Formen", (node.mesh for node in layout.nodes))
    within(layout.skins, "Skelette", (node.skin for node in layout.nodes))
    within(layout.materials, "Materialien", (primitive.material for primitive in primitives))
    within(layout.accessors, "Punkte", (index for p in primitives for index in (p.indices, *p.attributes.values())))
    within(layout.accessors, "Kopien", (index for node in layout.nodes for index in (node.copies or {}).values()))
    within(layout.accessors, "Bewegungen", (index for s in samplers for index in (s.input, s.output)))
    within(layout.images, "Texturen", (index for t in layout.textures for index in (t.source, t.modern)))
    within(layout.buffer_views, "Daten", (accessor.buffer_view for accessor in layout.accessors))
    within(layout.buffer_views, "Texturen", (image.buffer_view for image in layout.images))
    within(layout.buffers, "Daten", (index for v in layout.buffer_views for index in (v.buffer, v.stored.buffer)))


def _check_ranges(layout: Layout, block_bytes: int) -> None:
    for view in layout.buffer_views:
        if view.stored.buffer != 0 or view.stored.byte_offset + view.stored.byte_length > block_bytes:
            raise damaged("Ihr fehlt ein Teil der Daten")
    for accessor in layout.accessors:
        if accessor.buffer_view is not None:
            view, size = layout.buffer_views[accessor.buffer_view], accessor.element_bytes
            if accessor.byte_offset + (view.byte_stride or size) * (accessor.count - 1) + size > view.byte_length:
                raise damaged("Ihr fehlt ein Teil der Punkte")
    unbacked = sum(a.count * a.element_bytes for a in layout.accessors if a.buffer_view is None)
    if (
        unbacked + sum(max(view.byte_length, view.stored.byte_length) for view in layout.buffer_views)
        > MAX_UNPACKED_BYTES
    ):
        raise BadModel(f"Entpackt wäre das Modell größer als {MAX_UNPACKED_BYTES // MEGABYTE} MB.")


def _shown_nodes(layout: Layout) -> Iterator[Node]:
    """Those of the scene that the game shows. With one parent each, no loop can hang from any scene."""
    children = [index for node in layout.nodes for index in node.children]
    roots = {index for scene in layout.scenes for index in scene.nodes}
    level = layout.scenes[layout.scene].nodes if layout.scene < len(layout.scenes) else []
    if len({*children, *level}) < len(children) + len(level) or not roots.isdisjoint(children):
        raise damaged("Ihre Objekte hängen im Kreis oder doppelt aneinander")
    for _ in range(DEEPEST_NESTING):
        yield from (layout.nodes[index] for index in level)
        level = [child for index in level for child in layout.nodes[index].children]
    if level:
        raise BadModel(f"Die Objekte des Modells sind tiefer als {DEEPEST_NESTING} Ebenen verschachtelt.")


def _triangles(layout: Layout, primitive: Primitive) -> int:
    if "POSITION" not in primitive.attributes:
        return 0
    corners = layout.accessors[primitive.attributes["POSITION"] if primitive.indices is None else primitive.indices]
    return {4: corners.count // 3, 5: max(corners.count - 2, 0), 6: max(corners.count - 2, 0)}.get(primitive.mode, 0)


@contextmanager
def open_texture(glb: Glb, layout: Layout, number: int) -> Iterator[Image.Image]:
    try:
        index = layout.images[number].buffer_view
        if index is None:
            raise ValueError("no data")
        view = layout.buffer_views[index]
        data = glb.block[view.byte_offset : view.byte_offset + view.byte_length]
        with Image.open(as_file(data), formats=TEXTURE_FORMATS) as image:
            yield image
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise damaged(f"Textur {number + 1} lässt sich nicht lesen") from None


def _texture_sizes(glb: Glb, layout: Layout) -> list[tuple[int, int]]:
    if len(layout.images) > MAX_TEXTURES:
        raise BadModel(f"Das Modell hat {len(layout.images)} Texturen. Erlaubt sind {MAX_TEXTURES}.")
    sizes = []
    for number in range(len(layout.images)):
        with open_texture(glb, layout, number) as image:
            if max(image.size) > MAX_TEXTURE_SIDE:
                raise BadModel(
                    f"Textur {number + 1} ist {max(image.size)} Pixel groß. Erlaubt sind {MAX_TEXTURE_SIDE}."
                )
            sizes.append(image.size)
    if sum(width * height for width, height in sizes) > MAX_TEXTURE_PIXELS:
        raise BadModel("Die Texturen sind zusammen zu groß. Exportiere sie mit höchstens 2048 Pixeln.")
    # Only now is it safe to decode them, which finds those that are cut short.
    for number in range(len(sizes)):
        with open_texture(glb, layout, number) as image:
            image.load()
    return sizes
