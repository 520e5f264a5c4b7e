"""Stateful attention (SDPA): one sequence in the cache, cut back to what the next prompt shares."""

from collections.abc import Sequence

import openvino_genai as genai

from ...common.tokens import shared_length
from ...workers.messages.llm import Decoding, Reuse, Tokens
from .pipeline import Listener, Outcome, Streamer, compile_properties, generation_config
from .plan import LlmPlan

MAX_HISTORY = 20_000
NPU_PROMPT_TOKENS = 4096


class StatefulPipeline:
    """GenAI's stateful pipeline, made to reuse its state across conversations.

    It keeps its state only while a chat history grows. So the history is a dummy that grows by a
    message a call, and the template prints the real prompt from a variable.
    """

    reuse: Reuse
    takes_drafts = False

    def __init__(self, plan: LlmPlan) -> None:
        properties = compile_properties(plan)
        self.reuse = "sequence" if plan.prefix_caching else "none"
        self.capacity = plan.pool_tokens
        self.passes = 0
        if plan.device == "NPU":
            properties.setdefault("MAX_PROMPT_LEN", min(plan.pool_tokens, NPU_PROMPT_TOKENS))
            properties.setdefault("NPUW_LLM_ENABLE_PREFIX_CACHING", plan.prefix_caching)
            self.capacity = int(properties["MAX_PROMPT_LEN"])
        else:
            properties["ATTENTION_BACKEND"] = "SDPA"
        self._pipeline = genai.LLMPipeline(plan.path, plan.device, **properties)
        self.tokenizer = self._pipeline.get_tokenizer()
        self.tokenizer.set_chat_template("{{ prompt }}")
        self._history = genai.ChatHistory()
        self._held: list[int] = []

    def cached(self, tokens: Tokens) -> int:
        """Return how many leading tokens are in the cache."""
        return shared_length(self._held, tokens)

    def keep(self, prefixes: Sequence[Tokens]) -> None:
        """Do nothing: with room for one sequence, a prefix can only be computed again."""

    def run(self, tokens: Tokens, decoding: Decoding, listener: Listener) -> Outcome:
        """Compute a prompt and decode from it."""
        if self.cached(tokens) <= 1:
            # Cutting its state back to nothing corrupts GenAI's memory.
            self._forget()
        elif self.cached(tokens) == len(tokens):
            # GenAI fails on a prompt with nothing new in it, so first spoil the last token.
            self._run(
                [*tokens[:-1], self.tokenizer.get_eos_token_id()], Decoding(), lambda *_: True
            )
        outcome = self._run(tokens, decoding, listener)
        if self.reuse == "none" or len(self._history) >= MAX_HISTORY:
            self._forget()
        return outcome

    def _forget(self) -> None:
        self._history, self._held = genai.ChatHistory(), []

    def _run(self, tokens: Tokens, decoding: Decoding, listener: Listener) -> Outcome:
        prompt = self.tokenizer.decode(list(tokens), skip_special_tokens=False)
        self._history.append({"role": "user", "content": ""})
        self._history.set_extra_context({"prompt": prompt})
        streamer = Streamer(listener, decoding)
        result = self._pipeline.generate(self._history, generation_config(decoding), streamer)
        streamer.finish(result.scores[0])
        self._held = [*tokens, *streamer.tokens[:-1]]
        self.passes += max(1, len(streamer.tokens))
        computed = result.perf_metrics.get_num_input_tokens()
        return Outcome(streamer.tokens, max(0, len(tokens) - computed), float(result.scores[0]))
