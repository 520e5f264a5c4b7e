"""What starts for a while always ends, and what waits for later outlives a restart."""

import asyncio
from datetime import timedelta
from unittest.mock import patch

import pytest
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.exceptions import HomeAssistantError

from custom_components.openvino_assist.agent.act import Schedule, async_get_schedule

from .conftest import model_only, wait
from .scripted import call

RUN = "run the sprinkler for 10 minutes"
STORE = "openvino_assist.schedule"


def valve(hass):
    return hass.states.get("valve.sprinkler").state


async def lose_power(hass):
    """Leave only what is on disk, and start again from that."""
    for stop in (await async_get_schedule(hass))._timers.values():
        stop()
    await Schedule(hass).async_load()
    await hass.async_block_till_done()


async def test_the_end_is_on_disk_before_the_start(hass, user, home, hass_storage):
    stored = []

    async def look():
        stored.extend(job["action"]["name"] for job in hass_storage[STORE]["data"])

    with patch.object(home.entities["valve.sprinkler"], "async_handle_open_valve", look):
        assert "10 minutes" in (await user.say(RUN)).reply
    assert stored == ["valve.close_valve"]


@pytest.mark.parametrize("text", ["cancel the timer", "never mind", "cancel all timers"])
async def test_cancelling_closes_early(user, text):
    await user.say(RUN, room="kitchen")
    assert (await user.say(text, room="kitchen")).changes == {"valve.sprinkler": "closed"}


async def test_a_turn_that_is_cancelled_midway_still_closes(hass, user, home):
    sprinkler, started = home.entities["valve.sprinkler"], asyncio.Event()
    really_open = sprinkler.async_handle_open_valve

    async def open_slowly():
        started.set()
        await asyncio.sleep(0.01)
        await really_open()

    with patch.object(sprinkler, "async_handle_open_valve", open_slowly):
        turn = asyncio.create_task(user.say(RUN))
        await started.wait()
        turn.cancel()
        await hass.async_block_till_done()
    assert valve(hass) == "open"
    await wait(hass, 601)
    assert valve(hass) == "closed"


async def test_a_shutdown_closes_early(hass, user):
    await user.say(RUN)
    for job in hass._shutdown_jobs:
        await job.job.target(*job.args)
    assert valve(hass) == "closed"


async def test_after_a_power_cut_what_runs_is_closed_and_what_waits_still_happens(hass, user):
    await user.say(RUN)
    await user.say("turn on the printer in an hour")
    await lose_power(hass)
    await wait(hass, 1)
    assert (valve(hass), hass.states.get("switch.printer").state) == ("closed", "off")
    await wait(hass, 3601)
    assert hass.states.get("switch.printer").state == "on"


async def test_an_opening_is_never_run_late(hass, user, freezer):
    await user.say("unlock the front door in 5 minutes")
    for stop in (await async_get_schedule(hass))._timers.values():
        stop()
    freezer.tick(timedelta(minutes=6))
    await lose_power(hass)
    await wait(hass, 600)
    assert hass.states.get("lock.front_door").state == "locked"


async def test_a_closing_that_fails_is_tried_again(hass, user, home):
    await user.say(RUN)
    sprinkler = home.entities["valve.sprinkler"]
    with patch.object(sprinkler, "async_handle_close_valve", side_effect=HomeAssistantError):
        await wait(hass, 601)
    assert valve(hass) == "open"
    await wait(hass, 700)
    assert valve(hass) == "closed"


@pytest.mark.parametrize("way", ["removed", "disabled", "agent removed"])
async def test_an_agent_that_goes_closes_what_runs_and_drops_what_waits(hass, user, entry, way):
    await user.say(RUN)
    await user.say("turn on the printer in an hour")
    if way == "removed":
        await hass.config_entries.async_remove(entry.entry_id)
    elif way == "disabled":
        await hass.config_entries.async_set_disabled_by(entry.entry_id, ConfigEntryDisabler.USER)
    else:
        hass.config_entries.async_remove_subentry(entry, next(iter(entry.subentries)))
    await hass.async_block_till_done()
    assert valve(hass) == "closed"
    await wait(hass, 3601)
    assert hass.states.get("switch.printer").state == "off"


async def test_a_reload_leaves_the_schedule_alone(hass, user, entry):
    await user.say(RUN)
    await hass.config_entries.async_reload(entry.entry_id)
    assert valve(hass) == "open"
    await wait(hass, 601)
    assert valve(hass) == "closed"


@model_only
async def test_a_length_that_cannot_be_read_is_asked_for(hass, user):
    asked = await user.say("run the printer for a few minutes", call("start", "printer"))
    assert (asked.reply, asked.changes) == ("For how long?", {})
    assert (await user.say("five minutes")).changes == {"switch.printer": "on"}
    await wait(hass, 301)
    assert hass.states.get("switch.printer").state == "off"


@model_only
async def test_a_delay_belongs_to_the_command_that_it_was_said_with(hass, user):
    calls = [call("lock", "back door"), call("turn_on", "printer")]
    user.start_over({"lock.back_door": "unlocked"})
    said = await user.say("lock the back door and turn on the printer in 5 minutes", calls)
    assert said.changes == {"lock.back_door": "locked"}
    await wait(hass, 301)
    assert hass.states.get("switch.printer").state == "on"


async def test_a_break_ends_only_for_what_was_running(hass, user):
    user.start_over({"light.desk_lamp": "on"})
    assert "10 minutes" in (await user.say("turn off all the lights for 10 minutes")).reply
    await wait(hass, 601)
    lit = [state.entity_id for state in hass.states.async_all("light") if state.state == "on"]
    assert lit == ["light.desk_lamp"]


async def test_a_new_length_takes_the_place_of_the_old_one(hass, user):
    await user.say(RUN)
    await user.say("run the sprinkler for 30 minutes")
    await wait(hass, 601)
    assert valve(hass) == "open"
    await wait(hass, 1801)
    assert valve(hass) == "closed"
