"""Paged attention on the CPU, without GenAI's scheduler.

That one cannot verify a caller's draft, reuse a part of a block, or store its cache.
"""

from collections.abc import Sequence
from pathlib import Path

import openvino as ov
import openvino_genai as genai

from ...workers.messages.llm import Decoding, Reuse, Tokens
from .network import BLOCK_TOKENS, Network
from .pipeline import Listener, Outcome, compile_properties
from .plan import LlmPlan
from .pool import BlockPool
from .sampler import Logits, Sampler, Vocabulary
from .shelf import Shelf


class DirectPipeline:
    """A network, the pool of its cache, and the loop that decodes from them."""

    reuse: Reuse = "blocks"
    takes_drafts = True

    def __init__(self, plan: LlmPlan) -> None:
        slots = -(-plan.pool_tokens // BLOCK_TOKENS)
        self._network = Network(Path(plan.path), slots, compile_properties(plan))
        self._pool = BlockPool(slots, BLOCK_TOKENS, self._network.copy)
        folder, origin = plan.results_dir, f"{_origin(plan)}{self._network.layout}"
        self._shelf = Shelf(Path(folder), origin, BLOCK_TOKENS) if folder else None
        self._chunk = plan.chunk_tokens
        self.capacity = plan.pool_tokens
        self.passes = 0
        self.tokenizer = genai.Tokenizer(plan.path)
        self._vocabulary = Vocabulary(self.tokenizer.get_vocab())

    def cached(self, tokens: Tokens) -> int:
        """Return how many leading tokens are in the cache, once it has what the disk holds."""
        if self._shelf:
            whole = len(self._pool.slots(tokens))
            for data in self._shelf.blocks(tokens[: self.capacity], whole):
                slots = self._pool.lease(tokens[: whole * BLOCK_TOKENS])
                whole += 1
                self._pool.grow(slots, whole * BLOCK_TOKENS)
                self._network.write(slots[-1], data)
                self._pool.release(slots, tokens[: whole * BLOCK_TOKENS])
        return self._pool.cached(tokens)

    def keep(self, prefixes: Sequence[Tokens]) -> None:
        """Evict these last from now on, and store what is computed of them."""
        self._pool.kept = prefixes
        if self._shelf:
            self._shelf.store([(p, self._pool.slots(p)) for p in prefixes], self._network.read)

    def run(self, tokens: Tokens, decoding: Decoding, listener: Listener) -> Outcome:
        """Compute a prompt and decode from it."""
        sampler = Sampler(decoding, self._vocabulary, self.tokenizer.get_eos_token_id())
        cached = min(self.cached(tokens), len(tokens) - 1)
        computed = list(tokens[:cached])
        slots = self._pool.lease(computed)

        def forward(new: Tokens, draft: Tokens = ()) -> Logits:
            self._pool.grow(slots, len(computed) + len(new) + len(draft))
            logits = self._network.forward([*new, *draft], len(computed), slots, len(draft) + 1)
            self.passes += 1
            computed.extend(new)
            return logits

        generated: list[int] = []
        scores: list[float] = []
        try:
            while len(tokens) - len(computed) > self._chunk:
                forward(tokens[len(computed) :][: self._chunk])
                listener([], [])
            new = tokens[len(computed) :]
            draft = (decoding.draft or ())[: decoding.max_tokens - 1]
            while True:
                known = len(generated)
                for logits, guess in zip(forward(new, draft), [*draft, None], strict=True):
                    token, score = sampler.choose(logits)
                    generated.append(token)
                    scores.append(score)
                    ended = token in sampler.stop_tokens or sampler.exhausted
                    if ended or token != guess:
                        break
                    computed.append(token)
                wanted = listener(generated[known:], scores[known:])
                ended = ended or len(generated) == decoding.max_tokens
                if ended or not wanted or decoding.draft is not None:
                    return Outcome(generated, cached, scores[0])
                new = generated[-1:]
        finally:
            self._pool.release(slots, computed)


def _origin(plan: LlmPlan) -> str:
    """Return what the cache's contents depend on, besides the tokens."""
    files = [file.stat() for file in sorted(Path(plan.path).glob("openvino_model.*"))]
    processor = ov.Core().get_property("CPU", "FULL_DEVICE_NAME")
    versions = [(file.st_size, file.st_mtime_ns) for file in files]
    return repr([plan.path, versions, ov.get_version(), processor, sorted(plan.properties.items())])
