"""The official client against a real model."""

import json

import openai
import pytest
import pytest_asyncio

from .support import TOKEN, TOOLS, user

pytestmark = pytest.mark.asyncio(loop_scope="module")

CAPITAL = [user([{"type": "text", "text": "What is the capital of France?"}])]


@pytest_asyncio.fixture(loop_scope="module")
async def create(chat):
    url = str(chat.client.make_url("/v1"))
    async with openai.AsyncOpenAI(base_url=url, api_key=TOKEN, max_retries=0) as client:
        yield lambda **fields: client.chat.completions.create(model="any", **fields)


async def test_a_streamed_reply_equals_a_whole_one_and_reports_usage(create):
    whole = await create(messages=CAPITAL, max_completion_tokens=30)
    stream = await create(messages=CAPITAL, stream=True, stream_options={"include_usage": True})
    *chunks, last = [chunk async for chunk in stream]
    assert "Paris" in whole.choices[0].message.content
    assert "".join(c.choices[0].delta.content or "" for c in chunks) == (
        whole.choices[0].message.content
    )
    assert chunks[-1].choices[0].finish_reason == "stop"
    assert last.usage.prompt_tokens == whole.usage.prompt_tokens
    assert last.usage.prompt_tokens_details.cached_tokens > 0


async def test_stop_and_max_tokens_end_a_reply(create):
    (stopped,) = (await create(messages=CAPITAL, stop=" France")).choices
    assert (stopped.message.content, stopped.finish_reason) == ("The capital of", "stop")
    cut = await create(messages=CAPITAL, max_tokens=2)
    assert (cut.usage.completion_tokens, cut.choices[0].finish_reason) == (2, "length")


async def test_a_seed_repeats_a_sampled_reply(create):
    async def story(seed):
        reply = await create(messages=[user("A story")], temperature=1, seed=seed, max_tokens=2)
        return reply.choices[0].message.content

    pairs = [(await story(seed), await story(seed)) for seed in range(12)]
    # Rounding in the cache can tip a close draw, so a seed promises no more than OpenAI's does.
    assert sum(first == second for first, second in pairs) >= 8
    assert len({first for first, _ in pairs}) >= 6


@pytest.mark.parametrize("call_format", ["native", "compact"])
async def test_a_named_tool_is_called_and_its_result_accepted(create, call_format):
    fields = {"tools": TOOLS, "extra_body": {"call_format": call_format}, "max_tokens": 80}
    asked = [user("Dim the desk lamp to 20 percent")]
    choice = {"type": "function", "function": {"name": "dim"}}
    reply = await create(messages=asked, tool_choice=choice, parallel_tool_calls=False, **fields)
    (call,) = reply.choices[0].message.tool_calls
    assert (call.function.name, reply.choices[0].finish_reason) == ("dim", "tool_calls")
    assert type(json.loads(call.function.arguments)["percent"]) is int

    result = {"role": "tool", "tool_call_id": call.id, "content": "done"}
    history = [*asked, reply.choices[0].message, result]
    reply = await create(messages=history, tool_choice="none", **fields | {"max_tokens": 12})
    assert reply.choices[0].message.tool_calls is None
    assert reply.choices[0].message.content


async def test_a_reply_follows_its_schema(create):
    schema = {
        "type": "object",
        "properties": {"pet": {"$ref": "#/$defs/pet"}, "legs": {"enum": [2, 4]}},
        "required": ["pet", "legs"],
        "$defs": {"pet": {"enum": ["Kätzchen", "dog"]}},
    }
    response_format = {"type": "json_schema", "json_schema": {"name": "pet", "schema": schema}}
    reply = await create(messages=[user("Describe a pet")], response_format=response_format)
    assert json.loads(reply.choices[0].message.content) in [
        {"pet": pet, "legs": legs} for pet in ("Kätzchen", "dog") for legs in (2, 4)
    ]


async def test_errors_have_the_shape_that_the_client_knows(create):
    with pytest.raises(openai.BadRequestError) as refusal:
        await create(messages=[user("word " * 2000)], stream=True)
    assert refusal.value.code == "context_length_exceeded"
