"""Prepares an uploaded 3D model for storing: checks it, shrinks it if asked, and holds it to a phone's budget."""

import uuid
from dataclasses import dataclass
from tempfile import TemporaryFile

from django.core.files.base import ContentFile

from cases.media.figures import colours, shrinking
from cases.media.figures.checking import Cost, check
from cases.media.figures.glb import MEGABYTE, BadModel, TooHeavy, unpack
from cases.models.figures import Model3D
from common.file_bytes import Bytes
from common.german import number

MAX_UPLOAD_BYTES = 100 * MEGABYTE
MAX_STORED_BYTES, MAX_TEXTURE_BYTES = 25 * MEGABYTE, 128 * MEGABYTE
MAX_TRIANGLES, MAX_DRAW_CALLS = 600_000, 500

TRIANGLE_BUDGETS = {"animal": 40_000, "car": 60_000, "building": 220_000}
TEXTURE_SIDE = 1024
# By how much each level divides both budgets.
LEVELS = {"normal": 1, "small": 2}
# gltfpack lands near its target, not on it. Without this margin a second run would grind a model down again.
MARGIN = 1.1


@dataclass(frozen=True)
class Accepted:
    data: bytes
    cost: Cost
    # What shrinking did, or "".
    saving: str
    is_recoloured: bool

    def put_into(self, model: Model3D) -> None:
        model.file = ContentFile(self.data, name=f"{uuid.uuid4().hex}.glb")
        model.file_bytes, model.clips = len(self.data), self.cost.clips
        model.triangles, model.draw_calls = self.cost.triangles, self.cost.draw_calls
        model.texture_bytes = self.cost.texture_bytes


def megabytes(size: int) -> str:
    return f"{size / MEGABYTE:.1f} MB".replace(".", ",") if size >= MEGABYTE else f"{-(-size // 1024)} kB"


def accept(data: Bytes, kind: str, level: str = "", *, was_stored: bool = False) -> Accepted:
    """Slow for a heavy file, so call it outside any transaction. Without a level nothing is shrunk.

    A model that `was_stored`, here or elsewhere, is in use as it looks, and is not refused for its colours.
    """
    if len(data) > MAX_UPLOAD_BYTES:
        raise BadModel(f"Die Datei ist größer als {MAX_UPLOAD_BYTES // MEGABYTE} MB.")
    given = unpack(data)
    glb = original = colours.with_standard_materials(given)
    cost = before = check(glb)
    if not was_stored:
        colours.refuse_if_lost(glb)
    with TemporaryFile() as retextured, TemporaryFile() as simplified:
        if level:
            glb = shrinking.with_smaller_textures(glb, TEXTURE_SIDE // LEVELS[level], retextured)
            budget = TRIANGLE_BUDGETS[kind] // LEVELS[level]
            is_heavy = cost.triangles > budget * MARGIN or cost.draw_calls > MAX_DRAW_CALLS
            if is_heavy and (program := shrinking.gltfpack()):
                glb = shrinking.with_fewer_triangles(glb, min(budget / cost.triangles, 1), program, simplified)
        size, saving = sum(map(len, glb.pieces())), ""
        if glb is not original:
            cost = check(glb)
            saving = (
                f"{megabytes(len(data))} → {megabytes(size)} · "
                f"{number(before.triangles)} → {number(cost.triangles)} Dreiecke · "
                f"{megabytes(before.texture_bytes)} → {megabytes(cost.texture_bytes)} Texturspeicher"
            )
        _refuse_if_heavy(size, cost, level)
        return Accepted(glb.pack(), cost, saving, is_recoloured=original is not given)


def _refuse_if_heavy(size: int, cost: Cost, level: str) -> None:
    if not level:
        advice = "Wähle „Abspecken“, oder verkleinere es im 3D-Programm."
    elif shrinking.gltfpack():
        advice = "Verkleinere es im 3D-Programm."
    else:
        advice = "Verkleinere es im 3D-Programm, oder installiere gltfpack auf dem Server."
    for value, limit, spell, what in (
        (cost.triangles, MAX_TRIANGLES, number, "Dreiecke"),
        (cost.draw_calls, MAX_DRAW_CALLS, number, "Einzelteile"),
        (cost.texture_bytes, MAX_TEXTURE_BYTES, megabytes, "Texturspeicher"),
        (size, MAX_STORED_BYTES, megabytes, "Dateigröße"),
    ):
        if value > limit:
            raise TooHeavy(
                f"Das Modell ist zu schwer für ein Handy: {spell(value)} {what}, erlaubt sind {spell(limit)}. {advice}"
            )
