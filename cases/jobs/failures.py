"""What staff are told when a job raises."""

import logging

from django.db import InterfaceError, OperationalError

from cases.logic.spec import Impossible
from cases.seal import SealBroken

logger = logging.getLogger(__name__)


def reason_for(error: Exception) -> str:
    """Re-raises a database outage: the job has not failed, and is resumed later."""
    if isinstance(error, OperationalError | InterfaceError):
        raise error
    if isinstance(error, Impossible | SealBroken):
        return str(error)
    # Only the exception's class is logged and shown: its message or traceback could quote a secret.
    kind = type(error).__name__
    logger.warning("Ein Auftrag ist an %s gescheitert.", kind)
    return f"Ein unerwarteter Fehler ist aufgetreten ({kind})."
