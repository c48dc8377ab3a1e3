"""Moves a model's colours into the standard glTF material, since the game's loader would draw any others white."""

from typing import Any

from cases.media.figures.checking import layout_of
from cases.media.figures.glb import BadModel, Glb
from cases.media.figures.layout import SPECULAR_GLOSSINESS, SpecularGlossiness

# These describe a whole material in their own way. Any other extension only adds to the standard one.
OTHER_MATERIALS = ("KHR_materials_common", "KHR_techniques_webgl", "KHR_technique_webgl", "NV_materials_mdl")
# Below this a diffuse colour is black, as a metal's is.
BLACK = 0.04
ADVICE = "Exportiere das Modell mit den üblichen Materialien („Metallic-Roughness“, in Blender „Principled BSDF“)."


def with_standard_materials(glb: Glb) -> Glb:
    """Older exports, Sketchfab's among them, have specular-glossiness materials."""
    materials = layout_of(glb).materials
    if not any(material.glossy for material in materials):
        return glb
    document = glb.document | {
        "materials": [
            _converted(entry, material.glossy) if material.glossy else entry
            for entry, material in zip(glb.document["materials"], materials, strict=True)
        ]
    }
    for key in ("extensionsUsed", "extensionsRequired"):
        if names := [name for name in document.pop(key, []) if name != SPECULAR_GLOSSINESS]:
            document[key] = names
    return Glb(document, glb.block)


def _converted(entry: dict[str, Any], glossy: SpecularGlossiness) -> dict[str, Any]:
    colour, texture = glossy.diffuse_factor, glossy.diffuse_texture
    shine, shine_texture = glossy.specular_factor, glossy.specular_glossiness_texture
    if max(colour[:3]) < BLACK and (shine_texture or BLACK < max(shine) > min(shine)):
        colour, texture = (*shine, colour[3]), shine_texture
    standard = {
        "baseColorFactor": list(colour),
        "metallicFactor": 0,
        "roughnessFactor": 1 if shine_texture else 1 - glossy.glossiness_factor,
    } | ({"baseColorTexture": texture} if texture else {})
    others = {name: value for name, value in entry["extensions"].items() if name != SPECULAR_GLOSSINESS}
    return entry | {"pbrMetallicRoughness": standard, "extensions": others}


def refuse_if_lost(glb: Glb) -> None:
    layout = layout_of(glb)
    for material in layout.materials:
        if material.colour is None and material.texture is None:
            for name in material.extensions.keys() & OTHER_MATERIALS:
                raise BadModel(f"Die Farben stehen in Materialien der Art {name}, die das Spiel nicht kennt. {ADVICE}")
        if (index := material.texture) is not None:
            found = layout.textures[index] if index < len(layout.textures) else None
            if not found or (found.source is None and found.modern is None):
                raise BadModel("Die Textur mit den Farben fehlt. Bette sie als PNG, JPEG oder WebP ein.")
