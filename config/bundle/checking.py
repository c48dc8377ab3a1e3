"""Everything in a bundle is held to the rules of the admin's forms and uploads before any of it is stored."""

import io
import re
from dataclasses import dataclass, field, replace
from typing import IO, Any

from django.core.exceptions import ValidationError
from django.db import models
from PIL import Image

from cases.logic import fairness
from cases.logic.case import Case
from cases.logic.kinds import all_kinds
from cases.media.figures import intake
from cases.media.figures.glb import BadModel
from cases.media.pictures import reading as pictures
from cases.media.pictures.storage import STORED_NAME
from cases.media.recordings import reading as recordings
from cases.media.recordings.facts import BadRecording
from cases.models.stories import Story
from cases.sagas.logic.plan import FEWEST_CHAPTERS
from cases.staging import towns
from common.archives import DAMAGED, MEGABYTE, BadArchive
from common.file_bytes import FileBytes
from config.bundle import records
from config.bundle.container import Reader
from config.bundle.records import Record, RecordingRecord
from config.bundle.references import redirected
from games.cards.decks.card_text import clean_answer, clean_name, clean_question
from games.cards.decks.draft import check_deck_size
from games.cards.decks.errors import DeckError

UNKNOWN = "Das Paket enthält einen Eintrag, den diese Version nicht versteht. Ist sie älter als die des Absenders?"
# A zero byte as JSON spells it. PostgreSQL stores none.
ZERO = re.compile(rb"(?<!\\)(?:\\\\)*\\u0000")


class Unfit(Exception):
    pass


@dataclass
class Bundle:
    """Files stay in the archive until they are stored."""

    reader: Reader
    records: list[Record] = field(default_factory=list)
    pictures: set[str] = field(default_factory=set)
    figures: dict[str, intake.Accepted] = field(default_factory=dict)

    def picture(self, name: str) -> bytes:
        return self.reader.read(name, pictures.MAX_MEGABYTES * MEGABYTE)

    def figure(self, name: str) -> IO[bytes]:
        return self.reader.unpacked(name, intake.MAX_STORED_BYTES)

    def recording(self, record: RecordingRecord) -> IO[bytes]:
        if record.is_listed:
            return self.reader.unpacked(record.member, recordings.VIDEO_MEGABYTES * MEGABYTE)
        return self.reader.revealed(record.member, recordings.AUDIO_MEGABYTES * MEGABYTE)


def checked(reader: Reader) -> Bundle:
    bundle, seen = Bundle(reader), set()
    for line in reader.records():
        try:
            record = records.RECORD.validate_json(line)
        except ValueError:
            # Without pydantic's own message, which could quote a solution.
            raise BadArchive(UNKNOWN) from None
        identity = (record.kind, getattr(record, "table", ""), getattr(record, "id", None) or _name_of(record))
        if identity in seen or ZERO.search(line):
            raise BadArchive(DAMAGED)
        seen.add(identity)
        try:
            bundle.records.append(_checked(bundle, record))
        except (Unfit, BadModel, DeckError, pictures.BadPicture, BadRecording) as reason:
            raise BadArchive(f"„{_name_of(record)}“: {reason}") from reason
    return bundle


def _name_of(record: records.Record) -> str:
    if isinstance(record, records.Row):
        return str(record.columns.get("name") or record.columns.get("text"))[:60]
    return record.name


def _checked(bundle: Bundle, record: records.Record) -> records.Record:
    redirected(record, lambda kind, name: _check_picture(bundle, name) if kind == "picture" else None)
    match record:
        case records.Row():
            return record.but(columns=_columns(bundle, record))
        case records.RecordingRecord():
            with bundle.recording(record) as file:
                recordings.examine(file, video=None if record.is_listed else False)
        case records.TownRecord() if problem := towns.problem(record.town.rows):
            raise Unfit(problem)
        case records.DeckRecord():
            return _deck(record)
        case records.CampaignRecord():
            _check_kind(record.puzzle or record.case.kind)
            _check_case(record.case)
        case records.SagaRecord(made=records.EditionRecord(edition=edition, cases=cases)):
            if not len(cases) == len(edition.parts) == len(edition.plan.parts) > FEWEST_CHAPTERS:
                raise Unfit("Die Kapitel passen nicht zum Plan.")
            for case in cases:
                _check_case(case)
    return record


