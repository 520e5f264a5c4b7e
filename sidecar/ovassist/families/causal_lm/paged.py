"""Paged attention: a pool of KV blocks that many prompts share."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
import openvino as ov
import openvino_genai as genai

from ...workers.messages.llm import Decoding, Reuse, Tokens
from .ledger import BlockLedger
from .pipeline import Listener, Outcome, compile_properties, generation_config
from .plan import LlmPlan


class MirroredCache(ABC):
    """What a pipeline on GenAI's scheduler must do to know its cache, and to keep prefixes."""

    reuse: Reuse
    takes_drafts = False

    def __init__(self, plan: LlmPlan) -> None:
        self._ledger = BlockLedger(_blocks(plan, plan.device), _block_size(plan.device))
        self._kept: Sequence[Tokens] = ()
        self.reuse = "blocks" if plan.prefix_caching else "none"
        self.capacity = plan.pool_tokens
        self.passes = 0

    def cached(self, tokens: Tokens) -> int:
        """Return how many leading tokens are in the cache."""
        return self._ledger.cached(tokens)

    def keep(self, prefixes: Sequence[Tokens]) -> None:
        """Evict these last from now on."""
        self._kept = prefixes

    def run(self, tokens: Tokens, decoding: Decoding, listener: Listener) -> Outcome:
        """Compute a prompt and decode from it."""
        if self._ledger.endangered(self._kept, tokens, self._growth(decoding)):
            # The runtime cannot pin blocks, but it evicts those last that were used last.
            for prefix in self._kept:
                if held := list(prefix[: self.cached(prefix)]):
                    self._run([*held, held[-1]], Decoding(), lambda *_: listener([], []))
        return self._run(tokens, decoding, listener)

    def _growth(self, decoding: Decoding) -> int:
        return decoding.max_tokens

    def _note(self, prompt: Tokens, generated: Tokens) -> None:
        if self.reuse == "blocks":
            self._ledger.record(prompt, [*prompt, *generated[:-1]])

    @abstractmethod
    def _run(self, tokens: Tokens, decoding: Decoding, listener: Listener) -> Outcome: ...


class PagedPipeline(MirroredCache):
    """GenAI's continuous batching, given one request at a time."""

    def __init__(self, plan: LlmPlan) -> None:
        super().__init__(plan)
        properties = compile_properties(plan)
        if plan.draft_path:
            device = plan.draft_device or plan.device
            properties["draft_model"] = genai.draft_model(
                plan.draft_path, device, scheduler_config=scheduler_for(plan, device)
            )
        scheduler = scheduler_for(plan, plan.device)
        self._pipeline = genai.ContinuousBatchingPipeline(
            plan.path, scheduler, plan.device, properties
        )
        self._draft_tokens = plan.draft_tokens if plan.draft_path else 0
        self._request_ids = itertools.count()
        self.tokenizer = self._pipeline.get_tokenizer()

    def _run(self, tokens: Tokens, decoding: Decoding, listener: Listener) -> Outcome:
        cached = min(self.cached(tokens), len(tokens) - 1)
        config = generation_config(decoding)
        config.num_assistant_tokens = self._draft_tokens
        # GenAI's sampling lets a draft's wrong tokens through, even past a grammar, and then fails.
        config.do_sample = config.do_sample and not self._draft_tokens
        handle = self._pipeline.add_request(
            next(self._request_ids), ov.Tensor(np.array([tokens], dtype=np.int64)), config
        )
        generated: list[int] = []
        scores: list[float] = []
        # For a draft's tokens GenAI reports the draft model's scores.
        scored = decoding.scored and not self._draft_tokens
        stopped = False
        while self._pipeline.has_non_finished_requests():
            self._pipeline.step()
            if stopped:
                continue
            self.passes += 1
            known = len(generated)
            while handle.can_read():
                for output in handle.read().values():
                    generated += output.generated_ids
                    scores += output.generated_log_probs
            # Stopping before the first token would leave blocks that are named but not filled.
            if not listener(generated[known:], scores[known:] if scored else []) and generated:
                handle.stop()
                stopped = True
        if not generated:
            raise RuntimeError("The request did not fit in the available cache budget")
        self._note(tokens, generated)
        return Outcome(generated, cached, scores[0])


def _block_size(device: str) -> int:
    return 16 if "GPU" in device else 32


def _blocks(plan: LlmPlan, device: str) -> int:
    # The spare block takes the draft's guesses at the very end of a full context.
    return plan.pool_tokens // _block_size(device) + 1


def scheduler_for(plan: LlmPlan, device: str) -> Any:
    """Return the settings of GenAI's scheduler: a fixed pool, and one sequence at a time."""
    scheduler = genai.SchedulerConfig()
    scheduler.enable_prefix_caching = plan.prefix_caching
    scheduler.num_kv_blocks = _blocks(plan, device)
    scheduler.max_num_batched_tokens = plan.chunk_tokens
    scheduler.max_num_seqs = 1
    return scheduler
