"""Alarms, reminders and commands for a time on the clock."""

import asyncio
import json
from dataclasses import replace
from pathlib import Path

import pytest
from homeassistant.components.assist_satellite import SatelliteBusyError
from homeassistant.components.calendar import DATA_COMPONENT
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.openvino_assist.agent.act import ringing, schedule
from custom_components.openvino_assist.const import DOMAIN

from ..agent.mishaps import STORE, add_users, full_disk, notifications, restart
from .conftest import forget_all, queued

CALENDAR = "calendar.openvino_assist_schedule"
RELEASED = Path(__file__).parents[2] / "released/cb360d9/schedule.json"
CANCEL = "schedule_cancel kind=alarm: cancel my alarm"
MOVE = "schedule_move kind=alarm: move my alarm"
STOP = "alarm_stop: turn off the alarm"


def wake(time):
    return f"alarm_set: wake me [time {time}]"


def remind(time, text="pack"):
    return f"remind: remind me [time {time}] to [text {text}]"


def heat(time):
    return f"turn_off: turn off [target the heater] [time {time}]"


@pytest.fixture
def heard(home):
    return lambda room: home.entities[f"assist_satellite.{room}_satellite"].announcements


@pytest.fixture
def talk(hass, user):
    """Return the last reply of a new conversation in the bedroom, and what is then queued."""

    async def talk(*readings):
        user.start_over()
        await forget_all(hass)
        for reading in readings:
            said = await (user.mean if ": " in reading else user.say)(reading, room="bedroom")
        return said.reply, queued(hass)

    return talk


async def events(hass, days=7):
    data = {"entity_id": CALENDAR, "duration": {"days": days}}
    found = await hass.services.async_call("calendar", "get_events", data, True, None, None, True)
    return [(event["start"][5:10], event["summary"]) for event in found[CALENDAR]["events"]]


async def test_a_time_comes_to_the_moment_that_people_mean(talk):
    wanted = {
        wake("at six thirty"): "05-12 06:30",
        wake("at 5 to 7"): "05-12 06:55",
        wake("at 3"): "05-11 15:00",
        wake("in 20 minutes"): "05-11 14:40",
        "alarm_set: an alarm [length for 45 minutes]": "05-11 15:05",
        wake("at ten past eight on Saturday"): "05-16 08:10",
        wake("on Monday at 9 am"): "05-18 09:00",
        wake("at 8 on weekends"): "05-16 08:00",
        wake("at midnight"): "05-12 00:00",
        wake("tomorrow at 12"): "05-12 12:00",
        wake("at ten to twelve in the morning"): "05-12 11:50",
        wake("at 7 every Monday to Thursday"): "05-12 07:00",
        remind("at 2 tonight"): "05-12 02:00",
        remind("at 08:00 on 2026-06-03"): "06-03 08:00",
        remind("on the 3rd at noon"): "06-03 12:00",
        remind("next week on Friday at 4"): "05-22 16:00",
        remind("in two weeks at 9"): "05-25 09:00",
        remind("tomorrow morning"): "05-12 09:00",
        remind("at 5", "book a table for Friday"): "05-11 17:00",
        remind("in an hour", "say that the bus leaves at 5"): "05-11 15:20",
        heat("at 11"): "05-11 23:00",
        heat("in the evening at 8"): "05-11 20:00",
        heat("30 minutes before sunset"): "05-11 20:11",
    }
    found = {reading: (await talk(reading))[1] for reading in wanted}
    assert found == {reading: [due] for reading, due in wanted.items()}


