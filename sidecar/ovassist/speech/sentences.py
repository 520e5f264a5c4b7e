"""Text that arrives in fragments, cut into pieces that can be spoken one by one."""

import asyncio
import re
import time
from collections.abc import AsyncIterator

from sentence_stream import stream_to_sentences

from .names import TITLE

MAX_PIECE = 300
"""No piece is longer, since the work before its first sound grows with its length."""

_SHORT_CLAUSE = 20
_LONG_CLAUSE = 80
_LONG_RUN = 160
_SENTENCE_WAIT = 0.3
# Nothing sounds until the first piece does, so that is cut short if its writer is slow.
_FIRST_RUN, _FIRST_WAIT = 50, 0.2
# "20." may be waiting for its decimals, and "7:" for its minutes.
_DOUBTFUL_WAIT = 2.0

# The search for sentence ends takes quadratic time in a run of them.
_MANY_MARKS = re.compile(r"([^\w\s]{40})[^\w\s]+")
_LIST_NUMBER = re.compile(r"^[ \t]*\d{1,2}[.)][ \t]+(?=\S)")
# German writes ordinals with a full stop, before capitalised nouns.
_GERMAN_NON_ENDINGS = re.compile(
    r"\b(?:(?i:am|im|vom|zum|beim|dem|den|der|die|das) \d{1,3}"
    r"|z|bzw|ca|ggf|inkl|Nr|Std|Min|Mio)\.(?= )"
    r"|\b\d\d?\.(?= (?:Jan|Feb|Mär|Apr|Mai|Ju[nl]|Aug|Sep|Okt|Nov|Dez))"
)
_SENTENCE_END = re.compile(r"(?:(?<!\d)\.|[!?…。！？।؟])\W*$")
_CLAUSE_END = re.compile(r"[,;:](?=\s+[^\W\d])|[，、；]")
# Two plain words on either side keep a number with its unit.
_BETWEEN_WORDS = re.compile(r"(?<=[^\W\d]{3}) (?=[^\W\d]{3})")


class Splitter:
    """Holds text back until a piece of it can no longer change."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._line_start = True
        self.pending = ""

    def add(self, fragment: str) -> list[str]:
        """Return the pieces that `fragment` completes."""
        text = _MANY_MARKS.sub(r"\1", self.pending + fragment)
        *lines, last = text.replace("\r", "\n").split("\n")
        pieces = []
        for line in lines:
            pieces += self._sentences(line)
            self._line_start = True
        *complete, rest = self._sentences(last) or [""]
        self._line_start &= not complete
        self.pending = last[last.rfind(rest) :] if complete else last
        return [part for piece in (*pieces, *complete) for part in _shortened(piece)]

    def hurry(self, *, is_awaited: bool = False) -> list[str]:
        """Return the beginning of a sentence that is too long to wait for."""
        pending = self.pending
        clause, run = (_FIRST_RUN, _FIRST_RUN) if is_awaited else (_LONG_CLAUSE, _LONG_RUN)
        cut = _last_end(_CLAUSE_END, pending) if len(pending) > clause else 0
        if cut < _SHORT_CLAUSE and len(pending) > run:
            cut = _last_end(_BETWEEN_WORDS, pending) or cut
        if not cut:
            return self.flush() if len(pending) > MAX_PIECE else []
        self.pending = pending[:cut]
        *pieces, last = self.flush()
        self.pending = pending[cut:]
        return [*pieces, _unfinished(last)]

    def flush(self) -> list[str]:
        """Return all that is held back."""
        sentences = self._sentences(self.pending)
        self.pending, self._line_start = "", False
        return [part for sentence in sentences for part in _shortened(sentence)]

    def _sentences(self, line: str) -> list[str]:
        masked = TITLE.sub(lambda match: match[0][:-1] + "#", line.replace("*", "#"))
        if self._language == "de":
            masked = _GERMAN_NON_ENDINGS.sub(lambda match: match[0][:-1] + "#", masked)
        start = number.end() if self._line_start and (number := _LIST_NUMBER.match(masked)) else 0
        # The library only finds the ends here; the text itself is kept as it was written.
        sentences = []
        for sentence in stream_to_sentences(masked[start:]):
            begin = masked.index(sentence, start)
            start = begin + len(sentence)
            sentences.append(line[begin:start])
        return sentences


async def pieces_of(fragments: asyncio.Queue[str | None], language: str) -> AsyncIterator[str]:
    """Yield each piece once it is complete or its writer has paused. None ends the text."""
    splitter, ended, is_first, began = Splitter(language), False, True, None
    while not ended:
        try:
            async with asyncio.timeout(_wait_for_more(splitter.pending)):
                batch = [await fragments.get()]
        except TimeoutError:
            pieces = splitter.flush()
        else:
            batch += [fragments.get_nowait() for _ in range(fragments.qsize())]
            ended = None in batch
            began = began or time.monotonic()
            pieces = splitter.add("".join(filter(None, batch)))
            is_awaited = is_first and not pieces and time.monotonic() - began >= _FIRST_WAIT
            pieces += splitter.flush() if ended else splitter.hurry(is_awaited=is_awaited)
        for piece in pieces:
            is_first = False
            yield piece


def quick_start(text: str) -> list[str]:
    """Part a long text after its first clause, whose sound is ready much sooner."""
    found = _CLAUSE_END.search(text, _SHORT_CLAUSE, len(text) - _SHORT_CLAUSE)
    if found is None or len(text) <= _LONG_CLAUSE:
        return [text]
    return [text[: found.end()], text[found.end() :].lstrip()]


def _wait_for_more(pending: str) -> float | None:
    """Return how long to wait for more before speaking `pending`; a half sentence waits on."""
    ending = pending.rstrip()[-20:]
    if _SENTENCE_END.search(ending):
        return _SENTENCE_WAIT
    return _DOUBTFUL_WAIT if ending.endswith((".", ":")) else None


def _last_end(pattern: re.Pattern[str], text: str) -> int:
    return max((match.end() for match in pattern.finditer(text)), default=0)


def _unfinished(piece: str) -> str:
    """Mark a piece so that the voice does not fall at its end."""
    return f"{piece}," if piece[-1].isalnum() else piece


def _shortened(sentence: str) -> list[str]:
    parts = []
    while len(sentence) >= MAX_PIECE:  # A comma may yet be added.
        head = sentence[: MAX_PIECE - 1]
        cut = _last_end(_CLAUSE_END, head) or _last_end(_BETWEEN_WORDS, head) or head.rfind(" ") + 1
        parts.append(_unfinished(head[: cut or None].strip()))
        sentence = sentence[cut or len(head) :].lstrip()
    return [*parts, sentence]
