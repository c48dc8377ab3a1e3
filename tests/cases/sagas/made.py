"""Sagas in the database, of the starter catalogue's animals."""

from cases.logic.saga.plan import Appearance, Chapter, Plan
from cases.models.sagas import Saga
from cases.sagas import keeping, making

TRIO = ("Fenja", "Rocco", "Momo")
SMALL = Plan(
    seed="small",
    mastermind="Rocco",
    cast=tuple(Appearance(animal=name) for name in TRIO),
    difficulty="leicht",
    chapters=(Chapter(culprit="Fenja"), Chapter(culprit="Momo")),
)


def make(saga):
    making.place_order(saga)
    making.make_saga.call(str(saga.pk))
    saga.refresh_from_db()
    return saga


def saga(plan=SMALL, name="Die kleine Saga", **columns):
    row = Saga(name=name, **columns)
    keeping.save_plan(row, plan)
    return make(row)
