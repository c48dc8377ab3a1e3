"""The form field for music, a sound or a video."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.forms.utils import flatatt
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from cases.admin.slow_uploads import once
from cases.media.recordings import sounds, storage
from cases.media.recordings.facts import BadRecording
from cases.media.recordings.reading import advice
from cases.staging.sound import SILENCE, UNSET, Sound
from cases.staging.tunes import TUNES

UPLOAD, SPEAKER = "upload", "speaker"
SENTENCE_LENGTH = 200
ACCEPTED_AUDIO = "audio/*,.mp3,.m4a,.ogg,.opus,.wav,.flac,.weba,.webm"
ACCEPTED_VIDEO = "video/mp4,video/webm,video/quicktime,.mp4,.m4v,.mov,.webm"
STYLE = {"all": ["cases/admin/recordings.css"]}


@dataclass
class Entered:
    choice: str
    upload: Any = None
    sentence: str = ""


class SoundInput(forms.Widget):
    needs_multipart_form = True

    class Media:
        css = STYLE
        js = [forms.Script("cases/admin/sounds.js", type="module")]

    def __init__(self, video: bool, unset_label: str | None, speaker: bool) -> None:
        super().__init__()
        self.video, self.unset_label, self.speaker = video, unset_label, speaker

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Entered:
        return Entered(data.get(name) or UNSET, files.get(f"{name}_file"), data.get(f"{name}_sentence", ""))

    def value_omitted_from_data(self, data: Any, files: Any, name: str) -> bool:
        return name not in data and f"{name}_file" not in files

    def use_required_attribute(self, initial: Any) -> bool:
        return False

    def render(self, name: str, value: Any, attrs: dict[str, Any] | None = None, renderer: Any = None) -> SafeString:
        entered = value if isinstance(value, Entered) else Entered(value or UNSET)
        uploads = storage.listed().filter(content_type__startswith="video/" if self.video else "audio/")
        own = [(sounds.sound_of(one), f"{one} ({one.length})", sounds.public(one)) for one in uploads]
        context = {
            "name": name,
            "attrs": flatatt(self.build_attrs(self.attrs, attrs)),
            "field": self,
            "entered": entered,
            "tunes": [] if self.video else [(f"tune:{key}", key, tune) for key, tune in TUNES.items()],
            "own": own,
            "is_gone": entered.choice.startswith("recording:") and all(entered.choice != sound for sound, *_ in own),
            "accept": ACCEPTED_VIDEO if self.video else ACCEPTED_AUDIO,
            "advice": advice(self.video),
            "sentence_length": SENTENCE_LENGTH,
        }
        return render_to_string("admin/cases/widgets/sound.html", context, using="django")


class SoundField(forms.Field):
    """Cleans into a `Sound`. With `unset_label=None` something must be chosen; `speaker=False` offers no sentence."""

    def __init__(
        self,
        *,
        video: bool = False,
        unset_label: str | None = "Nichts eingetragen",
        speaker: bool = True,
        **kwargs: Any,
    ) -> None:
        kwargs.setdefault("required", unset_label is None)
        super().__init__(widget=SoundInput(video, unset_label, speaker and not video), **kwargs)
        self.video = video

    def to_python(self, value: Any) -> Sound:
        entered = value if isinstance(value, Entered) else Entered(value or UNSET)
        if entered.upload is not None:
            return once(entered.upload, self.video, lambda: self._kept(entered.upload))
        if entered.choice == UPLOAD:
            raise ValidationError("Wähle die Datei aus, die du hochladen möchtest.")
        if entered.choice == SPEAKER:
            raise ValidationError("Tippe zuerst auf „Sprechen lassen“, oder wähle einen anderen Ton.")
        if entered.choice in (UNSET, SILENCE) or (not self.video and entered.choice in (f"tune:{t}" for t in TUNES)):
            return entered.choice
        recording = sounds.recording_of(entered.choice)
        if recording is None or recording.is_video != self.video:
            raise ValidationError("Diese Auswahl gibt es nicht mehr. Wähle etwas anderes.")
        return sounds.sound_of(recording)

    def _kept(self, upload: Any) -> Sound:
        try:
            return sounds.sound_of(storage.keep_listed(upload, storage.name_of(upload), video=self.video))
        except BadRecording as error:
            raise ValidationError(f"„{upload.name}“: {error}") from None

    def bound_data(self, data: Any, initial: Any) -> Any:
        """A refused form shows its upload as chosen, so that nobody has to find the file again."""
        try:
            return initial if self.disabled else self.to_python(data)
        except ValidationError:
            return data

    def has_changed(self, initial: Any, data: Any) -> bool:
        return not self.disabled and (data.upload is not None or data.choice != (initial or UNSET))
