"""Notes which sagas would give an arc's culprit away, so that the start page can leave them out and open no seal."""

from contextlib import suppress

from cases.models import Animal
from cases.models.arcs import Arc
from cases.models.catalogue import FormerName
from cases.models.sagas import Saga
from cases.sagas.logic.arc import gives_culprit_away
from cases.sagas.logic.discretion import Discretion
from cases.seal import SealBroken


def arc_discretion(arc: Arc) -> Discretion:
    names = Animal.objects.exclude(part=Animal.Part.DETECTIVE).values_list("name", flat=True)
    return arc.plan.discretion(tuple(names)).but(other_names=FormerName.by_animal())


def note(changed: Saga | Arc) -> None:
    """Judges it against each of the other kind. Where a seal is broken, what was noted before stands."""
    sagas = Saga.objects.select_related("edition").defer("sealed_plan", "sealed_writings", "edition__sealed_cases")
    sagas = sagas.filter(pk=changed.pk) if isinstance(changed, Saga) else sagas
    for arc in [changed] if isinstance(changed, Arc) else Arc.objects.all():
        own = list(arc.stations.values_list("saga", flat=True))
        for saga in sagas:
            with suppress(SealBroken):
                is_named = saga.pk in own and arc_discretion(arc).struck(saga.name)
                is_last = [saga.pk] == own[-1:]
                if is_named or (saga.edition and gives_culprit_away(arc.plan, saga.edition.open(), is_last=is_last)):
                    arc.spoiled_by.add(saga)
                else:
                    arc.spoiled_by.remove(saga)
