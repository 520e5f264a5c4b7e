"""What the ways to run a language model have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import openvino_genai as genai

from ...workers.messages.llm import Decoding, Reuse, Tokens
from .plan import LlmPlan

# Gets the newest tokens, or none after a step of prefill, and their log probabilities where those
# are known. It says whether to go on.
Listener = Callable[[list[int], list[float]], bool]


def generation_config(decoding: Decoding) -> Any:
    """Return the same in GenAI's terms."""
    config = genai.GenerationConfig(
        max_new_tokens=decoding.max_tokens,
        stop_token_ids=set(decoding.stop_tokens),
        frequency_penalty=decoding.frequency_penalty,
        presence_penalty=decoding.presence_penalty,
        logprobs=int(decoding.scored),
    )
    if decoding.temperature > 0:
        config.do_sample = True
        config.temperature = decoding.temperature
        config.top_p = decoding.top_p
        config.rng_seed = decoding.seed
    if decoding.grammar:
        config.structured_output_config = genai.StructuredOutputConfig(grammar=decoding.grammar)
    return config


@dataclass(frozen=True)
class Outcome:
    """What one run gave; `score` is the first token's log probability, if it was asked for."""

    tokens: list[int]
    cached: int
    score: float


class Pipeline(Protocol):
    """A pipeline that knows what its KV cache holds."""

    reuse: Reuse
    takes_drafts: bool
    capacity: int
    # How many forward passes the model has made.
    passes: int
    tokenizer: Any

    def cached(self, tokens: Tokens) -> int:
        """Return how many leading tokens are in the cache."""

    def keep(self, prefixes: Sequence[Tokens]) -> None:
        """Evict these last from now on."""

    def run(self, tokens: Tokens, decoding: Decoding, listener: Listener) -> Outcome:
        """Compute a prompt and decode from it."""


class Streamer(genai.StreamerBase):  # type: ignore[misc]
    """Passes on the tokens of a `generate` call, which scores only the reply as a whole."""

    def __init__(self, listener: Listener, decoding: Decoding) -> None:
        super().__init__()
        self._listener = listener
        self._awaits_score = decoding.scored and decoding.max_tokens == 1
        self.tokens: list[int] = []

    def write(self, token: int | list[int]) -> Any:
        """Take the newest tokens, and say whether to go on."""
        tokens = token if isinstance(token, list) else [token]
        self.tokens += tokens
        wanted = self._awaits_score or self._listener(tokens, [])
        return genai.StreamingStatus.RUNNING if wanted else genai.StreamingStatus.STOP

    def end(self) -> None:
        """Do nothing: GenAI calls this."""

    def finish(self, score: float) -> None:
        """Pass on a reply of one token, whose score is that of the whole."""
        if self._awaits_score:
            self._listener(self.tokens, [float(score)] * len(self.tokens))


def compile_properties(plan: LlmPlan) -> dict[str, Any]:
    """Return the OpenVINO properties for a plan; the user's own win."""
    properties: dict[str, Any] = {}
    if plan.cache_dir and plan.device != "CPU":
        properties["CACHE_DIR"] = plan.cache_dir
    return properties | dict(plan.properties)
