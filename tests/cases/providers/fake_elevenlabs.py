"""ElevenLabs on loopback. It speaks every text as silence, and refuses the controls that a model does not take.

with FakeElevenLabs() as fake, Server(folder, **fake.environment) as server:
    fake.will(refusal(401, "quota_exceeded"))
    ...
    fake.texts
"""

from tests.cases.providers.fake_service import Answer, FakeService
from tests.cases.sound_files import mp3

KEY = "sk_made_up_for_tests"
VOICES = {"voice1": "Erzählerin Erna", "voice2": "Brummbär <Bruno>", "voice3": "Käthe"}
VOICES_A_PAGE = 2
CHARACTERS_A_SECOND = 50
CONTROLS = {
    "eleven_multilingual_v2": {"stability", "similarity_boost", "style", "speed", "use_speaker_boost"},
    "eleven_v3": {"stability"},
}


def refusal(status, cause, message="Something went wrong."):
    return Answer({"detail": {"status": cause, "message": message}}, status)


class FakeElevenLabs(FakeService):
    def __init__(self):
        super().__init__()
        self.may_list_voices = True
        self.environment |= {"ELEVENLABS_BASE_URL": self.address, "ELEVENLABS_API_KEY": KEY}

    @property
    def texts(self):
        return [request["text"] for request in self.requests]

    def answer(self, path, query, headers, request):
        if headers.get("xi-api-key") != KEY:
            return refusal(401, "invalid_api_key")
        if path == "/v2/voices":
            return self._voices(int(query.get("next_page_token", 0)))
        request |= {"voice": path.removeprefix("/v1/text-to-speech/"), **query}
        return self.queued(request) or self._fault(request) or Answer(mp3(self.seconds_of(request["text"])))

    @staticmethod
    def seconds_of(text):
        return 0.5 + len(text) / CHARACTERS_A_SECOND

    def _voices(self, first):
        if not self.may_list_voices:
            return refusal(401, "missing_permissions", "The API key is missing the permission voices_read.")
        end = first + VOICES_A_PAGE
        page = [{"voice_id": voice, "name": name} for voice, name in list(VOICES.items())[first:end]]
        more = {"has_more": end < len(VOICES), "next_page_token": str(end), "total_count": len(VOICES)}
        return Answer({"voices": page, **more})

    def _fault(self, request):
        model, settings = request["model_id"], request["voice_settings"]
        if request["voice"] not in VOICES:
            return refusal(404, "voice_not_found")
        if model not in CONTROLS:
            return refusal(403, "model_access_denied", "Your account is not authorized to access this model.")
        if settings.keys() - CONTROLS[model] or (model == "eleven_v3" and settings["stability"] not in (0, 0.5, 1)):
            return refusal(400, "invalid_voice_settings")
        if model == "eleven_multilingual_v2" and "language_code" in request:
            return refusal(400, "unsupported_language")
        return None
