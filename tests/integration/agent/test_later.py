"""What starts for a while always ends, and what waits for later outlives a restart."""

import asyncio
from datetime import timedelta
from unittest.mock import patch

import pytest
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir

from custom_components.openvino_assist.agent.act import actor, results
from custom_components.openvino_assist.const import DOMAIN

from .conftest import wait
from .mishaps import STORE, add_users, full_disk, lose_power, notifications, rename, restart

RUN = "turn_on: run [target the sprinkler] [length for 10 minutes]"
PRINT = "turn_on: turn on [target the printer] [time in an hour]"
UNLOCK = "unlock: unlock [target the front door] [time in an hour]"
LOCK = "lock: lock [target the front door]"
CANCEL = "schedule_cancel kind=command form=all: cancel all scheduled commands"


def state(hass, entity_id="valve.sprinkler"):
    return hass.states.get(entity_id).state


async def test_the_end_is_on_disk_before_the_start(user, home, hass_storage):
    stored = []

    async def look():
        stored.extend(job["actions"][0]["name"] for job in hass_storage[STORE]["data"])
        await really_open()

    really_open = home.entities["valve.sprinkler"].async_handle_open_valve
    with patch.object(home.entities["valve.sprinkler"], "async_handle_open_valve", look):
        assert "10 minutes" in (await user.mean(RUN)).reply
    assert stored == ["valve.close_valve"]


@pytest.mark.parametrize(
    "reading",
    [
        "timer_cancel: cancel the timer",
        "call_off: never mind",
        "timer_cancel form=all: end all",
        "timer_cancel: cancel [text the sprinkler]",
        "schedule_cancel: cancel [text the sprinkler]",
    ],
)
async def test_cancelling_closes_early(user, reading):
    await user.mean(RUN, room="kitchen")
    assert (await user.mean(reading, room="kitchen")).changes == {"valve.sprinkler": "closed"}


async def test_an_end_cannot_be_put_off(hass, user):
    await user.mean(RUN)
    await user.mean("schedule_move form=later: push [text the sprinkler] back [length an hour]")
    await wait(hass, 601)
    assert state(hass) == "closed"


async def test_a_turn_that_is_cancelled_midway_still_closes(hass, user, home):
    sprinkler, started = home.entities["valve.sprinkler"], asyncio.Event()
    really_open = sprinkler.async_handle_open_valve

    async def open_slowly():
        started.set()
        await asyncio.sleep(0.01)
        await really_open()

    with patch.object(sprinkler, "async_handle_open_valve", open_slowly):
        turn = asyncio.create_task(user.mean(RUN))
        await asyncio.wait_for(started.wait(), 10)
        turn.cancel()
        await hass.async_block_till_done()
    assert state(hass) == "open"
    await wait(hass, 601)
    assert state(hass) == "closed"


async def test_a_shutdown_closes_early(hass, user):
    assert (await user.mean(RUN)).changes
    for job in hass._shutdown_jobs:
        await job.job.target(*job.args)
    assert state(hass) == "closed"


async def test_after_a_power_cut_what_runs_is_closed_and_what_waits_still_happens(hass, user):
    await user.mean(RUN)
    await user.mean(PRINT)
    await restart(hass)
    assert (state(hass), state(hass, "switch.printer")) == ("closed", "off")
    await wait(hass, 3601)
    assert state(hass, "switch.printer") == "on"


async def test_an_opening_is_never_run_late(hass, user, freezer):
    await user.mean(UNLOCK)
    await user.say("yes")
    await restart(hass, freezer, freezer() + timedelta(minutes=61))
    await wait(hass, 600)
    assert state(hass, "lock.front_door") == "locked"
    assert "unlock Front Door" in notifications(hass)[0]


async def test_an_end_that_fails_is_told_within_minutes_and_tried_again(hass, user, home):
    await user.mean(RUN, room="kitchen")
    sprinkler = home.entities["valve.sprinkler"]
    with patch.object(sprinkler, "async_handle_close_valve", side_effect=HomeAssistantError):
        assert "couldn't end" in (await user.say("never mind", room="kitchen")).reply
        for _ in range(5):
            await wait(hass, 31)
    (told,) = home.announcements()
    assert ("run the sprinkler" in told, state(hass)) == (True, "open")
    await wait(hass, 31)
    assert state(hass) == "closed"