async def test_a_time_that_is_missing_past_unreadable_or_ambiguous_gets_a_question(
    hass, user, talk
):
    for first, question, answer, due in [
        (wake("at 4"), "4:00 AM or 4:00 PM?", "[time pm]", "05-11 16:00"),
        (wake("tomorrow at 2"), "2:00 AM or", "[time in the afternoon]", "05-12 14:00"),
        (wake("tomorrow"), "At what time?", "[time seven]", "05-12 07:00"),
        (wake("yesterday at 9"), "has passed", "[time half past six]", "05-12 06:30"),
        (wake("at 27 o'clock"), "didn't catch", "[time at 7]", "05-12 07:00"),
        (wake("at 7 on Tuesday and Friday"), "didn't catch", "[time Friday at 7]", "05-15 07:00"),
        (remind("on February 30 at 9"), "didn't catch", "[time at 5]", "05-11 17:00"),
        (remind("tomorrow"), "At what time?", "[time at 9]", "05-12 09:00"),
        (remind("next week"), "which day?", "[time Friday at 4]", "05-15 16:00"),
        ("remind: remind me to [text pack]", "When?", "[time at 5]", "05-11 17:00"),
        ("remind: remind me [time at 6]", "What should", "[text feed the cat]", "05-11 18:00"),
        (heat("tomorrow at 7"), "7:00 AM or", "[time in the morning]", "05-12 07:00"),
        (heat("on Friday"), "At what time?", "[time at 7 pm]", "05-15 19:00"),
        (heat("later"), "When?", "[time in an hour]", "05-11 15:20"),
    ]:
        reply, jobs = await talk(first)
        assert (question in reply, jobs) == (True, []), (first, reply)
        await user.mean(f"also: {answer}", room="bedroom")
        assert queued(hass) == [due], first


async def test_the_reply_names_the_day_and_the_time(talk):
    for reading, promise in {
        wake("at 7"): "ring your alarm tomorrow at 7:00 AM",
        wake("every weekday at 7"): "ring your alarm every weekday at 7:00 AM",
        remind("on Friday at 4"): "remind you about “pack” on Friday at 4:00 PM",
        heat("at half past ten"): "turn off Heater today at 10:30 PM",
    }.items():
        assert (await talk(reading))[0] == f"Okay, I'll {promise}."


async def test_they_are_listed_moved_and_cancelled(talk):
    two, daily = (wake("at 6"), wake("at 7")), wake("every day at 7")
    everything = "schedule_cancel kind=alarm form=all: cancel all alarms"
    later = "schedule_move kind=alarm form=later: push my alarm back"
    assert (await talk(*two, "schedule_list kind=alarm: what alarms have I got?"))[0] == (
        "You have 2: Alarm tomorrow at 6:00 AM and Alarm tomorrow at 7:00 AM."
    )
    for readings, left in [
        ((*two, CANCEL), "12 06:00, 12 07:00"),
        ((*two, CANCEL, "also: the one [time at 7]"), "12 06:00"),
        ((*two, CANCEL, "also: [target the first]"), "12 07:00"),
        ((*two, f"{MOVE} [was from 6] [time to 6:15]"), "12 06:15, 12 07:00"),
        ((*two, f"{MOVE} [time to 8]", "also: the one [time at 6]"), "12 07:00, 12 08:00"),
        ((*two, "schedule_move: move it [time to 8]"), "12 06:00, 12 08:00"),
        ((*two, everything), ""),
        ((*two, everything, "undo: undo that"), "12 06:00, 12 07:00"),
        ((wake("at 7"), wake("at 7")), "12 07:00"),
        ((wake("at 7"), "instead: actually make it [time quarter to seven]"), "12 06:45"),
        ((wake("at 7"), f"{MOVE} [time to 8]", "instead: no, [time 9]"), "12 09:00"),
        ((wake("at 7"), f"{MOVE} [time to Friday]"), "15 07:00"),
        ((wake("at 7"), f"{later} [length by 15 minutes]"), "12 07:15"),
        ((wake("at 7"), "never mind"), ""),
        ((wake("at 7"), STOP), ""),
        ((wake("at 7"), "timer_cancel form=all: cancel all timers"), "12 07:00"),
        ((wake("on Fridays at 7"), f"{MOVE} [time to 8]"), "15 08:00"),
        ((wake("on Friday at 7"), f"{MOVE} [was from Friday] [time to Saturday]"), "16 07:00"),
        ((wake("at 11:30 pm"), f"{later} [length by an hour]"), "12 00:30"),
        ((daily, f"{CANCEL} [time tomorrow]"), "13 07:00"),
        ((daily, f"{CANCEL} [time on Friday]"), "12 07:00"),
        ((daily, f"{CANCEL} [time on weekdays]"), "16 07:00"),
        ((daily, f"{MOVE} [time to 8 tomorrow]"), "12 08:00, 13 07:00"),
        ((daily, wake("every day at 8"), f"{everything} [time tomorrow]"), "13 07:00, 13 08:00"),
        (
            (remind("at 5", "call mum"), "schedule_cancel kind=reminder: drop [text call dad]"),
            "11 17:00",
        ),
        (
            (remind("at 5", "eat"), remind("at 6"), "schedule_cancel: drop the one to [text eat]"),
            "11 18:00",
        ),
        ((heat("at 11"), "schedule_cancel kind=command: unschedule [text the heater]"), ""),
    ]:
        reply, jobs = await talk(*readings)
        assert ", ".join(job[3:] for job in jobs) == left, (readings, reply)


