"""Kitchen timers, and how they follow a conversation."""

from functools import partial

import pytest
from homeassistant.components.intent.const import TIMER_DATA

from .conftest import queued

RICE = "timer_start: time the [text rice], [length twelve minutes]"
CHICKEN = "timer_start: time the [text chicken], [length 25 minutes]"
PLAIN = "timer_start: count down [length 12 minutes]"
CANCEL = "timer_cancel: scrap the timer"


@pytest.fixture
def kitchen(user):
    return partial(user.mean, room="kitchen")


def timers(hass):
    return [(t.name, t.seconds_left // 60) for t in hass.data[TIMER_DATA].timers.values()]


async def test_timers_follow_the_conversation(kitchen):
    for reading, reply in [
        (RICE, "Rice timer set for 12 minutes."),
        (
            "also: one for the [text chicken], [length 25 minutes]",
            "Chicken timer set for 25 minutes.",
        ),
        (
            "progress form=left: how much longer",
            "The rice timer has 12 minutes left. The chicken timer has 25 minutes left.",
        ),
        ("progress form=left: and on [target the rice]", "The rice timer has 12 minutes left."),
        ("timer_extend: give it [length two more minutes]", "Added 2 minutes to the rice timer."),
        ("progress form=left: how long now", "The rice timer has 14 minutes left."),
        ("timer_shorten: take [length an hour] off it", "The rice timer has 14 minutes left."),
        ("timer_pause: hold the [length 25 minute] one", "Paused the chicken timer."),
        ("timer_resume: carry on", "Resumed the chicken timer."),
        ("timer_cancel: scrap the [text pasta] timer", "There is no such timer."),
        ("timer_cancel: scrap [text the first] timer", "Cancelled the rice timer."),
    ]:
        assert (await kitchen(reading)).reply == reply


@pytest.mark.parametrize(
    "reading",
    [
        CHICKEN,
        CANCEL,
        "timer_extend: add [length a minute]",
        "timer_shorten: cut [length a minute]",
    ],
)
async def test_a_change_can_be_undone(hass, kitchen, reading):
    await kitchen(RICE)
    await kitchen(reading)
    assert timers(hass) != [("rice", 12)]
    await kitchen("undo: undo that")
    assert timers(hass) == [("rice", 12)]


@pytest.mark.parametrize(
    ("second", "answer", "left"),
    [
        (PLAIN, "also: [target the second]", 0),
        (PLAIN, "also: [target the first one]", 1),
        (CHICKEN, "also: [target the chicken]", 0),
        (CHICKEN, "also: the [length 12 minute] one", 1),
    ],
)
async def test_which_timer_can_be_answered(hass, user, kitchen, second, answer, left):
    await kitchen(PLAIN)
    await kitchen(second)
    ids = list(hass.data[TIMER_DATA].timers)
    user.conversation_id = None
    assert (await kitchen(CANCEL)).is_question
    await kitchen(answer)
    assert list(hass.data[TIMER_DATA].timers) == [ids[left]]


async def test_all_are_cancelled_but_the_one_that_is_spared(hass, kitchen):
    for reading in (RICE, CHICKEN, PLAIN):
        await kitchen(reading)
    await kitchen("timer_cancel form=all: scrap every timer but the [except pasta]")
    assert len(timers(hass)) == 3
    await kitchen("timer_cancel form=all: scrap every timer but the [except rice]")
    assert timers(hass) == [("rice", 12)]


async def test_a_device_without_timers_says_so(user):
    assert (await user.mean(RICE)).reply == "Sorry, this device can't run timers."
    assert (await user.mean(CANCEL)).reply == "No timer is running."


async def test_cancelling_ends_what_this_room_has_timed(hass, user, kitchen):
    await user.mean(RICE, room="bedroom")
    await user.mean("turn_off: kill [target the heater] [time in an hour]", room="bedroom")
    await kitchen("turn_off: kill [target the desk lamp] [time in five minutes]")
    await kitchen("turn_on: run [target the dehumidifier] [length for ten minutes]")
    assert (await kitchen(CANCEL)).is_question
    assert (await user.say("yes", room="kitchen")).changes == {"switch.dehumidifier": "off"}
    assert (queued(hass), timers(hass)) == (["05-11 15:20"], [("rice", 12)])


async def test_a_name_says_more_than_whether_it_is_called_a_timer(hass, kitchen):
    said = await kitchen("timer_start: one for [text the rice], [length ten minutes]")
    assert said.reply == "Rice timer set for 10 minutes."
    for cancel in ("timer_cancel", "schedule_cancel kind=alarm"):
        await kitchen("remind: remind me of [text the cake] [time in an hour]")
        said = await kitchen(f"{cancel}: scrap the [text cake] one")
        assert said.reply.startswith("Cancelled: the cake")
    await kitchen("remind: remind me of [text the kitchen] [time in an hour]")
    said = await kitchen("timer_cancel: scrap the [text kitchen] timer")
    assert said.reply == "There is no such timer."
    await kitchen("schedule_cancel kind=reminder: scrap the [text rice] reminder")
    assert timers(hass) == []
    await kitchen("schedule_list: what waits?")
    assert (await kitchen("call_off: cancel that")).reply == "Okay, I won't change anything."


async def test_a_template_tells_a_timer_by_its_length(hass, user, kitchen):
    await kitchen(PLAIN)
    await kitchen(CHICKEN)
    await user.say("add 2 minutes to the 12 minute timer", room="kitchen")
    assert timers(hass) == [(None, 14), ("chicken", 25)]


async def test_a_corrected_extension_replaces_the_first(hass, kitchen):
    await kitchen(RICE)
    await kitchen("timer_extend: give it [length two more minutes]")
    await kitchen("instead: no, [length three minutes]")
    assert timers(hass) == [("rice", 15)]


async def test_the_timer_is_not_taken_unasked_for_a_timer_and_a_command(hass, user, kitchen):
    await kitchen(RICE)
    await kitchen("turn_off: turn off [target the heater] [time in an hour]")
    user.conversation_id = None
    assert (await kitchen(CANCEL)).is_question
    assert (len(timers(hass)), len(queued(hass))) == (1, 1)


async def test_a_bare_figure_adds_minutes_to_a_timer_whose_name_is_a_compound(hass, kitchen):
    await kitchen("timer_start: [text Teetimer] [length 4 Minuten]", language="de")
    await kitchen("timer_extend: für den [text Tee] noch [length drei]", language="de")
    assert timers(hass) == [("Tee", 7)]
