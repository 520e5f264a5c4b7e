"""Fills a pattern with words: list entries, numbers, odd names and the marks on names."""

import random
from bisect import bisect_left, bisect_right
from collections.abc import Sequence as Items
from dataclasses import dataclass, field

from ovassist.families.parser.encoding import split_words
from training.language import language, spellings
from training.names import MARKS_OF, Names, kind_of_list, odd_name
from training.patterns import Choice, Corpus, Entry, Label, Number, Pattern, Sequence, Slot
from training.utterance import Request, Utterance, Word, as_span, split

_SPELT = 0.4
_ODD_NAME, _ODD_ROOM = 0.1, 0.04
_RANDOM_TEXT = 0.14
# The most random words in a text, for intents that the words around the text make plain.
_TEXT_WORDS = {
    **dict.fromkeys(("spell", "timer_start"), 1),
    **dict.fromkeys(("add", "remove", "complete", "alarm_set"), 2),
    **dict.fromkeys(("play", "event_add", "teach"), 3),
    **dict.fromkeys(("remind", "remember", "announce"), 6),
}
_NAMING_SLOTS = ("", "target", "place", "except", "drop")


@dataclass(slots=True)
class _Name:
    start: int
    end: int
    kind: str
    odd: bool


@dataclass(slots=True)
class _Draft:
    """A request as text, with the ranges of its spans and names."""

    intent: str
    text: str = ""
    traits: dict[str, str] = field(default_factory=dict)
    spans: list[tuple[int, int, str]] = field(default_factory=list)
    names: list[_Name] = field(default_factory=list)
    kinds: set[str] = field(default_factory=set)


class Filler:
    """Fills the patterns of one language. `vocabulary` holds any words of that language."""

    def __init__(self, corpus: Corpus, rng: random.Random, vocabulary: Items[str] = ()) -> None:
        self.names = Names(rng)
        self._corpus, self._rng, self._vocabulary = corpus, rng, vocabulary
        self._leading = language(corpus.language).leading
        self._drafts: list[_Draft] = []
        self._contexts: tuple[str, ...] = ()

    def fill(self, pattern: Pattern) -> Utterance:
        """Return one wording of a pattern, in one of its own contexts if it has any."""
        self._drafts, self._contexts = [], ()
        self._write((pattern.label, *pattern.body), "")
        requests = [self._request(draft) for draft in self._drafts if draft.text.strip()]
        return Utterance(requests, self._rng.choice(self._contexts or ("",)))

    def entry(self, name: str) -> list[Word]:
        """Return the words of one entry of a list, or none if the language lacks the list."""
        if name not in self._corpus.lists:
            return []
        self._drafts = [_Draft("")]
        self._write((Entry(name),), "")
        return self._words(self._drafts[0])

    def _write(self, nodes: Sequence, slot: str) -> None:
        for node in nodes:
            if isinstance(node, str):
                self._drafts[-1].text += node
            elif isinstance(node, Choice):
                self._write(self._rng.choice(node.options), slot)
            elif isinstance(node, Entry):
                self._write_entry(node.name, slot)
            elif isinstance(node, Slot):
                self._write_slot(node)
            elif isinstance(node, Number):
                number = self._rng.randint(node.low, node.high)
                self._drafts[-1].text += str(number).zfill(2 * node.padded)
            else:
                self._label(node)

    def _label(self, label: Label) -> None:
        if label.intent:
            self._drafts.append(_Draft(label.intent))
        self._drafts[-1].traits.update(label.traits)
        self._contexts = label.contexts or self._contexts

    def _write_slot(self, slot: Slot) -> None:
        draft, rng = self._drafts[-1], self._rng
        start = len(draft.text)
        most = _TEXT_WORDS.get(draft.intent) if slot.name == "text" and self._vocabulary else None
        if most and isinstance(slot.body[0], Entry) and rng.random() < _RANDOM_TEXT:
            draft.text += " ".join(rng.choices(self._vocabulary, k=rng.randint(1, most)))
        else:
            self._write(slot.body, slot.name)
        draft.spans.append((start, len(draft.text), slot.name))

    def _write_entry(self, name: str, slot: str) -> None:
        draft, kind = self._drafts[-1], kind_of_list(name)
        start, spans = len(draft.text), len(draft.spans)
        self._write(self._rng.choice(self._corpus.lists[name]), slot)
        if slot == "target" and kind not in ("", "room"):
            draft.kinds.add(kind)
        if kind not in MARKS_OF or slot not in (*_NAMING_SLOTS, "text", "command"):
            return
        if len(draft.spans) > spans or any(n.odd and n.start >= start for n in draft.names):
            return
        start = self._past_leading(draft.text, start)
        share = _ODD_ROOM if kind == "room" else _ODD_NAME
        odd = slot in _NAMING_SLOTS and self._rng.random() < share
        if odd:
            plain, word = draft.text[start:], odd_name(self._rng, self._vocabulary)
            options = (word, word, f"{word} {plain}", f"{plain} {word}")
            draft.text = draft.text[:start] + self._rng.choice(options)
            draft.names = [each for each in draft.names if each.end <= start]
        draft.names.append(_Name(start, len(draft.text), kind, odd))

    def _past_leading(self, text: str, start: int) -> int:
        for word in split(text[start:])[:-1]:
            if word.lower() not in self._leading:
                break
            start = text.index(word, start) + len(word)
        return len(text) - len(text[start:].lstrip())

    def _request(self, draft: _Draft) -> Request:
        request = Request((draft.intent,), self._words(draft), {"state": "", "form": ""})
        if len(draft.kinds) == 1:
            (request.traits["kind"],) = draft.kinds
        elif not request.has("target"):
            request.traits["kind"] = ""
        request.traits.update(draft.traits)
        return request

    def _words(self, draft: _Draft) -> list[Word]:
        text, rng = draft.text, self._rng
        bounds = split_words(text)
        words = [Word(text[start:end]) for start, end in bounds]
        starts, ends = [start for start, _ in bounds], [end for _, end in bounds]
        for start, end, slot in draft.spans:
            if start < end:
                as_span(words[bisect_right(ends, start) : bisect_left(starts, end)], slot)
        for name in draft.names:
            if name.start in starts and name.end in ends:
                self._mark(words[starts.index(name.start) : ends.index(name.end) + 1], name, draft)
        if rng.random() < _SPELT:
            for at in reversed(range(len(words))):
                if words[at].text.isdecimal() and _stands_alone(text, *bounds[at]):
                    words[at : at + 1] = self._spelt(words[at])
        return words

    def _mark(self, words: list[Word], name: _Name, draft: _Draft) -> None:
        if not name.odd:
            self.names.note(words, name.kind)
        if self._rng.random() < (0.92 if name.odd else 0.45):
            mark = self._rng.choice(MARKS_OF[name.kind])
            for word in words:
                word.mark = mark
        elif name.odd:
            draft.kinds.clear()  # Nothing in the sentence tells what it is.

    def _spelt(self, word: Word) -> list[Word]:
        texts = self._rng.choice(spellings(self._corpus.language, int(word.text)))
        return [
            Word(text, word.slot, word.begins and not at, word.mark)
            for at, text in enumerate(texts)
        ]


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Return whether digits are a plain number, and no part of "7:05", "3rd" or "50%"."""
    before, after = text[start - 1 : start], text[end : end + 2]
    is_free = not before.strip() and (not after[:1].strip() or after.strip() in (",", "?"))
    return is_free and text[start] != "0" and end - start < 7
