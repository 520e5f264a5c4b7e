"""What reaches a client of what a model writes."""

import asyncio

import pytest

from ovassist.chat.queue import MAX_WAITING
from ovassist.common.errors import DeviceFault

from .support import calls, home, message, turn, until, user

LAMP = [("turn_on", {"target": "Lamp"})]
AS_JSON = '{"name": "turn_on", "arguments": {"target": "Lamp"}}'


def command(**options):
    return turn(home(), user("lamp on"), **{"max_tokens": 100, **options})


def spoken(events):
    choices = [choice for event in events for choice in event.get("choices", [])]
    return "".join(choice["delta"].get("content", "") for choice in choices)


@pytest.mark.parametrize(
    "written",
    [
        'turn_on("Lamp")',
        "turn_on('Lamp')",
        'turn_on(target="Lamp")',
        "turn_on(Lamp)",
        '`turn_on("Lamp")`',
        '```python\nturn_on("Lamp")\n```',
        AS_JSON,
        f"[{AS_JSON}]",
        f"```json\n{AS_JSON}\n```",
        f"<tool_call>\n{AS_JSON}\n</tool_call>",
        f"<tool_call>\n{AS_JSON}",
        '<think>The lamp, not turn_off("Door").</think>\nturn_on("Lamp")',
    ],
)
@pytest.mark.parametrize("call_format", ["compact", "native"])
async def test_a_call_in_any_spelling_is_a_call_and_is_not_spoken(scripted, written, call_format):
    scripted.runner.replies += [written, written]
    assert calls(await scripted.complete(command(call_format=call_format))) == LAMP
    assert spoken(await scripted.stream(command(call_format=call_format))) == ""


@pytest.mark.parametrize(
    "written",
    [
        '{"type": "cat", "legs": 4}',
        '{"name": "Bob", "age": 3}',
        'Here it is:\n```json\n{"name": "Bob"}\n```',
        "sin(x) is periodic.",
        "Call turn_on(target) to switch it on.",
    ],
)
async def test_code_and_json_are_words_to_a_plain_client(scripted, written):
    scripted.runner.replies += [written, written]
    reply = await scripted.complete(command(call_format="native"))
    assert message(reply) == {"role": "assistant", "content": written}
    assert spoken(await scripted.stream(command(call_format="native"))) == written


async def test_a_reply_with_a_schema_may_be_a_call_instead(scripted):
    scripted.runner.replies += [f"<tool_call>\n{AS_JSON}\n</tool_call>", '{"name": "turn_on"}']
    asked = command(call_format="native", response_format={"type": "json_object"}, stop="\n")
    assert calls(await scripted.complete(asked)) == LAMP
    assert message(await scripted.complete(asked))["content"] == '{"name": "turn_on"}'
    assert "<tool_call>" in scripted.runner.grammars[0]


@pytest.mark.parametrize("choice", ["auto", "required"])
@pytest.mark.parametrize("several", [True, False])
async def test_a_list_of_calls_that_never_ends_is_ended(scripted, choice, several):
    scripted.runner.replies.append('turn_on("a); b"); turn_off("Door"); ' * 30)
    reply = await scripted.complete(command(tool_choice=choice, parallel_tool_calls=several))
    both = [("turn_on", {"target": "a); b"}), ("turn_off", {"target": "Door"})]
    assert calls(reply) == both[: 1 + several]
    assert reply["usage"]["completion_tokens"] < 30


async def test_a_lone_call_ends_at_an_argument_that_its_tool_has_no_place_for(scripted):
    scripted.runner.replies += ['turn_on("a, \\"b\\", c"' + ', "Lamp"' * 30, 'dim("Lamp", 20)']
    reply = await scripted.complete(command(parallel_tool_calls=False))
    assert calls(reply) == [("turn_on", {"target": 'a, "b", c'})]
    assert reply["usage"]["completion_tokens"] < 20
    reply = await scripted.complete(command(parallel_tool_calls=False))
    assert calls(reply) == [("dim", {"target": "Lamp", "percent": 20})]


