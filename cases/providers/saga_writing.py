"""Asks Claude for the prose of a saga. No request says who the mastermind is."""

from collections.abc import Sequence

from cases.logic.kinds import all_kinds
from cases.logic.kit import fill
from cases.logic.spec import CaseSpec
from cases.logic.world import Character
from cases.models.providers import Purpose
from cases.providers import model_names, prompts, writing
from cases.providers.request import Request
from cases.sagas.logic.plan import FINALE_KINDS, Maturity, Part, Plan
from cases.sagas.logic.story import Thread
from cases.script import mentions

AUDIENCES: dict[Maturity, str] = {
    "kindgerecht": "Kinder ab sechs",
    "jugendlich": "Jugendliche: Verrat, Erpressung und echte Gefahr sind erlaubt, der Witz darf trocken sein",
    "erwachsen": "Erwachsene: Gier, Intrige und bittere Gründe sind erlaubt, im Ton eines Film noir",
}


def _order(plan: Plan, part: Part, order: CaseSpec, unnamed: Sequence[str], **more: object) -> str:
    theme = mentions.without(unnamed, plan.theme)
    motive = mentions.without(unnamed, part.motive)
    fields = writing.order_fields(order.suspects, order.city, order.places, theme, order.tone, motive)
    return prompts.data(**fields, publikum=AUDIENCES[plan.maturity], **more)


def thread_request(plan: Plan, chapters: Sequence[CaseSpec], finale: CaseSpec, unnamed: Sequence[str]) -> Request:
    arc = plan.arc and {
        "ziel": mentions.without(unnamed, plan.arc.goal),
        "deckname": plan.arc.alias,
        "letzte_saga": plan.arc.is_last,
    }
    order = _order(
        plan,
        plan.finale,
        finale,
        unnamed,
        kapitel=[chapter.city for chapter in chapters],
        finale=FINALE_KINDS[plan.finale.kind],
        etwas_uraltes=plan.possession is not None,
        arc=arc,
    )
    system = prompts.for_kit(finale.kind, "audience", "thread")
    return Request(Purpose.KIT, model_names.story_model(), system, (order,), 16_000, writing.with_drawing(Thread))


def chapter_request(plan: Plan, number: int, order: CaseSpec, bridge: str, unnamed: Sequence[str]) -> Request:
    lead = fill(bridge, stadt=order.city, tatort=order.places[0].where)
    asked = _order(plan, plan.chapters[number - 1], order, unnamed, kapitel=number, überleitung=lead)
    system, schema = prompts.for_kit(order.kind, "audience", "chapter"), all_kinds()[order.kind].kit_type()
    return Request(Purpose.KIT, model_names.story_model(), system, (asked,), 14_000, writing.with_drawing(schema))


def read_thread(cast: Sequence[Character], chapters: int, draft: str) -> Thread:
    thread = writing.read_as(Thread, cast, draft)
    if len(thread.bridges) != chapters:
        raise writing.Flawed(draft, [f"bridges: Es müssen genau {chapters} Einträge sein, einer für jedes Kapitel."])
    return thread