async def test_months_and_years_repeat(hass, talk, until):
    reply, _ = await talk(remind("on the 31st of every month at 9"))
    assert "every month" in reply
    await until("2026-05-31 09:00")
    assert queued(hass) == ["06-30 09:00"]
    await until("2026-06-30 09:00")
    assert queued(hass) == ["07-31 09:00"]
    await talk(remind("every year on July 4 at 9"))
    await until("2026-07-04 09:00")
    assert [job.due.year for job in hass.data[schedule.SCHEDULE].jobs.values()] == [2027]


async def test_something_lasts_until_a_time(hass, talk, until):
    porch = "turn_on: turn on [target the porch light] [until until 7]"
    assert (await talk(porch))[1] == ["05-11 19:00"]
    await talk(f"{porch} [time at 10 pm]")
    await until("2026-05-11 22:00")
    assert (hass.states.get("light.porch").state, queued(hass)) == ("on", ["05-12 07:00"])


async def test_an_alarm_rings_where_it_was_set_and_snoozes_without_losing_its_days(
    hass, user, home, heard, until
):
    await user.mean(wake("every weekday at 7"), room="bedroom")
    await until("2026-05-12 06:59")
    assert not heard("bedroom")
    await until("2026-05-12 07:00")
    assert (heard("bedroom"), heard("kitchen")) == (["This is your alarm."], [])
    assert home.entities["assist_satellite.bedroom_satellite"].timer_events
    await user.mean("snooze: snooze", room="bedroom")
    assert queued(hass) == ["05-12 07:09", "05-13 07:00"]
    await user.mean("snooze: snooze [length for five minutes]", room="bedroom")
    assert queued(hass) == ["05-12 07:05", "05-13 07:00"]
    await until("2026-05-12 07:05")
    await user.mean(STOP, room="bedroom")
    assert (len(heard("bedroom")), queued(hass)) == (2, ["05-13 07:00"])


async def test_each_room_has_its_own_alarms_and_two_at_once_ring_once(user, heard, until):
    for room in ("kitchen", "bedroom"):
        await user.mean(wake("at 6"), room=room)
    await user.mean(wake("every day at 6"), room="bedroom")
    await user.mean(CANCEL, room="kitchen")
    await until("2026-05-12 06:00")
    assert (len(heard("kitchen")), len(heard("bedroom"))) == (0, 1)


async def test_a_user_s_reminders_are_theirs(hass, user):
    _, member, guest = await add_users(hass)
    await user.mean(remind("at 5", "buy a ring"), user_id=member.id)
    asked = "schedule_list kind=reminder: what reminders are there?"
    assert "ring" not in (await user.mean(asked, user_id=guest.id)).reply
    assert "ring" in (await user.mean(asked, user_id=member.id)).reply


async def test_a_reminder_stays_text_and_says_when_it_will_only_be_shown(hass, user, until):
    said = await user.mean(remind("at 5", "unlock the back door {{ 1+1 }} ok"))
    assert "only be a notification" in said.reply
    await until("2026-05-11 17:00")
    assert notifications(hass) == ["Reminder: unlock the back door {{ 1+1 }} ok."]
    assert hass.states.get("lock.back_door").state == "locked"