async def test_an_end_outlasts_a_new_entity_id_and_its_user(hass, user):
    _, member, _ = await add_users(hass)
    await user.mean(RUN, user_id=member.id)
    await user.mean(PRINT, user_id=member.id)
    await rename(hass, "valve.sprinkler", "valve.lawn")
    await hass.auth.async_remove_user(member)
    await wait(hass, 3601)
    assert (state(hass, "valve.lawn"), state(hass, "switch.printer")) == ("closed", "off")


@pytest.mark.parametrize("way", ["removed", "agent removed"])
async def test_an_agent_that_goes_closes_what_runs_and_drops_what_waits(hass, user, entry, way):
    await user.mean(RUN)
    await user.mean(PRINT)
    if way == "removed":
        await hass.config_entries.async_remove(entry.entry_id)
    else:
        hass.config_entries.async_remove_subentry(entry, next(iter(entry.subentries)))
    await hass.async_block_till_done()
    assert state(hass) == "closed"
    await wait(hass, 3601)
    assert state(hass, "switch.printer") == "off"


@pytest.mark.parametrize(("disabler", "printer"), [(None, "on"), (ConfigEntryDisabler.USER, "off")])
async def test_a_disabled_entry_closes_what_runs_and_keeps_what_waits(
    hass, user, entry, disabler, printer
):
    await user.mean(RUN)
    await user.mean(PRINT)
    await hass.config_entries.async_set_disabled_by(entry.entry_id, ConfigEntryDisabler.USER)
    assert state(hass) == "closed"
    await hass.config_entries.async_set_disabled_by(entry.entry_id, disabler)
    await wait(hass, 3601)
    assert state(hass, "switch.printer") == printer


async def test_a_reload_leaves_the_schedule_alone(hass, user, entry):
    await user.mean(RUN)
    await hass.config_entries.async_reload(entry.entry_id)
    assert state(hass) == "open"
    await wait(hass, 601)
    assert state(hass) == "closed"


async def test_a_length_that_cannot_be_read_is_asked_for(hass, user):
    asked = await user.mean("turn_on: run [target the printer] [length for a few minutes]")
    assert (asked.reply, asked.changes) == ("For how long?", {})
    assert (await user.mean("also: [length five minutes]")).changes == {"switch.printer": "on"}
    await wait(hass, 301)
    assert state(hass, "switch.printer") == "off"


async def test_a_delay_belongs_to_the_command_that_it_was_said_with(hass, user):
    user.start_over({"lock.front_door": "unlocked"})
    assert (await user.mean(f"{LOCK} || {PRINT}")).changes == {"lock.front_door": "locked"}
    await wait(hass, 3601)
    assert state(hass, "switch.printer") == "on"


@pytest.mark.parametrize("time", ["", " [time in a minute]"])
async def test_a_break_ends_only_for_what_was_running(hass, user, time):
    user.start_over({"light.desk_lamp": "on"})
    said = await user.mean(f"turn_off: cut [target all lights] [length for 10 minutes]{time}")
    assert "10 minutes" in said.reply
    await wait(hass, 61)
    assert state(hass, "light.desk_lamp") == "off"
    await wait(hass, 601)
    lit = [state.entity_id for state in hass.states.async_all("light") if state.state == "on"]
    assert lit == ["light.desk_lamp"]


async def test_nothing_is_begun_whose_end_would_open_something(user):
    user.start_over({"lock.front_door": "unlocked"})
    said = await user.mean(f"{LOCK} [length for an hour]")
    assert (said.reply[:5], said.changes) == ("Sorry", {})


async def test_a_new_length_takes_the_place_of_the_old_one(hass, user):
    await user.mean(RUN)
    await user.mean(RUN.replace("10", "30"))
    await wait(hass, 601)
    assert state(hass) == "open"
    await wait(hass, 1801)
    assert state(hass) == "closed"


