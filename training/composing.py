"""Draws patterns, and makes whole utterances of them: joined, timed, explained and polite."""

import math
import random
from collections.abc import Callable, Collection, Iterable
from itertools import accumulate

from training.filling import Filler
from training.patterns import Choice, Pattern, Sequence, Slot
from training.utterance import Request, Utterance, Word, as_span

_LASTING = ("turn_on", "turn_off", "open", "close", "unlock", "set", "increase", "decrease")
_COMMANDS = (*_LASTING, "toggle", "lock", "stop", "pause", "resume", "dock", "tilt", "mute")
_DEEDS = (*_COMMANDS, "play", "arm", "disarm", "unmute", "next")
_ERRANDS = (
    *("check", "weather", "time", "progress", "people", "agenda", "add", "remove", "complete"),
    *("read_list", "timer_start", "timer_cancel", "alarm_set", "remind", "schedule_cancel"),
    "announce",
)
_EVENTS = ("when", "whenever")
_CLAUSES = ("if", *_EVENTS)
_FRAGMENTS = ("also", "instead", "more", "less")
_UNADDRESSED = ("overheard", "remark")
_CLOSING = frozenset(".?!")

# What is said most, or is worst to get wrong, is drawn more often than its patterns alone ask.
_WEIGHTS = {
    **dict.fromkeys(("turn_on", "turn_off", "set", "check"), 1.8),
    **dict.fromkeys(("open", "close", "increase", "decrease", "dont", *_UNADDRESSED), 1.4),
}
_FAVOUR = 3
# The share that gets a reason. One beside a free text would blur where that text ends.
_EXPLAINED = {
    **dict.fromkeys((*_DEEDS, "dont"), 0.22),
    **dict.fromkeys((*_ERRANDS, "timer_extend", "call_off", "also", "instead"), 0.14),
    **dict.fromkeys(("remind", "announce"), 0),
}


class Deck:
    """Patterns to draw from, so that much wording counts for more and no intent is starved."""

    def __init__(
        self, patterns: Iterable[Pattern], rng: random.Random, favoured: Collection[str] = ()
    ) -> None:
        self._rng, self._favoured = rng, favoured
        self._patterns: dict[str, list[Pattern]] = {}
        for pattern in patterns:
            self._patterns.setdefault(pattern.label.intent, []).append(pattern)
        self._piles: dict[tuple[str, ...], tuple[list[Pattern], list[float]]] = {}

    def draw(self, intents: tuple[str, ...] = ()) -> Pattern | None:
        """Return a pattern of one of these intents, or of any."""
        if intents not in self._piles:
            self._piles[intents] = self._pile(intents or tuple(self._patterns))
        patterns, totals = self._piles[intents]
        return self._rng.choices(patterns, cum_weights=totals)[0] if patterns else None

    def _pile(self, intents: tuple[str, ...]) -> tuple[list[Pattern], list[float]]:
        patterns: list[Pattern] = []
        weights: list[float] = []
        for intent in intents:
            own = self._patterns.get(intent, [])
            varieties = list(map(self._worth, own))
            total = sum(varieties)
            patterns += own
            weights += [_WEIGHTS.get(intent, 1) * total**-0.3 * variety for variety in varieties]
        return patterns, list(accumulate(weights))

    def _worth(self, pattern: Pattern) -> float:
        is_favoured = pattern.where.partition(".")[0] in self._favoured
        return (1 + math.log2(_wordings(pattern.body)) / 2) * (_FAVOUR if is_favoured else 1)


def _wordings(nodes: Sequence) -> int:
    """Count a pattern's wordings, taking a span for three and a list's entries for one."""
    return math.prod(
        sum(map(_wordings, node.options)) if isinstance(node, Choice) else 3
        for node in nodes
        if isinstance(node, Choice | Slot)
    )


def leans_on_context(utterance: Utterance) -> bool:
    """Return whether it means nothing without a turn before."""
    return utterance.requests[0].intent in _FRAGMENTS


