"""Alarms, reminders and commands for a time on the clock."""

import asyncio
from dataclasses import replace

import pytest
from homeassistant.components import persistent_notification
from homeassistant.components.assist_satellite import SatelliteBusyError
from homeassistant.components.calendar import DATA_COMPONENT
from homeassistant.helpers import issue_registry as ir

from custom_components.openvino_assist.agent.act import later
from custom_components.openvino_assist.const import DOMAIN

from ..agent.scripted import call
from .conftest import forget_all, queued

CALENDAR = "calendar.openvino_assist_schedule"


@pytest.fixture
def heard(home):
    return lambda room: home.entities[f"assist_satellite.{room}_satellite"].announcements


def notifications(hass):
    return [
        n["message"]
        for n in persistent_notification._async_get_or_create_notifications(hass).values()
    ]


async def restart(hass, freezer, moment):
    """Lose all but the stored file, and come back at another time."""
    old = hass.data.pop(later.SCHEDULE)
    old.jobs = {}
    freezer.move_to(moment)
    await later.async_get_schedule(hass)
    await hass.async_block_till_done()


async def talk(hass, user, *sentences):
    """Return the last reply of a new conversation, and what is then queued."""
    user.start_over()
    await forget_all(hass)
    for sentence in sentences:
        said = await user.say(sentence, room="bedroom")
    return said.reply, queued(hass)


async def test_times_are_read_as_people_say_them(hass, user, model):
    wanted = {
        "can you wake me up at six thirty please": "05-12 06:30",
        "alarm for 630": "05-12 06:30",
        "set an alarm at 5 to 7": "05-12 06:55",
        "wake me at 7.05 a.m.": "05-12 07:05",
        "wake me at 3": "05-11 15:00",
        "wake me in 20 minutes": "05-11 14:40",
        "set an alarm for 45 minutes from now": "05-11 15:05",
        "set an alarm for ten past eight on Saturday": "05-16 08:10",
        "set an alarm for Monday at 9 am": "05-18 09:00",
        "wake me at 8 on weekends": "05-16 08:00",
        "set an alarm for midnight": "05-12 00:00",
        "remind me at 2 tonight to feed the baby": "05-12 02:00",
        "remind me at 08:00 on 2026-06-03 to vote": "06-03 08:00",
        "remind me on the 3rd at noon to pay rent": "06-03 12:00",
        "remind me next week on Friday at 4 to pack": "05-22 16:00",
        "remind me in two weeks at 9 to prune": "05-25 09:00",
        "remind me tomorrow morning to call mum": "05-12 09:00",
        "remind me at 5 to book a table for Friday": "05-11 17:00",
        "remind me about tomorrow's exam at 10": "05-12 10:00",
        "remind me in 10 minutes to set the oven to 200": "05-11 14:30",
        "remind me in an hour that the bus leaves at 5": "05-11 15:20",
        "remind me tomorrow morning to turn the heating to 21": "05-12 09:00",
        "remind me tomorrow morning to run for 30 minutes": "05-12 09:00",
        "set a reminder for 5 pm to book a table for 4": "05-11 17:00",
        "wake me at ten to twelve in the morning": "05-12 11:50",
        "wake me at 7 every Monday to Thursday": "05-12 07:00",
        "at 10 pm turn off the lounge light": "05-11 22:00",
        "turn on the porch light 30 minutes before sunset": "05-11 20:11",
        "put the thermostat on eco at 11": "05-11 23:00",
    }
    found = {text: (await talk(hass, user, text))[1] for text in wanted}
    assert found == {text: [due] for text, due in wanted.items()}
    assert not model.requests


async def test_a_time_that_is_past_unreadable_or_ambiguous_gets_a_question(hass, user):
    for first, question, answer, due in [
        ("set an alarm for 4", "4:00 AM or 4:00 PM?", "pm", "05-11 16:00"),
        ("wake me up tomorrow", "At what time?", "seven", "05-12 07:00"),
        ("wake me yesterday at 9", "That time has passed.", "half past six", "05-12 06:30"),
        ("wake me at 27 o'clock", "I can't make out", "at 7", "05-12 07:00"),
        ("remind me on February 30 at 9 to ski", "I can't make out", "at 5", "05-11 17:00"),
        ("wake me at 7 on Tuesday and Friday", "I can't make out", "Friday at 7", "05-15 07:00"),
        ("remind me tomorrow to buy tickets for 2", "At what time?", "at 9", "05-12 09:00"),
        ("remind me at 6", "What should I", "feed the cat", "05-11 18:00"),
        ("turn on the heater tomorrow at 7", "7:00 AM or", "in the morning", "05-12 07:00"),
    ]:
        reply, jobs = await talk(hass, user, first)
        assert (reply[: len(question)], jobs) == (question, [])
        await user.say(answer, room="bedroom")
        assert queued(hass) == [due], first


