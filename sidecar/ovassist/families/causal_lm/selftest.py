"""Prompts that provoke the known faults of a device, whatever the model is worth."""

import math
from collections.abc import Callable

from ...workers.engine import WrongOutput
from ...workers.messages.llm import Decoding, Tokens
from .pipeline import Outcome, Pipeline

# With its ending, the prompt stops short of a block's end on any device.
PREFIX_TOKENS = 321
ENDING_TOKENS = 22
PRODUCTION_TOKENS = 2000
# In log probability. A flat distribution may pick another token with a like score.
TOLERANCE = 1.0
NEAR_TIE = 0.3

FACT = "The key to the boathouse is under the purple flowerpot. "
FILLER = "The ferry leaves at noon, and the bakery by the pier sells rye bread until five. "
QUESTION = "And now, a question about the key. The key to the boathouse is under the"
OTHER_QUESTION = "Something else that is worth knowing: the bakery by the pier sells"
GRAMMAR = 'root ::= "answer(" ("1" | "2") ")"'


def self_test(
    pipeline: Pipeline, run: Callable[[Tokens, Decoding], Outcome], *, long_tokens: int
) -> None:
    """Compare a cached with a cold answer, then try a grammar and a long prompt."""

    def encode(text: str) -> list[int]:
        tokens = pipeline.tokenizer.encode(text, add_special_tokens=False).input_ids.data[0]
        return [int(token) for token in tokens]

    prefix = encode(FACT + FILLER * 30)[:PREFIX_TOKENS]
    question = prefix + encode(FILLER + QUESTION)[-ENDING_TOKENS:]
    scored = Decoding(scored=True)

    cold = _finite(run(question, scored))
    formed = run(question, Decoding(max_tokens=9, grammar=GRAMMAR))
    _finite(run(prefix + encode(FILLER + OTHER_QUESTION)[-ENDING_TOKENS:], scored))
    cached = _finite(run(question, scored))

    if abs(cold.score - cached.score) > (TOLERANCE if cold.tokens == cached.tokens else NEAR_TIE):
        raise WrongOutput("The same prompt gave another answer from the cache than without it")
    if pipeline.tokenizer.decode(formed.tokens) not in {"answer(1)", "answer(2)"}:
        raise WrongOutput("The output did not follow a grammar")
    if long_tokens:
        _finite(run(encode(FILLER * 200)[:long_tokens], scored))


def _finite(outcome: Outcome) -> Outcome:
    if not math.isfinite(outcome.score):
        raise WrongOutput("The model's output overflowed")
    return outcome
