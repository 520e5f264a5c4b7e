"""The parser on OpenVINO."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Never

import numpy as np
import openvino as ov

from ...audio.pcm import Samples
from ...common.errors import BadRequest
from ...workers.engine import Engine, Job
from ...workers.heap import trim_heap
from ...workers.messages.loading import LoadPlan
from ...workers.messages.parser import TOO_LONG, Embed, Parse, ParserInfo
from ..integers import has_avx2
from ..layers import Layers
from .base_files import CONFIG, LAYERS, PIECES, WORDS
from .bert import Bert
from .decoding import decode
from .embeddings import Embeddings
from .encoding import BEGIN, END, MAX_PIECES, Tokenizer
from .network import Network
from .selftest import check_parsing, check_vectors
from .trained import Trained

_USUAL_TOKENS = (4, 6, 8, 10, 12, 16, 20, 24, 32)
_PARSED_TOKENS = (*_USUAL_TOKENS, 48, 64, 128, MAX_PIECES + 2)
# A parse may wait for one step of embedding, so a step takes about as long as a long parse.
_STEP_TOKENS = 32
_EMBEDDED_PIECES = 62
_EMBEDDED_TOKENS = (16, _STEP_TOKENS, _EMBEDDED_PIECES + 2)


class ParserEngine(Engine[Parse | Embed, dict[str, Any] | list[bytes]]):
    """Two encoders over one vocabulary: ours parses, and the plain base gives texts' vectors."""

    def __init__(self, plan: LoadPlan) -> None:
        if plan.device.startswith("NPU"):
            raise RuntimeError("The parser takes text of any length, which an NPU cannot")
        core, folder = ov.Core(), Path(plan.path)
        config = json.loads((folder / CONFIG).read_bytes())
        # Without AVX2, OpenVINO would widen the weights, and the worker would double in size.
        bert = Bert(config, in_integers=plan.device == "CPU" and not has_avx2())
        self._tokenizer = Tokenizer(folder / PIECES)
        # Each checkpoint is let go before the next step, since an open one counts as memory.
        base = Layers.read(folder / LAYERS)
        self._embed = Embeddings(folder / WORDS, base)
        self._base = Network(core, bert.encoder(base), plan, _EMBEDDED_TOKENS)
        del base
        trained = Trained(folder / LAYERS)
        self._labels = trained.labels
        self._heads = ("finished", "start", "tag", "intent", *self._labels.traits)
        self._marks, self._contexts = map(trained.get_tensor, ("marks", "contexts"))
        model = bert.encoder(Layers(trained), self._heads)
        del trained
        self._ours = Network(core, model, plan, _PARSED_TOKENS)
        # The first text of each length compiles kernels, which nobody should wait for.
        for count in _USUAL_TOKENS:
            self._parse(Parse("a " * (count - 2)))
        self._vectors(["a"])
        trim_heap()

    def describe(self) -> ParserInfo:
        """Return the version of the table of intents, and the longest text."""
        return {"version": self._labels.version, "max_pieces": MAX_PIECES}

    def self_test(self, job: Job[Never]) -> None:
        """Check the answers of both encoders."""
        check_parsing(lambda text: self._parse(Parse(text)))
        check_vectors(self._vectors)

    def handle(self, request: Parse | Embed, job: Job[Never]) -> dict[str, Any] | list[bytes]:
        """Parse a text, or embed some."""
        if isinstance(request, Parse):
            return self._parse(request)
        return [vector.tobytes() for vector in self._vectors(request.texts)]

    def _parse(self, request: Parse) -> dict[str, Any]:
        labels, encoding = self._labels, self._tokenizer.encode(request.text)
        if encoding.is_too_long:
            message = f"The text is over the parser's limit of {MAX_PIECES} pieces of words."
            raise BadRequest(message, code=TOO_LONG, param="text")
        contexts = labels.contexts
        context = contexts.index(request.context) if request.context in contexts else 0
        marks = self._marks[encoding.token_marks(request.marks, labels.marks)]
        finished, *logits = self._ours(
            [self._embed(encoding.tokens) + marks + self._contexts[context]]
        )
        scores = {
            head: _means(rows, encoding.bounds)
            for head, rows in zip(self._heads[1:], logits, strict=True)
        }
        return decode(request.text, encoding.words, scores, float(finished[0, 0]), labels)

    def _vectors(self, texts: Sequence[str]) -> Samples:
        """Return the unit vectors of as many of the first texts as fit one step, or of one."""
        taken: list[Samples] = []
        bounds = [0]
        for text in texts:
            tokens = [BEGIN, *self._tokenizer.tokens(text)[:_EMBEDDED_PIECES], END]
            if taken and bounds[-1] + len(tokens) > _STEP_TOKENS:
                break
            taken.append(self._embed(tokens))
            bounds.append(bounds[-1] + len(tokens))
        means = _means(self._base(taken)[0], bounds)
        vectors: Samples = means / np.linalg.norm(means, axis=1, keepdims=True)
        return vectors


def _means(rows: Samples, bounds: Sequence[int]) -> Samples:
    """Return the mean of the rows from each bound up to the next."""
    sums = np.add.reduceat(rows[: bounds[-1]], np.array(bounds[:-1], np.intp))
    return np.asarray(sums / np.diff(bounds)[:, None], np.float32)
