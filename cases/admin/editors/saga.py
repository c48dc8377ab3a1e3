"""Joins the sections of the saga form into a plan, checks it for conflicts, and stores it."""

from dataclasses import replace
from functools import cached_property

from django.db import transaction

from cases.admin.editors import wording
from cases.admin.editors.cast_sections import AppearanceSection, CastSection
from cases.admin.editors.saga_sections import ChapterSection, CreditsSection, FinaleSection, StorySection, ToneSection
from cases.admin.editors.sections import Report, Section, Visit
from cases.admin.narration_field import Entry
from cases.admin.saga_pictures import FINALE_SLOT
from cases.catalogue import casting
from cases.models.arcs import Station
from cases.models.sagas import Saga
from cases.sagas import keeping, stock
from cases.sagas.logic import arc, casts, edition
from cases.sagas.logic.conflicts import Conflict, conflicts
from cases.sagas.logic.discretion import Discretion
from cases.sagas.logic.plan import (
    BEFORE_FINALE,
    EPILOGUE,
    FEWEST_CHAPTERS,
    MOST_CHAPTERS,
    OPENING,
    Appearance,
    Chapter,
    Plan,
    chapter_slot,
    slots,
)
from cases.sagas.narrations import rows
from common.german import counted

SEALED_CONFLICT = "Die Vorgaben passen nicht zusammen. Woran es liegt, sieht nur, wer versiegelte Akten öffnen darf."


