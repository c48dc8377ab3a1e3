"""The button „Sprechen lassen“ under a text field, as htmx requests: a dialog with the price, then the job's state.

Each answer goes into the field's status line. static/cases/admin/speaking.js is the other half.
"""

from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator
from django.views.decorators.http import require_POST
from django_htmx.http import reswap, trigger_client_event

from cases.admin import confirming, speech_jobs
from cases.admin.narration_field import LONGEST_TEXT
from cases.admin.sound_field import SENTENCE_LENGTH
from cases.jobs.media_items import ItemSpec
from cases.media.recordings import sounds
from cases.models.media_jobs import JobItem, MediaJob
from cases.providers import speaking, speech


@require_POST
def speak(request: Any) -> HttpResponse:
    """Speaks the text as it is typed, saved or not. Until the price is confirmed, the answer is the dialog."""
    if not request.user.has_perm(speech_jobs.PERMISSION):
        return _problem(speech_jobs.NOT_ALLOWED, 403)
    is_sentence = "sentence" in request.POST
    field = forms.CharField(max_length=SENTENCE_LENGTH if is_sentence else LONGEST_TEXT)
    field.error_messages["required"] = "Schreib zuerst, was gesprochen werden soll."
    try:
        words = field.clean(request.POST.get("text", "").replace("\r\n", "\n"))
    except forms.ValidationError as error:
        return _problem(error.messages[0], 400)
    form = speech_jobs.VoiceForm(confirming.answers(request))
    if form.obstacle:
        return _problem(form.obstacle, 409)
    if not form.is_bound:
        voices = [(key, name, speaking.unpaid_characters([words], key)) for key, name in form.voices.items()]
        context = {"form": form, "words": words, "is_sentence": is_sentence, "voices": voices, "model": speech.model()}
        return render(request, "admin/cases/jobs/speak_dialog.html", context | {"status_line": request.htmx.target})
    if not form.is_valid():
        return _problem("Diese Stimme gibt es nicht mehr. Versuch es noch einmal.", 400)
    title = f"Satz „{Truncator(words).chars(60)}“" if is_sentence else "Ein Erzählertext"
    # A narrator's text may be an epilogue that names the culprit, so each counts as secret.
    item = JobItem(label=title, is_secret=not is_sentence, is_typed=True)
    job = form.create(request, MediaJob.Kind.SPEECH, title, [(item, ItemSpec(words=words, is_listed=is_sentence))])
    polling = '<span hx-get="{}" hx-trigger="every 700ms" hx-target="closest .news">Wird gesprochen …</span>'
    return HttpResponse(format_html(polling, reverse("admin:cases_mediajob_state", args=[job.pk])))


def state(request: HttpRequest, job_id: UUID) -> HttpResponse:
    """Only for a text that this user typed: any other recording might speak a sealed card."""
    if not request.user.has_perm(speech_jobs.PERMISSION):
        return _problem(speech_jobs.NOT_ALLOWED, 403)
    item = get_object_or_404(JobItem, job=job_id, job__ordered_by=request.user.pk, is_typed=True)
    if item.is_busy:
        return HttpResponse(status=204)
    if (recording := item.recording) is None:
        return _problem(item.remark or "Der Auftrag wurde abgebrochen.", 200)
    spoken = {
        "recording": recording.pk,
        "sound": sounds.sound_of(recording),
        "url": reverse("admin:cases_recording_listen", args=[recording.pk]),
        "label": f"{recording} ({recording.length})",
    }
    return trigger_client_event(HttpResponse("Fertig. Hör es dir an, und vergiss nicht zu sichern."), "spoken", spoken)


def _problem(message: str, status: int) -> HttpResponse:
    """The HX-Reswap header makes static/config/admin_htmx.js show the answer in spite of its status."""
    return reswap(HttpResponse(format_html('<span class="problem">{}</span>', message), status=status), "innerHTML")
