"""Which of the narrator's texts give a solution away, and so are shown only to staff who may open sealed files.

A text by anyone else is judged without regard to who is hidden: sealing it would confirm its writer's guess.
"""

from contextlib import suppress

from django.db import models

from cases.models.arcs import Arc
from cases.models.recordings import Narration
from cases.models.sagas import Saga
from cases.sagas import stock, withholding
from cases.sagas.logic import casts
from cases.sagas.logic.arc import CLOSING
from cases.sagas.logic.discretion import Discretion
from cases.sagas.logic.plan import EPILOGUE
from cases.seal import SealBroken


def gives_away(holder: models.Model, row: Narration) -> bool:
    return _tells(row, _secrets(holder))


def review(holder: Saga | Arc) -> None:
    """After its secret may have changed. Only a change to its words unseals a text."""
    withholding.note(holder)
    secrets = _secrets(holder)
    told = [row.pk for row in holder.narrations.filter(is_secret=False) if _tells(row, secrets)]
    if told:
        Narration.objects.filter(pk__in=told).update(is_secret=True)


def review_arc(arc: Arc) -> None:
    review(arc)
    for saga in Saga.objects.filter(stations__arc=arc):
        with suppress(SealBroken):
            review(saga)


def review_all() -> None:
    for model in (Saga, Arc):
        for holder in model.objects.iterator(20):
            with suppress(SealBroken):
                review(holder)


def _tells(row: Narration, secrets: list[Discretion]) -> bool:
    if row.slot in (EPILOGUE, CLOSING):
        return True
    judges = [secret.but(hidden=()) for secret in secrets[:1]] if row.is_written_blind else secrets
    return any(judge.struck(row.text) for judge in judges)


def _secrets(holder: models.Model) -> list[Discretion]:
    """The first is wary of the whole catalogue, so without its hidden animals it knows nothing that is sealed."""
    if isinstance(holder, Arc):
        return [stock.current().wary_of_all(holder.plan.culprit, alias=holder.plan.alias)]
    assert isinstance(holder, Saga)
    plan = holder.plan
    catalogue = stock.of_saga(holder, plan.seed)
    has_mastermind = plan.mastermind or plan.possession or casts.candidates(plan, catalogue)
    hidden = casts.hidden(plan, catalogue) if has_mastermind else [casts.absent_culprit(plan)]
    secrets = [catalogue.wary_of_all(*hidden, alias=plan.arc.alias if plan.arc else "")]
    for station in holder.stations.select_related("arc"):
        with suppress(SealBroken):
            arc = station.arc.plan
            secrets.append(catalogue.wary_of_all("" if station.is_last else arc.culprit, alias=arc.alias))
    return secrets + ([holder.edition.open().discretion] if holder.edition else [])
