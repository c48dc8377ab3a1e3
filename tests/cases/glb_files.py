"""GLB files as an exporter writes them: a textured, skinned egg that is twice as long (in x) as it is wide."""

import io
import math
import os
import shutil
import struct
from pathlib import Path

from PIL import Image

from cases.media.figures.glb import Glb
from tests.server import ROOT

# `egg(rings=12, texture=2048, clips=CLIPS)` after `with_smaller_textures` and `with_fewer_triangles`: WebP and meshopt.
PACKED = Path(__file__).parent / "packed.glb"
CLIPS = ("restpose", "Idle_3", "Idle_11", "Running", "Knock_Down")
GLTFPACK = shutil.which("gltfpack", path=f"{os.environ['PATH']}{os.pathsep}{ROOT / 'node_modules' / '.bin'}")


def egg(rings=8, texture=16, clips=()):
    """It has 2 * rings ** 2 triangles."""
    block, views, accessors = bytearray(), [], []

    def view(data):
        views.append({"buffer": 0, "byteOffset": len(block), "byteLength": len(data)})
        block.extend(data + bytes(-len(data) % 4))
        return len(views) - 1

    def accessor(rows, kind, code="f"):
        data = b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)
        component = {"f": 5126, "I": 5125, "B": 5121}[code]
        bounds = {name: [pick(c) for c in zip(*rows, strict=True)] for name, pick in (("min", min), ("max", max))}
        accessors.append(
            {"bufferView": view(data), "componentType": component, "count": len(rows), "type": kind, **bounds}
        )
        return len(accessors) - 1

    picture = io.BytesIO()
    Image.new("RGB", (texture, texture), "#f000f0").save(picture, "PNG")
    image = view(picture.getvalue())
    grid = [(u / rings, v / rings) for v in range(rings + 1) for u in range(rings + 1)]
    angles = [(2 * math.pi * u, math.pi * v) for u, v in grid]
    normals = [(math.cos(a) * math.sin(b), math.cos(b), math.sin(a) * math.sin(b)) for a, b in angles]
    corners = [v * (rings + 1) + u for v in range(rings) for u in range(rings)]
    indices = [(c + step,) for c in corners for step in (0, 1, rings + 1, 1, rings + 2, rings + 1)]
    attributes = {
        "POSITION": accessor([(20 * x + 50, 10 * y, 10 * z) for x, y, z in normals], "VEC3"),
        "NORMAL": accessor(normals, "VEC3"),
        "TEXCOORD_0": accessor(grid, "VEC2"),
        "JOINTS_0": accessor([(0, 0, 0, 0)] * len(grid), "VEC4", "B"),
        "WEIGHTS_0": accessor([(1, 0, 0, 0)] * len(grid), "VEC4"),
    }
    # Each clip lifts the bone by its own position in the list, so a test can tell which one plays. Running travels.
    animations = [
        {
            "name": name,
            "samplers": [
                {
                    "input": accessor([(0,), (1,)], "SCALAR"),
                    "output": accessor([(0, lift, 0), (0, lift, 90 * (name == "Running"))], "VEC3"),
                }
            ],
            "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}],
        }
        for lift, name in enumerate(clips)
    ]
    document = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0, "skin": 0}, {"name": "Hips"}],
        "skins": [{"joints": [1]}],
        "meshes": [
            {"primitives": [{"attributes": attributes, "indices": accessor(indices, "SCALAR", "I"), "material": 0}]}
        ],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}],
        "images": [{"bufferView": image, "mimeType": "image/png"}],
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"byteLength": len(block)}],
    }
    return Glb(document | ({"animations": animations} if clips else {}), bytes(block))
