"""The sections of the arc form, and storing them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any

from django import forms
from django.db import transaction

from cases.admin import scene_fields
from cases.admin.editors import wording
from cases.admin.editors.saga_sections import CreditsSection, arena_fact, arena_remarks
from cases.admin.editors.sections import Name, Pick, Report, Section, Text, Visit, When
from cases.admin.narration_field import NarrationField
from cases.admin.sound_field import SoundField
from cases.models.arcs import Arc, Station
from cases.models.recordings import Narration
from cases.models.sagas import Saga
from cases.sagas import spoilers
from cases.sagas.logic.arc import ARC_FINALE_KINDS, CLOSING, MOST_STATIONS, ArcPlan, repeats, warnings
from cases.sagas.logic.discretion import Discretion
from cases.sagas.logic.draws import Draws
from cases.sagas.narrations import rows
from cases.seal import SealBroken
from common.german import counted

USUAL_STATIONS = 3


class BowSection(Section):
    title = "Der Arc"
    sealed = ("goal", "culprit")

    name = Name("Alles hier lässt sich später ändern.")
    song = SoundField(label="Titelsong", unset_label="Der übliche", speaker=False)
    blurb = Text("Klappentext", 2000, help_text="Steht in der Übersicht des Arcs und im Vorspann.")
    goal = Text("Worauf läuft alles hinaus?", 1000, help_text="Wird zum Überthema jeder Saga des Arcs.")
    culprit = Pick("Culprit", "Noch offen", "Der große Gegenspieler. Er tritt erst in der letzten Saga auf.")
    alias = forms.CharField(
        label="Sein Deckname in den Texten",
        max_length=60,
        required=False,
        help_text="Mit Artikel: „Der Schattenkanzler“.",
    )
    is_active = forms.BooleanField(
        label="Im Spiel sichtbar", required=False, help_text="Sobald die erste Saga fertig ist."
    )

    def __init__(self, visit: Visit, arc: Arc, plan: ArcPlan) -> None:
        super().__init__(visit, "arc", **dict(plan), name=arc.name, blurb=arc.blurb, is_active=arc.is_active)
        self.offer("culprit", visit.animals(visit.stock.suspects))

    def facts(self) -> Iterable[Any]:
        culprit, alias = self.seen("culprit"), self.values["alias"]
        return self.values["name"] or "Noch ohne Namen", culprit and "Culprit gewählt", alias and f"„{alias}“"


class StationSection(Section):
    title = "Teil"

    # django-admin-sortable2 writes the order into fields of this class.
    position = forms.IntegerField(min_value=0, max_value=999, widget=forms.HiddenInput({"class": "_reorder_"}))
    saga = Pick("Saga dieses Teils", "Keine vorhandene: eine neue vorbereiten")
    narration = NarrationField(label="Erzähler davor", rows=3, help_text="Leer heißt: Es geht gleich los.")

    def __init__(self, visit: Visit, origin: str, station: Station, narration: Narration | None) -> None:
        """`origin` is the station's id, or any other key for a station that is new."""
        saga = str(station.saga_id or "")
        super().__init__(visit, f"station-{origin}", position=station.position, saga=saga, narration=narration)
        self.origin, self.station = origin, station
        self.draft = station.saga if station.saga and not station.saga.edition_id else None
        made = Saga.objects.filter(edition__isnull=False).values_list("pk", "name")
        self.offer("saga", [(str(pk), name) for pk, name in made])
        # The station may have got its saga since this page was opened.
        self.fields["saga"].show_hidden_initial = True
        if self.draft:
            del self.fields["saga"]

    @cached_property
    def saga_now(self) -> Saga | None:
        if self.is_bound and "saga" in self.changed_data:
            return Saga.objects.filter(pk=chosen).first() if (chosen := self.values["saga"]) else None
        return self.station.saga

    def facts(self) -> Iterable[Any]:
        saga = self.saga_now
        facts = [saga.name, saga.get_status_display()] if saga else ["Noch ohne Saga"]
        return *facts, wording.text_of(self, "narration") and "mit Erzähler"


class EndSection(Section):
    title = "Finale"
    sealed = ("video", "fight", "closing")
    only_if = {"video": When("finale", ("video",)), "fight": When("finale", ("showdown",))}
    spoilers = ("closing",)

    finale = forms.ChoiceField(
        label="Art des Finales",
        choices=ARC_FINALE_KINDS.items(),
        widget=forms.RadioSelect,
        help_text="Bei „Gerichtsverhandlung“ endet die letzte Saga vor Öhö. Die Credits stehen unter „Abspann“.",
    )
    video = SoundField(label="Video", video=True)
    fight = scene_fields.FightField(label="Showdown")
    closing = NarrationField(label="Erzähler: Abschlusstext", rows=4, help_text="Hier darf der Name fallen.")

    def facts(self) -> Iterable[Any]:
        fights = "fight" in self.fields and self.values["finale"] == "showdown"
        closes = wording.text_of(self, "closing")
        return self.chosen("finale"), fights and arena_fact(self.seen("fight")), closes and "mit eigenem Text"