async def test_a_call_may_follow_one_that_ends_with_a_list(scripted):
    scripted.runner.replies.append('turn_on(["Lamp"]); turn_off("Door")')
    tokenizer = scripted.runner.tokenizer
    assert tokenizer.closing_tokens.isdisjoint(tokenizer.encode('turn_on(["Lamp"]);'))
    assert len(calls(await scripted.complete(command()))) == 2


@pytest.mark.parametrize(
    ("written", "words"),
    [
        (["<thi", "nk>Hm.</thi", "nk> It is on."], "It is on."),
        ("<think>This never ends", ""),
        ("2 < 3, and {braces} (or brackets) stay.", "2 < 3, and {braces} (or brackets) stay."),
        ("Grüße 🙂", "Grüße 🙂"),
        ("Try:\n```sh\nls\n```", "Try:\n```sh\nls\n```"),
    ],
)
async def test_words_stream_and_thoughts_do_not(scripted, written, words):
    scripted.runner.replies.append(written)
    assert spoken(await scripted.stream(command())) == words


async def test_arguments_go_by_position_or_name(scripted):
    scripted.runner.replies.append('dim("A, \\"B\\"", 0, color="red"); turn_off("C", 5); hop()')
    assert calls(await scripted.complete(command())) == [
        ("dim", {"target": 'A, "B"', "percent": 0, "color": "red"}),
        ("turn_off", {"target": "C", "arg2": 5}),
        ("hop", {}),
    ]


async def test_no_part_of_a_cut_off_command_runs(scripted):
    scripted.runner.replies.append('turn_on("Lamp"); turn_off("Everything but the fridge")')
    reply = await scripted.complete(command(max_tokens=12))
    assert message(reply) == {"role": "assistant", "content": ""}
    assert reply["choices"][0]["finish_reason"] == "length"


async def test_a_broken_call_is_written_again_under_a_grammar(scripted):
    scripted.runner.replies += ['turn_on("Lamp', 'turn_on("Lamp")']
    assert calls(await scripted.complete(command())) == LAMP
    assert [bool(grammar) for grammar in scripted.runner.grammars] == [False, True]


async def test_tool_choice_none_gives_words(scripted):
    scripted.runner.replies += ['turn_on("Lamp")', "It is on."]
    reply = await scripted.complete(command(tool_choice="none"))
    assert message(reply) == {"role": "assistant", "content": "It is on."}


async def test_a_stop_sequence_is_never_streamed(scripted):
    scripted.runner.replies.append("one two three four")
    assert spoken(await scripted.stream(command(stop="two thr"))) == "one"


async def test_a_fault_before_any_word_is_retried_unseen(scripted):
    scripted.runner.replies += [['turn_off("La', DeviceFault("Gone.")], 'turn_on("Lamp")']
    assert calls(await scripted.complete(command())) == LAMP


async def test_a_fault_after_words_is_a_clean_error(scripted):
    scripted.runner.replies.append(["It is very", DeviceFault("Gone.")])
    events = await scripted.stream(command())
    assert spoken(events) == "It is"
    assert events[-1]["error"]["code"] == "device_fault"


async def test_a_command_on_a_cold_home_is_refused_if_it_cannot_wait(scripted):
    await scripted.register(home())
    error = (await scripted.complete(command(max_wait=20), status=503))["error"]
    assert error["code"] == "warming_up"


async def test_a_full_queue_refuses_tasks_and_still_takes_voice(scripted):
    runner = scripted.runner
    runner.may_answer.clear()
    runner.replies += ["Yes."] * (MAX_WAITING + 3)

    def send(priority):
        body = command(priority=priority)
        return asyncio.ensure_future(scripted.client.post("/v1/chat/completions", json=body))

    requests = [*(send("task") for _ in range(MAX_WAITING + 1)), send("voice")]
    await until(lambda: any(request.done() for request in requests))
    runner.may_answer.set()
    statuses = [response.status for response in await asyncio.gather(*requests)]
    assert sorted(statuses[:-1]) == [200] * MAX_WAITING + [429]
    assert statuses[-1] == 200
