"""The parts of a glTF document that the checks read. All else passes through untouched."""

from typing import Annotated, Any, Literal

from pydantic import AliasChoices, AliasPath, BaseModel, ConfigDict, Field, FiniteFloat
from pydantic.alias_generators import to_camel

Count = Annotated[int, Field(ge=0, strict=True)]
MESHOPT = ("EXT_meshopt_compression", "KHR_meshopt_compression")
SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness"


def _extension(names: tuple[str, ...], *path: str) -> Any:
    return Field(None, validation_alias=AliasChoices(*(AliasPath("extensions", name, *path) for name in names)))


class Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class Buffer(Part):
    byte_length: Count
    uri: str | None = None


class Range(Part):
    buffer: Count
    byte_offset: Count = 0
    byte_length: Count


class View(Range):
    byte_stride: Count = 0
    packed: Range | None = _extension(MESHOPT)

    @property
    def stored(self) -> Range:
        return self.packed or self


class Accessor(Part):
    buffer_view: Count | None = None
    byte_offset: Count = 0
    count: Count
    component_type: Literal[5120, 5121, 5122, 5123, 5125, 5126]
    type: Literal["SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"]

    @property
    def element_bytes(self) -> int:
        side = 1 if self.type == "SCALAR" else int(self.type[-1])
        numbers = side * side if "MAT" in self.type else side
        return {5120: 1, 5121: 1, 5122: 2, 5123: 2}.get(self.component_type, 4) * numbers


class Primitive(Part):
    attributes: dict[str, Count]
    indices: Count | None = None
    material: Count | None = None
    mode: Count = 4


class Mesh(Part):
    primitives: list[Primitive]


class Node(Part):
    children: list[Count] = []
    mesh: Count | None = None
    skin: Count | None = None
    copies: dict[str, Count] | None = _extension(("EXT_mesh_gpu_instancing",), "attributes")


class Scene(Part):
    nodes: list[Count] = []


class Skin(Part):
    joints: list[Count]


class Picture(Part):
    buffer_view: Count | None = None
    uri: str | None = None


class Texture(Part):
    source: Count | None = None
    modern: Count | None = _extension(("EXT_texture_webp", "EXT_texture_avif"), "source")


class SpecularGlossiness(Part):
    diffuse_factor: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat] = (1, 1, 1, 1)
    diffuse_texture: dict[str, Any] | None = None
    specular_factor: tuple[FiniteFloat, FiniteFloat, FiniteFloat] = (1, 1, 1)
    glossiness_factor: FiniteFloat = 1
    specular_glossiness_texture: dict[str, Any] | None = None


class Material(Part):
    colour: Any = Field(None, validation_alias=AliasPath("pbrMetallicRoughness", "baseColorFactor"))
    texture: Count | None = Field(None, validation_alias=AliasPath("pbrMetallicRoughness", "baseColorTexture", "index"))
    glossy: SpecularGlossiness | None = _extension((SPECULAR_GLOSSINESS,))
    extensions: dict[str, Any] = {}


class Sampler(Part):
    input: Count
    output: Count


class Animation(Part):
    name: str = ""
    samplers: list[Sampler]


class Layout(Part):
    version: str = Field(validation_alias=AliasPath("asset", "version"), pattern=r"^2\.")
    extensions_used: list[str] = []
    extensions_required: list[str] = []
    scene: Count = 0
    scenes: list[Scene] = []
    nodes: list[Node] = []
    meshes: list[Mesh] = []
    skins: list[Skin] = []
    materials: list[Material] = []
    accessors: list[Accessor] = []
    buffer_views: list[View] = []
    buffers: list[Buffer] = []
    images: list[Picture] = []
    textures: list[Texture] = []
    animations: list[Animation] = []
