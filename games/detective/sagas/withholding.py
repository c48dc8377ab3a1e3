"""Which sagas would give an arc's culprit away to a player who has not got that far in the arc."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from uuid import UUID

from cases.models.arcs import Arc
from cases.models.sagas import Saga, SagaEdition
from cases.sagas.logic.arc import gives_culprit_away
from cases.sagas.logic.edition import Edition
from cases.seal import SealBroken
from games.detective.sagas.showing import arc_discretion


def spoilers(sagas: Sequence[Saga]) -> Iterator[tuple[Arc, set[UUID]]]:
    """Each arc that some of these would spoil, with their ids. An arc that is not visible yet keeps its secret too."""
    arcs, editions = list(Arc.objects.prefetch_related("stations")), dict[UUID, Edition]()
    for row in SagaEdition.objects.filter(current_of__in=sagas).defer("sealed_cases") if arcs else ():
        # A saga that cannot be opened cannot be played either.
        with suppress(SealBroken):
            editions[row.saga_id] = row.open()
    for arc in arcs:
        own = [station.saga_id for station in arc.stations.all()]
        try:
            plan, secret = arc.plan, arc_discretion(arc)
        except SealBroken:
            telling = {saga.pk for saga in sagas if [saga.pk] == own[-1:]}
        else:
            telling = {saga.pk for saga in sagas if saga.pk in own and secret.struck(saga.name)}
            telling |= {pk for pk, one in editions.items() if gives_culprit_away(plan, one, is_last=[pk] == own[-1:])}
        if telling:
            yield arc, telling
