"""OpenAI's picture API on loopback. It paints a disc, in the size and on the background that were asked for."""

import base64
import io

from PIL import Image, ImageDraw

from tests.cases.providers.fake_service import Answer, FakeService

KEY = "sk-made-up-for-tests"
MODELS = ("gpt-image-2.5-flare", "gpt-image-2.5-sunburst")
FIELDS = {"model", "prompt", "size", "quality", "background", "output_format"}


def refusal(status, code, message="Something went wrong.", param=None, kind="invalid_request_error"):
    return Answer({"error": {"message": message, "type": kind, "param": param, "code": code}}, status)


def painted(data):
    return Answer({"created": 1, "data": [{"b64_json": base64.b64encode(data).decode()}]})


class FakeOpenAI(FakeService):
    def __init__(self):
        super().__init__()
        self.environment |= {"OPENAI_BASE_URL": f"{self.address}/v1", "OPENAI_API_KEY": KEY}

    def answer(self, path, query, headers, request):
        if headers.get("Authorization") != f"Bearer {KEY}":
            return refusal(401, "invalid_api_key", f"Incorrect API key provided: {headers.get('Authorization')}")
        if path == "/v1/images/generations":
            return self.queued(request) or self._picture(request)
        model = path.removeprefix("/v1/models/")
        return Answer({"id": model, "object": "model"}) if model in MODELS else refusal(404, "model_not_found")

    def _picture(self, request):
        if request["model"] not in MODELS:
            return refusal(403, "model_not_found", "The project does not have access to this model.")
        if unknown := request.keys() - FIELDS:
            return refusal(400, "unknown_parameter", param=unknown.pop())
        width, height = map(int, request["size"].split("x"))
        image = Image.new(
            "RGBA", (width, height), (0, 0, 0, 0) if request["background"] == "transparent" else "skyblue"
        )
        ImageDraw.Draw(image).circle((width / 2, height / 2), width / 3, "orange", "black", 20)
        image.save(out := io.BytesIO(), request["output_format"], compress_level=1)
        return painted(out.getvalue())
