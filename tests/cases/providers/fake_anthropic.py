"""Anthropic's Messages API on loopback. It speaks the real wire format and rejects what the real service would.

    with FakeAnthropic() as fake, Server(folder, **fake.environment) as server:
        fake.will(Reply("Guten Tag."), Error(529))
        ...
        fake.requests[-1]

With nothing queued it answers each kind of request plausibly, so that a whole case can be played.
"""

import json
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cases.logic import variety

KEY = "sk-ant-made-up-for-tests"
TITLE = "Ein ganz neuer Fall"
FLOURISH = "So wahr ich hier stehe!"
# Each model, and the fewest tokens that it caches.
MODELS = {"claude-sonnet-5": 1024, "claude-opus-5": 512, "claude-haiku-4-5": 4096, "claude-sonnet-4-5": 1024}
WITHOUT_EFFORT = {"claude-haiku-4-5", "claude-sonnet-4-5"}
FIELDS = {"model", "max_tokens", "messages", "system", "output_config", "stream"}
KEYWORDS = {"type", "properties", "required", "additionalProperties", "items", "minItems", "enum", "const"}
KEYWORDS |= {"anyOf", "allOf", "$ref", "$defs", "title", "description", "format"}
ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    429: "rate_limit_error",
    500: "api_error",
    529: "overloaded_error",
}
LONGEST_WAIT = 20


@dataclass
class Reply:
    text: str
    stop: str = "end_turn"
    # After the text: "error" sends an error event, "silence" ends the body, "cut" drops the line, "garbage" is no JSON.
    mishap: str = ""
    # At a "|" in the text, the reply waits for this event.
    gate: threading.Event | None = None
    thinking_tokens: int = 0


@dataclass
class Error:
    status: int
    message: str = "Something went wrong."
    code: str = ""

    @property
    def body(self):
        details = {"details": {"error_code": self.code}} if self.code else {}
        return {"type": "error", "error": {"type": ERROR_TYPES[self.status], "message": self.message, **details}}


def tokens(text):
    return len(text) // 4 + 1


def kind_of(request):
    """The kind of puzzle whose nouns a request's schema asks for."""
    asked = request["output_config"]["format"]["schema"]["properties"].keys()
    return next(key for key, kind in variety.playable_kinds().items() if asked >= kind.nouns_type.model_fields.keys())


def kit_for(suspects, kind="alibi"):
    """A valid kit, as a dict, with the nouns of this kind alone."""
    fields = set(variety.playable_kinds()[kind].kit_type().model_fields)
    kit = next(iter(variety.kits_for(kind).values())).model_dump(mode="json", include=fields)
    parts = [
        kit["parts"][number % len(kit["parts"])] | {"secret": f"Ich schlafe heimlich mit {number + 2} Kuscheltieren."}
        for number in range(suspects)
    ]
    return kit | {"title": TITLE, "parts": parts}


def thread_for(suspects, chapters):
    bridges = [f"Spur Nummer {number} führt nach {{stadt}}." for number in range(chapters)]
    told = {"opening": "Es begann in {stadt}.", "lead": "Zurück nach {stadt}!", "epilogue": "{name} bereut alles."}
    return kit_for(suspects) | told | {"bridges": bridges}


def data_of(request):
    """The JSON object in a request's first turn."""
    return json.loads(request["messages"][0]["content"])


def acted(words, *cards, mood="gelassen"):
    """An animal's reply, under its heading."""
    return f"{json.dumps({'karten': cards, 'stimmung': mood}, ensure_ascii=False)}\n{words}"


def plausible_reply(request):
    data = {}
    with suppress(ValueError):
        data = data_of(request)
    schema = request.get("output_config", {}).get("format", {}).get("schema")
    if schema and "antworten" in schema["properties"]:
        return Reply(json.dumps({"antworten": [{"name": one["name"], "text": "Mag sein."} for one in data["tiere"]]}))
    if schema and "urteile" in schema["properties"]:
        marks = [{"name": one["name"], "sterne": 3, "satz": FLOURISH} for one in data["auftritte"]]
        return Reply(json.dumps({"urteile": marks}))
    if schema and "bridges" in schema["properties"]:
        return Reply(json.dumps(thread_for(len(data["besetzung"]), len(data["kapitel"])), ensure_ascii=False))
    if schema:
        return Reply(json.dumps(kit_for(len(data.get("besetzung", "abc")), kind_of(request)), ensure_ascii=False))
    if "rollen" in data:
        free = (role for role in data["rollen"] if "regie" in role)
        return Reply("\n".join(f"{role['name']}: {' '.join([FLOURISH, *role['fakten']])}" for role in free))
    if "täter" in data:
        return Reply(f"Es war {data['täter']['name']}. {FLOURISH}")
    return Reply(acted(" ".join([*data.get("fakten", ()), FLOURISH])))


def schema_faults(schema):
    yield from (f"'{keyword}' is not supported" for keyword in schema.keys() - KEYWORDS)
    if schema.get("minItems", 0) > 1:
        yield "'minItems' values other than 0 or 1 are not supported"
    if schema.get("type") == "object" and schema.get("additionalProperties") is not False:
        yield "'additionalProperties' must be explicitly set to false"
    inner = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values()]
    inner += [*schema.get("anyOf", ()), *schema.get("allOf", ()), *([schema["items"]] if "items" in schema else ())]
    for part in inner:
        yield from schema_faults(part)


