"""Which models are used, and what they can do."""

import os

DEFAULT_MODEL = "claude-sonnet-5"


def story_model() -> str:
    return os.environ.get("ANTHROPIC_MODEL", "").strip() or DEFAULT_MODEL


def talk_model() -> str:
    return os.environ.get("ANTHROPIC_MODEL_TALK", "").strip() or story_model()


def takes_effort(model: str) -> bool:
    return not model.startswith("claude-haiku-4")
