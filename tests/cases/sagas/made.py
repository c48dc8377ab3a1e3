"""Sagas in the database, of the starter catalogue's animals."""

from cases.jobs import runner
from cases.models.sagas import Saga
from cases.sagas import keeping
from cases.sagas.logic.plan import Appearance, Chapter, Plan

TRIO = ("Fenja", "Rocco", "Momo")
SMALL = Plan(
    seed="small",
    mastermind="Rocco",
    cast=tuple(Appearance(animal=name) for name in TRIO),
    difficulty="leicht",
    chapters=(Chapter(culprit="Fenja"), Chapter(culprit="Momo")),
)


def work_on(order):
    runner.run.call(order._meta.label, str(order.pk))


def make(order):
    """A saga or a campaign."""
    runner.start(order)
    work_on(order)
    order.refresh_from_db()
    return order


def saga(plan=SMALL, name="Die kleine Saga", **columns):
    row = Saga(name=name, **columns)
    keeping.save_plan(row, plan)
    return make(row)
