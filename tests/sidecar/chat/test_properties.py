"""Seeded property tests. FUZZ_EXAMPLES=50000 makes them a fuzzing run."""

import json
import os
import random
import re
from contextlib import suppress

import jsonschema
import pytest
from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st

from ovassist.chat import schema
from ovassist.chat.formats import Compact, Hermes
from ovassist.chat.grammar import schema_grammar
from ovassist.chat.prompts import PromptBuilder
from ovassist.chat.reply import ReplyReader
from ovassist.chat.request import Call, Tool
from ovassist.chat.tokenizer import ChatTokenizer
from ovassist.common.ebnf import Matcher, may_end, must_end
from ovassist.common.errors import BadRequest
from ovassist.families.causal_lm.direct import DirectPipeline
from ovassist.families.causal_lm.paged import PagedPipeline
from ovassist.families.causal_lm.plan import LlmPlan
from ovassist.workers.messages.llm import Decoding
from tests.support.random_model import random_model_path

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "200"))
seeded = settings(
    max_examples=EXAMPLES,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
    # Shrinking a failure takes a model many minutes.
    phases=[Phase.explicit, Phase.generate],
)

DIM = Tool("dim", "", {"properties": {"target": {}, "level": {}, "from": {}}})
TOOLS = {"dim": DIM}
PIECES = [
    *("dim", "dim(", "hop(", '"', "'", "(", ")", "[", "]", "{", "}", ",", ";", "=", ":", "\\"),
    *("<think>", "</think>", "<tool_call>", "</tool_call>", "<", "`", "```", "json", "s", "."),
    *('{"name": ', '"arguments": ', "1e999", "NaN", "\\ud800", "5", " ", "\n", "Hello", "END"),
]
outputs = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
scalars = st.none() | st.booleans() | st.integers() | st.floats(-1e9, 1e9) | st.text(max_size=8)
values = st.recursive(
    scalars, lambda v: st.lists(v, max_size=3) | st.dictionaries(st.text(max_size=4), v, max_size=3)
)


def objects_with(keys, words):
    return st.recursive(
        scalars | st.sampled_from(words),
        lambda v: st.lists(v, max_size=3) | st.dictionaries(st.sampled_from(keys), v, max_size=4),
        max_leaves=12,
    )


