"""What each conversation has left in the cache."""

import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..common.chat_template import Turn

MAX_SESSIONS = 64
# Home Assistant forgets a conversation after ten idle minutes at the most.
SESSION_SECONDS = 900


@dataclass(frozen=True)
class Prompt:
    """A conversation as tokens, exactly as the model saw or wrote them."""

    prefix: tuple[Turn, ...]
    history: tuple[Turn, ...]
    tokens: tuple[int, ...]
    # How many turns of the history were left out to make room.
    dropped: int = 0
    # Where each of the model's own replies ends, as counts of turns and of tokens.
    replies: tuple[tuple[int, int], ...] = ()

    def answered(self, reply: Turn, tokens: list[int]) -> "Prompt":
        """Return this conversation with the model's reply added."""
        history, whole = (*self.history, reply), (*self.tokens, *tokens)
        ends = (*self.replies, (len(history), len(whole)))
        return Prompt(self.prefix, history, whole, self.dropped, ends)


class Sessions:
    """The latest prompt of each conversation, bounded in number and age."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._sessions: OrderedDict[str, tuple[Prompt, float]] = OrderedDict()

    def get(self, session: str | None) -> Prompt | None:
        """Return a conversation's last prompt, if it is still known."""
        self._expire()
        return self._sessions[session][0] if session and session in self._sessions else None

    def put(self, session: str, prompt: Prompt) -> None:
        """Remember a conversation's last prompt."""
        self._sessions[session] = prompt, self._clock()
        self._sessions.move_to_end(session)
        self._expire()

    def status(self) -> list[dict[str, Any]]:
        """Describe the sessions, without their content."""
        self._expire()
        now = self._clock()
        return [
            {"id": session, "tokens": len(prompt.tokens), "idle_seconds": round(now - used)}
            for session, (prompt, used) in self._sessions.items()
        ]

    def _expire(self) -> None:
        for session, (_, used) in list(self._sessions.items()):
            if len(self._sessions) <= MAX_SESSIONS and self._clock() - used < SESSION_SECONDS:
                break
            del self._sessions[session]
