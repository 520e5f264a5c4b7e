"""Puts the agent's words into the chat log, as they become safe to say."""

from collections.abc import Sequence

from homeassistant.components import conversation
from homeassistant.helpers import llm
from homeassistant.util.json import JsonObjectType

from ..act import Outcome
from ..plan import Action


class Voice:
    """Collects one turn's reply, and streams it to whoever listens."""

    def __init__(self, chat_log: conversation.ChatLog, agent_id: str) -> None:
        self._chat_log, self._agent_id = chat_log, agent_id
        self._said = ""
        self.has_streamed = False

    @property
    def said(self) -> str:
        """Return the reply so far."""
        return self._said.strip()

    def say(self, sentence: str) -> None:
        """Add a sentence of our own."""
        self.stream(f" {sentence}" if self._said else sentence)

    def fail(self, reason: str) -> None:
        """Add why the turn failed. Assist shows an error itself, so one alone is not streamed."""
        if self.has_streamed:
            self.say(reason)
        else:
            self._said = f"{self._said} {reason}"

    def stream(self, text: str) -> None:
        """Add text that carries its own spaces."""
        if text and (listener := self._chat_log.delta_listener):
            if not self._said:
                listener(self._chat_log, {"role": "assistant"})
            listener(self._chat_log, {"content": text})
            self.has_streamed = True
        self._said += text

    def finish(self) -> None:
        """Record the reply as the turn's last message."""
        content = conversation.AssistantContent(self._agent_id, self.said)
        self._chat_log.async_add_assistant_content_without_tools(content)

    def record(self, outcomes: Sequence[Outcome]) -> None:
        """Put the calls into the chat log, as Home Assistant's own agent does."""
        add = self._chat_log.async_add_assistant_content_without_tools
        made = [(o, _as_call(o.step.action)) for o in outcomes if o.step.action]
        if made:
            add(conversation.AssistantContent(self._agent_id, tool_calls=[c for _, c in made]))
        for outcome, call in made:
            data: JsonObjectType = {"error": outcome.failure} if outcome.failure else {}
            result = llm.ToolResult(data, error=bool(outcome.failure))
            add(conversation.ToolResultContent(self._agent_id, call.id, call.tool_name, result))


def _as_call(action: Action) -> llm.ToolInput:
    target = {"entity_id": action.entity_id} if action.entity_id else {}
    return llm.ToolInput(action.name, {**action.data, **target}, external=True)
