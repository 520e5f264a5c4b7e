"""What is asked of a language model: tokens in, tokens out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Never, TypedDict

from ..protocol import EventT, Message, Request, ResultT

POOL_TOKENS = 10240
DRAFT_TOKENS = 4
# A picture is scaled to fit this square, which takes the usual models so many tokens at most.
PICTURE_SIDE = 896
PICTURE_TOKENS = 1024

Tokens = Sequence[int]
Reuse = Literal["blocks", "sequence", "none"]


class LlmInfo(TypedDict):
    """A loaded model's limits, and how it reuses its cache."""

    context_tokens: int
    pool_tokens: int
    reuse: Reuse
    # A prefix is kept in whole multiples of this.
    block_tokens: int
    takes_drafts: bool
    takes_pictures: bool


@dataclass(frozen=True)
class Picture(Message):
    """Rows of pixels, of three bytes each."""

    width: int
    height: int
    rgb: bytes


@dataclass(frozen=True, kw_only=True)
class Decoding(Message):
    """How to choose tokens, and when to stop."""

    max_tokens: int = 1
    temperature: float = 0.0
    top_p: float = 1.0
    seed: int = 0
    frequency_penalty: float = 0.0
    presence_penalty: float = 0.0
    stop_tokens: Tokens = ()
    grammar: str | None = None
    scored: bool = False
    draft: Tokens | None = None
    """Guessed tokens. The run is then one pass, which gives those that are right and one more."""


@dataclass(frozen=True)
class LlmResult(Message):
    """Every result has the cached tokens of each kept prefix, and the worker's forward passes."""

    kept: Mapping[str, int]
    all_passes: int


@dataclass(frozen=True)
class Estimated(LlmResult):
    """How much of a prompt is not cached, and how long that would take."""

    missing: int
    seconds: float


@dataclass(frozen=True)
class Generated(LlmResult):
    """Unless it is `finished`, only a chunk of the prompt was computed: ask again."""

    cached: int
    finished: bool
    passes: int


@dataclass(frozen=True)
class NewTokens(Message):
    """The newest tokens, or none after a step of prefill; `logprobs` is empty if unknown."""

    tokens: list[int]
    logprobs: list[float]
    cached: int


@dataclass(frozen=True)
class LlmRequest(Request[ResultT, EventT]):
    """Tokens mean something to one model only, so each request names its folder."""

    model: str


@dataclass(frozen=True)
class Keep(LlmRequest[LlmResult, Never]):
    """Evict these prefixes last."""

    prefixes: Mapping[str, Tokens]


@dataclass(frozen=True)
class Estimate(LlmRequest[Estimated, Never]):
    """Say what a prompt would cost."""

    tokens: Tokens


@dataclass(frozen=True)
class Generate(LlmRequest[Generated, NewTokens]):
    """Compute a prompt and decode from it."""

    tokens: Tokens
    decoding: Decoding
    pictures: Mapping[str, Picture] = field(default_factory=dict)
    """By the tags that stand for them in the prompt."""
