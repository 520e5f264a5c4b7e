"""The sidecar's parser routes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass

from .connection import SidecarClient
from .errors import SidecarReplyError

# A parse takes milliseconds. These allow for a busy machine, and for a worker that is replaced.
PARSE_TIMEOUT = 5
RANK_TIMEOUT = 10
MAX_CANDIDATES = 2000


@dataclass(frozen=True)
class Mark:
    """A stretch of the text that names something of this kind in the home."""

    start: int
    end: int
    kind: str


@dataclass(frozen=True)
class Span:
    """The stretch of the text that fills a slot."""

    slot: str
    start: int
    end: int


@dataclass(frozen=True)
class ParsedRequest:
    """One thing that the text asks for or says."""

    intent: str
    confidence: float
    start: int
    end: int
    traits: Mapping[str, str]
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class Parse:
    """A text's requests, by one version of the table of intents."""

    version: int
    requests: tuple[ParsedRequest, ...]
    confidence: float
    finished: float
    """The probability that the speaker has no more to say."""


async def async_parse(
    client: SidecarClient, text: str, context: str, marks: Iterable[Mark]
) -> Parse:
    """Return what a text asks for. One that is too long is refused with the code `too_long`."""
    body = {"text": text, "context": context, "marks": [asdict(mark) for mark in marks]}
    reply = await client.request("POST", "/api/parse", body, PARSE_TIMEOUT)
    try:
        return _parse(reply, len(text))
    except ValueError as err:
        raise SidecarReplyError(client.url) from err


async def async_rank(client: SidecarClient, text: str, candidates: Sequence[str]) -> list[float]:
    """Return how near in meaning each of up to `MAX_CANDIDATES` is to a text, from -1 to 1."""
    body = {"text": text, "candidates": list(candidates)}
    match await client.request("POST", "/api/rank", body, RANK_TIMEOUT):
        case {"scores": list(scores)} if len(scores) == len(candidates) and all(
            _is_within(score, -1, 1) for score in scores
        ):
            return [float(score) for score in scores]
    raise SidecarReplyError(client.url)


def _parse(reply: object, length: int) -> Parse:
    match reply:
        case {
            "version": int(version),
            "requests": list(requests),
            "confidence": confidence,
            "finished": finished,
        } if _is_within(confidence, 0, 1) and _is_within(finished, 0, 1):
            read = tuple(_request(request, length) for request in requests)
            return Parse(version, read, float(confidence), float(finished))
    raise ValueError(f"Not a parse: {reply}")


def _request(request: object, length: int) -> ParsedRequest:
    match request:
        case {
            "intent": str(intent),
            "confidence": confidence,
            "start": int(start),
            "end": int(end),
            "traits": dict(traits),
            "spans": list(spans),
        } if (
            _is_within(confidence, 0, 1)
            and 0 <= start < end <= length
            and all(isinstance(value, str) for value in traits.values())
        ):
            read = tuple(_span(span, start, end) for span in spans)
            return ParsedRequest(intent, float(confidence), start, end, traits, read)
    raise ValueError(f"Not a request: {request}")


def _span(span: object, first: int, last: int) -> Span:
    match span:
        case {"slot": str(slot), "start": int(start), "end": int(end)} if (
            first <= start < end <= last
        ):
            return Span(slot, start, end)
    raise ValueError(f"Not a span of its request: {span}")


def _is_within(value: object, least: float, most: float) -> bool:
    return isinstance(value, int | float) and least <= value <= most
