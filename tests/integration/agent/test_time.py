"""Commands that wait for a length of time."""

import pytest

from .conftest import wait

PRINT = "turn_on: turn on [target the printer] [time in an hour]"


def printer(hass):
    return hass.states.get("switch.printer").state


async def test_a_delayed_command_happens_then_and_not_before(hass, user):
    assert (await user.mean(PRINT)).reply == "Okay, I'll turn on Printer in 1 hour."
    await wait(hass, 3000)
    assert printer(hass) == "off"
    await wait(hass, 3601)
    assert printer(hass) == "on"


@pytest.mark.parametrize(
    "reading",
    [
        "timer_cancel: cancel the timer",
        "timer_cancel form=all: cancel all timers",
        "call_off: scrap that",
        "undo: undo that",
    ],
)
async def test_a_delayed_command_can_be_taken_back(hass, user, reading):
    await user.mean(PRINT, room="office")
    assert "Sorry" not in (await user.mean(reading, room="office")).reply
    await wait(hass, 3601)
    assert printer(hass) == "off"


async def test_a_correction_takes_the_place_of_the_first_time(hass, user):
    await user.mean(PRINT)
    await user.mean("instead: no, [time in two hours]")
    await wait(hass, 3601)
    assert printer(hass) == "off"
    await wait(hass, 7201)
    assert printer(hass) == "on"


async def test_what_has_happened_is_not_said_to_be_cancelled(hass, user):
    await user.mean(PRINT.replace("an hour", "a minute"))
    await wait(hass, 61)
    assert (await user.say("never mind")).reply == "Sorry, that is no longer waiting."


async def test_a_time_that_cannot_be_kept_is_refused(user):
    for reading in (
        "turn_on: run [target the printer] [length for 900 hours]",
        f"if state=off: if [target the desk lamp] is off || {PRINT}",
    ):
        said = await user.mean(reading)
        assert (said.reply[:5], said.changes) == ("Sorry", {}), reading
