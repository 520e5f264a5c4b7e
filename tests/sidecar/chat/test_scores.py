"""Log probabilities and counts of passes, on a real worker."""

import math

import pytest

from .support import TOOLS, calls, home, message, turn, user

pytestmark = pytest.mark.asyncio(loop_scope="module")

COMMAND = turn(home(0) | {"tools": TOOLS[:2]}, user("Switch off the desk lamp"), logprobs=True)
QUESTION = {"messages": [user("What is the capital of France?")], "max_tokens": 9, "logprobs": True}


def scores(choice):
    return (choice["logprobs"] or {"content": []})["content"]


def spelled(choice):
    return "".join(score["token"] for score in scores(choice))


async def test_every_token_of_a_call_is_scored(chat):
    reply = await chat.complete(COMMAND)
    ((verb, arguments),) = calls(reply)
    (choice,) = reply["choices"]
    assert spelled(choice) == f'{verb}("{arguments["target"]}")'
    by_token = {score["token"]: score["logprob"] for score in scores(choice)}
    assert by_token["_"] == 0
    assert math.log(0.1) < by_token["turn"] < 0
    assert (await chat.complete(COMMAND | {"logprobs": False}))["choices"][0]["logprobs"] is None


@pytest.mark.parametrize("body", [COMMAND, QUESTION])
async def test_in_a_stream_scores_come_with_what_they_spell(chat, body):
    reply = await chat.complete(body)
    choices = [event["choices"][0] for event in await chat.stream(body)]
    assert "".join(map(spelled, choices)) == spelled(reply["choices"][0]) != ""
    for choice in choices:
        if "tool_calls" not in choice["delta"]:
            assert spelled(choice) == choice["delta"].get("content", "")


async def test_a_grammar_does_not_make_the_model_look_sure(chat):
    only = {"type": "json_schema", "json_schema": {"schema": {"const": 7}}}
    reply = await chat.complete(QUESTION | {"response_format": only})
    assert message(reply)["content"] == "7"
    assert scores(reply["choices"][0])[0]["logprob"] < math.log(0.01)


@pytest.mark.parametrize("options", [{}, {"stop": " of"}])
async def test_passes_are_counted_for_a_request_and_in_all(chat, options):
    await chat.complete(QUESTION)
    before = chat.service.metrics()["passes"]
    *_, last = await chat.stream(QUESTION | options | {"stream_options": {"include_usage": True}})
    usage = last["usage"]
    assert usage["passes"] == chat.service.metrics()["passes"] - before
    assert 0 < usage["passes"] <= 9
