"""Keeps registered prefixes in the cache, with no user waiting."""

from typing import Any

from ..workers.messages.llm import Keep
from .model import ChatModel
from .prefixes import Prefix, Prefixes
from .queue import Ticket

# The share of the pool that prefixes may take together; conversations need the rest.
POOL_SHARE = 0.75
# A worker's first decoding steps are slow, and a user should not be the one to meet them.
REHEARSED_TOKENS = 3


class Warmer:
    """The warm-up of one worker. A new worker gets a new one."""

    def __init__(self, model: ChatModel, prefixes: Prefixes) -> None:
        self._model = model
        self._prefixes = prefixes
        self._sent: dict[str, Prefix] = {}
        self._rehearsed: set[Prefix] = set()

    @property
    def busy(self) -> bool:
        """Whether a prefix that can be warm is not."""
        return not all(map(self.is_warm, self._kept()))

    def tokens(self, prefix: Prefix) -> list[int]:
        """Return the tokens of a prefix."""
        return prefix.tokens(self._model.builder(prefix.request.call_format))

    def is_warm(self, name: str) -> bool:
        """Tell whether a request on this prefix would compute only its own words."""
        prefix = self._prefixes.by_name[name]
        return prefix in self._rehearsed and self._cached(name) == len(self._blocks(prefix))

    def status(self) -> dict[str, Any]:
        """Return the cache's part of /api/status."""
        sizes = {name: len(self.tokens(p)) for name, p in self._prefixes.by_name.items()}
        kept = self._kept()
        total = sum(len(self._blocks(prefix)) for prefix in kept.values())
        return {
            "warm": bool(kept) and not self.busy,
            "progress": round(sum(map(self._cached, kept)) / total, 3) if total else 0.0,
            "pool_tokens": self._model.runner.info["pool_tokens"],
            "prefixes": [
                {"name": name, "tokens": size, "warm": self.is_warm(name)}
                for name, size in sizes.items()
            ],
        }

    async def warm(self, ticket: Ticket) -> None:
        """Work until every kept prefix is warm, following any change between two chunks."""
        await self._send(ticket)
        while name := next((name for name in self._sent if not self.is_warm(name)), None):
            prefix = self._sent[name]
            tokens = self.tokens(prefix)
            # Going past the prefix closes its last block, and leaves that block untouched later.
            if await self._model.advance(ticket, [*tokens, tokens[-1]], REHEARSED_TOKENS):
                # Only once: long user starts could otherwise evict each other's prefixes for ever.
                if prefix not in self._rehearsed:
                    await self._warm_user_starts(ticket, prefix)
                self._rehearsed.add(prefix)
            await self._send(ticket)

    def _blocks(self, prefix: Prefix) -> list[int]:
        """Return the part of a prefix that requests can share: its whole blocks."""
        tokens = self.tokens(prefix)
        return tokens[: len(tokens) - len(tokens) % self._model.runner.info["block_tokens"]]

    def _kept(self) -> dict[str, Prefix]:
        """Return the prefixes that fit in the cache together, the most recently used first."""
        model = self._model
        room = model.runner.info["pool_tokens"] * POOL_SHARE
        most = {"blocks": len(self._prefixes.by_name), "sequence": 1, "none": 0}[model.reuse]
        kept: dict[str, Prefix] = {}
        for name, prefix in self._prefixes.by_name.items():
            size = len(self.tokens(prefix))
            if len(kept) < most and 0 < size <= min(room, model.context * POOL_SHARE):
                kept[name] = prefix
                room -= size
        return kept

    def _cached(self, name: str) -> int:
        current = self._sent.get(name) is self._prefixes.by_name[name]
        return self._model.kept.get(name, 0) if current else 0

    async def _send(self, ticket: Ticket) -> None:
        """Tell the worker what to keep, and learn how much of it is there."""
        while True:
            await ticket.first.wait()
            kept = self._kept()
            blocks = {name: self._blocks(prefix) for name, prefix in kept.items()}
            await self._model.call(Keep(self._model.path, blocks))
            self._sent = kept
            self._rehearsed &= set(self._prefixes.by_name.values())
            if kept == self._kept():
                return

    async def _warm_user_starts(self, ticket: Ticket, prefix: Prefix) -> None:
        builder = self._model.builder(prefix.request.call_format)
        for user_start in prefix.user_starts if self._model.reuse == "blocks" else ():
            start = builder.beginning(prefix.request, None, user_start)
            while len(start) < self._model.context and not await self._model.advance(ticket, start):
                pass
