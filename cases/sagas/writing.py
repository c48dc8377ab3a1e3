"""Getting a saga's prose from Claude piece by piece. Where that fails, built-in prose stands in."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from asgiref.sync import async_to_sync
from django.db import transaction
from pydantic import TypeAdapter

from cases import seal
from cases.logic.kit import Kit
from cases.models.sagas import Saga
from cases.providers import claude, saga_writing, writing
from cases.providers.request import Request
from cases.sagas.logic import casts, chapter_kinds
from cases.sagas.logic.plan import Plan
from cases.sagas.logic.prose import Episode, Prose, built_in_prose
from cases.sagas.logic.stock import Stock
from cases.sagas.logic.story import OF_A_STORY, Thread

K = TypeVar("K", bound=Kit)
WRITINGS = TypeAdapter(dict[str, str])
WRITINGS_KEPT = 40
WRITINGS_SIZE_CLASS = 128 * 1024
NO_KEY = "Ohne Claude-Schlüssel fließt das Überthema nur in den Vorspann ein."


class Writer:
    """A chosen story or kit is used as it is. All else is Claude's, and is kept under a hash of what was asked."""

    def __init__(self, saga: Saga, plan: Plan, stock: Stock, report: Callable[[str], None], *, may_ask: bool) -> None:
        self._saga, self._plan, self._stock, self._report, self._may_ask = saga, plan, stock, report, may_ask
        *self._orders, self._last = casts.orders(plan, stock)
        # Claude never learns who the mastermind is, not even from a name that a curator let slip.
        self._unnamed = [*casts.finale_cast(plan, stock), *casts.hidden(plan, stock)]
        self._failures: list[str] = []
        self._has_written = False
        self._built_in = partial(built_in_prose, plan, stock)
        # Whether Claude would have been asked, had that been allowed.
        self.lacks_a_piece = False

    def prose(self) -> Prose:
        plan, stand_in = self._plan, self._built_in()
        thread = None
        if not plan.story:
            request = saga_writing.thread_request(plan, self._orders, self._last, self._unnamed)
            read = partial(saga_writing.read_thread, self._last.suspects, len(self._orders))
            thread = self._get("Rahmengeschichte", request, self._last.kind, read)
        if thread:
            # A built-in story's own chapters make no sense in another one.
            stand_in = self._built_in(with_episodes=False)
        chapters = list(enumerate(stand_in.episodes, 1))
        kinds = chapter_kinds.draw(plan, self._stock, [self._options(*chapter, thread) for chapter in chapters])
        episodes = [self._episode(*chapter, thread, kind) for chapter, kind in zip(chapters, kinds, strict=True)]
        if thread is None:
            return stand_in._replace(episodes=tuple(episodes))
        return Prose("", thread, False, tuple(episodes))

    def _is_given(self, number: int, stand_in: Episode) -> bool:
        return bool(self._plan.chapters[number - 1].kit) or stand_in.key == OF_A_STORY

    def _request(self, number: int, thread: Thread | None, kind: str) -> Request:
        order, bridge = self._orders[number - 1].but(kind=kind), thread.bridges[number - 1] if thread else ""
        return saga_writing.chapter_request(self._plan, number, order, bridge, self._unnamed)

    def _options(self, number: int, stand_in: Episode, thread: Thread | None) -> list[str]:
        """The kinds that a chapter may have. One that has been paid for goes before any other."""
        kinds = chapter_kinds.allowed(self._plan, self._stock, number)
        if self._is_given(number, stand_in):
            return chapter_kinds.served(stand_in.kit, kinds)
        paid = writings_of(self._saga)
        return [kind for kind in kinds if _key(self._request(number, thread, kind), kind) in paid] or kinds

    def _episode(self, number: int, stand_in: Episode, thread: Thread | None, kind: str) -> Episode:
        if self._is_given(number, stand_in):
            return stand_in
        label = f"Kapitel {number} von {len(self._orders)}"
        read = partial(writing.read_kit, kind, self._orders[number - 1].suspects)
        kit = self._get(label, self._request(number, thread, kind), kind, read)
        return Episode(kit, "", thread.bridges[number - 1] if thread else "", kind) if kit else stand_in

    def _get(self, label: str, request: Request, kind: str, read: Callable[[str], K]) -> K | None:
        key = _key(request, kind)
        if kept := writings_of(self._saga).get(key):
            self._has_written = True
            return read(kept)
        if not self._may_ask:
            self.lacks_a_piece = True
            return None
        self._report(f"{label}: Claude schreibt …")
        written, cause = async_to_sync(claude.write)(request, read, who=())
        if written is None:
            self._failures.append(f"{label}: {cause}")
            return None
        self._has_written = True
        self._keep(key, written)
        return written

    @transaction.atomic
    def _keep(self, key: str, written: Kit) -> None:
        """Also after the order was withdrawn: it has been paid for."""
        saga = self._saga = Saga.objects.select_for_update().get(pk=self._saga.pk)
        kept = dict([*writings_of(saga).items(), (key, written.model_dump_json())][-WRITINGS_KEPT:])
        keep_writings(saga, kept)
        saga.save(update_fields=["sealed_writings"])

    def remark(self) -> str:
        if self._failures:
            advice = "Dort steht eine eingebaute Geschichte. Erzeugst du die Saga noch einmal, wird nur das nachgeholt."
            return "\n".join([*self._failures, advice])
        if self._has_written:
            return "Claude hat die Geschichte geschrieben."
        return f"Mit eingebauten Geschichten. {NO_KEY if self._plan.theme and not self._plan.story else ''}".strip()


def _key(request: Request, kind: str) -> str:
    """The turns are the same for every kind. What was kept before there were others is for alibis."""
    digest = hashlib.sha256(repr(request.turns).encode()).hexdigest()
    return digest if kind == "alibi" else f"{digest}/{kind}"


def writings_of(saga: Saga) -> dict[str, str]:
    return WRITINGS.validate_json(seal.open_(saga.sealed_writings, saga.owner)) if saga.sealed_writings else {}


def keep_writings(saga: Saga, writings: dict[str, str]) -> None:
    saga.sealed_writings = seal.close(WRITINGS.dump_json(writings), saga.owner, WRITINGS_SIZE_CLASS)
