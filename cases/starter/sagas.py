"""Two sagas and an arc to begin with, in built-in prose. Who did it is drawn anew for each installation."""

from cases.catalogue import casting
from cases.logic.kit import fill
from cases.models.arcs import Arc
from cases.models.sagas import Saga
from cases.sagas import keeping, narrations, stock, withholding
from cases.sagas.logic import edition
from cases.sagas.logic.arc import CLOSING
from cases.sagas.logic.plan import EPILOGUE, slots
from cases.sagas.logic.prose import built_in_prose
from cases.sagas.logic.stock import Stock
from cases.starter import arc_plans, saga_plans
from cases.starter.saga_plans import Starter


def load_sagas() -> None:
    """After the catalogue and the shop."""
    catalogue = stock.current()
    for starter in (saga_plans.sunday, saga_plans.light):
        _make(starter(casting.new_seed()), catalogue)
    arc, plan = Arc(name=arc_plans.NAME, blurb=arc_plans.BLURB), arc_plans.arc(casting.new_seed())
    arc.plan = plan
    arc.save()
    for number, (part, text) in enumerate(zip(arc_plans.SAGAS, arc_plans.STATIONS, strict=True), 1):
        station = arc.stations.create(position=number, saga=_make(part(casting.new_seed(), plan), catalogue))
        narrations.write(arc, station.slot, text, label=f"{arc.name}: Vor Teil {number}")
    closing = fill(arc_plans.CLOSING, name=plan.culprit)
    narrations.write(arc, CLOSING, closing, label=f"{arc.name}: Abschlusstext")
    withholding.note(arc)


def _make(starter: Starter, catalogue: Stock) -> Saga:
    plan = starter.plan
    saga = Saga(name=starter.name, blurb=starter.blurb)
    saga.plan, saga.status, saga.progress = plan, Saga.Status.READY, "Mit eingebauten Geschichten."
    saga.save()
    made, cases = edition.assemble(plan, catalogue, built_in_prose(plan, catalogue))
    texts = {slot: fill(aside, story=made.texts[slot]) for slot, aside in starter.asides.items()}
    # The epilogue has a name in it. As the edition's own text, it makes way when the saga is made anew.
    epilogue = fill(texts.pop(EPILOGUE, made.texts[EPILOGUE]), name=made.mastermind.name)
    keeping.publish(saga, made.but(texts=made.texts | {EPILOGUE: epilogue}), cases)
    for slot, text in texts.items():
        keeping.write_text(saga, slot, slots(len(plan.chapters))[slot], text)
    return saga