async def test_they_are_listed_moved_and_cancelled(hass, user):
    two = ("wake me at 6", "wake me at 7")
    assert await talk(hass, user, *two, "what alarms have I got?") == (
        "You have 2 alarms: tomorrow at 6:00 AM and tomorrow at 7:00 AM.",
        ["05-12 06:00", "05-12 07:00"],
    )
    for sentences, left in [
        ((*two, "cancel my alarm", "the one at 7"), ["05-12 06:00"]),
        ((*two, "move my 6 o'clock alarm to 6:15"), ["05-12 06:15", "05-12 07:00"]),
        ((*two, "change my alarm to 8"), ["05-12 06:00", "05-12 07:00"]),
        ((*two, "delete all alarms"), []),
        (("wake me at 7", "wake me at 7"), ["05-12 07:00"]),
        (("wake me at 7", "actually make it 7:30"), ["05-12 07:30"]),
        (("wake me at 7", "move my alarm to Friday"), ["05-15 07:00"]),
        (("wake me at 7", "push my alarm back by 15 minutes"), ["05-12 07:15"]),
        (("wake me at 7", "cancel that"), []),
        (("wake me at 7", "cancel all timers"), ["05-12 07:00"]),
        (("wake me on Fridays at 7", "change my alarm to 8"), ["05-15 08:00"]),
        (("wake me every day at 7", "don't wake me tomorrow"), ["05-13 07:00"]),
        (("wake me on Friday at 7", "move my alarm from Friday to Saturday"), ["05-16 07:00"]),
        (("wake me on Friday at 7", "move my Friday alarm to Saturday"), ["05-16 07:00"]),
        (("wake me at 7", "change my alarm to Wednesday to Friday"), ["05-13 07:00"]),
        (("wake me at 11:30 pm", "push my alarm back by an hour"), ["05-12 00:30"]),
        (
            ("wake me every day at 7", "move my alarm to 8 tomorrow"),
            ["05-12 08:00", "05-13 07:00"],
        ),
        (
            ("wake me every day at 7", "wake me every day at 8", "cancel all alarms tomorrow"),
            ["05-13 07:00", "05-13 08:00"],
        ),
        (("wake me every day at 7", "cancel the alarm on Friday"), ["05-12 07:00"]),
        (
            ("remind me at 5 to eat", "remind me at 6 to jog", "delete the reminder to eat"),
            ["05-11 18:00"],
        ),
        (("turn off the heater at 11", "cancel the scheduled command"), []),
    ]:
        assert (await talk(hass, user, *sentences))[1] == left, sentences


async def test_an_alarm_rings_where_it_was_set_and_snoozes_without_losing_its_days(
    hass, user, home, heard, until
):
    await user.say("wake me every weekday at 7", room="bedroom")
    await until("2026-05-12 06:59")
    assert not heard("bedroom")
    await until("2026-05-12 07:00")
    assert (heard("bedroom"), heard("kitchen")) == (["This is your alarm."], [])
    assert home.entities["assist_satellite.bedroom_satellite"].timer_events
    await user.say("snooze for five minutes", room="bedroom")
    assert queued(hass) == ["05-12 07:05", "05-13 07:00"]
    await until("2026-05-12 07:05")
    await user.say("turn off the alarm", room="bedroom")
    assert (len(heard("bedroom")), queued(hass)) == (2, ["05-13 07:00"])


async def test_a_reminder_stays_text_and_notifies_where_there_is_no_satellite(hass, user, until):
    await user.say("remind me at 5 to unlock the back door {{ 1+1 }} ok")
    await until("2026-05-11 17:00")
    assert notifications(hass) == ["Reminder: unlock the back door {{ 1+1 }} ok."]
    assert hass.states.get("lock.back_door").state == "locked"


