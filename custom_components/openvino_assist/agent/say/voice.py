"""Puts the agent's words into the chat log, as they become safe to say."""

from homeassistant.components import conversation


class Voice:
    """Collects one turn's reply, and streams it to whoever listens."""

    def __init__(self, chat_log: conversation.ChatLog, agent_id: str) -> None:
        self._chat_log, self._agent_id = chat_log, agent_id
        self._said = ""

    @property
    def said(self) -> str:
        """Return the reply so far."""
        return self._said.strip()

    def say(self, sentence: str) -> None:
        """Add a sentence of our own."""
        self.stream(f" {sentence}" if self._said else sentence)

    def stream(self, text: str) -> None:
        """Add text that carries its own spaces."""
        if text and (listener := self._chat_log.delta_listener):
            if not self._said:
                listener(self._chat_log, {"role": "assistant"})
            listener(self._chat_log, {"content": text})
        self._said += text

    def finish(self) -> None:
        """Record the reply as the turn's last message."""
        content = conversation.AssistantContent(self._agent_id, self.said)
        self._chat_log.async_add_assistant_content_without_tools(content)
