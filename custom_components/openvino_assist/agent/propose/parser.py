"""The trained parser as a source: what it is told, and the meaning of what it tags."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ...client.errors import SidecarError
from ...client.parser import Mark, Parse, ParsedRequest, async_parse, async_rank
from ...client.status import Role
from ...coordinator import SidecarCoordinator
from ..home import Entities, Home, Phrase, Target
from ..home.kinds import KINDS
from ..intents import INTENTS, VERSION
from ..language import Token
from ..meaning import Meaning, Mention, Request, Source
from ..read import Slot, Utterance, read_request
from ..read.utterance import NAME, PLACE
from ..situation import Memory, Situation
from .clauses import joined
from .spans import mended

_MARKED = (
    "person light switch fan cover valve lock climate humidifier media_player vacuum lawn_mower "
    "scene todo calendar sensor alarm_control_panel"
)
MARKS = {domain: domain for domain in _MARKED.split()}
MARKS |= {"script": "scene", "binary_sensor": "sensor", "input_boolean": "switch"}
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
            kind = "sidecar_too_old" if parse.version < VERSION else "sidecar_too_new"
            self._coordinator.async_raise_problem("intents", kind)
            return None
        self._coordinator.async_clear_problem("intents")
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
        spans = mended(parsed.spans, utterance, home)
        if parsed.intent == "sum" and {slot for slot, _, _ in spans} == {"text", "value"}:
            spans = [("text", spans[0][1], spans[-1][2])]
        # A fragment has no slot for an exception, which must not pass for a slip of the tongue.
        used = (span for span in spans if (parsed.intent, span[0]) != ("also", "drop"))
        left = utterance.outside((start, end) for _, start, end in used)
        left = tuple(m for m in left if parsed.start <= m.start < parsed.end)
        if parsed.intent in _ALL_ABOUT_A_TIME:
            spans += [("time", m.start, m.end) for m in left if m.kind == "time"]
            left = tuple(m for m in left if m.kind != "time")
        request = _request(parsed, sorted(spans, key=lambda span: span[1]), utterance, home)
        if adopted := _untagged_name(request, parsed, utterance, home):
            request, left = adopted, tuple(m for m in left if m.kind not in (NAME, PLACE))
        request = _kept_here(request, parsed, utterance, home)
        if parsed.intent == "overheard":
            request = replace(request, target=Target(said=home.terms(request.words)))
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


def _untagged_name(
    request: Request, parsed: ParsedRequest, utterance: Utterance, home: Home
) -> Request | None:
    """Let "more light over the island" be for the Island Pendants, though no span says so."""
    row, target, language = INTENTS.get(request.intent), request.target, home.language
    if not row or not row.can_wait or target.kind not in KINDS or target.things[1:]:
        return None
    if target.is_all or target.terms - home.kind_terms or any(p.unknown for p in target.things):
        return None
    words = (t for t in language.content(_untagged(parsed, utterance)) if t.value is None)
    alike = {e for e in home.entities if home.is_of(e, target.kind)}
    alike.update(home.having(target.terms) if target.terms else ())
    own = (home.described[entity] for entity in alike)
    known = frozenset().union(*(terms for each in own for terms in (*each.names, each.place)))
    terms = known.intersection(map(language.term, words)) - home.kind_terms - home.listed("inside")
    terms -= home.listed("outside") | home.listed("upstairs") | home.listed("downstairs")
    if not terms or alike.isdisjoint(home.having(terms | target.terms)):
        return None
    phrase = next(iter(target.things), Phrase())
    things = (replace(phrase, terms=phrase.terms | terms, named=()),)
    return replace(request, target=replace(target, things=things))


def _kept_here(
    request: Request, parsed: ParsedRequest, utterance: Utterance, home: Home
) -> Request:
    """Keep "everything" and "the lights" to this room after an "in here", which no span holds."""
    if not home.language.words["here"].find(_untagged(parsed, utterance)):
        return request
    things = (
        replace(thing, flags=thing.flags | {"here"})
        if (thing.is_all or "plural" in thing.flags) and thing.terms <= home.only_kinds
        else thing
        for thing in request.target.things
    )
    return replace(request, target=replace(request.target, things=tuple(things)))


def _untagged(parsed: ParsedRequest, utterance: Utterance) -> list[Token]:
    tagged = {token for span in parsed.spans for token in utterance.within(span.start, span.end)}
    return [token for token in utterance.within(parsed.start, parsed.end) if token not in tagged]


def _request(
    parsed: ParsedRequest, spans: Sequence[tuple[str, int, int]], utterance: Utterance, home: Home
) -> Request:
    text = utterance.text
    slots = [Slot(name, text, utterance.within(a, b), text[a:b]) for name, a, b in spans]
    words = text[parsed.start : parsed.end]
    return read_request(parsed.intent, slots, parsed.traits, home, words)


def _named(mentions: Sequence[Mention]) -> Entities:
    return tuple(entity for mention in mentions for entity in mention.entities)