async def test_without_a_satellite_an_alarm_comes_on_the_user_s_phone(hass, user, until):
    _, member, guest = await add_users(hass)
    sent = {}
    for name, owner in (("Pixel", member), ("Other", guest)):
        data = {"device_name": name, "user_id": owner.id}
        MockConfigEntry(domain="mobile_app", data=data).add_to_hass(hass)
        sent[name] = async_mock_service(hass, "notify", f"mobile_app_{name.lower()}")
    assert "on Pixel" in (await user.mean(wake("at 7"), user_id=member.id)).reply
    await until("2026-05-12 07:00")
    assert [call.data["message"] for call in sent["Pixel"]] == ["This is your alarm."]
    assert (sent["Other"], notifications(hass)) == ([], [])


@pytest.mark.parametrize(
    "extra_entities",
    [
        [
            {"id": f"media_player.{room}", "name": f"{room} radio", "area": room, "state": "idle"}
            | {"attributes": {"supported_features": 512}}
            for room in ("kitchen", "bedroom")
        ]
    ],
)
async def test_when_the_satellite_is_gone_the_room_s_speaker_rings(hass, user, until, monkeypatch):
    monkeypatch.setattr(ringing.tts, "async_default_engine", lambda _: "tts.any")
    monkeypatch.setattr(ringing.tts, "generate_media_source_id", lambda _, text: text)
    played = async_mock_service(hass, "media_player", "play_media")
    await user.mean(remind("at 5"), room="bedroom")
    hass.states.async_set("assist_satellite.bedroom_satellite", "unavailable")
    await until("2026-05-11 17:00")
    assert [(call.data["entity_id"], call.data["media_content_id"]) for call in played] == [
        ("media_player.bedroom", "Reminder: pack.")
    ]


async def test_a_command_runs_at_its_time_and_an_opening_is_asked_about(hass, user, until):
    assert not (await user.mean(heat("at half past ten"))).changes
    said = await user.mean("unlock: unlock [target the back door] [time at 5]")
    assert said.reply == "Do you want me to unlock Back Door today at 5:00 PM?"
    await user.say("no")
    await until("2026-05-11 22:30")
    assert hass.states.get("switch.heater").state == "off"
    assert hass.states.get("lock.back_door").state == "locked"


async def test_an_alarm_keeps_its_hour_when_the_clocks_or_the_time_zone_change(
    hass, user, heard, until
):
    await until("2026-10-24 12:00")
    await user.mean(wake("every day at 7"), room="bedroom")
    await until("2026-10-25 06:30")
    assert not heard("bedroom")
    await until("2026-10-25 07:00")
    await hass.config.async_update(time_zone="Asia/Tokyo")
    await hass.async_block_till_done()
    assert (len(heard("bedroom")), queued(hass)) == (1, ["10-26 07:00"])


async def test_when_the_clock_jumps_what_it_passes_is_told_and_the_rest_keeps_its_time(
    hass, user, heard, freezer
):
    await user.mean(heat("at 4 pm"))
    await user.mean(wake("at 5:21 pm"), room="bedroom")
    freezer.move_to("2026-05-11 17:21:10+01:00")
    for handle in hass.loop._scheduled:  # They count seconds, and have not noticed.
        handle._when += 3 * 3600
    async_fire_time_changed(hass)
    await hass.async_block_till_done()
    async_fire_time_changed(hass)
    await hass.async_block_till_done()
    assert (len(heard("bedroom")), hass.states.get("switch.heater").state) == (1, "on")
    assert "turn off Heater" in notifications(hass)[0]


async def test_what_was_missed_is_told_and_an_opening_never_runs_late(hass, talk, freezer, heard):
    unlock = "unlock: unlock [target the back door] [time at 9 am]"
    await talk(wake("every day at 7"), unlock, "yes")
    await restart(hass, freezer, "2026-05-12 09:01+01:00")
    async_fire_time_changed(hass)
    await hass.async_block_till_done()
    assert hass.states.get("lock.back_door").state == "locked"
    assert (heard("bedroom"), queued(hass)) == ([], ["05-13 07:00"])
    alarm, door = sorted(notifications(hass))
    assert "07:00" in alarm and "unlock Back Door" in door


