"""Ordering recordings and pictures, and the job that makes them one at a time."""

import io
import time
from collections.abc import Iterable
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django_tasks import task

from cases import seal
from cases.jobs import leases
from cases.jobs.failures import reason_for
from cases.media.pictures.reading import BadPicture, read_picture
from cases.media.pictures.storage import as_webp
from cases.media.recordings import storage
from cases.models.commissions import Commission, Piece
from cases.providers import pictures, speaking
from cases.providers.media_calls import Busy, Standstill, Trouble
from cases.sagas import narrations
from common.frozen import Frozen

MOST_STARTS = 3
KEEP = timedelta(days=90)
BUSY_PAUSES: tuple[float, ...] = (3, 10, 20)
State = Piece.State


class Wish(Frozen):
    """What one piece is to be. It is stored under seal."""

    words: str
    # The key of a picture's motif.
    motif: str = ""
    # Whether the recording is to join the list of sounds.
    is_listed: bool = False


Wanted = tuple[Piece, Wish]


@transaction.atomic
def place(commission: Commission, wanted: Iterable[Wanted]) -> Commission:
    """Orders nothing if this commission has been placed before."""
    columns = {name: getattr(commission, name) for name in ("kind", "voice", "ordered_by")}
    commission, is_new = Commission.objects.get_or_create(
        pk=commission.pk, defaults=columns | {"title": commission.title[:200]}
    )
    if is_new:
        for number, (piece, wish) in enumerate(wanted):
            piece.commission, piece.number, piece.label = commission, number, piece.label[:300]
            piece.seal = seal.close(wish.model_dump_json().encode(), piece.owner)
            piece.save()
        _go_on(commission.pk)
    return commission


@transaction.atomic
def try_again(commission: Commission) -> int:
    stopped = commission.pieces.filter(state__in=(State.FAILED, State.CANCELLED))
    count = stopped.update(state=State.WAITING, remark="", starts=0)
    _go_on(commission.pk)
    return count


def cancel(commission: Commission) -> int:
    """What is being made is paid for already, and is finished."""
    return commission.pieces.filter(state=State.WAITING).update(state=State.CANCELLED)


def resume() -> None:
    """Takes up what a killed worker left behind, as soon as its lease has run out."""
    for commission in Commission.objects.filter(pieces__state__in=Piece.OPEN).distinct():
        make_next_piece.using(run_after=commission.lease_until).enqueue(str(commission.pk))


def forget_old() -> None:
    """What they made stays. An order with a picture that nobody has decided on stays too."""
    old = Commission.objects.filter(created_at__lt=timezone.now() - KEEP)
    old.exclude(pieces__state__in=(*Piece.OPEN, State.OFFERED)).delete()


def _go_on(commission_id: UUID) -> None:
    """The job's only argument is the id: the job table is not sealed."""
    transaction.on_commit(lambda: make_next_piece.enqueue(str(commission_id)))


@task()
def make_next_piece(commission_id: str) -> None:
    """One piece a job, so that a long order keeps no other job waiting."""
    pieces = Piece.objects.filter(commission_id=commission_id, state__in=Piece.OPEN)
    with leases.held(Commission.objects.filter(pk=commission_id)) as ours:
        if ours is None:
            return
        if piece := pieces.select_related("commission").first():
            _attempt(piece)
    if pieces.exists():
        _go_on(UUID(commission_id))


def _attempt(piece: Piece) -> None:
    this = Piece.objects.filter(pk=piece.pk, state__in=Piece.OPEN)
    if piece.starts >= MOST_STARTS:
        this.update(state=State.FAILED, remark="Der Server wurde dabei mehrmals neu gestartet.")
        return
    if not this.update(state=State.WORKING, starts=F("starts") + 1):
        return
    try:
        this.update(**_patiently(piece))
    except Trouble as trouble:
        remark = str(trouble) if piece.is_secret else trouble.in_full()
        with transaction.atomic():
            this.update(state=State.FAILED, remark=remark[:600])
            if isinstance(trouble, Standstill):
                piece.commission.pieces.filter(state=State.WAITING).update(
                    state=State.FAILED, remark=str(trouble)[:600]
                )
    except Exception as error:
        this.update(state=State.FAILED, remark=reason_for(error))


def _patiently(piece: Piece) -> dict[str, object]:
    """The columns of the finished piece."""
    wish = Wish.model_validate_json(seal.open_(piece.seal, piece.owner))
    make = _paint if wish.motif else _speak
    for pause in BUSY_PAUSES:
        try:
            return make(piece, wish)
        except Busy:
            time.sleep(pause)
    return make(piece, wish)


def _speak(piece: Piece, wish: Wish) -> dict[str, object]:
    voice = piece.commission.voice
    remark = "" if speaking.unpaid_characters([wish.words], voice) else "War schon gesprochen und kostet nichts."
    recording = speaking.spoken(wish.words, voice)
    narrations.hand_out(recording)
    if wish.is_listed:
        recording = storage.keep_listed(storage.opened(recording), f"Sprecher: {wish.words}")
    return {"state": State.DONE, "recording": recording, "remark": "" if piece.is_secret else remark}


def _paint(piece: Piece, wish: Wish) -> dict[str, object]:
    if piece.entry is None:
        raise Trouble("Den Eintrag gibt es nicht mehr.")
    motif = pictures.MOTIFS[wish.motif]
    try:
        image = read_picture(io.BytesIO(pictures.paint(motif, wish.words)))
    except BadPicture:
        raise Trouble("OpenAI hat geantwortet, aber kein brauchbares Bild geschickt.") from None
    file = as_webp(image, motif.stored_size)
    piece.picture.save(str(file.name), file, save=False)
    return {"state": State.OFFERED, "picture": piece.picture.name}
