"""What the agent remembers of a conversation. Messages are only ever appended."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from homeassistant.components import conversation

from .clauses import Call, Clause
from .guard import Problem
from .home import Home
from .model import Message, calls_message, user_message, words_message
from .verbs import VERBS

# Far more than fits a context, and far less than the sidecar accepts.
_MOST_MESSAGES = 600
_PLAIN_VERBS = ("lock", "unlock", "pause", "play", "next", "mute", "turn_on", "turn_off", "dock")


@dataclass
class Memory:
    """The messages as the model saw them, and what later words may refer to."""

    messages: list[Message] = field(default_factory=list)
    recent: frozenset[str] = frozenset()
    clause: Clause | None = None
    pending: Problem | None = None
    delayed: Sequence[str] = ()  # The calls that the last turn left for later.
    tail: str = ""
    notes: frozenset[str] = frozenset()
    seen: conversation.Content | None = None

    @property
    def last_words(self) -> str:
        """Return what the assistant said last, if it used words."""
        replies = (m["content"] for m in self.messages[-1:] if m["role"] == "assistant")
        return next(replies, None) or ""

    def catch_up(self, log: Sequence[conversation.Content], home: Home) -> None:
        """Take in the turns of a chat log that another agent has answered."""
        start = next((spot + 1 for spot, content in enumerate(log) if content is self.seen), 0)
        has_called = False
        for content in log[start:]:
            if isinstance(content, conversation.UserContent):
                self.messages.append(user_message(content.content))
                self.pending, self.clause, has_called = None, None, False
            elif isinstance(content, conversation.ToolResultContent):
                has_called |= self._take_result(content.tool_name, content.result.data, home)
            # A confirmation in words would teach the model to confirm without calling.
            elif isinstance(content, conversation.AssistantContent) and not has_called:
                self.messages += [words_message(content.content)] if content.content else []
            self.seen = content
        if len(self.messages) > _MOST_MESSAGES:
            starts = [spot for spot, m in enumerate(self.messages) if m["role"] == "user"]
            del self.messages[: starts[len(starts) // 2]]

    def opening(self, tail: str, notes: Sequence[str]) -> str:
        """Return what a new message must begin with: the room and notes, where they are new."""
        new = [f"({note})" for note in notes if note not in self.notes]
        return " ".join(filter(None, ("" if tail == self.tail else tail, *new)))

    def _take_result(self, tool: str, data: Mapping[str, Any], home: Home) -> bool:
        details = data.get("data")
        done = details.get("success") if isinstance(details, dict) else None
        targets = done if isinstance(done, list) else []
        ids = [target.get("id") for target in targets if isinstance(target, dict)]
        devices = [device for device in home.devices if device.entity_id in ids]
        if not devices:
            return False
        self.recent = frozenset(device.entity_id for device in devices)
        intent = tool.rpartition("__")[2]
        calls = [
            Call(verb, {"target": device.name})
            for device in devices[:3]
            for verb in _PLAIN_VERBS
            if VERBS[verb].tools.get(device.domain) == intent
        ]
        self.messages += [calls_message(calls)] if calls else []
        return bool(calls)
