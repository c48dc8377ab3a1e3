"""Making a saga that may have an edition already, and which recordings a new one would leave unplayed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from asgiref.sync import async_to_sync

from cases.logic.case import Case
from cases.logic.generator import LAST_THINGS
from cases.logic.spec import Impossible
from cases.models.sagas import Saga, spoken_in
from cases.providers import claude
from cases.sagas import keeping, narrations, stock
from cases.sagas.logic import edition, older_cases
from cases.sagas.logic.edition import Edition
from cases.sagas.logic.plan import slots
from cases.sagas.logic.prose import Prose
from cases.sagas.logic.stock import Stock
from cases.sagas.writing import Writer

# All of a case that does not depend on the things and secrets which were there to draw from.
SETTING = (
    "kind",
    "title",
    "intro",
    "deed",
    "city",
    "places",
    "detective",
    "weather",
    "accusations",
    "starting_suspicion",
)


class Voided(NamedTuple):
    # The labels of narrator's texts.
    narrations: Sequence[str] = ()
    cards: int = 0
    # It depends on a draw or on Claude, so these are the most.
    is_uncertain: bool = False

    def __bool__(self) -> bool:
        return bool(self.narrations or self.cards)


def assemble(saga: Saga, catalogue: Stock, prose: Prose) -> tuple[Edition, list[Case]] | None:
    """None if the saga's edition would come out again."""
    plan = saga.plan
    made, cases = edition.assemble(plan, catalogue, prose)
    if not saga.edition:
        return made, cases
    earlier, before = saga.edition.open(), saga.edition.cases()
    made, cases = older_cases.kept(earlier, before, made, cases, catalogue)
    if not earlier.is_made_of(plan):
        return made, cases
    if catalogue.draws.things is None:
        things = {card.thing for case in before for card in case.cards if card.kind == "colour" and not card.lasting}
        is_same = _settings(before) == _settings(cases) and things <= {*catalogue.things, *LAST_THINGS}
    else:
        is_same = before == cases
    return None if is_same else (made, cases)


def _settings(cases: Iterable[Case]) -> list[object]:
    return [
        ([getattr(case, name) for name in SETTING], [one.who.but(outfit=()) for one in case.residents])
        for case in cases
    ]


def voided(saga: Saga, *, rerolls: bool) -> Voided:
    """For a plan without conflicts. It asks nobody and stores nothing."""
    if not saga.edition:
        return Voided()
    heard = {slot: told.text for slot, told in narrations.read_all(saga).items() if told.recording}
    spoken = set(narrations.recordings_for(saga.spoken_texts()))
    if not (heard or spoken):
        return Voided()
    plan = saga.plan
    catalogue, labels = stock.for_making(saga), slots(len(plan.chapters))
    writer = Writer(saga, plan, catalogue, lambda progress: None, may_ask=False)
    try:
        prose = None if rerolls else writer.prose()
    except Impossible:
        # The job will say why, and leave the saga as it is.
        return Voided()
    if prose is None or (writer.lacks_a_piece and async_to_sync(claude.is_available)()):
        brought = saga.edition.open().texts
        return Voided([labels[slot] for slot in labels if heard.get(slot, "") == brought.get(slot)], len(spoken), True)
    if not (made := assemble(saga, catalogue, prose)):
        return Voided()
    texts = keeping.texts_with(saga, made[0])
    changed = [slot for slot in labels if slot in heard and heard[slot].split() != texts[slot].split()]
    silent = [labels[slot] for slot in changed if not narrations.recording_for(texts[slot])]
    return Voided(silent, len(spoken.difference(spoken_in(*made))))