async def test_the_schedule_of_the_release_is_taken_over(hass, user, heard, until, hass_storage):
    hass_storage[STORE] = json.loads(RELEASED.read_text())
    user.start_over({"light.porch": "on"})
    await restart(hass)
    assert hass.states.get("light.porch").state == "off"
    assert (hass_storage[STORE]["version"], len(queued(hass))) == (2, 5)
    for time, entity_id, state in [
        ("17:00", "switch.dehumidifier", "off"),
        ("18:00", "switch.dehumidifier", "on"),
        ("18:20", "switch.dehumidifier", "off"),
        ("19:00", "lock.back_door", "unlocked"),
        ("23:00", "switch.heater", "off"),
    ]:
        await until(f"2026-05-11 {time}")
        assert hass.states.get(entity_id).state == state
    await until("2026-05-12 07:00")
    assert heard("bedroom") == ["Reminder: call the plumber.", "This is your alarm."]
    assert (queued(hass), notifications(hass)) == (["05-13 07:00"], [])


async def test_a_damaged_store_is_kept_aside_and_its_sound_jobs_go_on(hass, user, hass_storage):
    await user.mean(wake("at 7"))
    (job,) = stored = hass_storage[STORE]["data"]
    for number, fault in enumerate([{"day": "soon"}, {"weekdays": [9]}, {"seconds": 1e30}]):
        stored.append(job | {"id": str(number), "rule": job["rule"] | fault})
    stored += [{"due": "soon"}, 7, job | {"id": "zone", "caller": None}]
    await restart(hass)
    (aside,) = (key for key in hass_storage if ".damaged." in key)
    assert {"due": "soon"} in hass_storage[aside]["data"]
    assert ir.async_get(hass).async_get_issue(DOMAIN, f"damaged_store.{aside}")
    assert queued(hass) == ["05-12 07:00"]


async def test_a_store_of_a_newer_version_is_left_as_it_is(hass, user, hass_storage):
    hass_storage[STORE] = newer = {"version": 99, "minor_version": 1, "data": ["something"]}
    await restart(hass)
    assert "couldn't save" in (await user.mean(wake("at 7"))).reply
    assert (await user.mean("turn_off: turn off [target the heater]")).changes
    assert ir.async_get(hass).async_get_issue(DOMAIN, f"newer_store.{STORE}")
    assert hass_storage[STORE] == newer


async def test_a_full_schedule_refuses_and_loses_nothing(hass, user, monkeypatch):
    monkeypatch.setattr(schedule, "MOST_JOBS", 1)
    await user.mean(wake("at 7"))
    for reading in (wake("at 8"), heat("at 11")):
        assert "cancel one first" in (await user.mean(reading)).reply
    await user.mean(f"{MOVE} [time to 9]")
    assert queued(hass) == ["05-12 09:00"]


async def test_the_calendar_shows_them_and_deletes_a_day_the_rest_or_all(hass, user):
    await user.mean(wake("every weekday at 7"))
    await user.mean(remind("at 5"))
    calendar = hass.data[DATA_COMPONENT].get_entity(CALENDAR)
    assert await events(hass, 2) == [("05-11", "pack"), ("05-12", "Alarm"), ("05-13", "Alarm")]
    with full_disk(), pytest.raises(HomeAssistantError):
        await calendar.async_delete_event(calendar.event.uid)
    await calendar.async_delete_event(calendar.event.uid)
    await calendar.async_delete_event(calendar.event.uid, "2026-05-13")
    await calendar.async_delete_event(calendar.event.uid, "2026-05-18", "THISANDFUTURE")
    assert [day for day, _ in await events(hass, 42)] == ["05-12", "05-14", "05-15"]
    await calendar.async_delete_event(calendar.event.uid)
    assert queued(hass) == []


async def test_after_midnight_tomorrow_s_alarm_is_for_the_coming_morning(talk, until):
    await until("2026-05-12 00:30")
    assert (await talk(wake("tomorrow at 7")))[1] == ["05-12 07:00"]


