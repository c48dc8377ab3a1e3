"""„Sprechen lassen“ as admin actions, for models with `narration_rows()` and, for their cards, `spoken_texts()`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.text import Truncator

from cases.admin import confirming
from cases.jobs.media import NewItem
from cases.jobs.media_items import ItemSpec
from cases.models import Campaign, GameSettings
from cases.models.arcs import Arc
from cases.models.media_jobs import JobItem, MediaJob
from cases.models.recordings import Narration, Recording, fingerprinter
from cases.providers import speech
from cases.providers.media_calls import BadKey, Trouble
from cases.sagas import narrations
from cases.script.spoken import PROLOGUE, texts_of
from cases.seal import SealBroken
from common.german import counted, listed, number

PERMISSION = "cases.order_speech"
NOT_ALLOWED = "Dir fehlt die Berechtigung „Darf Texte sprechen lassen“."
# The true length of a case's texts could hint at the culprit, so the estimate counts each as an average one.
CARD_CHARACTERS = 80


class VoiceForm(confirming.MediaJobForm):
    voice = forms.ChoiceField(label="Stimme")
    again = forms.BooleanField(label="Auch neu sprechen, was schon eine andere Stimme spricht", required=False)

    def __init__(self, data: Any = None) -> None:
        """Offers the account's voices. If they cannot be listed, the voice in ELEVENLABS_VOICE_ID still works."""
        super().__init__(data)
        self.obstacle = self.remark = ""
        self.voices: dict[str, str] = {}
        usual = speech.usual_voice() if speech.VOICE_ID.fullmatch(speech.usual_voice()) else ""
        try:
            self.voices = dict(speech.voices())
        except BadKey as trouble:
            self.obstacle = str(trouble)
        except Trouble as trouble:
            self.remark = f"Die Liste deiner Stimmen fehlt. {trouble.in_full()}"
        if usual:
            self.voices.setdefault(usual, "Die Stimme aus ELEVENLABS_VOICE_ID")
        if not self.voices and not self.obstacle:
            cause = self.remark or "In deinem Konto bei ElevenLabs ist keine Stimme."
            self.obstacle = f"{cause} Du kannst eine Stimme auch in ELEVENLABS_VOICE_ID eintragen."
        latest = MediaJob.objects.filter(voice__in=self.voices).values_list("voice", flat=True).first()
        self.initial["voice"] = usual or latest or next(iter(self.voices), "")
        self.fields["voice"].choices = self.voices.items()  # type: ignore[attr-defined]


@dataclass(frozen=True)
class Text:
    words: str
    label: str
    is_secret: bool
    # The recording that the game plays for it now.
    recording: Recording | None
    is_card: bool = False

    @property
    def item(self) -> NewItem:
        return JobItem(label=self.label, is_secret=self.is_secret), ItemSpec(words=self.words)


@admin.action(description="Erzählertexte sprechen lassen", permissions=["change"])
def voice_narrations(page: admin.ModelAdmin[Any], request: HttpRequest, chosen: QuerySet[Any]) -> HttpResponse | None:
    return confirm(page, request, chosen, with_cards=False)


@admin.action(description="Alles sprechen lassen, auch Spuren und Aussagen", permissions=["change"])
def voice_everything(page: admin.ModelAdmin[Any], request: HttpRequest, chosen: QuerySet[Any]) -> HttpResponse | None:
    return confirm(page, request, chosen, with_cards=True)


def confirm(
    page: admin.ModelAdmin[Any], request: HttpRequest, chosen: QuerySet[Any], *, with_cards: bool
) -> HttpResponse | None:
    if not request.user.has_perm(PERMISSION):
        messages.error(request, NOT_ALLOWED)
        return None
    try:
        texts = _texts(chosen, with_cards)
    except SealBroken as reason:
        messages.error(request, str(reason))
        return None
    if not texts:
        messages.warning(request, "Hier gibt es noch keinen Text, der sich sprechen ließe.")
        return None
    missing = [text for text in texts if text.recording is None]
    spoken = [text for text in texts if text.recording and text.recording.speaker]
    form = VoiceForm(confirming.answers(request))
    if not form.obstacle and form.is_valid():
        if existing := MediaJob.objects.filter(pk=form.cleaned_data["job"]).first():
            return confirming.to_progress(existing)
        if items := [text.item for text in missing + (spoken if form.cleaned_data["again"] else [])]:
            title = Truncator(listed(map(str, chosen))).chars(200)
            return confirming.to_progress(form.create(request, MediaJob.Kind.SPEECH, title, items))
        messages.info(request, "Alles hat schon eine Aufnahme. Es wurde nichts bestellt.")
        return None
    form.fields["again"].help_text = f"Schon gesprochen: {_amount(spoken)}."
    return confirming.ask(
        page,
        request,
        "speech",
        title="Sprechen lassen",
        form=form,
        chosen=chosen,
        action=request.POST.get("action", ""),
        model=speech.model(),
        missing=_amount(missing) if missing else "",
        obstacle=form.obstacle,
        fields=[form["voice"]] * bool(missing or spoken) + [form["again"]] * bool(spoken),
        uploads=len(texts) - len(missing) - len(spoken),
        labels=[text.label for text in missing if not text.is_secret],
        sealed=sum(text.is_secret for text in missing),
    )


def _amount(texts: list[Text]) -> str:
    characters = sum(CARD_CHARACTERS if text.is_card else len(text.words) for text in texts)
    bound = "etwa" if any(text.is_card for text in texts) else "höchstens"
    return f"{counted(len(texts), 'Text', 'Texte')} mit {bound} {number(characters)} Zeichen"


def _texts(chosen: Iterable[Any], with_cards: bool) -> list[Text]:
    """Each wording once. Cards come in the order of their fingerprints, which says nothing about the case."""
    fingerprint = fingerprinter()
    texts: dict[str, Text] = {}
    for entry in chosen:
        rows: Iterable[Narration] = (
            [entry] if isinstance(entry, Narration) else getattr(entry, "narration_rows", tuple)()
        )
        for row in (row for row in rows if row.fingerprint):
            if row.fingerprint not in texts or row.fitting_recording is None:
                label = f"{row.holder}: {row.label.removeprefix(f'{row.holder}: ')}"
                texts[row.fingerprint] = Text(row.text, label, row.is_secret, row.fitting_recording)
        for label, words in _stock_narrations(entry).items():
            texts[fingerprint(words)] = Text(words, label, False, narrations.recording_for(words))
        cards = {fingerprint(words): words for words in _cards(entry) if words.strip()} if with_cards else {}
        known = narrations.recordings_for(cards.values())
        for count, key in enumerate(sorted(cards.keys() - texts.keys()), 1):
            texts[key] = Text(cards[key], f"{entry}: Text {count}", True, known.get(cards[key]), is_card=True)
    return list(texts.values())


def _stock_narrations(entry: Any) -> dict[str, str]:
    """By label, the built-in texts that the narrator says with it."""
    if isinstance(entry, Campaign | GameSettings):
        has_prologue = isinstance(entry, GameSettings) or entry.case_id
        return {f"Prolog: {line}": line for line in PROLOGUE if has_prologue}
    own = entry.stock_narrations() if isinstance(entry, Arc) else {}
    return {f"{entry}: {label}": words for label, words in own.items()}


def _cards(entry: Any) -> Iterable[str]:
    if isinstance(entry, Campaign):
        return texts_of(entry.case.open()) if entry.case else ()
    texts: Iterable[str] = entry.spoken_texts()
    return texts
