"""Texts that a curator typed: warning of spoilers that would be removed, and storing the narrator's texts."""

from collections.abc import Iterator

from django.db import models

from cases.admin.editors.sections import Section, Visit
from cases.admin.narration_field import Entry, NarrationField
from cases.sagas import narrations
from cases.sagas.logic.discretion import DEATH, Discretion

BLURB_STRUCK = "Aus Name oder Klappentext wurde gestrichen, was zu viel verrät: Beide sind für alle zu lesen."


def wary_of_all(visit: Visit, *hidden: str, alias: str = "") -> Discretion:
    """Checks texts against every animal, for when the cast is not settled or this user may not learn who is hidden."""
    unseen = tuple(filter(None, hidden)) if visit.may_open else ()
    return Discretion(cast=tuple(visit.stock.animals), hidden=unseen, alias=alias, other_names=visit.stock.former_names)


def text_of(section: Section, name: str) -> str:
    value = section.seen(name)
    return str(getattr(value, "text", value) or "")


def remarks_on(label: object, text: str, secret: Discretion) -> Iterator[str]:
    for sentence in secret.struck(text):
        yield f"{label}: „{sentence}“ verrät zu viel und wird gestrichen."
    if word := DEATH.search(text):
        yield f"{label}: Da steht „{word[0]}“. Bei Wimpy stirbt kein Tier. Findest du ein anderes Wort?"


def remarks(section: Section, secret: Discretion, *names: str) -> Iterator[str]:
    spoiled = secret.but(hidden=(section.visit.barred,) if section.visit.barred else (), may_unmask=True)
    for name in (name for name in names if name in section.fields):
        judge = spoiled if name in section.spoilers else secret
        label, text = section.fields[name].label, text_of(section, name)
        yield from remarks_on(label, text, judge)
        if getattr(section.initial.get(name), "recording", None) and judge.struck(text):
            yield f"{label}: Die Aufnahme wird deshalb nicht abgespielt."


def check_name(section: Section, secret: Discretion) -> None:
    if "name" not in section.errors and not secret.scrub(section.values["name"]):
        section.add_error("name", "Dieser Name verrät zu viel, und alle können ihn lesen. Wähle einen anderen.")


def entitle(holder: models.Model, section: Section, secret: Discretion) -> bool:
    """Sets the unsealed columns of a saga or arc. Returns whether a spoiler was removed from them."""
    typed = {name: section.values[name] for name in ("name", "blurb")}
    for name, text in typed.items():
        setattr(holder, name, secret.scrub(text) if secret.struck(text) else text)
    holder.is_active = section.values["is_active"]  # type: ignore[attr-defined]
    return any(map(secret.struck, typed.values()))


def narrate(visit: Visit, holder: models.Model, slot: str, entry: Entry, label: str) -> None:
    """Stores the narrator's texts. An empty text has no `Narration` row."""
    if entry.text:
        NarrationField.save(holder, slot, entry, label=label, is_blind=not visit.may_open)
    else:
        narrations.rows(holder).filter(slot=slot).delete()
