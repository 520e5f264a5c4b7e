"""The operations of a language model, for one that also sees."""

import math
from typing import Never

from ...workers.engine import Job, WrongOutput
from ...workers.messages import llm
from ..causal_lm.engine import LlmEngine
from ..causal_lm.plan import LlmPlan
from .pipeline import VisionPipeline

_SIDE = 224


class VisionEngine(LlmEngine):
    """Shows the model a request's pictures where their tags stand in the prompt."""

    _pipeline: VisionPipeline

    def describe(self) -> llm.LlmInfo:
        """Say that this model takes pictures."""
        return super().describe() | {"takes_pictures": True}

    def self_test(self, job: Job[Never]) -> None:
        """Try the text model, and then the encoder of pictures."""
        super().self_test(job)
        stripes = bytes(range(_SIDE)) * _SIDE * 3
        self._pipeline.pictures = {"<stripes>": llm.Picture(_SIDE, _SIDE, stripes)}
        encoded = self._pipeline.tokenizer.encode("<stripes> This is", add_special_tokens=False)
        outcome = self._run(encoded.input_ids.data[0].tolist(), llm.Decoding(scored=True), job)
        self._pipeline.pictures, self._pipeline.passes = {}, 0
        if not math.isfinite(outcome.score):
            raise WrongOutput("The model's output overflowed on a picture")

    def handle(
        self, request: llm.Keep | llm.Estimate | llm.Generate, job: Job[llm.NewTokens]
    ) -> llm.LlmResult:
        """Run one request, with its pictures."""
        self._pipeline.pictures = request.pictures if isinstance(request, llm.Generate) else {}
        return super().handle(request, job)

    @staticmethod
    def _open(plan: LlmPlan) -> VisionPipeline:
        return VisionPipeline(plan)
