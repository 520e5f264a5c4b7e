"""Keeps calls, thoughts, echoes and false claims out of what the model says."""

import re
from collections.abc import Callable

from ..home import Home, read_phrase
from ..language.text import spelled

_THOUGHT = re.compile(r"<think>.*?(</think>|$)", re.DOTALL)
_CALL = re.compile(
    r"</?tool_|<\||```\w*\s*(?=[\[{]|\w+\()|\[?\s*\{\s*\"(name|tool\w*|function|arguments)\""
    r"|\b(\w+__\w+|Hass[A-Z]\w+|[a-z_]+)\([\"')]|^\s*(Result:|[a-z]+_[a-z_]+|\"\w+\" \")"
)
_SENTENCE = re.compile(r".*?(?:[.!?…](?=\s)|[。！？])", re.DOTALL)
_SHORT = 6


class Speech:
    """Takes a reply in pieces, and passes on the whole sentences that may be said."""

    def __init__(
        self,
        home: Home,
        question: str,
        on_words: Callable[[str], None],
        *,
        has_facts: bool = False,
        has_acted: bool = False,
    ) -> None:
        self._home, self._language, self._question = home, home.language, question
        self._on_words, self._has_facts, self._has_acted = on_words, has_facts, has_acted
        self._text = ""
        self._given = 0
        self._is_withheld = False
        self.has_spoken = False

    def add(self, piece: str) -> None:
        """Take a piece of the reply."""
        self._text += piece
        for match in _SENTENCE.finditer(self._speakable(), self._given):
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
        self._is_withheld |= self._is_false(text.replace("’", "'").strip())
        if text.strip() and not self._is_withheld:
            self._on_words(text)
            self.has_spoken = True

    def _is_false(self, text: str) -> bool:
        """Tell whether a sentence is an echo, claims a deed, or tells of a state unseen."""
        language = self._language
        if len(words := spelled(text)) > 2 and words == spelled(self._question):
            return True
        if not words or self._has_acted or text.endswith("?"):
            return False
        if any(re.search(claim, text, re.IGNORECASE) for claim in language.data.get("claims", ())):
            return True
        if self._has_facts:
            return False
        tokens = language.tokens(text)
        is_named = self._names_a_thing(text)
        if not language.has_file:
            return is_named
        is_about = is_named or (self._names_a_thing(self._question) and len(words) <= _SHORT)
        ends = [end for _, end, _ in language.states.spans(tokens)]
        has_state = any(not language.words["articles"].at(tokens, end) for end in ends)
        is_of_a_kind = read_phrase(tokens, self._home).terms and len(words) <= _SHORT
        has_figure = any(token.value is not None for token in tokens)
        return bool((is_about or is_of_a_kind) and has_state) or (is_about and has_figure)

    def _names_a_thing(self, text: str) -> bool:
        home = self._home
        terms = read_phrase(self._language.tokens(text), home).terms - home.place_terms
        return any(terms & home.described[entity].own for entity in home.entities)
