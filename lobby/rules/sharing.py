"""Caches the parts of a view that are the same for everyone, for the length of one push."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def once_a_push(build: F) -> F:
    """Remembers the last result of a function of a frozen state and further values. The state counts by identity."""
    last: tuple[Any, Any, Any] = (None, None, None)

    @wraps(build)
    def remembered(state: Any, *more: Any) -> Any:
        nonlocal last
        # One read and one write, so that threads cannot mix up two results.
        known_state, known_more, result = last
        if known_state is not state or known_more != more:
            result = build(state, *more)
            last = state, more, result
        return result

    return cast(F, remembered)
