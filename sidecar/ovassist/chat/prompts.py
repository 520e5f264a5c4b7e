"""From messages to tokens, so that as few of them as possible are new."""

import secrets
from collections.abc import Iterable
from itertools import takewhile

from ..common.chat_template import Turn
from ..common.errors import BadRequest
from ..workers.messages.llm import PICTURE_TOKENS
from .formats import CallFormat
from .request import ChatRequest, Message
from .sessions import Prompt
from .tokenizer import ChatTokenizer

REPLY_TOKENS = 256
# Dropping old turns means computing the remaining ones again, so few remain.
REMAINING_TOKENS = 256

# Marks a place in a rendered prompt. No client can guess it.
_MARK = f"@{secrets.token_hex(8)}@"


class PromptBuilder:
    """Builds prompts for one model and call format."""

    def __init__(self, tokenizer: ChatTokenizer, call_format: CallFormat) -> None:
        self.tokenizer = tokenizer
        self.format = call_format

    def split(self, request: ChatRequest) -> tuple[tuple[Turn, ...], tuple[Turn, ...]]:
        """Return the turns of the prefix, which is never dropped, and of the history."""
        system = list(takewhile(lambda message: message.role == "system", request.messages))
        text = self.format.system("\n\n".join(message.text for message in system), request.tools)
        end = max(len(system), request.prefix_messages)
        examples = self.turns(request.messages[len(system) : end], request)
        prefix = (Turn("system", text), *examples) if text else examples
        return prefix, self.turns(request.messages[end:], request)

    def turns(self, messages: Iterable[Message], request: ChatRequest) -> tuple[Turn, ...]:
        """Spell out calls and results, which leaves the template only roles and text."""
        tools = {tool.name: tool for tool in request.tools}
        turns: list[Turn] = []
        for message in messages:
            text = message.text.strip()
            if message.role == "tool":
                result = self.format.result(text)
                if turns and turns[-1].role == "user" and not turns[-1].opens:
                    result = f"{turns.pop().text}\n{result}"
                turns.append(Turn("user", result))
            elif message.role == "assistant" and message.calls:
                turns.append(Turn("assistant", self.format.calls(message.calls, text, tools)))
            elif text or message.role == "user":
                turns.append(
                    Turn(message.role, self.tokenizer.defuse(text), message.role == "user")
                )
        return tuple(turns)

    def build(self, request: ChatRequest, last: Prompt | None, context: int) -> Prompt:
        """Return the prompt for a request, continuing its session's `last` one where it can."""
        prefix, history = self.split(request)
        if not prefix and not history:
            raise BadRequest("messages: they are all empty", param="messages")
        prompt = self._continue(prefix, history, last)
        reply = min(request.max_tokens, REPLY_TOKENS)
        besides = reply + PICTURE_TOKENS * len(request.pictures)
        if len(prompt.tokens) + besides > context and request.session:
            prompt = self._shorten(prompt, context - besides)
        if (needed := len(prompt.tokens) + besides) > context:
            raise BadRequest(
                f"The request needs {needed:,} tokens ({reply} of them for the "
                f"reply) and the model's context has {context:,}. Send fewer tools, pictures or "
                "messages, or use a model and a pool with more room.",
                code="context_length_exceeded",
                param="messages",
            )
        return prompt

    def beginning(self, request: ChatRequest, last: Prompt | None, user_start: str) -> list[int]:
        """Return the tokens that the next prompt will start with, if its message starts so."""
        prefix, history = self.split(request)
        history = (
            *history,
            Turn("user", self.tokenizer.defuse(user_start.strip()) + _MARK, opens=True),
        )
        return list(self._continue(prefix, history, last).tokens)

    def _continue(
        self, prefix: tuple[Turn, ...], history: tuple[Turn, ...], last: Prompt | None
    ) -> Prompt:
        if last is None or last.prefix != prefix:
            return self._render(prefix, history, 0)
        for index, (turns, tokens) in reversed(list(enumerate(last.replies))):
            if history[:turns] == last.history[:turns]:
                # A template may spell an old reply otherwise than a new one, so it sees neither.
                earlier = [Turn("user", "."), Turn("assistant", _MARK)]
                text = self.tokenizer.template.render([*earlier, *history[turns:]])
                whole = (*last.tokens[:tokens], *self._encode(text.partition(_MARK)[2]))
                return Prompt(prefix, history, whole, last.dropped, last.replies[: index + 1])
        same_start = history[: last.dropped + 1] == last.history[: last.dropped + 1]
        return self._render(prefix, history, last.dropped if same_start else 0)

    def _render(self, prefix: tuple[Turn, ...], history: tuple[Turn, ...], dropped: int) -> Prompt:
        text = self.tokenizer.template.render([*prefix, *history[dropped:]])
        return Prompt(prefix, history, tuple(self._encode(text)), dropped)

    def _shorten(self, prompt: Prompt, room: int) -> Prompt:
        """Drop most of the old exchanges at once, but keep the one that "it" may refer to."""
        starts = [index for index, turn in enumerate(prompt.history) if turn.opens]
        shortest = 0
        for age, start in enumerate(reversed(starts)):
            longer = self._render(prompt.prefix, prompt.history, start)
            shortest = shortest or len(longer.tokens)
            spare = max(0, room - shortest) // 2
            if len(longer.tokens) - shortest > (min(spare, REMAINING_TOKENS) if age > 1 else spare):
                break
            prompt = longer
        return prompt

    def _encode(self, text: str) -> list[int]:
        return self.tokenizer.encode(text.partition(_MARK)[0])
