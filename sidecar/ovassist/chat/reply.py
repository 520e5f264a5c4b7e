"""Telling words from calls and thoughts, while they are still being written."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .calls import Unreadable, read_calls
from .request import Call, Tool

_THOUGHT = re.compile(r"<think>.*?(?:</think>|\Z)|</think>", re.DOTALL)
_NAMED_JSON = r'\{\s*"(?:name|function|tool|arguments|type)"\s*:'
# The end of a text that the next token may turn into a thought, a call or another character.
_UNSURE = re.compile(r"(?:</?[a-z_]*|\ufffd+)\Z")
_UNSURE_WITH_TOOLS = re.compile(r'(?:`+\w*\s*)?(?:\[\s*)?(?:\{\s*(?:"\w*"?\s*)?|[\w.-]*)\Z')
_UNSURE_LENGTH = 160


@dataclass(frozen=True)
class Reply:
    """A model's output, taken apart; `broken` means a call that could not be read."""

    words: str
    calls: tuple[Call, ...] = ()
    broken: bool = False


class ReplyReader:
    """Reads the output to one request. What it gives as words so far never changes."""

    def __init__(self, tools: Mapping[str, Tool], stop: Sequence[str]) -> None:
        self._tools = tools
        self._stop = stop
        names = "|".join(map(re.escape, tools))
        spellings = rf"{_NAMED_JSON}|(?<![\w.-])(?:{names})\("
        self._call_start = re.compile(
            rf"</?tool_call>|\A`*[a-zA-Z_][\w.-]*\((?!s\))|(?:`+\w*\s*)?(?:\[\s*)?(?:{spellings})"
            if tools
            else r"</?tool_call>"
        )

    def is_stopped(self, output: str) -> bool:
        """Tell whether a stop sequence has appeared."""
        return any(stop in output for stop in self._stop)

    def words_so_far(self, output: str) -> str:
        """Return the words that are certain to be words."""
        words, rest = self._split(output)
        if not rest and not self.is_stopped(output):
            words = words[: len(words) - self._unsure(words)]
        return words.rstrip()

    def is_finished_call(self, output: str) -> bool:
        """Tell whether the output is compact calls with no sign of another to come."""
        reply = self.read(output)
        return bool(reply.calls) and not reply.words and output.endswith(")")

    def read(self, output: str) -> Reply:
        """Take a finished output apart."""
        words, rest = self._split(output)
        if not rest:
            return Reply(words.rstrip())
        try:
            calls, _ = read_calls(rest, self._tools)
        except Unreadable:
            calls = []
        return Reply(words.rstrip(), tuple(calls), broken=not calls)

    def _split(self, output: str) -> tuple[str, str]:
        end = min((output.index(stop) for stop in self._stop if stop in output), default=None)
        text = _THOUGHT.sub("", output[:end]).lstrip()
        start = self._call_start.search(text)
        return (text[: start.start()], text[start.start() :]) if start else (text, "")

    def _unsure(self, words: str) -> int:
        """Return how many characters at the end may yet turn out not to be words."""
        held = max(
            (n for stop in self._stop for n in range(len(stop)) if words.endswith(stop[:n])),
            default=0,
        )
        for pattern in (_UNSURE, _UNSURE_WITH_TOOLS) if self._tools else (_UNSURE,):
            end = len(words) - held
            if found := pattern.search(words[max(0, end - _UNSURE_LENGTH) : end]):
                held += len(found[0])
        return held
