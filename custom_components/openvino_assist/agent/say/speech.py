"""Keeps calls, thoughts and echoes out of what the model says."""

import re
from collections.abc import Callable

from ..language.text import spelled

_THOUGHT = re.compile(r"<think>.*?(</think>|$)", re.DOTALL)
_CALL = re.compile(
    r"</?tool_|<\||```\w*\s*(?=[\[{]|\w+\()|\[?\s*\{\s*\"(name|tool\w*|function|arguments)\""
    r"|\b(\w+__\w+|Hass[A-Z]\w+|[a-z_]+)\([\"')]|^\s*(Result:|[a-z]+_[a-z_]+|\"\w+\" \")"
)
_SENTENCE = re.compile(r".*?(?:[.!?…](?=\s)|[。！？])", re.DOTALL)
# Whole words of prose, with no sign that a call or a thought could begin with.
_PROSE = re.compile(r"[\s,]*[^\W_]+(?:[ ,'’-]+[^\W_]+)+(?=,? )")


class Speech:
    """Takes a reply in pieces, and passes on what may be said."""

    def __init__(self, question: str, on_words: Callable[[str], None]) -> None:
        self._question, self._on_words = spelled(question), on_words
        self._text = ""
        self._given = 0
        self.has_spoken = False

    def add(self, piece: str) -> None:
        """Take a piece, and pass on the sentences that it completes."""
        self._text += piece
        for match in _SENTENCE.finditer(self._speakable(), self._given):
            self._release(match[0])

    def add_eagerly(self, piece: str) -> None:
        """Take a piece, and pass on plain words before their sentence has ended."""
        self.add(piece)
        if match := _PROSE.match(self._speakable(), self._given):
            words = spelled(match[0])
            if words != self._question[: len(words)]:
                self._release(match[0])

    def finish(self) -> None:
        """Pass on the rest."""
        self._release(re.sub(r"<[/\w]*$", "", self._speakable()).rstrip()[self._given :])

    def _speakable(self) -> str:
        text = _THOUGHT.sub("", self._text).lstrip()
        call = _CALL.search(text)
        return text[: call.start()] if call else text

    def _release(self, text: str) -> None:
        self._given += len(text)
        is_echo = len(words := spelled(text)) > 2 and words == self._question
        if text.strip() and not is_echo:
            self._on_words(text)
            self.has_spoken = True