class Composer:
    """Makes utterances around a pattern, taking further requests from `partners`."""

    def __init__(self, filler: Filler, partners: Deck, rng: random.Random) -> None:
        self._filler, self._partners, self._rng = filler, partners, rng

    def compose(self, pattern: Pattern) -> Utterance | None:
        """Return an utterance, or None if the pattern finds nothing to stand with."""
        utterance = self._filler.fill(pattern)
        requests = utterance.requests
        if requests and all(request.intent in _CLAUSES for request in requests):
            requests = self._around_clause(requests)
        elif [request.intent for request in requests] == ["notify"]:
            clause = self._partner(_EVENTS, _is_first_clause)
            requests = clause and self._either_order(clause, requests)
        elif requests:
            requests = self._extended(requests)
        if not requests:
            return None
        self._wrap(requests)
        utterance.requests = requests
        return utterance

    def _partner(self, intents: tuple[str, ...], fits: Callable[[Request], bool]) -> list[Request]:
        for _ in range(12):
            if pattern := self._partners.draw(intents):
                filled = self._filler.fill(pattern)
                if len(filled.requests) == 1 and not filled.context and fits(filled.requests[0]):
                    return filled.requests
        return []

    def _extended(self, requests: list[Request]) -> list[Request]:
        first, chance = requests[0], self._rng.random()
        if first.intent in _UNADDRESSED and chance < 0.05:
            for _ in range(self._rng.choice((1, 1, 1, 2, 3, 8))):
                for more in self._partner((first.intent,), lambda _: True):
                    requests[-1].words += [Word("."), *more.words]
        elif first.intent == "dont" and len(requests) == 1 and chance < 0.2:
            pair = [requests, self._partner(_COMMANDS, _is_plain)]
            self._rng.shuffle(pair)
            return self._joined(pair[0], pair[1], 0.3)
        elif all(map(_is_plain, requests)) and first.intent in (*_DEEDS, *_ERRANDS):
            if len(requests) == 1:
                self._time(first)
            if chance < (0.2 if first.intent in _DEEDS else 0.08):
                return self._several(requests)
        return requests

    def _several(self, requests: list[Request]) -> list[Request]:
        rng = self._rng
        (count,) = rng.choices((1, 2, 3, rng.randint(4, 13)), (76, 17, 5, 2))
        for _ in range(count):
            more = self._partner(_DEEDS if rng.random() < 0.75 else _ERRANDS, _is_plain)
            if more and rng.random() < 0.4:
                self._time(more[0])
            requests = self._joined(requests, more, 0.75)
        return requests

    def _joined(self, first: list[Request], second: list[Request], worded: float) -> list[Request]:
        if first and second:
            _strip_closing(first[-1])
            if self._rng.random() < worded:
                second[0].words[:0] = self._filler.entry("_and")
                self._pause(first[-1], 0.25)
            else:
                first[-1].words.append(Word(self._rng.choice(",,.")))
        return first + second

    def _around_clause(self, clauses: list[Request]) -> list[Request]:
        rng = self._rng
        if not _is_first_clause(clauses[0]):
            first = self._partner((clauses[0].intent,), _is_first_clause)
            if not first:
                return []
            clauses = first + clauses
        elif rng.random() < 0.1:
            second = self._partner(("if",), _is_first_clause)
            clauses = self._joined(clauses, second, 0.6)
        options = (_DEEDS, ("notify",), ("remind",), ("announce",))
        weights = (90, 0, 5, 5) if clauses[0].intent == "if" else (55, 27, 10, 8)
        main = self._partner(rng.choices(options, weights)[0], _is_timeless)
        if main and main[0].intent in _DEEDS:
            if rng.random() < 0.3:
                self._time(main[0])
            if rng.random() < 0.12:
                main = self._joined(main, self._partner(_DEEDS, _is_plain), 0.9)
        return main and self._either_order(clauses, main)

    def _either_order(self, clauses: list[Request], main: list[Request]) -> list[Request]:
        leads = self._rng.random() < (0.25 if main[0].intent == "notify" else 0.5)
        first, second = (clauses, main) if leads else (main, clauses)
        _strip_closing(first[-1])
        self._pause(first[-1], 0.8 if leads else 0.4)
        return first + second

    def _time(self, request: Request) -> None:
        """At times, say when a command is to happen, or for how long."""
        if request.intent not in _COMMANDS or request.has("time", "length", "until", "drop"):
            return
        chance = self._rng.random()
        if chance < 0.09:
            self._insert(request, as_span(self._filler.entry("_when"), "time"), 0.3)
        if 0.08 < chance < 0.13 and request.intent in (*_LASTING, "pause", "mute"):
            self._insert(request, as_span(self._filler.entry("_for"), "length"), 0.1)

    def _insert(self, request: Request, span: list[Word], leading: float) -> None:
        _strip_closing(request)
        words, chance = request.words, self._rng.random()
        # Where the verb comes last, a time stands after the thing that it is about.
        ends = [
            at
            for at in range(1, len(words))
            if words[at - 1].slot in ("target", "place") and not words[at].slot
        ]
        at = 0 if chance < leading else ends[-1] if ends and chance > 0.65 else len(words)
        words[at:at] = span

    def _wrap(self, requests: list[Request]) -> None:
        first, last, rng = requests[0], requests[-1], self._rng
        if rng.random() < _EXPLAINED.get(first.intent, 0):
            mark = rng.choice((",", ",", "."))
            if rng.random() < 0.55:
                self._prefix(first, "_reason", 0.9, mark)
            else:
                self._suffix(last, "_reason", 0.9, mark)
        share = 0.2 if first.intent in _UNADDRESSED else 1
        if rng.random() < 0.2 * share:
            self._prefix(first, "_before", 0.5)
        if rng.random() < 0.14 * share:
            self._suffix(last, "_after", 0.5)

    def _prefix(self, request: Request, name: str, share: float, mark: str = ",") -> None:
        rest, request.words = request.words, self._filler.entry(name)
        self._pause(request, share, mark)
        request.words += rest

    def _suffix(self, request: Request, name: str, share: float, mark: str = ",") -> None:
        if words := self._filler.entry(name):
            _strip_closing(request)
            if words[0].text != ",":
                self._pause(request, share, mark)
            request.words += words

    def _pause(self, request: Request, share: float, mark: str = ",") -> None:
        if request.words and request.words[-1].text.isalnum() and self._rng.random() < share:
            request.words.append(Word(mark))


def _strip_closing(request: Request) -> None:
    words = request.words
    while len(words) > 1 and words[-1].text in _CLOSING and not words[-1].slot:
        words.pop()


def _is_plain(request: Request) -> bool:
    """Return whether it can stand beside a command. "It's cold" would be that command's reason."""
    return request.intent not in ("increase", "decrease") or request.has("target", "value")


def _is_timeless(request: Request) -> bool:
    return _is_plain(request) and not request.has("time")


def _is_first_clause(request: Request) -> bool:
    return request.traits["form"] != "or"