class ArcEditor:
    fewest, most = 1, MOST_STATIONS

    def __init__(self, visit: Visit, arc: Arc) -> None:
        self.holder, self.visit, stored = arc, visit, arc.plan
        self._told = {row.slot: row for row in rows(arc)}
        self._stored = {str(one.pk): one for one in Station.objects.filter(arc=arc.pk).select_related("saga")}
        self.bow = BowSection(visit, arc, stored)
        stations = [self._station(origin, number) for number, origin in enumerate(self._origins(), 1)]
        self.stations = sorted(stations, key=lambda section: section.values["position"])
        self.end = EndSection(visit, "finale", **dict(stored), closing=self._told.get(CLOSING))
        self.credits = CreditsSection(visit, stored.credits)
        self.sections: list[Section] = [self.bow, *self.stations, self.end, self.credits]
        self.new_station = StationSection(replace(visit, data=None, files=None), "__prefix__", Station(), None)

    def _origins(self) -> list[str]:
        if self.visit.data is None:
            return list(self._stored) or [str(number) for number in range(1, USUAL_STATIONS + 1)]
        origins = dict.fromkeys(self.visit.data.getlist("stations"))
        return [origin for origin in origins if origin not in self.removed][: MOST_STATIONS + 1]

    def _station(self, origin: str, position: int) -> StationSection:
        station = self._stored.get(origin) or Station(position=position)
        return StationSection(self.visit, origin, station, self._told.get(station.slot))

    def is_playable(self) -> bool:
        return any(station.saga and station.saga.edition_id for station in list(self._stored.values())[:1])

    @cached_property
    def removed(self) -> list[str]:
        """The form lists the stations to delete, so that an outdated page deletes none that it never showed."""
        return list(self.visit.data.getlist("removed")) if self.visit.data else []

    def is_valid(self) -> bool:
        kept = {*self._stored, *(section.origin for section in self.stations)}.difference(self.removed)
        if not 1 <= len(kept) <= MOST_STATIONS:
            self.bow.add_error(None, f"Ein Arc hat 1 bis {MOST_STATIONS} Teile.")
        sagas = [section.saga_now for section in self.stations]
        for index, section in enumerate(self.stations):
            if section.saga_now and section.saga_now in sagas[:index]:
                section.add_error(None, "Diese Saga steht schon an einem früheren Teil.")
        wording.check_name(self.bow, self.secret)
        return not any(section.errors for section in self.sections)

    @cached_property
    def plan(self) -> ArcPlan:
        chosen = {name: self.bow.values[name] for name in ("goal", "culprit", "alias", "song")}
        end = {name: self.end.values[name] for name, when in EndSection.only_if.items() if when.holds(self.end.values)}
        return ArcPlan(**chosen, **end, finale=self.end.values["finale"], credits=self.credits.values["credits"])

    @cached_property
    def secret(self) -> Discretion:
        return wording.wary_of_all(self.visit, self.plan.culprit, alias=self.plan.alias)

    def reports(self) -> dict[str, Report]:
        reports, plan = {section.key: section.report() for section in self.sections}, self.plan
        ready = sum(bool(section.saga_now and section.saga_now.edition_id) for section in self.stations)
        reports["stations"] = Report(f"{counted(len(self.stations), 'Teil', 'Teile')} · {ready} fertig")
        for section in self.sections:
            texts = ("name", "blurb", "goal", "narration", "closing")
            reports[section.key].remarks += wording.remarks(section, self.secret, *texts)
        if not self.visit.may_open:
            return reports
        earlier: dict[int, Draws] = {}
        for number, station in enumerate(self.stations, 1):
            reports[station.key].remarks += self._misfits(station, number, earlier)
        if plan.culprit and not plan.alias:
            reports["arc"].remarks.append("Ohne Decknamen können die Texte nicht vom Culprit erzählen.")
        reports["finale"].remarks += arena_remarks(plan.fight)
        # The check while typing sends no files, so until saving an upload's field has an error.
        if plan.finale == "video" and not plan.video and "video" not in self.end.errors:
            reports["finale"].remarks.append("Ohne Video endet der Arc mit dem Abschlusstext.")
        if plan.finale == "credits" and plan.credits.kind == "none":
            reports["finale"].remarks.append("Wähle unter „Abspann“, wie die Credits aussehen sollen.")
        return reports

    def _misfits(self, section: StationSection, number: int, earlier: dict[int, Draws]) -> list[str]:
        """What is wrong with this station's saga. Also adds the station to `earlier`."""
        if not (section.saga_now and section.saga_now.edition):
            return []
        try:
            edition, draws = section.saga_now.edition.open(), section.saga_now.edition.draws()
        except SealBroken as reason:
            return [str(reason)]
        found = warnings(self.plan, edition, is_last=section is self.stations[-1]) + repeats(draws, earlier)
        earlier[number] = draws
        return found

    @transaction.atomic
    def save(self) -> bool:
        """Returns whether a spoiler was removed from the texts that players see beforehand."""
        arc = self.holder
        is_struck = wording.entitle(arc, self.bow, self.secret)
        arc.plan = self.plan
        arc.save()
        for origin in self._stored.keys() & self.removed:
            rows(arc).filter(slot=self._stored[origin].slot).delete()
            self._stored[origin].delete()
        for number, section in enumerate(self.stations, 1):
            station, label = section.station, f"{arc.name}: Vor Teil {number}"
            station.arc, station.position, station.saga = arc, number, section.saga_now
            station.save()
            if "narration" in section.fields:
                wording.narrate(self.visit, arc, station.slot, section.values["narration"], label)
        unseen = arc.stations.exclude(pk__in=[section.station.pk for section in self.stations])
        for number, station in enumerate(list(unseen), len(self.stations) + 1):
            arc.stations.filter(pk=station.pk).update(position=number)
        if self.visit.may_open:
            wording.narrate(self.visit, arc, CLOSING, self.end.values["closing"], f"{arc.name}: Abschlusstext")
        spoilers.review_arc(arc)
        return is_struck