KEYWORDS = ["type", "properties", "required", "items", "enum", "const", "anyOf", "allOf", "$ref"]
KEYWORDS += ["minimum", "maximum", "minItems", "maxItems", "minLength", "maxLength", "format"]
KINDS = ["object", "array", "string", "integer", "number", "#", "#/items", "date"]
odd_schemas = st.dictionaries(st.sampled_from(KEYWORDS), objects_with(KEYWORDS, KINDS), max_size=5)
sound_schemas = st.recursive(
    st.builds(lambda options: {"enum": options}, st.lists(values, min_size=1, max_size=3))
    | st.builds(
        lambda kind, low, span: {"type": kind, "minimum": low, "maximum": low + span},
        st.sampled_from(["integer", "number"]),
        st.integers(-5, 5),
        st.integers(0, 100),
    )
    | st.just({"type": ["boolean", "null"]})
    | st.just({"type": "string", "minLength": 1, "maxLength": 3}),
    lambda inner: (
        st.builds(lambda s: {"type": "array", "items": s, "minItems": 1, "maxItems": 2}, inner)
        | st.builds(lambda options: {"anyOf": options}, st.lists(inner, min_size=1, max_size=2))
        | st.builds(
            lambda members, n: {"properties": members, "required": list(members)[n:][:2]},
            st.dictionaries(st.text(max_size=4), inner, min_size=1, max_size=3),
            st.integers(0, 2),
        )
    ),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def tokenizer():
    return ChatTokenizer(random_model_path())


@pytest.fixture(scope="module", params=[PagedPipeline, DirectPipeline])
def sample(tokenizer, request):
    """Return what a random model writes under a grammar, or None if it ran out of tokens."""
    pipeline = request.param(LlmPlan(path=str(random_model_path()), device="CPU"))
    seeds = random.Random(0)

    def sample(grammar, limit):
        decoding = Decoding(
            max_tokens=limit, grammar=grammar, temperature=1.0, seed=seeds.getrandbits(30)
        )
        try:
            tokens = pipeline.run([100], decoding, lambda *_: True).tokens
        except BadRequest:
            # The tokenizer lacks the bytes that some unassigned characters start with.
            assert re.search(r"\\U000[4-9ab]", grammar, re.IGNORECASE)
            return None
        return tokenizer.decode(tokens) if len(tokens) < limit else None

    return sample


@seeded
@given(st.lists(st.dictionaries(st.sampled_from(DIM.positions), values), min_size=1, max_size=3))
def test_spelled_calls_are_read_back(tokenizer, arguments):
    calls = tuple(Call("dim", given) for given in arguments)
    for call_format in (Compact(tokenizer), Hermes(tokenizer)):
        reader = ReplyReader(TOOLS, (), compact=isinstance(call_format, Compact))
        assert reader.read(call_format.calls(calls, "", TOOLS)).calls == calls


@seeded
@given(outputs, st.sampled_from([TOOLS, {}]), st.sampled_from([(), ("END", "5 5")]), st.booleans())
def test_streamed_words_are_never_taken_back(output, tools, stop, compact):
    reader = ReplyReader(tools, stop, compact=compact)
    reply = reader.read(output)
    for end in range(len(output) + 1):
        assert reply.words.startswith(reader.words_so_far(output[:end]))
    json.dumps([call.arguments for call in reply.calls], allow_nan=False).encode()


@settings(seeded, max_examples=EXAMPLES // 4)
@given(sound_schemas)
@example({"enum": ["Küche, entrée 1"]})
def test_what_a_grammar_allows_fits_its_schema(sample, json_schema):
    if (text := sample(schema_grammar(json_schema), 120)) is not None:
        jsonschema.validate(json.loads(text), json_schema)


@settings(seeded, max_examples=EXAMPLES // 4)
@given(sound_schemas, st.floats(0, 1))
def test_a_text_cut_anywhere_is_finished_to_fit_its_schema(sample, json_schema, share):
    grammar = schema_grammar(json_schema)
    if (text := sample(grammar, 120)) is None or "\ufffd" in text:
        return
    matcher, start = Matcher(grammar), text[: round(share * len(text))]
    assert may_end(matcher.after(matcher.start, text))
    state = matcher.after(matcher.start, start)
    if (rest := "" if must_end(state) else sample(matcher.grammar_from(state), 120)) is not None:
        jsonschema.validate(json.loads(start + rest), json_schema)


@settings(seeded, max_examples=EXAMPLES // 4)
@given(odd_schemas)
def test_any_schema_is_refused_or_compiles(tokenizer, sample, json_schema):
    tools = [Tool("f", "", {"properties": {"a": json_schema, "b": {}}, "required": ["a"]})]
    with suppress(BadRequest):
        sample(schema_grammar(json_schema), 2)
        sample(Compact(tokenizer).grammar(tools, several=True), 2)
        sample(Hermes(tokenizer).grammar(tools, several=False, otherwise=json_schema), 2)
    assert sample('root ::= "alive"', 9) == "alive"


FIELDS = ["messages", "tools", "tool_choice", "response_format", "stop", "seed", "max_tokens"]
FIELDS += ["role", "content", "tool_calls", "function", "name", "arguments", "parameters", "type"]
fields = st.dictionaries(
    st.sampled_from(FIELDS), objects_with(FIELDS, ["user", "tool", "text", "function"]), max_size=2
)


@seeded
@given(fields, fields, odd_schemas)
def test_any_request_is_refused_or_becomes_a_prompt(tokenizer, top, in_message, parameters):
    body = {
        "messages": [{"role": "assistant", "content": "x"} | in_message],
        "tools": [{"function": {"name": "f", "parameters": parameters}}],
    }
    with suppress(BadRequest):
        request, _ = schema.read(schema.CHAT, body | top)
        for call_format in (Compact(tokenizer), Hermes(tokenizer)):
            assert PromptBuilder(tokenizer, call_format).build(request, None, 8192).tokens
