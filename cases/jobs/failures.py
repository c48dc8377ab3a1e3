"""What staff are told when a job raises."""

import logging

from django.db import InterfaceError, OperationalError

from cases.logic.spec import Impossible
from cases.seal import SealBroken

logger = logging.getLogger(__name__)


def reason_for(error: Exception) -> str:
    """An outage of the database is raised again: the work has not failed, and is taken up later."""
    if isinstance(error, OperationalError | InterfaceError):
        raise error
    if isinstance(error, Impossible | SealBroken):
        return str(error)
    # Only its kind: the message could quote a secret, and so could a traceback in the job table.
    kind = type(error).__name__
    logger.warning("Ein Auftrag ist an %s gescheitert.", kind)
    return f"Ein unerwarteter Fehler ist aufgetreten ({kind})."