def _columns(bundle: Bundle, row: records.Row) -> dict[str, Any]:
    """A column that the sender did not have yet gets its default."""
    fields = (
        {one.name: one for one in records.columns_of(records.PLAIN[row.table])} if row.table in records.PLAIN else {}
    )
    if not fields or not row.columns.keys() <= fields.keys():
        raise BadArchive(UNKNOWN)
    columns = {name: row.columns.get(name, one.get_default()) for name, one in fields.items()}
    for name, one in fields.items():
        value = columns[name]
        if isinstance(one, models.ImageField):
            columns[name] = _check_picture(bundle, str(value)) if value else ""
        elif isinstance(one, models.FileField):
            columns[name] = _check_figure(bundle, str(value))
        elif not one.is_relation:
            columns[name] = _cleaned(one, value)
    if records.PLAIN[row.table] is Story:
        for name, problem in Story(**columns).problems().items():
            raise Unfit(f"{fields[name].verbose_name}: {problem}")
    return columns


def _cleaned(column: Any, value: Any) -> Any:
    try:
        if value in (None, "") and not isinstance(column, models.CharField | models.TextField):
            value = None
        value = column.clean(value, None)
    except ValidationError as error:
        raise Unfit(f"{column.verbose_name}: {error.messages[0][:200]}") from error
    except OverflowError:
        raise Unfit(f"{column.verbose_name}: Die Zahl ist zu groß.") from None
    if column.max_length and len(value) > column.max_length:
        raise Unfit(f"{column.verbose_name}: Der Text ist länger als {column.max_length} Zeichen.")
    return value


def _check_picture(bundle: Bundle, name: str) -> str:
    if name not in bundle.pictures:
        if not re.fullmatch(STORED_NAME, name):
            raise Unfit("Ein Bild verweist auf etwas, das nicht im Paket liegt.")
        file = io.BytesIO(bundle.picture(name))
        try:
            # By its header, before the slow part.
            sides = Image.open(file, formats=["WEBP"]).size
        except Exception as error:
            raise Unfit("Ein Bild ist beschädigt oder viel zu groß.") from error
        if max(sides) > max(pictures.DECODED_SIZE):
            raise Unfit(f"Ein Bild ist größer als {max(pictures.DECODED_SIZE)} Pixel.")
        pictures.read_picture(file)
        bundle.pictures.add(name)
    return name


def _check_figure(bundle: Bundle, name: str) -> str:
    if name not in bundle.figures:
        with bundle.figure(name) as file:
            bundle.figures[name] = replace(intake.accept(FileBytes(file), kind="", was_stored=True), data=b"")
    return name


def _check_kind(kind: str) -> None:
    if kind not in all_kinds():
        raise Unfit("Ein Fall hat eine Rätselart, die diese Version nicht kennt. Aktualisiere Spieleabend.")


def _check_case(case: Case) -> None:
    _check_kind(case.kind)
    try:
        is_fair = not fairness.faults(case)
    except (LookupError, StopIteration, ValueError):
        is_fair = False
    if not is_fair or len(case.title) > 200 or max(len(case.city), len(case.kit)) > 60 or not case.places:
        raise Unfit("Ein Fall ist beschädigt oder lässt sich nicht fair lösen.")


def _deck(deck: records.DeckRecord) -> records.DeckRecord:
    questions = [clean_question(card, f"Frage {number}") for number, card in enumerate(deck.questions, 1)]
    answers = [clean_answer(card, f"Antwort {number}") for number, card in enumerate(deck.answers, 1)]
    check_deck_size(questions + answers)
    if not (name := clean_name(deck.name)):
        raise Unfit("Der Stapel hat keinen Namen.")
    questions, answers = (list(dict.fromkeys(filter(None, cards))) for cards in (questions, answers))
    return deck.but(name=name, questions=questions, answers=answers)
