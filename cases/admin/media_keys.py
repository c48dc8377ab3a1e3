"""The keys for ElevenLabs and OpenAI, on the page that also takes Claude's."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest

from cases.providers import keys, pictures, speech
from cases.providers.media_calls import ELEVENLABS, OPENAI, BadKey, MediaService, Trouble
from common.german import counted


class KeyForm(forms.Form):
    key = forms.CharField(
        label="Neuer Schlüssel",
        max_length=500,
        widget=forms.PasswordInput({"autocomplete": "off", "class": "vTextField"}),
        help_text="Er wird getestet, verschlüsselt gespeichert und nie wieder angezeigt.",
    )

    def clean_key(self) -> str:
        key: str = self.cleaned_data["key"]
        if not keys.is_well_formed(key):
            raise forms.ValidationError(
                "Ein Schlüssel enthält keine Leerzeichen oder Umlaute. Kopiere ihn noch einmal."
            )
        return key


def _test_speech(key: str) -> str:
    return f"In deinem Konto: {counted(len(speech.voices(key, afresh=True)), 'Stimme', 'Stimmen')}."


def _test_pictures(key: str) -> str:
    pictures.check(key)
    return f"Das Konto kennt {pictures.model()}."


TESTS: dict[MediaService, Callable[[str], str]] = {ELEVENLABS: _test_speech, OPENAI: _test_pictures}
PURPOSES = {
    ELEVENLABS: "Mit einem Schlüssel von ElevenLabs lässt du Erzählertexte, Spuren und Aussagen einsprechen.",
    OPENAI: "Mit einem Schlüssel von OpenAI lässt du Tiere, Orte, Dinge und Zubehör malen.",
}


def sections() -> list[dict[str, object]]:
    uses = {
        ELEVENLABS: (ELEVENLABS.obstacle(), f"Texte spricht {speech.model()}."),
        OPENAI: (pictures.obstacle(), f"Bilder malt {pictures.model()} in der Qualität {pictures.quality()}."),
    }
    return [
        {
            "service": service,
            "obstacle": obstacle,
            "use": use,
            "purpose": PURPOSES[service],
            "stored": keys.stored(service.provider),
            "in_environment": bool(keys.from_environment(service.provider)),
            "form": KeyForm(auto_id=f"{service.provider}_%s"),
        }
        for service, (obstacle, use) in uses.items()
    ]


def act(request: HttpRequest, provider: str) -> None:
    service = next((service for service in TESTS if service.provider == provider), None)
    if service is None:
        raise Http404
    if "remove" in request.POST:
        keys.remove(provider)
        messages.success(request, f"Der gespeicherte Schlüssel für {service.name} ist entfernt.")
    elif "test" in request.POST:
        _test(request, service, "")
    elif not (form := KeyForm(request.POST)).is_valid():
        messages.error(request, f"Nicht gespeichert: {form.errors['key'][0]}")
    elif _test(request, service, form.cleaned_data["key"]):
        keys.store(form.cleaned_data["key"], provider)
        messages.success(request, f"Der Schlüssel für {service.name} ist gespeichert.")


def _test(request: HttpRequest, service: MediaService, key: str) -> bool:
    """Whether the key may be good. A restricted one can be unable to pass this free test, and still do its job."""
    try:
        messages.success(request, f"{service.name} nimmt den Schlüssel an. {TESTS[service](key)}")
    except BadKey as trouble:
        messages.error(request, f"{'Nicht gespeichert: ' if key else ''}{trouble}")
        return False
    except Trouble as trouble:
        messages.warning(request, f"Der Test hat nicht geklappt. {trouble.in_full()}")
    return True