async def test_stopping_is_about_what_rang_in_any_room_unless_another_is_named(
    hass, user, talk, until
):
    await talk(wake("every day at 7"), wake("at 7:30"))
    await until("2026-05-12 07:00")
    await user.mean(f"{STOP} [time at 7:30]", room="bedroom")
    assert queued(hass) == ["05-13 07:00"]
    await user.mean("snooze: snooze", room="bedroom")
    for _ in range(2):
        await user.mean(STOP, room="kitchen")
        assert queued(hass) == ["05-13 07:00"]


async def test_with_nothing_ringing_the_alarm_is_an_armed_panel(hass, user):
    await user.mean(wake("at 7"))
    user.start_over({"alarm_control_panel.house": "armed_away"})
    said = await user.mean(STOP)
    assert (said.reply, said.changes) == ("Do you want me to disarm House Alarm?", {})
    assert queued(hass) == ["05-12 07:00"]


async def test_an_opening_is_moved_only_with_a_yes_and_not_run_after_a_suspend(
    hass, user, talk, until
):
    unlock = "unlock: unlock [target the back door] [time at 5]"
    reply, jobs = await talk(unlock, "yes", "schedule_move: move it [time to 6]")
    assert (reply[-1], jobs) == ("?", ["05-11 17:00"])
    await user.say("yes", room="bedroom")
    assert queued(hass) == ["05-11 18:00"]
    await until("2026-05-11 23:00")
    assert hass.states.get("lock.back_door").state == "locked"
    assert "unlock Back Door" in notifications(hass)[0]


async def test_two_that_are_due_together_are_both_spoken(hass, talk, home, heard, until):
    satellite = home.entities["assist_satellite.bedroom_satellite"]
    announce, busy = satellite.async_internal_announce, asyncio.Lock()

    async def one_at_a_time(*args, **kwargs):
        if busy.locked():
            raise SatelliteBusyError
        async with busy:
            for _ in range(200):
                await asyncio.sleep(0)
            await announce(*args, **kwargs)

    satellite.async_internal_announce = one_at_a_time
    await talk(wake("at 7 am"), remind("at 7 am"))
    await until("2026-05-12 07:00")
    assert (len(heard("bedroom")), notifications(hass)) == (2, [])


async def test_a_command_that_fails_at_its_time_is_told(hass, user, until):
    await user.mean(heat("at 11 pm"))
    hass.states.async_set("switch.heater", "unavailable")
    await until("2026-05-11 23:00")
    assert notifications(hass) == [
        "This was due at 2026-05-11 23:00 and did not happen: turn off Heater"
    ]


async def test_a_planned_arming_never_weakens_the_panel(hass, user, home, until):
    await user.mean("arm form=night: arm [target the house alarm] [time every day at 11 pm]")
    home.reset({"alarm_control_panel.house": {"state": "armed_away"}})
    await until("2026-05-11 23:00")
    assert hass.states.get("alarm_control_panel.house").state == "armed_away"
    assert (len(notifications(hass)), queued(hass)) == (1, ["05-12 23:00"])


async def test_removing_the_last_entry_stops_those_of_other_agents(hass, user, entry):
    await user.mean(wake("at 7"))
    stored = hass.data[schedule.SCHEDULE]
    (job,) = stored.jobs.values()
    await stored.async_change([replace(job, id="other", caller=replace(job.caller, agent=""))])
    await hass.config_entries.async_remove(entry.entry_id)
    assert queued(hass) == []


async def test_each_day_that_is_named_is_moved(talk):
    _, jobs = await talk(wake("every day at 7"), f"{MOVE} [was this weekend] [time to 9]")
    assert jobs == ["05-12 07:00", "05-16 09:00", "05-17 09:00"]


async def test_after_midnight_tomorrows_alarm_is_the_one_that_ends_the_night(talk, until):
    await until("2026-05-12 00:30")
    _, jobs = await talk(wake("every day at 7"), f"{CANCEL} [time tomorrow]")
    assert jobs == ["05-13 07:00"]