async def test_a_guest_can_change_neither_a_plan_nor_an_end(hass, user):
    admin, _, guest = await add_users(hass)
    await user.mean(RUN, user_id=admin.id)
    await user.mean(UNLOCK, user_id=admin.id)
    await user.say("yes", user_id=admin.id)
    move = "schedule_move kind=command: move it [time in 2 minutes]"
    for reading in (move, CANCEL, RUN.replace("10", "50"), PRINT):
        user.conversation_id = None
        assert "may not" in (await user.mean(reading, user_id=guest.id)).reply, reading
    await wait(hass, 601)
    assert (state(hass), state(hass, "lock.front_door")) == ("closed", "locked")
    await wait(hass, 3601)
    assert (state(hass, "lock.front_door"), state(hass, "switch.printer")) == ("unlocked", "off")


async def test_on_a_full_disk_nothing_is_confirmed_or_begun(hass, user):
    await user.mean(PRINT)
    with full_disk():
        for reading in (RUN, CANCEL, "alarm_set: wake me [time in an hour]"):
            said = await user.mean(reading)
            assert ("couldn't save" in said.reply, said.changes) == (True, {}), reading
    assert ir.async_get(hass).async_get_issue(DOMAIN, f"unwritable_store.{STORE}")
    await wait(hass, 3601)
    assert state(hass, "switch.printer") == "on"
    assert not ir.async_get(hass).async_get_issue(DOMAIN, f"unwritable_store.{STORE}")


async def test_on_a_full_disk_what_runs_still_ends_and_what_would_need_an_end_waits(hass, user):
    await user.mean(RUN)
    await user.mean(f"{PRINT} [length for an hour]")
    with full_disk():
        await wait(hass, 3601)
    assert (state(hass), state(hass, "switch.printer")) == ("closed", "off")
    assert "Printer" in notifications(hass)[0]
    lose_power(hass)


@pytest.mark.parametrize(
    "extra_entities", [[{"id": f"light.l{n}", "name": f"Spot {n}"} for n in range(300)]]
)
async def test_a_command_is_one_entry_however_much_it_moves(hass, user, hass_storage):
    await user.mean("turn_on: [target all lights] on [length for ten minutes]")
    await user.mean("turn_on: [target all lights] on [time every day at 11 pm]")
    assert [len(job["actions"]) > 300 for job in hass_storage[STORE]["data"]] == [True, True]
    await wait(hass, 601)
    assert {state.state for state in hass.states.async_all("light")} == {"off"}


async def test_a_lock_that_fails_after_the_reply_is_told_of(user, home, monkeypatch):
    async def fail_late(**_):
        await asyncio.sleep(0.1)
        raise HomeAssistantError

    monkeypatch.setattr(actor, "LONGEST_WAIT", 0.02)
    user.start_over({"lock.front_door": "unlocked"})
    with patch.object(home.entities["lock.front_door"], "async_lock", fail_late):
        said = await user.mean(LOCK, room="kitchen")
    assert said.reply == "I have begun to lock Front Door."
    assert home.announcements() == ["Sorry, that didn't work for Front Door."]


@pytest.mark.parametrize(
    ("first", "then", "reply", "told"),
    [
        ("jammed", "jammed", "Sorry", 0),
        ("locking", "jammed", "I have begun", 1),
        ("locking", "locked", "I have begun", 0),
        ("unlocked", "unlocked", "I have begun", 1),
    ],
)
async def test_a_confirmation_rests_on_the_lock_s_state(
    hass, user, home, monkeypatch, first, then, reply, told
):
    async def turn(**_):
        hass.states.async_set("lock.front_door", first)

    monkeypatch.setattr(results, "_TO_STIR", 0.01)
    user.start_over({"lock.front_door": "unlocked"})
    with patch.object(home.entities["lock.front_door"], "async_lock", turn):
        assert (await user.mean(LOCK)).reply.startswith(reply)
    hass.states.async_set("lock.front_door", then)
    await wait(hass, 200)
    await hass.async_block_till_done(wait_background_tasks=True)
    assert len(notifications(hass)) == told
