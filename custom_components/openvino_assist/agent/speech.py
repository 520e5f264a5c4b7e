"""Keeps calls, thoughts and false claims of success out of what is spoken."""

import re

from .language import Language
from .text import spelled
from .verbs import OFF, ON, VERBS

_THOUGHT = re.compile(r"<think>.*?(</think>|$)", re.DOTALL)
_CALL = re.compile(
    r"</?tool_call|<\||```\w*\s*(?=[\[{]|\w+\()|\[?\s*\{\s*\"(name|tool\w*|function|arguments)\""
    rf"|\b(\w+__\w+|Hass[A-Z]\w+|{'|'.join(VERBS)})\(|^Result:"
)
_SENTENCE_END = re.compile(r"[.!?…](?=\s)|[。！？]")
_DEEDS = (
    r"(turn|switch|open|clos|lock|unlock|start|stopp?|paus|resum|add|remov|dimm?|brighten|mut|"
    r"activat|deactivat|adjust|chang|lower|rais|increas|decreas|cancell?|play|skipp?)"
)
_DONE = rf"({_DEEDS}ed|set|shut|put|sent|done|made)"
_CLAIM = re.compile(
    rf"\b(i|we)('ve| have| just| already| now| successfully| (gone|went) ahead and)* {_DONE}\b"
    rf"|\b(i|we)('ll| will|'m| am|'m going to| am going to)( now| just)? "
    rf"({_DEEDS}(e|ing)?|set(ting)?)\b"
    rf"|^\W*((ok|okay|sure|alright|certainly|of course)\W+)?"
    rf"({_DEEDS}(ed|ing)|done|setting|all set)\b"
    rf"|\b(is|are|'s) now\b|\b(has|have) (now |successfully )?been {_DONE}\b"
    r"|\btimer (is )?(set|started)\b",
    re.IGNORECASE,
)
_STATE_CLAIM = re.compile(
    rf"\b(is|are|'s|was|were) (on|off|open|{_DONE})( now)?\W*$|\b(on|off|{_DONE})\W*$"
    r"|^\W*(ok|okay|sure|alright|certainly|of course)\W*$",
    re.IGNORECASE,
)


class Speech:
    """Takes a reply in pieces, and gives out whole sentences that may be said."""

    def __init__(self, language: Language, *, may_claim: bool, is_answer: bool) -> None:
        self._may_claim, self._is_answer = may_claim, is_answer
        self._confirmations = frozenset() if language.is_english else _confirmations(language)
        self._text = ""
        self._given = 0
        self.withheld = False

    def add(self, piece: str) -> str:
        """Return the sentences that a piece completes."""
        self._text += piece
        text = self._speakable()
        ends = [match.end() for match in _SENTENCE_END.finditer(text, self._given)]
        return self._release(text[: ends[-1]]) if ends else ""

    def finish(self) -> str:
        """Return the rest."""
        return self._release(re.sub(r"<[/\w]*$", "", self._speakable()).rstrip())

    def _speakable(self) -> str:
        text = _THOUGHT.sub("", self._text).lstrip()
        call = _CALL.search(text)
        return text[: call.start()] if call else text

    def _release(self, text: str) -> str:
        new, self._given = text[self._given :], max(self._given, len(text))
        self.withheld |= not self._may_claim and any(
            map(self._is_claim, re.split(r"(?<=[.!?…])\s+", new.replace("’", "'").strip()))
        )
        return "" if self.withheld else new

    def _is_claim(self, sentence: str) -> bool:
        if sentence.endswith("?"):
            return False
        if self._is_answer:
            return bool(
                re.match(r"(ok|okay|sure|i|we)\b", sentence, re.I) and _CLAIM.search(sentence)
            )
        if _CLAIM.search(sentence) or _STATE_CLAIM.search(sentence):
            return True
        return not self._confirmations.isdisjoint(spelled(sentence))


def _confirmations(language: Language) -> frozenset[str]:
    """Return the long words that a language's confirmations use and its commands don't."""
    sources = [text for intent in (ON, OFF) for text in language.responses[intent].values()]
    words = spelled(re.sub(r"\{%.*?%\}|\{\{.*?\}\}", " ", " ".join(sources), flags=re.DOTALL))
    return frozenset(word for word in words if len(word) > 5) - language.common
