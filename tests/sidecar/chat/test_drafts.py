"""Guessed tokens, on a real worker: fewer passes, and the same reply."""

from unittest.mock import patch

import pytest

from .support import TOOLS, calling, calls, home, message, turn, user

pytestmark = pytest.mark.asyncio(loop_scope="module")

HOME = home(0) | {"tools": TOOLS[:2]}
HOME["messages"] += [user("Switch off the hall lamp"), calling("turn_off", target="hall lamp")]
HOME["messages"] += [user("Switch on the old radio"), calling("turn_on", target="old radio")]


def predicting(text):
    return {"prediction": {"type": "content", "content": text}}


async def both(chat, body):
    """Return the passes with drafts and without, having seen that the replies are the same."""
    drafted = await chat.complete(body)
    with patch.dict(chat.runner.info, takes_drafts=False):
        plain = await chat.complete(body)
    assert calls(drafted) == calls(plain)
    assert message(drafted)["content"] == message(plain)["content"]
    return drafted["usage"]["passes"], plain["usage"]["passes"]


async def test_words_copied_from_the_sentence_take_no_pass_each(chat):
    await chat.warm(HOME)
    drafted, plain = await both(chat, turn(HOME, user("Switch off the reading lamp")))
    assert drafted <= 3 < plain


async def test_a_sentence_that_names_the_tool_takes_one_pass(chat):
    drafted, _ = await both(chat, turn(HOME, user("Turn off the reading lamp")))
    assert drafted == 1


@pytest.mark.parametrize("options", [{}, {"tool_choice": "required"}])
async def test_a_right_prediction_takes_one_pass(chat, options):
    body = turn(HOME, user("Switch off the reading lamp"), **options)
    ((verb, arguments),) = calls(await chat.complete(body))
    drafted, _ = await both(chat, body | predicting(f'{verb}("{arguments["target"]}")'))
    assert drafted == 1


@pytest.mark.parametrize(
    "wrong", ['turn_on("reading lamp")', 'turn_off("garage")', "No.", "turn off", "<|im_end|>", ""]
)
async def test_a_wrong_prediction_changes_nothing(chat, wrong):
    drafted, plain = await both(
        chat, turn(HOME, user("Switch off the reading lamp")) | predicting(wrong)
    )
    assert drafted <= plain


async def test_a_prediction_of_words_is_taken_up_again_after_a_mistake(chat):
    body = {"messages": [user("Name the days of the week.")], "max_tokens": 24}
    words = message(await chat.complete(body))["content"].split(" ")
    words[2] = "zebra"
    drafted, plain = await both(chat, body | predicting(" ".join(words)))
    assert drafted < plain / 2
