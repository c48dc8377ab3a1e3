import contextlib
import random
import struct

import pytest
from PIL import Image

from cases.media.figures import intake, shrinking
from cases.media.figures.checking import check, layout_of, open_texture
from cases.media.figures.glb import BadModel, Glb, unpack
from cases.media.figures.intake import accept
from tests.cases.catalogue_files import is_near, upload
from tests.cases.glb_files import CLIPS, GLTFPACK, PACKED, egg


@pytest.fixture
def no_gltfpack(monkeypatch):
    monkeypatch.setattr(shrinking, "gltfpack", lambda: None)


def changed(path, value):
    glb = egg()
    *steps, last = [int(step) if step.isdigit() else step for step in path.split("/")]
    part = glb.document
    for step in steps:
        part = part[step]
    part[last] = value
    return glb.pack()


def test_the_cost_counts_each_use_of_a_mesh_and_textures_as_the_gpu_holds_them():
    glb = egg(rings=10, texture=96, clips=CLIPS)
    glb.document["nodes"] += [{"mesh": 0}, {"mesh": 0, "name": "in no scene"}]
    glb.document["nodes"][1]["children"] = [2]
    cost = accept(glb.pack(), "animal").cost
    assert (cost.triangles, cost.draw_calls, cost.texture_bytes) == (400, 2, 96 * 96 * 4 * 4 // 3)
    assert cost.clips == list(CLIPS)


def test_meshopt_and_webp_are_read():
    glb = unpack(PACKED.read_bytes())
    assert {"EXT_meshopt_compression", "EXT_texture_webp"} <= set(glb.document["extensionsRequired"])
    assert check(glb).clips == list(CLIPS)


GLOSSY = "KHR_materials_pbrSpecularGlossiness"


@pytest.mark.parametrize(
    ("given", "colour", "texture"),
    [
        ({"diffuseFactor": [1, 0, 0, 0.5]}, [1, 0, 0, 0.5], None),
        ({"diffuseTexture": {"index": 0}}, [1, 1, 1, 1], {"index": 0}),
        ({"diffuseFactor": [0, 0, 0, 1], "specularFactor": [1, 0.8, 0.3]}, [1, 0.8, 0.3, 1], None),
        ({"diffuseFactor": [0, 0, 0, 1]}, [0, 0, 0, 1], None),
    ],
    ids=["red", "printed", "golden", "black"],
)
def test_specular_glossiness_keeps_its_colours(given, colour, texture):
    glb = egg()
    glb.document.update(materials=[{"extensions": {GLOSSY: given}}], extensionsRequired=[GLOSSY])
    stored = accept(glb.pack(), "car").data
    standard = unpack(stored).document["materials"][0]["pbrMetallicRoughness"]
    assert (standard["baseColorFactor"], standard.get("baseColorTexture")) == (colour, texture)
    assert GLOSSY.encode() not in stored


@pytest.mark.parametrize(
    ("mode", "given", "shown"), [("RGBA", (200, 0, 0, 0), (200, 0, 0)), ("I;16", 0x8000, [128] * 3)]
)
def test_a_shrunk_texture_keeps_its_colours(no_gltfpack, monkeypatch, mode, given, shown):
    monkeypatch.setattr(intake, "TEXTURE_SIDE", 8)
    glb, texture = egg(), upload(image=Image.new(mode, (32, 32), given)).read()
    glb.document["bufferViews"][0].update(byteOffset=len(glb.block), byteLength=len(texture))
    smaller = unpack(accept(Glb(glb.document, glb.block + texture).pack(), "car", "normal").data)
    with open_texture(smaller, layout_of(smaller), 0) as image:
        assert image.size == (8, 8)
        assert is_near(image.getpixel((4, 4)), shown)


def test_a_stored_model_is_not_refused_for_its_colours():
    assert accept(REFUSED["KHR_materials_common"], "car", was_stored=True).cost.triangles == 128


REFUSED = {
    "KHR_materials_common": changed("materials/0", {"extensions": {"KHR_materials_common": {}}}),
    "Textur mit den Farben fehlt": changed("textures/0", {"extensions": {"MSFT_texture_dds": {"source": 0}}}),
    "keine GLB-Datei": b"\x89PNG\r\n",
    "gltf-Textdatei": b'\xef\xbb\xbf {"asset": {}}',
    "ZIP-Archiv": b"PK\x03\x04",
    "bricht vorzeitig ab": egg().pack()[:-40],
    "Version 1": b"glTF" + struct.pack("<II", 1, 12),
    "Inhaltsverzeichnis": changed("nodes/1/scale", [float("nan")] * 3),
    "verweist auf andere Dateien": changed("images/0/uri", "fell.png"),
    "andere Dateien oder Adressen": changed("buffers/0/uri", "form.bin"),
    "Draco": changed("extensionsUsed", ["KHR_draco_mesh_compression"]),
    "KTX2": changed("extensionsRequired", ["KHR_texture_basisu"]),
    "ACME_fur": changed("extensionsRequired", ["ACME_fur"]),
    "accessors/0/count": changed("accessors/0/count", -1),
    "fehlen Formen": changed("nodes/0/mesh", 7),
    "Teil der Daten": changed("bufferViews/1/byteLength", 10**7),
    "Teil der Punkte": changed("accessors/0/count", 10**5),
    "Entpackt": changed("accessors/0", {"count": 10**9, "type": "VEC3", "componentType": 5126}),
    "im Kreis": changed("nodes/1/children", [1]),
    "nichts zu sehen": changed("scenes/0/nodes", [1]),
    "Textur 1 lässt sich nicht lesen": changed("bufferViews/0/byteLength", 50),
    "65 Texturen": changed("images", [{"bufferView": 0}] * 65),
    "600.064 Dreiecke, erlaubt sind 600.000": Glb(
        egg(rings=32).document | {"nodes": [{"mesh": 0}] * 293, "scenes": [{"nodes": list(range(293))}]},
        egg(rings=32).block,
    ).pack(),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_bad_file_is_refused_with_its_reason(reason):
    with pytest.raises(BadModel, match=reason):
        accept(REFUSED[reason], "building")


def test_a_file_past_the_limit_is_not_read(monkeypatch):
    data = egg().pack()
    monkeypatch.setattr(intake, "MAX_UPLOAD_BYTES", len(data))
    assert accept(data, "car").cost.triangles == 128
    with pytest.raises(BadModel, match="größer als"):
        accept(data + b" ", "car")


def test_no_damage_gets_past_as_another_error(no_gltfpack, monkeypatch):
    monkeypatch.setattr(intake, "TEXTURE_SIDE", 8)
    dice = random.Random(3)

    def slots(part):
        for key in range(len(part)) if isinstance(part, list) else part if isinstance(part, dict) else ():
            yield part, key
            yield from slots(part[key])

    whole, refused = egg(clips=["Idle"]).pack(), 400
    for _ in range(refused):
        glb = unpack(whole)
        part, key = dice.choice(list(slots(glb.document)))
        part[key] = dice.choice([None, -1, 99, 10**30, 1.5, "x", "\ud800", [], {}, [[]], True])
        with contextlib.suppress(BadModel):
            assert check(unpack(accept(glb.pack(), "car", "normal").data)).triangles
            refused -= 1
    assert 50 < refused < 400


def test_textures_shrink_without_gltfpack_and_only_once(no_gltfpack):
    first = accept(egg(texture=2048).pack(), "car", "normal")
    assert "21,3 MB → 5,3 MB Texturspeicher" in first.saving
    assert unpack(first.data).document["textures"] == [{"extensions": {"EXT_texture_webp": {"source": 0}}}]
    again = accept(first.data, "car", "normal")
    assert (again.data, again.saving) == (first.data, "")


def test_smaller_textures_leave_packed_geometry_as_it_is(no_gltfpack):
    def geometry(glb):
        ranges = [v["extensions"]["EXT_meshopt_compression"] for v in glb.document["bufferViews"] if "extensions" in v]
        return [glb.block[r.get("byteOffset", 0) :][: r["byteLength"]] for r in ranges]

    smaller = accept(PACKED.read_bytes(), "animal", "small")
    assert smaller.cost.texture_bytes == round(512 * 512 * 16 / 3)
    assert geometry(unpack(smaller.data)) == geometry(unpack(PACKED.read_bytes())) != []


@pytest.mark.skipif(not GLTFPACK, reason="needs gltfpack: npm install")
def test_gltfpack_brings_a_model_within_its_budget_and_keeps_its_clips(monkeypatch):
    monkeypatch.setattr(shrinking, "gltfpack", lambda: GLTFPACK)
    first = accept(egg(rings=120, texture=1024, clips=CLIPS).pack(), "animal", "small")
    assert 15_000 < first.cost.triangles <= 20_000
    assert first.cost.clips == list(CLIPS)
    assert accept(first.data, "animal", "small").saving == ""


def test_a_gltfpack_that_does_not_run_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(shrinking, "gltfpack", lambda: str(tmp_path / "gone"))
    monkeypatch.setitem(intake.TRIANGLE_BUDGETS, "car", 50)
    with pytest.raises(BadModel, match="gltfpack konnte"):
        accept(egg().pack(), "car", "normal")