async def test_a_command_runs_at_its_time_and_an_opening_is_asked_about(hass, user, until):
    said = await user.say("kill the heater at half past ten", call("turn_off", "heater"))
    assert (said.reply, said.changes) == ("Okay, I'll turn off Heater today at 10:30 PM.", {})
    said = await user.say("unlock the back door at 5")
    assert said.reply == "Do you want me to unlock Back Door today at 5:00 PM?"
    await user.say("no")
    await until("2026-05-11 22:30")
    assert hass.states.get("switch.heater").state == "off"
    assert hass.states.get("lock.back_door").state == "locked"


async def test_the_model_s_calls_share_a_sentence_and_a_guess_is_asked_about(hass, user):
    calls = [call("turn_off", "heater"), call("alarm")]
    said = await user.say("turn off the heater and wake me at 7 am", calls)
    assert (said.changes, queued(hass)) == ({"switch.heater": "off"}, ["05-12 07:00"])
    said = await user.say("my train is at 9 am", call("alarm"))
    assert (said.is_question, queued(hass)) == (True, ["05-12 07:00"])
    assert "didn't understand" in (await user.say("what a day", call("alarm"))).reply


async def test_an_alarm_keeps_its_hour_when_the_clocks_or_the_time_zone_change(
    hass, user, heard, until
):
    await until("2026-10-24 12:00")
    await user.say("wake me every day at 7", room="bedroom")
    await until("2026-10-25 06:30")
    assert not heard("bedroom")
    await until("2026-10-25 07:00")
    await hass.config.async_update(time_zone="Asia/Tokyo")
    await hass.async_block_till_done()
    assert (len(heard("bedroom")), queued(hass)) == (1, ["10-26 07:00"])


async def test_what_was_missed_is_told_and_an_opening_never_runs_late(hass, user, freezer, heard):
    for sentence in ("wake me every day at 7", "unlock the back door at 9 am", "yes"):
        await user.say(sentence, room="bedroom")
    await restart(hass, freezer, "2026-05-12 09:01+01:00")
    assert hass.states.get("lock.back_door").state == "locked"
    assert (heard("bedroom"), queued(hass)) == ([], ["05-13 07:00"])
    alarm, door = notifications(hass)
    assert "07:00" in alarm and "unlock the back door" in door


async def test_a_damaged_store_is_kept_aside_and_its_sound_jobs_go_on(
    hass, user, freezer, hass_storage
):
    await user.say("wake me at 7")
    (job,) = stored = hass_storage[f"{DOMAIN}.schedule"]["data"]
    stored += [{"due": "soon"}, job | {"id": "other", "rule": job["rule"] | {"day": "soon"}}]
    await restart(hass, freezer, "2026-05-11 15:00+01:00")
    (aside,) = (key for key in hass_storage if ".damaged." in key)
    assert {"due": "soon"} in hass_storage[aside]["data"]
    assert ir.async_get(hass).async_get_issue(DOMAIN, aside)
    assert queued(hass) == ["05-12 07:00"]


async def test_a_full_schedule_refuses_and_loses_nothing(hass, user, monkeypatch):
    for module in ("skills.appointments", "agent.act.actor"):
        monkeypatch.setattr(f"custom_components.openvino_assist.{module}.MOST_JOBS", 1)
    await user.say("wake me at 7")
    for sentence in ("wake me at 8", "turn off the heater at 11"):
        assert "at most" in (await user.say(sentence)).reply
    assert queued(hass) == ["05-12 07:00"]


async def test_the_calendar_shows_and_deletes_them(hass, user):
    await user.say("wake me every weekday at 7")
    await user.say("remind me at 5 to call the plumber")
    assert hass.states.get(CALENDAR).attributes["message"] == "call the plumber"
    data = {"entity_id": CALENDAR, "duration": {"days": 7}}
    found = await hass.services.async_call(
        "calendar", "get_events", data, True, return_response=True
    )
    assert [e["summary"] for e in found[CALENDAR]["events"]] == ["call the plumber", *["Alarm"] * 5]
    calendar = hass.data[DATA_COMPONENT].get_entity(CALENDAR)
    await calendar.async_delete_event(calendar.event.uid)
    assert queued(hass) == ["05-12 07:00"]


async def test_removing_the_agent_stops_them(hass, user, entry):
    await user.say("wake me at 7")
    hass.config_entries.async_remove_subentry(entry, next(iter(entry.subentries)))
    await hass.async_block_till_done()
    assert queued(hass) == []


