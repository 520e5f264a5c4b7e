"""From messages to tokens, so that as few of them as possible are new."""

import secrets
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile

from ..common.chat_template import Turn
from ..common.errors import BadRequest
from .formats import CallFormat
from .request import ChatRequest, Message
from .sessions import Prompt
from .tokenizer import ChatTokenizer

# The cache shares whole blocks only: of 32 tokens on a CPU, and 16 on a GPU.
BLOCK_TOKENS = 32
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
        self._prefix = lru_cache(maxsize=16)(self._encode_prefix)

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
        aligned = request.prefix_messages > 0
        prompt = self._continue(prefix, history, last, aligned)
        reply = min(request.max_tokens, REPLY_TOKENS)
        if len(prompt.tokens) + reply > context and request.session:
            prompt = self._shorten(prompt, aligned, context - reply)
        if len(prompt.tokens) + reply > context:
            raise BadRequest(
                f"The request needs {len(prompt.tokens) + reply:,} tokens ({reply} of them for the "
                f"reply) and the model's context has {context:,}. Send fewer tools, devices or "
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
        return list(self._continue(prefix, history, last, request.prefix_messages > 0).tokens)

    def _continue(
        self,
        prefix: tuple[Turn, ...],
        history: tuple[Turn, ...],
        last: Prompt | None,
        aligned: bool,
    ) -> Prompt:
        if last is None or last.prefix != prefix:
            return self._render(prefix, history, 0, aligned)
        for index, (turns, tokens) in reversed(list(enumerate(last.replies))):
            if history[:turns] == last.history[:turns]:
                # A template may spell an old reply otherwise than a new one, so it sees neither.
                earlier = [Turn("user", "."), Turn("assistant", _MARK)]
                text = self.tokenizer.template.render([*earlier, *history[turns:]])
                whole = (*last.tokens[:tokens], *self._encode(text.partition(_MARK)[2]))
                return Prompt(prefix, history, whole, last.dropped, last.replies[: index + 1])
        same_start = history[: last.dropped + 1] == last.history[: last.dropped + 1]
        return self._render(prefix, history, last.dropped if same_start else 0, aligned)

    def _render(
        self, prefix: tuple[Turn, ...], history: tuple[Turn, ...], dropped: int, aligned: bool
    ) -> Prompt:
        text = self.tokenizer.template.render([*prefix, *history[dropped:]])
        head, tokens = self._prefix(prefix) if aligned else ("", ())
        if not text.startswith(head):
            head, tokens = "", ()
        return Prompt(prefix, history, (*tokens, *self._encode(text[len(head) :])), dropped)

    def _shorten(self, prompt: Prompt, aligned: bool, room: int) -> Prompt:
        """Drop most of the old exchanges at once, but keep the one that "it" may refer to."""
        starts = [index for index, turn in enumerate(prompt.history) if turn.opens]
        shortest = 0
        for age, start in enumerate(reversed(starts)):
            longer = self._render(prompt.prefix, prompt.history, start, aligned)
            shortest = shortest or len(longer.tokens)
            spare = max(0, room - shortest) // 2
            if len(longer.tokens) - shortest > (min(spare, REMAINING_TOKENS) if age > 1 else spare):
                break
            prompt = longer
        return prompt

    def _encode_prefix(self, prefix: Sequence[Turn]) -> tuple[str, tuple[int, ...]]:
        """Return a prefix up to the user's first word, padded to end with a block.

        Without the padding, every command would compute the prefix's last part of a block again.
        """
        text = self.tokenizer.template.render([*prefix, Turn("user", _MARK)]).partition(_MARK)[0]
        # It goes as late as it can, so that a prefix with another end still shares the rest.
        last = next((turn.text for turn in reversed(prefix) if turn.role != "assistant"), "")
        if not last or last not in text:
            return text, tuple(self.tokenizer.encode(text))
        cut = text.rindex(last) + len(last)
        before, after = self.tokenizer.encode(text[:cut]), self.tokenizer.encode(text[cut:])
        padding = self.tokenizer.encode("\n")[-1:] * (-(len(before) + len(after)) % BLOCK_TOKENS)
        return text, (*before, *padding, *after)

    def _encode(self, text: str) -> list[int]:
        return self.tokenizer.encode(text.partition(_MARK)[0])
