"""The operations that the sidecar asks of a language model."""

import json
import random
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Never

from jinja2 import TemplateError

from ...common.chat_template import Template, Turn
from ...common.errors import BadRequest, Unavailable
from ...workers.engine import Engine, Job
from ...workers.messages import llm
from ...workers.messages.llm import Decoding, Tokens
from .direct import DirectPipeline
from .network import Unsupported
from .paged import PagedPipeline
from .pipeline import Outcome, Pipeline
from .plan import LlmPlan
from .selftest import PRODUCTION_TOKENS, self_test
from .stateful import StatefulPipeline

# A multiple of every device's block size.
CHUNK_UNIT = 32
CHUNK_SECONDS = 1.0
# An NPU computes a prompt in passes of 1,024 tokens, and fewer take as long. This leaves room to
# round up to a block.
NPU_CHUNK_TOKENS = 1024 - CHUNK_UNIT


class LlmEngine(Engine[llm.Keep | llm.Estimate | llm.Generate, llm.LlmResult]):
    """Computes long prompts a chunk per call, so that the sidecar can put other work between."""

    def __init__(self, plan: LlmPlan) -> None:
        _require_template(Path(plan.path))
        self._pipeline = self._open(plan)
        self._plan = plan
        self._context = min(_trained_context(Path(plan.path)), self._pipeline.capacity)
        self._kept: Mapping[str, Tokens] = {}
        self._prefill_rate = float(CHUNK_UNIT)

    def describe(self) -> llm.LlmInfo:
        """Return the limits of this pipeline and how it reuses its cache."""
        return {
            "context_tokens": self._context,
            "pool_tokens": self._pipeline.capacity,
            "reuse": self._pipeline.reuse,
            "block_tokens": 1 if isinstance(self._pipeline, DirectPipeline) else CHUNK_UNIT,
            "takes_drafts": self._pipeline.takes_drafts,
            "takes_pictures": False,
        }

    def self_test(self, job: Job[Never]) -> None:
        """Provoke the known faults of a device, and raise if one shows."""

        def run(tokens: Tokens, decoding: Decoding) -> Outcome:
            while self._advance(tokens, job):
                pass
            return self._run(tokens, decoding, job)

        # A CPU has no watchdog for a long prompt to trip, and would spend a minute on it.
        long_tokens = 0 if self._plan.device == "CPU" else min(PRODUCTION_TOKENS, self._context - 1)
        self_test(self._pipeline, run, long_tokens=long_tokens)
        self._pipeline.passes = 0

    def rehearse(self, job: Job[Never]) -> None:
        """Read a sentence that is not cached, and write a call's worth of tokens."""
        self._run(random.choices(range(100, 200), k=32), Decoding(max_tokens=12), job)
        self._pipeline.passes = 0

    def handle(
        self, request: llm.Keep | llm.Estimate | llm.Generate, job: Job[llm.NewTokens]
    ) -> llm.LlmResult:
        """Run one request, and report how much of each kept prefix is cached after it."""
        if request.model != self._plan.path:
            raise Unavailable("The model was changed during this request. Send it again.")
        pipeline, before = self._pipeline, self._pipeline.passes
        match request:
            case llm.Keep(prefixes=prefixes):
                self._kept = prefixes
                pipeline.keep(list(prefixes.values()))
                return llm.LlmResult(self._held(), before)
            case llm.Estimate(tokens=tokens):
                missing = len(tokens) - pipeline.cached(tokens)
                return llm.Estimated(self._held(), before, missing, missing / self._prefill_rate)
        cached, finished = self._generate(request.tokens, request.decoding, job)
        passes = pipeline.passes
        return llm.Generated(self._held(), passes, cached, finished, passes - before)

    def _held(self) -> dict[str, int]:
        return {name: self._pipeline.cached(tokens) for name, tokens in self._kept.items()}

    def _generate(
        self, tokens: Tokens, decoding: Decoding, job: Job[llm.NewTokens]
    ) -> tuple[int, bool]:
        """Stream tokens, or only compute the prompt's next chunk if much of it is missing."""
        if len(tokens) + decoding.max_tokens > self._context:
            raise BadRequest(
                f"The request no longer fits the context of {self._context:,} tokens.",
                code="context_length_exceeded",
            )
        if chunk := self._advance(tokens, job):
            return chunk.cached, False
        cached = min(self._pipeline.cached(tokens), len(tokens) - 1)

        def listener(new: list[int], logprobs: list[float]) -> bool:
            job.emit(llm.NewTokens(new, logprobs, cached))
            return not job.cancelled

        return self._pipeline.run(tokens, decoding, listener).cached, True

    def _advance(self, tokens: Tokens, job: Job[Never]) -> Outcome | None:
        """Compute one chunk, unless what is missing is small enough to go with the answer."""
        units = max(1, round(self._prefill_rate * CHUNK_SECONDS / CHUNK_UNIT))
        size = min(units * CHUNK_UNIT, max(CHUNK_UNIT, self._plan.chunk_tokens))
        if self._plan.device == "NPU":
            size = NPU_CHUNK_TOKENS
        cached = self._pipeline.cached(tokens)
        if self._pipeline.reuse == "none" or len(tokens) - cached < size + CHUNK_UNIT:
            return None
        end = cached + -cached % CHUNK_UNIT + size
        started = time.perf_counter()
        outcome = self._run(tokens[:end], Decoding(), job)
        rate = (end - cached) / (time.perf_counter() - started)
        self._prefill_rate = (self._prefill_rate + rate) / 2
        return outcome

    def _run(self, tokens: Tokens, decoding: Decoding, job: Job[Never]) -> Outcome:
        def listener(*_: object) -> bool:
            job.progress()
            return True

        return self._pipeline.run(tokens, decoding, listener)

    @staticmethod
    def _open(plan: LlmPlan) -> Pipeline:
        if plan.attention == "sdpa" or plan.device == "NPU":
            return StatefulPipeline(plan)
        if plan.device == "CPU" and plan.prefix_caching and not plan.draft_path:
            with suppress(Unsupported):
                return DirectPipeline(plan)
        return PagedPipeline(plan)


def _require_template(folder: Path) -> None:
    """Refuse a model that would load, and then fail every request."""
    try:
        Template(folder).render([Turn("user", "Hello")])
    except (BadRequest, LookupError, ValueError, TemplateError) as error:
        raise BadRequest(
            f"it has no usable chat template ({error}). Use an instruction-tuned model"
        ) from None


def _trained_context(folder: Path) -> int:
    config = json.loads((folder / "config.json").read_bytes())
    config = config.get("text_config") or config.get("llm_config") or config
    return int(config.get("max_position_embeddings") or config.get("n_positions") or 2048)