async def test_after_midnight_tomorrow_s_alarm_is_for_the_coming_morning(hass, user, until):
    await until("2026-05-12 00:30")
    assert (await talk(hass, user, "wake me tomorrow at 7"))[1] == ["05-12 07:00"]


async def test_stopping_is_about_what_rang_in_any_room_unless_another_is_named(hass, user, until):
    await user.say("wake me every day at 7", room="bedroom")
    await user.say("wake me at 7:30", room="bedroom")
    await until("2026-05-12 07:00")
    user.start_over()
    await user.say("turn off the 7:30 alarm", room="bedroom")
    assert queued(hass) == ["05-13 07:00"]
    await user.say("turn off the alarm", room="kitchen")
    assert queued(hass) == ["05-13 07:00"]


async def test_an_opening_is_moved_only_with_a_yes_and_not_run_after_a_suspend(hass, user, until):
    reply, jobs = await talk(hass, user, "unlock the back door at 5", "yes", "move it to 6")
    assert (reply[-1], jobs) == ("?", ["05-11 17:00"])
    await user.say("yes", room="bedroom")
    assert queued(hass) == ["05-11 18:00"]
    await until("2026-05-11 23:00")
    assert hass.states.get("lock.back_door").state == "locked"
    assert "unlock the back door" in notifications(hass)[0]


async def test_stopping_an_alarm_ends_its_snooze(hass, user, until):
    await user.say("wake me every day at 7", room="bedroom")
    await until("2026-05-12 07:00")
    await user.say("snooze", room="bedroom")
    await until("2026-05-12 07:03")
    await user.say("turn off the alarm", room="bedroom")
    assert queued(hass) == ["05-13 07:00"]


async def test_two_that_are_due_together_are_both_spoken(hass, user, home, heard, until):
    satellite = home.entities["assist_satellite.bedroom_satellite"]
    announce, busy = satellite.async_internal_announce, asyncio.Lock()

    async def one_at_a_time(*args, **kwargs):
        if busy.locked():
            raise SatelliteBusyError
        async with busy:
            await asyncio.sleep(0)
            await announce(*args, **kwargs)

    satellite.async_internal_announce = one_at_a_time
    await user.say("wake me at 7 am", room="bedroom")
    await user.say("remind me at 7 am to take the pills", room="bedroom")
    await until("2026-05-12 07:00")
    assert (len(heard("bedroom")), notifications(hass)) == (2, [])


async def test_a_command_that_fails_at_its_time_is_told(hass, user, until):
    await user.say("turn off the heater at 11 pm")
    hass.states.async_set("switch.heater", "unavailable")
    await until("2026-05-11 23:00")
    assert notifications(hass) == [
        "This was due at 2026-05-11 23:00, and was not done: turn off the heater"
    ]


async def test_a_planned_arming_never_weakens_the_panel(hass, user, home, until):
    await user.say("arm the house alarm for the night every day at 11 pm")
    home.reset({"alarm_control_panel.house": {"state": "armed_away"}})
    await until("2026-05-11 23:00")
    assert hass.states.get("alarm_control_panel.house").state == "armed_away"
    assert (len(notifications(hass)), queued(hass)) == (1, ["05-12 23:00"])


async def test_removing_the_last_entry_stops_those_of_other_agents(hass, user, entry):
    await user.say("wake me at 7")
    schedule = hass.data[later.SCHEDULE]
    (job,) = schedule.jobs.values()
    await schedule.async_add([replace(job, id="other", caller=replace(job.caller, agent=""))])
    await hass.config_entries.async_remove(entry.entry_id)
    assert queued(hass) == []


@pytest.mark.parametrize("extra_entities", [[{"id": "light.night", "name": "Night Light"}]])
async def test_a_part_of_the_day_may_belong_to_the_command(hass, user):
    for sentence, promise in {
        "turn on the night light at 9 pm": "turn on Night Light today at 9:00 PM",
        "arm the alarm for the night at 11 pm": "arm House Alarm in night mode today at 11:00 PM",
        "turn off the heater at 11 at night": "turn off Heater today at 11:00 PM",
        "turn off the heater in the evening at 8": "turn off Heater today at 8:00 PM",
    }.items():
        assert (await talk(hass, user, sentence))[0] == f"Okay, I'll {promise}."
