"""Signed URLs for sealed recordings, which only a player who has reached their text may hear."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import path, reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.http import require_safe

from cases.media.recordings import serving
from cases.media.recordings.sounds import Playable
from cases.models.recordings import Recording
from games.detective.models import Profile
from lobby import players

# In place of a device, for a recording that gives nothing away, or that a whole room has reached.
ANY_DEVICE = "*"


def _signature(recording_id: UUID, device: str) -> str:
    return salted_hmac("recording", f"{recording_id}/{device}", algorithm="sha256").hexdigest()[:32]


def playable(recording: Recording, device: str) -> Playable:
    """The address works on this device or `Profile.listener` alone, so give it out only to who has got there."""
    url = reverse("detective-recording", args=[recording.pk, _signature(recording.pk, device)])
    return {"url": url, "seconds": recording.seconds}


@require_safe
def listen(request: HttpRequest, recording_id: UUID, signature: str) -> HttpResponseBase:
    here = players.known_device(request) or ANY_DEVICE
    devices = (here, ANY_DEVICE, *(one.listener for one in Profile.objects.filter(person__holdings__device=here)))
    if not any(constant_time_compare(signature, _signature(recording_id, device)) for device in devices):
        raise Http404
    return serving.respond(request, get_object_or_404(Recording, pk=recording_id))


urlpatterns = [path("aufnahme/<uuid:recording_id>/<str:signature>", listen, name="detective-recording")]