class SagaEditor:
    fewest, most = FEWEST_CHAPTERS, MOST_CHAPTERS

    def __init__(self, visit: Visit, saga: Saga, station: Station | None) -> None:
        self.holder, self.station = saga, station
        self.preset = arc.preset(station.arc.plan, is_last=station.is_last) if station else None
        stored = saga.plan if saga.sealed_plan else self.preset or Plan()
        if self.preset or not saga.edition_id:
            stored = stored.but(arc=self.preset.arc if self.preset else None)
        self._stored = stored = stored.but(seed=stored.seed or casting.new_seed())
        catalogue = stock.of_saga(saga, stored.seed, visit.stock)
        self.visit = visit = replace(visit, stock=catalogue, barred=casts.absent_culprit(stored))
        self._told = told = {row.slot: row for row in rows(saga)}
        self.story = StorySection(visit, saga, stored, told.get(OPENING))
        self.chapters = [self._chapter(origin) for origin in self._origins()]
        for last in self.chapters[-1:]:
            last.is_last = True
        self.cast = CastSection(visit, stored)
        self.tone = ToneSection(visit, "tone", **dict(stored))
        self.finale = FinaleSection(visit, stored.finale, told.get(BEFORE_FINALE), told.get(EPILOGUE))
        self.credits = CreditsSection(visit, stored.credits)
        self.sections: list[Section] = [self.story, *self.chapters, self.cast, self.tone, self.finale, self.credits]
        unbound = replace(visit, data=None, files=None)
        self.new_chapter = ChapterSection(unbound, "__prefix__", Chapter(), None)
        self.new_appearance = AppearanceSection(unbound, Appearance(animal=""))
        if self.preset:
            self._mark(self.preset)

    def _origins(self) -> list[int]:
        if self.visit.data is None:
            return list(range(1, len(self._stored.chapters) + 1))
        keys = self.visit.data.getlist("chapters")
        return sorted({int(key) for key in keys if key.isdecimal() and len(key) < 6} - {0})[: MOST_CHAPTERS + 1]

    def _chapter(self, origin: int) -> ChapterSection:
        if not 1 <= origin <= len(self._stored.chapters):
            return ChapterSection(self.visit, origin, Chapter(), None)
        return ChapterSection(
            self.visit, origin, self._stored.chapters[origin - 1], self._told.get(chapter_slot(origin))
        )

    def _mark(self, preset: Plan) -> None:
        blank = Plan()
        given = [(self.story, name, preset, blank) for name in ("theme", "mastermind", "twist")]
        for section, name, wanted, usual in [*given, (self.finale, "kind", preset.finale, blank.finale)]:
            if getattr(wanted, name) != getattr(usual, name):
                is_kept = section.initial[name] == getattr(wanted, name)
                section.marks[name] = "Vorgabe des Arcs" if is_kept else "Weicht vom Arc ab"
        if self.visit.barred:
            self.cast.marks["animals"] = "Vorgabe des Arcs: ohne den Culprit"

    def is_valid(self) -> bool:
        if len(self.chapters) > MOST_CHAPTERS:
            self.story.add_error(None, f"Eine Saga hat höchstens {MOST_CHAPTERS} Kapitel.")
        wording.check_name(self.story, self.secret)
        return not any(section.errors for section in (*self.sections, *self.cast.appearances))

    @cached_property
    def plan(self) -> Plan:
        return self._stored.but(
            **self.story.choices(),
            **{name: self.tone.values[name] for name in self.tone.fields},
            chapters=tuple(section.chapter() for section in self.chapters),
            cast=self.cast.cast(len(self.chapters)),
            entrance_sound=self.cast.values["entrance_sound"],
            finale=self.finale.finale(),
            credits=self.credits.values["credits"],
        )

    @cached_property
    def conflicts(self) -> list[Conflict]:
        found = conflicts(self.plan, self.visit.stock)
        return found if self.visit.may_open or not found else [Conflict("saga", SEALED_CONFLICT)]

    @cached_property
    def secret(self) -> Discretion:
        plan = self.plan
        if self.visit.may_open and not self.conflicts:
            return edition.discretion(plan, self.visit.stock)
        unseen = plan.possession.demon if plan.possession else plan.mastermind if plan.twist else ""
        return wording.wary_of_all(self.visit, unseen, self.visit.barred, alias=plan.arc.alias if plan.arc else "")

    def reports(self) -> dict[str, Report]:
        reports = {section.key: section.report() for section in self.sections}
        reports["chapters"] = Report(self._chapter_summary())
        texts = ("name", "blurb", "theme", "narration", "opening", "epilogue")
        for section in self.sections:
            reports[section.key].remarks += wording.remarks(section, self.secret, *texts)
        for part in (*self.chapters, self.finale):
            reports[part.key].remarks += part.remarks()
        for part in self.chapters:
            if chase := part.seen("chase"):
                reports[part.key].remarks += wording.remarks_on("Verfolgungsjagd", chase.statement, self.secret)
        for conflict in self.conflicts:
            reports[conflict.section].conflicts.append(conflict.message)
        return reports

    def slot_of(self, key: str) -> str:
        """Which picture of the saved saga belongs to the section with this key, or ""."""
        numbers = {section.key: str(number) for number, section in enumerate(self.chapters, 1)}
        return (numbers | {self.finale.key: FINALE_SLOT}).get(key, "")

    def _chapter_summary(self) -> str:
        gaps = [section.seen("gap") for section in self.chapters]
        words = {"assembly": ("Versammlung", "Versammlungen"), "chase": ("Verfolgungsjagd", "Verfolgungsjagden")}
        events = [counted(gaps.count(gap), *words[gap]) for gap in words if gap in gaps]
        return " · ".join([f"{len(self.chapters)} Kapitel + Finale", *events])

    @transaction.atomic
    def save(self) -> bool:
        """Returns whether a spoiler was removed from the texts that players see beforehand."""
        is_struck = wording.entitle(self.holder, self.story, self.secret)
        for part in (*self.chapters, self.finale):
            part.store_upload()
        keeping.save_plan(self.holder, self.plan)
        if self.station:
            Station.objects.filter(pk=self.station.pk, saga=None).update(saga=self.holder)
        self._save_texts()
        return is_struck

    def _save_texts(self) -> None:
        saga = self.holder
        labels = {slot: f"{saga.name}: {label}" for slot, label in slots(len(self.chapters)).items()}
        fields: dict[str, tuple[Section, str]] = {
            OPENING: (self.story, "opening"),
            **{chapter_slot(n): (section, "narration") for n, section in enumerate(self.chapters, 1)},
            BEFORE_FINALE: (self.finale, "narration"),
            EPILOGUE: (self.finale, "epilogue"),
        }
        origins = {slot: row.slot for slot, (section, name) in fields.items() if (row := section.initial[name])}
        rows(saga).exclude(slot__in=origins.values()).delete()
        # Chapters only ever move up, so each slot is free by the time it is taken.
        for slot, origin in origins.items():
            rows(saga).filter(slot=origin).update(slot=slot, label=labels[slot])
        brought = saga.edition.open().texts if saga.edition else {}
        for slot, (section, name) in fields.items():
            entry, origin = Entry.of(section.values[name]), origins.get(slot, slot)
            if name not in section.fields:
                continue
            if not entry.text or (origin != slot and entry.text == brought.get(origin)):
                entry = Entry(brought.get(slot, ""))
            wording.narrate(self.visit, saga, slot, entry, labels[slot])
