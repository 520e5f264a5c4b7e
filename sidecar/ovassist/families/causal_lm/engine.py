"""The operations that the sidecar asks of a language model."""

import json
import time
from pathlib import Path
from typing import Any

from ...common.errors import BadRequest
from ...workers.engine import Job
from ...workers.plan import LoadPlan
from .paged import PagedPipeline
from .pipeline import Decoding, Outcome, Pipeline, Tokens
from .selftest import PRODUCTION_TOKENS, self_test
from .stateful import StatefulPipeline

# A multiple of every device's block size.
CHUNK_UNIT = 32
CHUNK_SECONDS = 1.0


class LlmEngine:
    """Computes long prompts a chunk per call, so that the sidecar can put other work between."""

    def __init__(self, plan: LoadPlan) -> None:
        stateful = plan.attention == "sdpa" or plan.device == "NPU"
        self._pipeline: Pipeline = StatefulPipeline(plan) if stateful else PagedPipeline(plan)
        self._plan = plan
        self._context = min(_trained_context(Path(plan.path)), self._pipeline.capacity)
        self._kept: dict[str, Tokens] = {}
        self._prefill_rate = float(CHUNK_UNIT)

    def describe(self) -> dict[str, Any]:
        """Return the limits of this pipeline and how it reuses its cache."""
        return {
            "context_tokens": self._context,
            "pool_tokens": self._pipeline.capacity,
            "reuse": self._pipeline.reuse,
        }

    def self_test(self, job: Job) -> None:
        """Provoke the known faults of a device, and raise if one shows."""

        def run(tokens: Tokens, decoding: Decoding) -> Outcome:
            while self._advance(tokens, job):
                pass
            return self._run(tokens, decoding, job)

        # A CPU has no watchdog for a long prompt to trip, and would spend a minute on it.
        long_tokens = 0 if self._plan.device == "CPU" else min(PRODUCTION_TOKENS, self._context - 1)
        self_test(self._pipeline, run, long_tokens=long_tokens)
        self._pipeline.passes = 0

    def handle(self, op: str, args: dict[str, Any], data: bytes, job: Job) -> dict[str, Any]:
        """Run one operation, and report how much of each kept prefix is cached after it."""
        if args["model"] != self._plan.path:
            raise BadRequest("The model was changed during this request. Send it again.")
        operations = {
            "keep": self._keep,
            "estimate": self._estimate,
            "prefill": self._generate,
            "generate": self._generate,
        }
        before = self._pipeline.passes
        result = operations[op](args, job)
        kept = {key: self._pipeline.cached(tokens) for key, tokens in self._kept.items()}
        passes = self._pipeline.passes
        return result | {"kept": kept, "passes": passes - before, "all_passes": passes}

    def _keep(self, args: dict[str, Any], job: Job) -> dict[str, Any]:
        self._kept = args["prefixes"]
        self._pipeline.keep(list(self._kept.values()))
        return {}

    def _estimate(self, args: dict[str, Any], job: Job) -> dict[str, Any]:
        missing = len(args["tokens"]) - self._pipeline.cached(args["tokens"])
        return {"missing": missing, "seconds": missing / self._prefill_rate}

    def _generate(self, args: dict[str, Any], job: Job) -> dict[str, Any]:
        """Stream tokens, or only compute the prompt's next chunk if much of it is missing."""
        tokens, decoding = args["tokens"], Decoding(**args["decoding"])
        if len(tokens) + decoding.max_tokens > self._context:
            raise BadRequest(
                f"The request no longer fits the context of {self._context:,} tokens.",
                code="context_length_exceeded",
            )
        if chunk := self._advance(tokens, job):
            return {"cached": chunk.cached, "finished": False}
        cached = min(self._pipeline.cached(tokens), len(tokens) - 1)

        def listener(new: list[int], logprobs: list[float]) -> bool:
            job.emit({"tokens": new, "logprobs": logprobs, "cached": cached})
            return not job.cancelled

        return {"cached": self._pipeline.run(tokens, decoding, listener).cached, "finished": True}

    def _advance(self, tokens: Tokens, job: Job) -> Outcome | None:
        """Compute one chunk, unless what is missing is small enough to go with the answer."""
        units = max(1, round(self._prefill_rate * CHUNK_SECONDS / CHUNK_UNIT))
        size = min(units * CHUNK_UNIT, max(CHUNK_UNIT, self._plan.chunk_tokens))
        cached = self._pipeline.cached(tokens)
        if self._pipeline.reuse == "none" or len(tokens) - cached < size + CHUNK_UNIT:
            return None
        end = cached + -cached % CHUNK_UNIT + size
        started = time.perf_counter()
        outcome = self._run(tokens[:end], Decoding(), job)
        rate = (end - cached) / (time.perf_counter() - started)
        self._prefill_rate = (self._prefill_rate + rate) / 2
        return outcome

    def _run(self, tokens: Tokens, decoding: Decoding, job: Job) -> Outcome:
        def listener(*_: object) -> bool:
            job.progress()
            return True

        return self._pipeline.run(tokens, decoding, listener)


def _trained_context(folder: Path) -> int:
    config = json.loads((folder / "config.json").read_bytes())
    return int(config.get("max_position_embeddings") or config.get("n_positions") or 2048)
