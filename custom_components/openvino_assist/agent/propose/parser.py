"""The trained parser as a source: what it is told, and the meaning of what it tags."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ...coordinator import SidecarCoordinator
from ...errors import SidecarError
from ...parser_client import Mark, Parse, ParsedRequest, async_parse, async_rank
from ...status import Role
from ..home import Entities, Home, Phrase, Target
from ..home.kinds import KINDS
from ..intents import INTENTS, VERSION
from ..meaning import Meaning, Mention, Request, Source
from ..read import Slot, Utterance, read_request
from ..read.utterance import NAME, PLACE
from ..situation import Memory, Situation
from .clauses import joined

_MARKED = (
    "person light switch fan cover valve lock climate humidifier media_player vacuum lawn_mower "
    "scene todo calendar sensor alarm_control_panel"
)
MARKS = {domain: domain for domain in _MARKED.split()}
MARKS |= {"script": "scene", "binary_sensor": "sensor", "input_boolean": "switch"}
_TIMES = {"time": ("time", "until", "was"), "length": ("time", "length")}
# In these, any time that is said can only be the one that they are for.
_ALL_ABOUT_A_TIME = ("alarm_set", "remind", "event_add", "weather", "energy", "history")
_SIMILAR = 0.7  # The least cosine of a name that is worth asking about.
_MOST_RANKED = 240


class Parser:
    """Asks the sidecar's parser."""

    def __init__(self, coordinator: SidecarCoordinator) -> None:
        self._coordinator = coordinator

    @property
    def is_set_up(self) -> bool:
        """Tell whether the sidecar has a parser, or may have one."""
        return not self._coordinator.has_answered or Role.PARSER in self._coordinator.roles

    async def read(self, utterance: Utterance, situation: Situation) -> Meaning | None:
        """Return the parser's reading, unless its weights are for another table of intents."""
        context, marks = _context(utterance, situation.memory), _marks(utterance)
        parse = await async_parse(self._coordinator.client, utterance.text, context, marks)
        if parse.version != VERSION:
            return None
        meaning = _meaning(parse, utterance, situation.home)
        requests = [await self._with_similar(r, situation.home) for r in meaning.requests]
        return replace(meaning, requests=tuple(requests))

    async def _with_similar(self, request: Request, home: Home) -> Request:
        """Find the names that mean much the same as words which the home doesn't know."""
        row = INTENTS.get(request.intent)
        if not row or not (row.can_wait or request.intent in ("check", "history")):
            return request
        things = [await self._similar(p, request.kind, home) for p in request.target.things]
        return replace(request, target=replace(request.target, things=tuple(things)))

    async def _similar(self, phrase: Phrase, kind: str, home: Home) -> Phrase:
        if not phrase.unknown or phrase.terms & home.listed("rooms") - home.place_terms:
            return phrase
        near = home.having(phrase.terms & home.only_places)
        pool = [e for e in near if kind in KINDS and home.is_of(e, kind)] or near
        names = list(dict.fromkeys(name for entity in pool for name in entity.names))
        with suppress(SidecarError):
            if 0 < len(names) <= _MOST_RANKED:
                scores = await async_rank(self._coordinator.client, phrase.words, names)
                score, name = max(zip(scores, names, strict=True))
                similar = tuple(e for e in pool if name in e.names and score >= _SIMILAR)
                return replace(phrase, similar=similar)
        return phrase


def _context(utterance: Utterance, memory: Memory) -> str:
    if question := memory.question:
        return f"asked:{question.problem.asks if question.problem else 'confirm'}"
    if memory.offer:
        return "asked:offer" if utterance.text == memory.offer else "asked:confirm"
    rows = (INTENTS.get(request.intent) for request in reversed(memory.requests))
    return next((f"after:{row.topic}" for row in rows if row), "")


def _marks(utterance: Utterance) -> Iterator[Mark]:
    for mention in utterance.mentions:
        if mention.kind == PLACE:
            yield Mark(mention.start, mention.end, PLACE)
        elif mention.kind == NAME:
            yield Mark(mention.start, mention.end, MARKS.get(mention.entities[0].domain, "other"))


def _meaning(parse: Parse, utterance: Utterance, home: Home) -> Meaning:
    requests = []
    unused: list[Mention] = []
    for parsed in parse.requests:
        spans = list(_spans(parsed, utterance))
        left = utterance.outside((start, end) for _, start, end in spans)
        left = tuple(m for m in left if parsed.start <= m.start < parsed.end)
        if parsed.intent in _ALL_ABOUT_A_TIME:
            spans += [("time", m.start, m.end) for m in left if m.kind == "time"]
            left = tuple(m for m in left if m.kind != "time")
        request = _request(parsed, sorted(spans, key=lambda span: span[1]), utterance, home)
        if parsed.intent == "dont":
            request = replace(request, target=Target.of(_named(left)))
        requests.append((request, parsed))
        unused += left if parsed.intent not in ("dont", "remark", "chat", "thanks") else ()
    leading = [bool(p.spans) and p.spans[0].slot == "time" for _, p in requests]
    return Meaning(
        Source.PARSER,
        joined([request for request, _ in requests], leading),
        parse.confidence,
        tuple(unused),
        is_finished=parse.finished >= 0.5,
    )


def _spans(parsed: ParsedRequest, utterance: Utterance) -> Iterator[tuple[str, int, int]]:
    """Yield the tagged spans, each widened to the whole of the names and times that it touches."""
    reached = 0
    for span in parsed.spans:
        start, end = span.start, span.end
        for mention in utterance.mentions:
            slots = ("target", "except") if mention.kind == NAME else _TIMES.get(mention.kind, ())
            others = (s for s in parsed.spans if s is not span and s.slot != span.slot)
            is_shared = any(s.start < mention.end and s.end > mention.start for s in others)
            if span.slot in slots and mention.start < end and mention.end > start and not is_shared:
                start, end = min(start, mention.start), max(end, mention.end)
        if end > reached:
            yield span.slot, max(start, reached), end
            reached = end


def _request(
    parsed: ParsedRequest, spans: Sequence[tuple[str, int, int]], utterance: Utterance, home: Home
) -> Request:
    text = utterance.text
    slots = [Slot(name, text, utterance.within(a, b), text[a:b]) for name, a, b in spans]
    words = text[parsed.start : parsed.end]
    return read_request(parsed.intent, slots, parsed.traits, home, words)


def _named(mentions: Sequence[Mention]) -> Entities:
    return tuple(entity for mention in mentions for entity in mention.entities)
