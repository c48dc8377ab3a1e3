"""The narrator's texts of a saga or an arc, and the recordings that speak them."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.contrib.contenttypes.models import ContentType
from django.db import models, transaction
from django.db.models import F, Q, QuerySet

from cases.models.recordings import Narration, Recording, fingerprinter
from cases.sagas import spoilers
from cases.seal import SealBroken


@dataclass(frozen=True)
class Told:
    text: str = ""
    # Never a stale one.
    recording: Recording | None = None


def rows(holder: models.Model) -> QuerySet[Narration]:
    return Narration.objects.filter(holder_id=holder.pk).select_related("recording")


def read(holder: models.Model, slot: str) -> Told:
    """A slot that was never written is empty."""
    row = rows(holder).filter(slot=slot).first()
    return Told(row.text, row.fitting_recording) if row else Told()


def read_all(holder: models.Model) -> dict[str, Told]:
    return {row.slot: Told(row.text, row.fitting_recording) for row in rows(holder)}


@transaction.atomic
def write(
    holder: models.Model, slot: str, text: str, *, label: str, is_secret: bool = False, is_blind: bool = False
) -> Narration:
    """Every text is stored here, and sealed if it gives something away or `is_secret` says so.

    `is_blind` is for a writer who may not open sealed files.
    A changed text takes the recording that speaks it, if there is one. Otherwise its old one turns stale.
    """
    row, is_new = Narration.objects.select_for_update().get_or_create(
        holder_id=holder.pk, slot=slot, defaults={"holder_type": ContentType.objects.get_for_model(holder)}
    )
    before = row.fingerprint
    # Also white space counts here, since a line break ends a sentence.
    is_changed = is_new or not _says(row, text)
    row.text, row.label = text, label[:200]
    if is_changed:
        row.is_written_blind = is_blind
        row.is_secret = spoilers.gives_away(holder, row)
    row.is_secret |= is_secret
    if row.fingerprint not in (before, row.recorded_for) and (known := recording_for(text)):
        row.recording, row.recorded_for = known, row.fingerprint
    row.save()
    return row


def _says(row: Narration, text: str) -> bool:
    try:
        return row.text == text
    except SealBroken:
        return False


def recording_for(text: str) -> Recording | None:
    return recordings_for([text]).get(text)


def recordings_for(texts: Iterable[str]) -> dict[str, Recording]:
    """For each text that has one, the newest that a provider has spoken or that a narration uses."""
    fingerprint = fingerprinter()
    prints = {text: fingerprint(text) for text in texts if text.strip()}
    usable = Recording.objects.filter(~Q(speaker="") | Q(narration__isnull=False), fingerprint__in=prints.values())
    newest = {recording.fingerprint: recording for recording in usable.order_by("chosen_at")}
    return {text: newest[key] for text, key in prints.items() if key in newest}


def hand_out(recording: Recording) -> None:
    """To every narration with the text that it speaks, but for those with a fitting upload."""
    recording.save(update_fields=["chosen_at"])
    narrations = Narration.objects.filter(fingerprint=recording.fingerprint)
    narrations = narrations.exclude(recording__speaker="", recorded_for=F("fingerprint"))
    narrations.update(recording=recording, recorded_for=recording.fingerprint)


def forget_orphans() -> None:
    for kind in ContentType.objects.filter(pk__in=Narration.objects.values("holder_type")):
        if model := kind.model_class():
            Narration.objects.filter(holder_type=kind).exclude(holder_id__in=model._base_manager.values("pk")).delete()
