"""Requests to the model, of which one may be started before its turn has begun."""

import asyncio
from collections.abc import Callable
from typing import Any

from homeassistant.exceptions import HomeAssistantError

from ....client.chat import Ending, generate
from ....client.connection import SidecarClient
from ....const import DOMAIN
from ....coordinator import SidecarCoordinator

type Reply = tuple[str, Ending]


class _Words:
    """Keeps a reply's words until someone listens, and from then on passes them on."""

    def __init__(self) -> None:
        self._kept: list[str] = []
        self._on_words: Callable[[str], None] = self._kept.append

    def add(self, words: str) -> None:
        self._on_words(words)

    def pass_to(self, on_words: Callable[[str], None]) -> None:
        self._on_words = on_words
        for words in self._kept:
            on_words(words)


class Guesses:
    """The one request that was started on a likely transcript, before its turn began."""

    def __init__(self, coordinator: SidecarCoordinator) -> None:
        self._coordinator = coordinator
        self._body: dict[str, Any] = {}
        self._task: asyncio.Task[Reply | HomeAssistantError] | None = None
        self._words = _Words()

    def start(self, body: dict[str, Any]) -> None:
        """Start a request, in place of the one before it."""
        self._keep_only(body)
        if self._task is None:
            coordinator, self._body = self._coordinator, body
            self._words = _Words()
            self._task = coordinator.config_entry.async_create_background_task(
                coordinator.hass, self._try(body, self._words), f"{DOMAIN} guess"
            )

    def drop(self, session: str | None) -> None:
        """Free the model of a conversation's request."""
        if self._body.get("session") == session:
            self._keep_only({})

    async def take(
        self, body: dict[str, Any], on_words: Callable[[str], None] = lambda _: None
    ) -> Reply | None:
        """Return the reply if the request has stood, and otherwise free the model."""
        self._keep_only(body)
        task, self._task = self._task, None
        if task is None or task.cancelled():
            return None
        if task.done() and isinstance(task.result(), HomeAssistantError):
            return None
        self._words.pass_to(on_words)
        try:
            await asyncio.wait([task])  # Unloading cancels the task, but must not cancel the turn.
        finally:
            task.cancel()
        reply = None if task.cancelled() else task.result()
        if not isinstance(reply, HomeAssistantError):
            return reply
        raise reply  # The person has waited for this failure, and shall not wait for it again.

    def _keep_only(self, body: dict[str, Any]) -> None:
        if self._task and self._body | {"session": ""} != body | {"session": ""}:
            self._task.cancel()
            self._task = None

    async def _try(self, body: dict[str, Any], words: _Words) -> Reply | HomeAssistantError:
        try:
            return await complete(self._coordinator.client, body, words.add)
        except HomeAssistantError as err:
            return err


async def complete(
    client: SidecarClient, body: dict[str, Any], on_words: Callable[[str], None] = lambda _: None
) -> Reply:
    """Return a whole reply, and pass on its words as they come."""
    words, ending = "", Ending((), is_cut_off=True)
    async for part in generate(client, body):
        if isinstance(part, str):
            words += part
            on_words(part)
        else:
            ending = part
    return words, ending
