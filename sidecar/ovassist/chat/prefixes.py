"""The prefixes that clients have asked to keep warm, remembered across restarts."""

import asyncio
import logging
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..common.errors import BadRequest, NotFound
from ..common.storage import Store
from . import schema
from .prompts import PromptBuilder
from .request import ChatRequest

_LOGGER = logging.getLogger(__name__)

MAX_PREFIXES = 16


@dataclass(eq=False)
class Prefix:
    """Messages and tools that many requests start with, and how their next message may start."""

    body: dict[str, Any]
    request: ChatRequest
    user_starts: list[str]
    dry_run: bool
    _tokens: dict[PromptBuilder, list[int]] = field(default_factory=dict)

    @classmethod
    def read(cls, body: Any) -> "Prefix":
        """Return the prefix that a request body describes."""
        request, fields = schema.read(schema.PREFIX, body)
        request = replace(request, prefix_messages=len(request.messages))
        return cls(body, request, fields.get("tails", []), fields.get("dry_run", False))

    def tokens(self, builder: PromptBuilder) -> list[int]:
        """Return the tokens of this prefix for a model."""
        if builder not in self._tokens:
            self._tokens = {builder: builder.beginning(self.request, None, "")}
        return self._tokens[builder]

    def begins(self, request: ChatRequest) -> bool:
        """Tell whether a request starts with this prefix."""
        ours = self.request
        return request.messages[: len(ours.messages)] == ours.messages and (
            request.tools == ours.tools
        )


class Prefixes:
    """Prefixes by name, the most recently used first. Past the limit, the last is forgotten."""

    def __init__(self, state_dir: Path) -> None:
        self.by_name: dict[str, Prefix] = {}
        self._store = Store(state_dir / "prefixes.json")
        self._saving = asyncio.Lock()

    async def load(self) -> None:
        """Read what was registered before the last stop."""
        stored = await asyncio.to_thread(self._store.load)
        try:
            self.by_name = {name: Prefix.read(body) for name, body in stored.items()}
        except BadRequest as error:
            self._store.set_aside(f"is damaged ({error})")

    def get(self, name: str) -> Prefix:
        """Return a prefix by its name."""
        if name not in self.by_name:
            raise NotFound(f"No prefix is registered as {name!r}.")
        return self.by_name[name]

    async def put(self, name: str, prefix: Prefix) -> None:
        """Register a prefix, in place of any other of that name."""
        if name in self.by_name and self.by_name[name].body == prefix.body:
            prefix = self.by_name[name]
        self._promote(name, prefix)
        await self._save()

    async def delete(self, name: str) -> None:
        """Forget a prefix, if it is known."""
        if self.by_name.pop(name, None):
            await self._save()

    def note_use(self, request: ChatRequest) -> None:
        """Put first the prefix that a request starts with."""
        for name, prefix in self.by_name.items():
            if prefix.begins(request):
                self._promote(name, prefix)
                return

    def _promote(self, name: str, prefix: Prefix) -> None:
        others = [item for item in self.by_name.items() if item[0] != name]
        self.by_name = dict([(name, prefix), *others][:MAX_PREFIXES])

    async def _save(self) -> None:
        async with self._saving:
            bodies = {name: prefix.body for name, prefix in self.by_name.items()}
            try:
                await asyncio.to_thread(self._store.save, bodies)
            except OSError as error:
                _LOGGER.warning("Prefixes will not be remembered after a restart: %s", error)
