"""What the paged and the stateful pipeline have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

import openvino_genai as genai

from ...workers.plan import LoadPlan

Tokens = Sequence[int]
# Gets the newest tokens, or none after a step of prefill, and their log probabilities where those
# are known. It says whether to go on.
Listener = Callable[[list[int], list[float]], bool]


@dataclass(frozen=True, kw_only=True)
class Decoding:
    """How to choose tokens, and when to stop."""

    max_tokens: int = 1
    temperature: float = 0.0
    top_p: float = 1.0
    seed: int = 0
    frequency_penalty: float = 0.0
    presence_penalty: float = 0.0
    stop_tokens: Sequence[int] = ()
    grammar: str | None = None
    scored: bool = False

    def config(self) -> Any:
        """Return the same as a GenerationConfig."""
        config = genai.GenerationConfig(
            max_new_tokens=self.max_tokens,
            stop_token_ids=set(self.stop_tokens),
            frequency_penalty=self.frequency_penalty,
            presence_penalty=self.presence_penalty,
            logprobs=int(self.scored),
        )
        if self.temperature > 0:
            config.do_sample = True
            config.temperature = self.temperature
            config.top_p = self.top_p
            config.rng_seed = self.seed
        if self.grammar:
            config.structured_output_config = genai.StructuredOutputConfig(grammar=self.grammar)
        return config


@dataclass(frozen=True)
class Outcome:
    """What one run gave; `score` is the first token's log probability, if it was asked for."""

    tokens: list[int]
    cached: int
    score: float


class Pipeline(Protocol):
    """A GenAI pipeline that knows what its KV cache holds."""

    reuse: Literal["blocks", "sequence", "none"]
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


def compile_properties(plan: LoadPlan) -> dict[str, Any]:
    """Return the OpenVINO properties for a plan; the user's own win."""
    properties: dict[str, Any] = {}
    if plan.cache_dir and plan.device != "CPU":
        properties["CACHE_DIR"] = plan.cache_dir
    return properties | dict(plan.properties)
