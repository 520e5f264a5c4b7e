"""Warm prefixes and sessions, on a real worker. These count tokens, not seconds."""

import asyncio
import itertools
import os
import signal
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from .support import TOOLS, calls, computed, home, message, serving, turn, until, user

pytestmark = pytest.mark.asyncio(loop_scope="module")

OWN_TOKENS = 20


def task(words, tokens, **options):
    text = " ".join(f"{words}{number % 10}" for number in range(tokens // 2))
    return {"messages": [user(text)], "max_tokens": 2, **options}


def said(reply):
    return calls(reply) or message(reply)["content"]


async def begun(chat, body):
    """Send a request, and return it once the worker has done the first chunk of it."""
    real, done = chat.runner.call, asyncio.Event()

    async def call(request, on_event, **options):
        result = await real(request, on_event, **options)
        if on_event:
            done.set()
        return result

    with patch.object(chat.runner, "call", call):
        request = asyncio.create_task(chat.complete(body))
        await done.wait()
    return request


@contextmanager
def after_each_tokens(chat, count):
    """Give a semaphore that is released whenever one run has written so many tokens."""
    real, signal_ = chat.runner.call, asyncio.Semaphore(0)

    async def call(request, on_event=None, **options):
        events = itertools.count(1)

        def counted(event):
            if next(events) == count:
                signal_.release()
            on_event(event)

        return await real(request, on_event and counted, **options)

    with patch.object(chat.runner, "call", call):
        yield signal_


async def test_every_room_is_warm_from_its_first_command(chat):
    tokens = await chat.warm(home(), tails=["(Kitchen)", "(Office)"])
    for number, room in enumerate(["(Kitchen) ", "(Office) ", "", "(Kitchen) "]):
        reply = await chat.complete(turn(home(), user(f"{room}Turn off lamp {number}")))
        cached = reply["usage"]["prompt_tokens_details"]["cached_tokens"]
        assert cached > tokens if number < 2 else cached >= tokens
        assert computed(reply) <= OWN_TOKENS


async def test_a_follow_up_computes_only_its_new_text(chat):
    await chat.warm(home())
    history = []
    for text in ["Desk lamp on", "Now off", "Who wrote Hamlet?", "Kitchen light on", "Off again"]:
        history.append(user(text))
        reply = await chat.complete(turn(home(), *history, session="five", max_tokens=40))
        assert computed(reply) <= OWN_TOKENS
        history.append(message(reply))


async def test_a_session_is_made_ready_while_the_person_speaks(chat):
    await chat.warm(home())
    history = [user("Tell me " + "more and " * 30), {"role": "assistant", "content": "No."}]
    await chat.send("POST", "/api/prepare", turn(home(), *history, tail="(Office)"), status=202)
    # A task waits for the preparation.
    await chat.complete(task("after", 2))
    reply = await chat.complete(turn(home(), *history, user("(Office) Desk lamp on")))
    assert computed(reply) <= 10


async def test_a_changed_home_is_not_warm_until_it_is(chat):
    await chat.warm(home())
    assert not (await chat.register(home(name="Spot")))["warm"]
    await until(lambda: chat.is_warm)
    assert (await chat.send("GET", "/api/prefixes/home"))["warm"]
    assert computed(await chat.complete(turn(home(name="Spot"), user("Spot 3 on")))) <= OWN_TOKENS


async def test_a_dry_run_counts_and_a_deleted_prefix_is_gone(chat):
    counted = await chat.register(home(), dry_run=True)
    await chat.send("GET", "/api/prefixes/home", status=404)
    assert counted["tokens"] == await chat.warm(home())
    await chat.send("DELETE", "/api/prefixes/home")
    assert chat.service.cache_status()["prefixes"] == []


async def test_the_home_is_warm_again_unasked_after_restarts(runner, tmp_path):
    async with serving(runner, tmp_path) as chat:
        await chat.warm(home())
        os.kill(runner.pid, signal.SIGKILL)
        await until(lambda: not runner.ready)
        assert not chat.is_warm
        await until(lambda: chat.is_warm)
        assert computed(await chat.complete(turn(home(), user("Lamp 1 on")))) <= OWN_TOKENS
    await runner.restart()
    async with serving(runner, tmp_path) as chat:
        await until(lambda: chat.is_warm)
        assert computed(await chat.complete(turn(home(), user("Lamp 2 on")))) <= OWN_TOKENS


async def test_a_command_during_a_warm_up_gets_its_answer(chat):
    await chat.register(home(name="Bulb"))
    command = turn(home(name="Bulb"), user("What is the capital of France?"))
    assert "Paris" in said(await chat.complete(command))


async def test_voice_goes_first_and_the_home_outlasts_other_traffic(chat):
    await chat.warm(home())
    long = await begun(chat, task("a", 900))
    during = await chat.complete(turn(home(), user("Desk lamp on")))
    assert not long.done()
    assert computed(during) <= OWN_TOKENS
    await long
    # Together, the tasks are more than the pool holds.
    await chat.complete(task("b", 700))
    assert computed(await chat.complete(turn(home(), user("Desk lamp off")))) <= OWN_TOKENS


async def test_a_task_that_voice_interrupts_goes_on_where_it_was(chat):
    await chat.warm(home())
    count = "Go on counting: " + ", ".join(map(str, range(1, 20)))
    messages = [user(count), {"role": "assistant", "content": count[16:]}, user(count)]
    body = {"messages": messages, "max_tokens": 70, "stream": True}
    async with chat.client.post("/v1/chat/completions", json=body) as response:
        await chat.complete(turn(home(), user("Desk lamp on")))
        assert not response.content.at_eof()
        interrupted = await response.text()
    whole = said(await chat.complete(body | {"stream": False}))
    assert whole.startswith("1, 2, 3")
    assert (
        "".join(part.partition('"')[0] for part in interrupted.split('"content": "')[1:]) == whole
    )


COUNT = "Go on counting: " + ", ".join(map(str, range(1, 30)))
COUNTING = [user(COUNT), {"role": "assistant", "content": COUNT[16:]}, user(COUNT)]
NUMBERS = {"type": "array", "items": {"type": "integer"}, "minItems": 30, "maxItems": 30}


@pytest.mark.parametrize(
    "options",
    [
        {"priority": "voice", "max_tokens": 90},
        {"response_format": {"type": "json_schema", "json_schema": {"schema": NUMBERS}}},
    ],
)
async def test_long_work_lets_commands_by_and_never_starts_again(chat, options):
    await chat.warm(home())
    body = {"messages": COUNTING, **options}
    alone = await chat.complete(body)
    long, commands = asyncio.create_task(chat.complete(body)), 0
    with after_each_tokens(chat, 20) as more:
        for _ in range(3):
            await more.acquire()
            await chat.complete(turn(home(), user("Desk lamp on")))
            commands += not long.done()
    assert commands == 3
    assert said(await long) == said(alone)
    # An interruption may waste the pass or two that were under way.
    assert (await long)["usage"]["passes"] < alone["usage"]["passes"] + 15


async def test_guessed_and_abandoned_requests_leave_the_session_right(chat):
    await chat.warm(home())

    def ask(*history, session="guess"):
        return turn(home(), *history, session=session)

    history = [user("Desk lamp on")]
    history.append(message(await chat.complete(ask(*history))))
    await chat.complete(ask(*history, user("Kitchen light")))
    (await begun(chat, ask(*history, user("Kitchen light on and " * 20)))).cancel()
    history.append(user("Kitchen light off"))
    first, again = [await chat.complete(ask(*history)) for _ in range(2)]
    fresh = await chat.complete(ask(*history, session=None))
    assert said(first) == said(again) == said(fresh)
    assert len({reply["usage"]["prompt_tokens"] for reply in (first, again, fresh)}) == 1
    assert computed(again) == 1
    assert computed(await chat.complete(ask(*history, message(again), user("On")))) <= OWN_TOKENS


async def test_two_satellites_at_once_both_get_answers(chat):
    await chat.warm(home())
    asked = [turn(home(), user(f"What is the capital of {land}?")) for land in ("France", "Italy")]
    together = list(map(said, await asyncio.gather(*map(chat.complete, asked))))
    assert together == [said(await chat.complete(question)) for question in asked]
    assert together[0] != together[1]


async def test_a_hang_up_during_a_long_prefill_stops_it_and_harms_nothing(chat):
    filler = "The weather is mild and the roads are quiet today. " * 80
    question = {"messages": [user(f"{filler} What is the capital of France?")], "max_tokens": 10}
    (await begun(chat, question)).cancel()
    # A later task would wait for the first if that went on.
    await chat.complete(task("e", 2))
    again = await chat.complete(question)
    assert 100 < computed(again) < again["usage"]["prompt_tokens"]
    assert "Paris" in said(again)


async def test_a_call_takes_no_end_token(chat):
    prefix = home(0) | {"tools": TOOLS[:2]}
    reply = await chat.complete(turn(prefix, user("Switch off the desk lamp")))
    ((verb, arguments),) = calls(reply)
    written = chat.service._model.tokenizer.encode(f'{verb}("{arguments["target"]}")')
    assert reply["usage"]["completion_tokens"] == len(written)
