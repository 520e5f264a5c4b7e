"""GenAI's pipeline for vision models, behind the tokens that the rest of the sidecar speaks."""

import secrets
from collections.abc import Mapping
from typing import Any

import numpy as np
import openvino as ov
import openvino_genai as genai

from ...workers.messages.llm import PICTURE_TOKENS, Decoding, Picture, Tokens
from ..causal_lm.paged import MirroredCache, scheduler_for
from ..causal_lm.pipeline import Listener, Outcome, Streamer, compile_properties, generation_config
from ..causal_lm.plan import LlmPlan
from ..causal_lm.stateful import NPU_PROMPT_TOKENS

_GENAI_TAG = "<ov_genai_"


class VisionPipeline(MirroredCache):
    """Takes text, so prompts are spelled out again. Only paged attention reuses a prefix."""

    def __init__(self, plan: LlmPlan) -> None:
        super().__init__(plan)
        properties = compile_properties(plan)
        if plan.device == "NPU":
            properties.setdefault("MAX_PROMPT_LEN", min(plan.pool_tokens, NPU_PROMPT_TOKENS))
            self.capacity = int(properties["MAX_PROMPT_LEN"])
            properties = {"DEVICE_PROPERTIES": {"NPU": properties}}
        elif plan.attention == "paged":
            properties["scheduler_config"] = scheduler_for(plan, plan.device)
        else:
            properties["ATTENTION_BACKEND"] = "SDPA"
        if plan.attention != "paged":
            self.reuse = "none"
        self._pipeline = genai.VLMPipeline(plan.path, plan.device, **properties)
        self.tokenizer = self._pipeline.get_tokenizer()
        # With no template at all, GenAI would put a second start token before the prompt's own.
        self.tokenizer.set_chat_template("{{ messages[0]['content'] }}")
        self.pictures: Mapping[str, Picture] = {}
        """Those of the present request, by the tags that stand for them in its prompt."""

    def _growth(self, decoding: Decoding) -> int:
        return decoding.max_tokens + PICTURE_TOKENS * len(self.pictures)

    def _run(self, tokens: Tokens, decoding: Decoding, listener: Listener) -> Outcome:
        cached = min(self.cached(tokens), len(tokens) - 1)
        prompt, images = self._spell(tokens)
        streamer = Streamer(listener, decoding)
        result = self._pipeline.generate(
            prompt, images=images, generation_config=generation_config(decoding), streamer=streamer
        )
        streamer.finish(result.scores[0])
        self.passes += max(1, len(streamer.tokens))
        self._note(tokens, streamer.tokens)
        if (seen := result.perf_metrics.get_num_input_tokens() - len(tokens)) > 0 and images:
            # A picture fills more of the cache than its tag does.
            self._note([-secrets.randbits(62)] * seen, [0, 0])
        return Outcome(streamer.tokens, cached, float(result.scores[0]))

    def _spell(self, tokens: Tokens) -> tuple[str, list[Any]]:
        """Return a prompt with GenAI's numbered tags in place of ours, and the pictures meant."""
        text = self.tokenizer.decode(list(tokens), skip_special_tokens=False)
        # Words that read as one of its tags stay words.
        text = text.replace(_GENAI_TAG, f"{_GENAI_TAG}\u200b")
        shown = sorted((tag for tag in self.pictures if tag in text), key=text.index)
        for number, tag in enumerate(shown):
            text = text.replace(tag, f"{_GENAI_TAG}image_{number}>")
        return text, [_tensor(self.pictures[tag]) for tag in shown]


def _tensor(picture: Picture) -> Any:
    pixels = np.frombuffer(picture.rgb, np.uint8).reshape(picture.height, picture.width, 3)
    return ov.Tensor(pixels.copy())
