"""Guesses at a reply's next tokens, which the model checks all in one pass.

A wrong guess costs a little time and changes nothing.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import dropwhile, pairwise, takewhile

from .request import ChatRequest, Message, Tool
from .tokenizer import ChatTokenizer

MAX_DRAFT_TOKENS = 16
MAX_COPIED_WORDS = 4
# How many tokens must agree before a prediction that went wrong is taken up again.
REJOIN_TOKENS = 3
# Longer texts are no commands, and are not searched.
MAX_SENTENCE = 2000

_WORD = re.compile(r"[\w'\u2019-]+")
_NOTES = re.compile(r"\A(?:.*\n)*(?:\(.*?\) )*")
_NAME = re.compile(r"[\w.-]+")


class Drafter:
    """Guesses from the client's prediction, and that a compact call copies the user's words."""

    def __init__(
        self, tokenizer: ChatTokenizer, request: ChatRequest, tools: Iterable[Tool]
    ) -> None:
        self._tokenizer = tokenizer
        self._prediction = request.prediction
        self._predicted = tokenizer.encode(request.prediction)
        self._tools = {tool.name: tool for tool in tools if tool.starts_with_text}
        last = request.messages[-1]
        self._sentence = last.text[-MAX_SENTENCE:] if last.role == "user" else ""
        self._uncopied = _uncopied_words(request.messages) if self._tools else set()
        # The sentence comes last in a message that also tells the model other things.
        self._said = _WORD.findall(_NOTES.sub("", self._sentence))
        self._verb = _named_tool(self._tools.values(), [word.lower() for word in self._said])
        if self._verb:
            self._uncopied |= set(self._verb.name.split("_"))

    def guess(self, output: Sequence[int]) -> list[int] | None:
        """Return the tokens that may come next, or None if there will be no more guesses."""
        text = self._tokenizer.decode(output)
        as_predicted = self._prediction[len(text) :] if self._prediction.startswith(text) else ""
        rest = as_predicted or self._rest_of_call(text.rpartition(";")[2].lstrip())
        if rest is None:
            return self._rejoin(output) if self._predicted else None
        whole = self._tokenizer.encode(text + rest)
        same = whole[: len(output)] == list(output)
        draft = whole[len(output) :] if same else self._tokenizer.encode(rest)
        if draft and draft[-1] in self._tokenizer.closing_tokens:
            # The pass gives one token beyond the draft, and after this one nothing is needed.
            draft.pop()
        return draft[:MAX_DRAFT_TOKENS]

    def _rejoin(self, output: Sequence[int]) -> list[int]:
        last = list(output[-REJOIN_TOKENS:])
        for end in range(REJOIN_TOKENS, len(self._predicted)):
            if self._predicted[end - REJOIN_TOKENS : end] == last:
                return self._predicted[end : end + MAX_DRAFT_TOKENS]
        return []

    def _rest_of_call(self, call: str) -> str | None:
        """Return how a call that has begun may go on; None if this is no call."""
        name, opened, written = call.partition('("')
        if not self._tools or (name and not _NAME.fullmatch(name)):
            return None
        if not (tool := self._tools.get(name) if opened else self._likely_tool(name)):
            return ""
        predicted = self._prediction.partition('("')[2]
        arguments = (
            predicted
            if predicted and predicted.startswith(written)
            else self._arguments(tool, written)
        )
        whole = f'{tool.name}("{arguments}'
        return whole.removeprefix(call) if whole.startswith(call) else ""

    def _likely_tool(self, start: str) -> Tool | None:
        """Return the tool that the sentence names, or else the likeliest whose name starts so."""
        if self._verb and self._verb.name.startswith(start):
            return self._verb
        names = [name for name in self._tools if start and name.startswith(start)]
        if len(names) > 1:
            said = _words(self._sentence)
            names = [name for name in names if name.rpartition("_")[2] in said]
        return self._tools[names[0]] if len(names) == 1 else None

    def _arguments(self, tool: Tool, written: str) -> str:
        """Return a call's text from its first quote on, given what is written of that."""
        start, closed, _ = written.partition('"')
        if not (target := start if closed else start + self._copy(start)):
            return ""
        numbers = re.findall(r"\d+", self._sentence.replace(target, ""))
        if len(tool.positions) > 1 and numbers:
            return f'{target}", {numbers[-1]})'
        return target if len(tool.required) > 1 else f'{target}")'

    def _copy(self, start: str) -> str:
        """Return what follows `start` in the sentence, for as long as it may be a name."""
        if not start:
            words = self._said if self._uncopied else []
            name = takewhile(self._may_name, dropwhile(lambda w: not self._may_name(w), words))
            return " ".join(list(name)[:MAX_COPIED_WORDS])
        following = rf"(?<!\w){re.escape(start)}(\w*)((?: {_WORD.pattern})*)"
        if not (found := re.findall(following, self._sentence, re.IGNORECASE)):
            return ""
        end, words = found[-1]
        return " ".join([end, *takewhile(self._may_name, words.split()[:MAX_COPIED_WORDS])])

    def _may_name(self, word: str) -> bool:
        return word.lower() not in self._uncopied


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))


def _named_tool(tools: Iterable[Tool], said: list[str]) -> Tool | None:
    """Return the tool whose name the sentence says first, every word of it."""
    named = [tool for tool in tools if set(tool.name.split("_")) <= set(said)]
    return min(named, key=lambda t: [said.index(part) for part in t.name.split("_")], default=None)


def _uncopied_words(messages: Sequence[Message]) -> set[str]:
    """Return the words of earlier commands that calls mostly left, such as verbs and articles."""
    left: Counter[str] = Counter()
    for asked, answer in pairwise(messages):
        if asked.role == "user" and (calls := [c for c in answer.calls if c.arguments]):
            firsts = " ".join(str(next(iter(call.arguments.values()))) for call in calls)
            copied = _words(firsts[:MAX_SENTENCE])
            left.update(_words(asked.text[-MAX_SENTENCE:]) - copied)
            left.subtract(copied)
    return set(+left)
