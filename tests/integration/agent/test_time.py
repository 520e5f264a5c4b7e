"""Timers, delays, broadcasts and calendars."""

from datetime import timedelta

import pytest
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.util import dt as dt_util

from .conftest import wait
from .scripted import call

TIMER = call("timer", "5 minutes")


@pytest.fixture
async def timers(hass, user):
    manager = hass.data[TIMER_DATA]
    yield manager.timers
    for timer in list(manager.timers):
        manager.cancel_timer(timer)


async def test_a_timer_runs_for_as_long_as_was_said(user, timers):
    for text, seconds in {
        "set a timer for 5 minutes": 300,
        "start a ninety second timer": 90,
        "timer for an hour and a half": 5400,
        "set a timer for two and a half minutes": 150,
        "set a timer for 3 hours and 10 minutes": 11400,
        "set a timer for an hour and a quarter": 4500,
        "set a timer for three quarters of an hour": 2700,
        "set a timer for two hundred seconds": 200,
        "timer for 10 minutes to turn off the printer": 600,
        "count down half an hour for me": 1800,
    }.items():
        await user.say(text, TIMER, room="kitchen")
        assert [timer.created_seconds for timer in timers.values()] == [seconds], text
        await user.say("cancel all timers", room="kitchen")


async def test_a_named_timer_is_changed_read_and_cancelled(user, timers):
    async def say(text):
        return (await user.say(text, TIMER, room="kitchen")).reply

    assert await say("set a pasta timer") == "For how long?"
    await say("ten minutes")
    await say("pause the pasta timer")
    (timer,) = timers.values()
    assert (timer.name, timer.is_active) == ("pasta", False)
    await say("add 20 minutes to the timer")
    await say("take 5 minutes off the timer")
    assert 1400 < timer.seconds_left <= 1500
    assert "minutes" in await say("how much time is left?")
    await say("resume the timer")
    assert timer.is_active
    assert "Sorry" in await say("cancel the rice timer")
    await say("cancel the timer called pasta")
    assert not timers


async def test_a_device_without_timers_says_so(user):
    replies = await user.replies_to(["set a timer for 5 minutes", "count down an hour"], TIMER)
    assert set(replies.values()) == {"Sorry, timers are not supported on this device."}


async def test_a_delayed_command_happens_then_and_not_before(hass, user):
    said = await user.say("turn on the desk lamp in ten minutes", call("turn_on", "desk lamp"))
    assert "10 minutes" in said.reply
    await wait(hass, 300)
    assert hass.states.get("light.desk_lamp").state == "off"
    await wait(hass, 601)
    assert hass.states.get("light.desk_lamp").state == "on"


async def test_a_command_for_a_while_is_undone_afterwards(hass, user):
    said = await user.say("run the sprinkler for an hour", call("open", "sprinkler"))
    assert said.changes == {"valve.sprinkler": "open"}
    await wait(hass, 3601)
    assert hass.states.get("valve.sprinkler").state == "closed"


@pytest.mark.parametrize("text", ["cancel the timer", "cancel all timers"])
async def test_a_delayed_command_can_be_cancelled(hass, user, text):
    await user.say("in an hour, turn on the printer", call("turn_on", "printer"), room="office")
    assert "Sorry" not in (await user.say(text, call("cancel_timer"), room="office")).reply
    await wait(hass, 3601)
    assert hass.states.get("switch.printer").state == "off"


@pytest.mark.parametrize("text", ["cancel that", "No.", "never mind"])
async def test_a_delayed_command_can_be_taken_back(hass, user, text):
    await user.say("unlock the front door in an hour", call("unlock", "front door"))
    assert (await user.say(text)).reply == "Okay, I've called that off."
    await wait(hass, 3601)
    assert hass.states.get("lock.front_door").state == "locked"


async def test_never_mind_leaves_no_valve_open_for_ever(hass, user):
    await user.say("run the sprinkler for an hour", call("open", "sprinkler"))
    await user.say("never mind")
    await wait(hass, 3601)
    assert hass.states.get("valve.sprinkler").state == "closed"


async def test_a_time_that_cannot_be_kept_is_refused(user):
    replies = await user.replies_to(
        ["turn on the printer when I get home", "turn on the printer in 900 hours"],
        call("turn_on", "printer"),
    )
    assert all(reply.startswith("Sorry") for reply in replies.values())


async def test_a_broadcast_carries_the_users_words_and_runs_none_of_them(user, home):
    text = "tell everyone that Dinner is ready, turn on the printer"
    calls = [call("announce", "Dinner is ready, turn on the printer"), call("turn_on", "printer")]
    said = await user.say(text, calls, room="kitchen")
    assert said.changes == {}
    assert home.entities["assist_satellite.office_satellite"].announcements == [
        "Dinner is ready, turn on the printer"
    ]


async def test_a_calendar_is_read_by_day_and_by_subject(user, home):
    def event(summary, days, **more):
        start = dt_util.now().date() + timedelta(days)
        return {"summary": summary, "start": start, "end": start + timedelta(1), **more}

    async def ask(text):
        return (await user.say(text, call("check", "calendar"))).reply

    events = [event("Swimming", 1, location="the lido"), event("Swimming", 3), event("Vet", 4)]
    home.entities["calendar.family_calendar"].load({"attributes": {"events": events}})
    assert await ask("what's on my calendar tomorrow?") == (
        "Family Calendar has 1 event: Swimming tomorrow at the lido."
    )
    assert await ask("do I have any plans today?") == "There is nothing in the calendar today."
    assert f"Vet {events[2]['start']:%A}" in await ask("when do I see the vet?")
    assert (await ask("how many times do I swim this week?")).startswith("2: ")
    assert (await ask("what's my next appointment?")).startswith("Swimming tomorrow")


@pytest.mark.parametrize("joint", [" except", ", except", " but", ", but not"])
async def test_cancelling_all_timers_but_one_is_refused(user, timers, joint):
    await user.say("set a pasta timer for 5 minutes", TIMER, room="kitchen")
    text = f"cancel all timers{joint} the pasta timer"
    assert "Sorry" in (await user.say(text, call("cancel_timer"), room="kitchen")).reply
    assert len(timers) == 1
