"""Telling words from calls and thoughts, while they are still being written."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .calls import Unreadable, read_calls
from .request import Call, Tool

_THOUGHT = re.compile(r"<think>.*?(?:</think>|\Z)|</think>", re.DOTALL)
_FENCE = r"(?:`+\w*\s*)?(?:\[\s*)?"
_NAMED_JSON = r'\{\s*"(?:name|function|tool|arguments|type)"\s*:'
# The end of a text that the next token may turn into a thought, a call or another character.
_UNSURE = re.compile(r"(?:</?[a-z_]*|\ufffd+)\Z")
_UNSURE_WITH_TOOLS = re.compile(_FENCE + r'(?:\{\s*(?:"\w*"?\s*)?|[\w.-]*)\Z')
_UNSURE_LENGTH = 160
_ESCAPE = re.compile(r"\\.")
_FIRST_TEXT = re.compile(r'\s*([\w.-]+)\("(?:[^"\\]|\\.)*"(?=,)')
_BETWEEN_CALLS = re.compile(r"\)(?=;)")


@dataclass(frozen=True)
class Reply:
    """A model's output, taken apart; `broken` means a call that could not be read."""

    words: str
    calls: tuple[Call, ...] = ()
    broken: bool = False


class ReplyReader:
    """Reads the output to one request. What it gives as words so far never changes.

    Compact calls have no tags, so there whatever looks like a call is one. Otherwise a reply may
    well be code or JSON, and an untagged call must leave no doubt.
    """

    def __init__(self, tools: Mapping[str, Tool], stop: Sequence[str], *, compact: bool) -> None:
        self._tools = tools
        self._stop = stop
        self._compact = compact
        names = "|".join(map(re.escape, tools))
        starts = ["</?tool_call>"]
        if tools:
            starts.append(rf"(?P<json>{_FENCE}{_NAMED_JSON})")
        if tools and compact:
            starts += [r"\A`*[a-zA-Z_][\w.-]*\((?!s\))", rf"{_FENCE}(?<![\w.-])(?:{names})\("]
        elif tools:
            starts.append(rf"\A{_FENCE}(?<![\w.-])(?:{names})\(")
        self._call_start = re.compile("|".join(starts))
        self._json_call = re.compile(
            rf'"(?:name|function|tool)"\s*:\s*"(?:(?:{names})"|[^"]*"\s*,\s*"arguments")'
        )

    def is_stopped(self, output: str) -> bool:
        """Tell whether a stop sequence has appeared."""
        return any(stop in output for stop in self._stop)

    def words_so_far(self, output: str) -> str:
        """Return the words that are certain to be words."""
        words, rest = self._split(output, finished=False)
        if not rest and not self.is_stopped(output):
            words = words[: len(words) - self._unsure(words)]
        return words.rstrip()

    def is_finished_call(self, output: str) -> bool:
        """Tell whether the output is compact calls with no sign of another to come."""
        reply = self.read(output)
        return bool(reply.calls) and not reply.words and output.endswith(")")

    def enough(self, output: str, *, several: bool) -> str | None:
        """Return the compact calls before anything surplus: an argument, a call or a repetition."""
        first = None if several else _FIRST_TEXT.match(output)
        if first and (tool := self._tools.get(first[1])) and len(tool.positions) == 1:
            return f"{first[0]})"
        # The same marks may stand inside a text, which leaves a quote open.
        heads = (output[: found.end()] for found in _BETWEEN_CALLS.finditer(output))
        whole = [head for head in heads if _ESCAPE.sub("", head).count('"') % 2 == 0]
        if not whole or not self.is_finished_call(whole[-1]):
            return None
        if not several:
            return whole[0]
        *earlier, last = self.read(whole[-1]).calls
        return whole[-2] if whole[1:] and last in earlier else None

    def read(self, output: str) -> Reply:
        """Take a finished output apart."""
        words, rest = self._split(output, finished=True)
        if not rest:
            return Reply(words.rstrip())
        try:
            calls, _ = read_calls(rest, self._tools)
        except Unreadable:
            calls = []
        return Reply(words.rstrip(), tuple(calls), broken=not calls)

    def _split(self, output: str, *, finished: bool) -> tuple[str, str]:
        end = min((output.index(stop) for stop in self._stop if stop in output), default=None)
        text = _THOUGHT.sub("", output[:end]).lstrip()
        for start in self._call_start.finditer(text):
            words, rest = text[: start.start()], text[start.start() :]
            doubtful = finished and start.lastgroup == "json" and not self._compact
            if not doubtful or self._json_call.search(rest.partition("<tool_call>")[0]):
                return words, rest
        return text, ""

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