def request_faults(request):
    yield from (f"{field}: Extra inputs are not permitted" for field in request.keys() - FIELDS)
    if not isinstance(request.get("max_tokens"), int) or not 0 < request["max_tokens"] <= 64_000:
        yield "max_tokens: Field required, from 1 to 64000"
    turns = request.get("messages") or [{"role": "", "content": ""}]
    if any(turn["role"] not in ("user", "assistant") or not turn["content"].strip() for turn in turns):
        yield "messages: all messages must have a role and non-empty content"
    if turns[-1]["role"] != "user":
        yield "This model does not support assistant message prefill."
    for block in request.get("system", ()):
        if not block["text"] or block.get("cache_control", {"type": "ephemeral"})["type"] != "ephemeral":
            yield "system: invalid text block"
    config = request.get("output_config", {})
    if "effort" in config and request["model"] in WITHOUT_EFFORT:
        yield "This model does not support the effort parameter."
    if config.get("effort", "low") not in ("low", "medium", "high", "xhigh", "max"):
        yield "output_config.effort: Input should be a known level"
    if "format" in config:
        yield from schema_faults(config["format"]["schema"])


class FakeAnthropic:
    def __init__(self):
        self.keys = {KEY}
        self.requests = []
        self.rejections = []
        self._queue = deque()
        self._gates = []
        self._cached = set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.environment = {
            "ANTHROPIC_BASE_URL": f"http://127.0.0.1:{self._server.server_port}",
            "ANTHROPIC_API_KEY": KEY,
            "NO_PROXY": "127.0.0.1",
            "no_proxy": "127.0.0.1",
        }

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        for gate in self._gates:
            gate.set()
        self._server.shutdown()
        self._server.server_close()

    def will(self, *answers):
        """Queues the next answers: each a `Reply`, an `Error` or just a text."""
        self._queue.extend(Reply(answer) if isinstance(answer, str) else answer for answer in answers)

    def gate(self):
        """An event for a `Reply` to wait for. It opens by itself when the fake stops."""
        self._gates.append(gate := threading.Event())
        return gate

    def answer(self, path, headers, request):
        self.requests.append(request)
        if rejection := self._rejection(path, headers, request):
            self.rejections.append(rejection)
            return rejection
        try:
            return self._queue.popleft()
        except IndexError:
            return plausible_reply(request)

    def _rejection(self, path, headers, request):
        if headers.get("Authorization") not in {f"Bearer {key}" for key in self.keys}:
            return Error(401, "invalid api key")
        if path != "/v1/messages" or request.get("model") not in MODELS:
            return Error(404, f"model: {request.get('model')}")
        if "anthropic-version" not in headers:
            return Error(400, "anthropic-version: header is required")
        return next((Error(400, fault) for fault in request_faults(request)), None)

    def usage(self, request):
        usage = {"input_tokens": sum(tokens(turn["content"]) for turn in request["messages"]), "output_tokens": 1}
        usage |= {"cache_read_input_tokens": 0, "cache_creation_input_tokens": 0}
        for block in request.get("system", ()):
            size, entry = tokens(block["text"]), (request["model"], block["text"])
            if "cache_control" not in block or size < MODELS[request["model"]]:
                usage["input_tokens"] += size
            else:
                usage["cache_read_input_tokens" if entry in self._cached else "cache_creation_input_tokens"] += size
                self._cached.add(entry)
        return usage


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *arguments):
        pass

    def do_POST(self):
        self.close_connection = True
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        answer = self.server.fake.answer(self.path, self.headers, request)
        with suppress(ConnectionError):
            if isinstance(answer, Error):
                self._begin(answer.status, "application/json")
                self._chunk(json.dumps(answer.body))
            else:
                assert request["stream"], "the fake only streams"
                self._begin(200, "text/event-stream")
                self._stream(request, answer)
            if getattr(answer, "mishap", "") != "cut":
                self._chunk("")

    def _stream(self, request, reply):
        text, stop = reply.text, reply.stop
        if tokens(text) > request["max_tokens"]:
            text, stop = text[: (request["max_tokens"] - 1) * 4], "max_tokens"
        message = {"id": "msg_1", "type": "message", "role": "assistant", "model": request["model"], "content": []}
        self._event("message_start", message=message | {"stop_reason": None, "usage": self.server.fake.usage(request)})
        self._event("ping")
        # Thinking is on by default, and comes before the text.
        self._event("content_block_start", index=0, content_block={"type": "thinking", "thinking": "", "signature": ""})
        self._event("content_block_delta", index=0, delta={"type": "thinking_delta", "thinking": "Mal überlegen. "})
        self._event("content_block_stop", index=0)
        self._event("content_block_start", index=1, content_block={"type": "text", "text": ""})
        for number, part in enumerate(text.split("|") if reply.gate else [text]):
            if number:
                reply.gate.wait(LONGEST_WAIT)
            size = max(5, len(part) // 40)
            for at in range(0, len(part), size):
                self._event("content_block_delta", index=1, delta={"type": "text_delta", "text": part[at : at + size]})
        if reply.mishap == "error":
            self._event("error", error=Error(529).body["error"])
        elif reply.mishap == "garbage":
            self._chunk(f"event: content_block_delta\ndata: {{{text}\n\n")
        elif not reply.mishap:
            self._event("content_block_stop", index=1)
            usage = {"output_tokens": tokens(text) + reply.thinking_tokens}
            self._event("message_delta", delta={"stop_reason": stop}, usage=usage)
            self._event("message_stop")

    def _begin(self, status, content_type):
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Transfer-Encoding", "chunked")
        self.send_header("Connection", "close")
        self.end_headers()

    def _event(self, name, **fields):
        self._chunk(f"event: {name}\ndata: {json.dumps({'type': name, **fields})}\n\n")

    def _chunk(self, text):
        self.wfile.write(b"%x\r\n%s\r\n" % (len(text.encode()), text.encode()))
