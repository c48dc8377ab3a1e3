"""The work of a `MediaJob`: one recording or picture a step, so that a long job keeps no other job waiting."""

import io
import time

from django.db import transaction
from django.db.models import F, QuerySet

from cases import seal
from cases.jobs.failures import reason_for
from cases.media.pictures.reading import BadPicture, read_picture
from cases.media.pictures.storage import as_webp
from cases.media.recordings import storage
from cases.models.jobs import Job
from cases.models.media_jobs import JobItem, MediaJob
from cases.providers import pictures, speaking
from cases.providers.media_calls import Busy, Standstill, Trouble
from cases.sagas import narrations
from common.frozen import Frozen

MOST_STARTS = 3
BUSY_PAUSES: tuple[float, ...] = (3, 10, 20)
Status = Job.Status


class ItemSpec(Frozen):
    """What one item is to be. It is stored under seal."""

    # The text to speak, or the prompt of a picture.
    words: str
    # A key of `pictures.MOTIFS`, or "" for a recording.
    motif: str = ""
    # Whether the recording is to join the list of sounds.
    is_listed: bool = False


def make_next(ours: QuerySet[MediaJob]) -> None:
    if item := ours.get().items.filter(status__in=Job.BUSY).first():
        _attempt(item)
    update_status(ours)


@transaction.atomic
def update_status(row: QuerySet[MediaJob]) -> None:
    """Derives a job's status from its items. The row lock keeps it from missing an item that is being retried."""
    if job := row.select_for_update().first():
        found = set(job.items.values_list("status", flat=True))
        outcome = next((status for status in (Status.FAILED, Status.CANCELLED) if status in found), Status.READY)
        row.update(status=Status.WAITING if found & set(Job.BUSY) else outcome, progress="")


def _attempt(item: JobItem) -> None:
    this = JobItem.objects.filter(pk=item.pk, status__in=Job.BUSY)
    if item.starts >= MOST_STARTS:
        this.update(status=Status.FAILED, remark="Der Server wurde dabei mehrmals neu gestartet.")
        return
    if not this.update(status=Status.WORKING, starts=F("starts") + 1):
        return
    try:
        this.update(**_make_with_retries(item))
    except Trouble as trouble:
        remark = str(trouble) if item.is_secret else trouble.in_full()
        with transaction.atomic():
            this.update(status=Status.FAILED, remark=remark[:600])
            if isinstance(trouble, Standstill):
                item.job.items.filter(status=Status.WAITING).update(status=Status.FAILED, remark=str(trouble)[:600])
    except Exception as error:
        this.update(status=Status.FAILED, remark=reason_for(error))


def _make_with_retries(item: JobItem) -> dict[str, object]:
    """Returns the columns of the finished item. A provider that is rate limiting gets more tries."""
    spec = ItemSpec.model_validate_json(seal.open_(item.seal, item.owner))
    make = _paint if spec.motif else _speak
    for pause in BUSY_PAUSES:
        try:
            return make(item, spec)
        except Busy:
            time.sleep(pause)
    return make(item, spec)


def _speak(item: JobItem, spec: ItemSpec) -> dict[str, object]:
    voice = item.job.voice
    remark = "" if speaking.unpaid_characters([spec.words], voice) else "War schon gesprochen und kostet nichts."
    recording = speaking.spoken(spec.words, voice)
    narrations.hand_out(recording)
    if spec.is_listed:
        recording = storage.keep_listed(storage.opened(recording), f"Sprecher: {spec.words}")
    return {"status": Status.READY, "recording": recording, "remark": "" if item.is_secret else remark}


def _paint(item: JobItem, spec: ItemSpec) -> dict[str, object]:
    if item.entry is None:
        raise Trouble("Den Eintrag gibt es nicht mehr.")
    motif = pictures.MOTIFS[spec.motif]
    try:
        image = read_picture(io.BytesIO(pictures.paint(motif, spec.words)))
    except BadPicture:
        raise Trouble("OpenAI hat geantwortet, aber kein brauchbares Bild geschickt.") from None
    file = as_webp(image, motif.stored_size)
    item.picture.save(str(file.name), file, save=False)
    return {"status": Status.READY, "decision": JobItem.Decision.OFFERED, "picture": item.picture.name}
