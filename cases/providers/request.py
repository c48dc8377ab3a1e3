"""What is asked of a model and what comes of it, in terms that need no SDK."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from cases.models.providers import Outcome, Purpose

# The player's device, then their address. Staff are the empty tuple.
Who = tuple[str, ...]


@dataclass(frozen=True)
class Request:
    purpose: Purpose
    model: str
    # The same for every call of its purpose, so that it can be cached.
    system: str
    # The user's and the model's turns in alternation, beginning and ending with the user's.
    turns: tuple[str, ...]
    # Thinking counts too, so this is far more than the text needs.
    max_tokens: int
    schema: type[BaseModel] | None = None
    effort: Literal["low", "medium"] = "low"
    may_be_cut: bool = False


@dataclass
class Usage:
    """Filled in while the reply arrives, so that it survives a failure."""

    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    # The provider may be billing tokens that it has not reported yet.
    is_open: bool = False

    @property
    def has_input(self) -> bool:
        return bool(self.input_tokens or self.cache_read_tokens or self.cache_write_tokens)


class Failed(Exception):
    """The message is German and safe to store and show."""

    def __init__(self, outcome: Outcome, detail: str = "") -> None:
        super().__init__(f"{outcome.label} ({detail})" if detail else outcome.label)
        self.outcome, self.detail = outcome, detail
