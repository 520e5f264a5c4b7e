"""Conditions, and wishes that wait for a change in the home."""

import pytest
from homeassistant.components.calendar import DATA_COMPONENT
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity

from custom_components.openvino_assist.agent.act.schedule import SCHEDULE

from ..agent.mishaps import add_users, notifications, rename, restart
from .test_alarms import CALENDAR, events

TELL = "notify: tell me"
PORCH = "turn_on: put [target the porch light] on"
DOOR, OWEN = "binary_sensor.front_door", "person.owen"
OPENS = "state=open: as [target the front door] opens"
ARRIVES = "state=home: as [target Owen] gets home"


def sensor(key, name, state, device_class, **attributes):
    attributes["device_class"] = device_class
    return {"id": key, "name": name, "state": state, "attributes": attributes}


@pytest.fixture
def extra_entities():
    return [
        sensor("sensor.washer", "Washer Status", "run", "enum", options=["run", "finished", "off"]),
        sensor("sensor.washer_power", "Washer Power", 500, "power", unit_of_measurement="W"),
        sensor("sensor.dryer_power", "Dryer Power", 900, "power", unit_of_measurement="W"),
        sensor("sensor.car", "Car Battery", 60, "battery", unit_of_measurement="%"),
    ]


@pytest.fixture
def become(hass):
    async def become(entity_id, *states):
        for state in states:
            hass.states.async_set(entity_id, state, hass.states.get(entity_id).attributes)
            await hass.async_block_till_done()

    return become


def porch(hass):
    return hass.states.get("light.porch").state


async def test_a_condition_is_tested_now_and_the_reply_says_when_it_fails(user):
    for clauses, is_met in {
        "if state=on: if [target the heater] is on": True,
        "if state=on form=not: unless [target the heater] is on": False,
        "if state=open: if [target the front door] is open": False,
        "if state=open kind=window: if [target a window] is open": True,
        "if state=closed kind=window: if [target the windows] are closed": False,
        "if state=home kind=person form=not: if [target nobody] is home": False,
        "if state=away: if [target Owen] is out": True,
        "if state=above kind=temperature: if [place the lounge] is over [value 18]": True,
        "if state=at kind=battery: if [target the car] is at [value 80 percent]": False,
        "if state=on: if [target the heater] has been on [length for 3 days]": False,
        f"if state=on: if [target the TV] is on || if {ARRIVES}": False,
        f"if {ARRIVES} || if state=on form=or: or [target the TV] is on": True,
    }.items():
        user.start_over()
        said = await user.mean(f"{clauses} || {PORCH}")
        assert (bool(said.changes), "isn't the case" in said.reply) == (is_met, not is_met), clauses


async def test_a_clause_may_be_about_the_command_s_own_target(user):
    reading = "turn_off: turn off [target the heater] || if state=on: if it's on"
    assert (await user.mean(reading)).changes == {"switch.heater": "off"}


async def test_a_condition_that_cannot_be_told_moves_nothing(user, become):
    await become(DOOR, "unavailable")
    said = await user.mean(
        f"if state=open form=not: unless [target the front door] is open || {PORCH}"
    )
    assert (said.reply[:12], said.changes) == ("I can't tell", {})


async def test_a_wish_is_said_back_outlasts_a_restart_and_is_heard_once(hass, user, home, become):
    said = await user.mean(
        f"{TELL} || when state=done: when [target the washer] is done", room="kitchen"
    )
    assert said.reply == "Okay, I'll tell you when Washer is done."
    await restart(hass)
    assert home.announcements() == []
    await become("sensor.washer", "finished", "run", "finished")
    assert home.announcements() == ["Washer is done."]
    await restart(hass)
    assert not hass.data[SCHEDULE].jobs


async def test_german_tells_of_it_in_the_order_of_a_whole_sentence(user, home, become):
    reading = "notify: sag Bescheid || when state=done: wenn [target Washer] fertig ist"
    assert "Washer fertig ist" in (await user.mean(reading, room="kitchen", language="de")).reply
    await become("sensor.washer", "finished")
    assert home.announcements() == ["Washer ist fertig."]


async def test_whenever_repeats_but_not_on_a_restart_or_a_return(hass, user, home, become):
    await user.mean(f"{TELL} || whenever {OPENS}", room="kitchen")
    await become(DOOR, "on", "unavailable", "on")
    attributes = hass.states.get(DOOR).attributes
    hass.states.async_remove(DOOR)
    await restart(hass)
    hass.states.async_set(DOOR, "on", attributes)
    await become(DOOR, "off")
    assert len(home.announcements()) == 1
    await rename(hass, DOOR, "binary_sensor.porch")
    await become("binary_sensor.porch", "off", "on")
    assert len(home.announcements()) == 2


async def test_a_figure_is_reached_even_if_the_reading_jumps_over_it(user, home, become):
    clause = "when state=at kind=battery: when [target the car] is at [value eighty percent]"
    await user.mean(f"{TELL} || {clause}", room="kitchen")
    await become("sensor.car", "79")
    assert not home.announcements()
    await become("sensor.car", "82")
    assert home.announcements() == ["Car Battery is at 80%."]


async def test_an_appliance_with_only_a_meter_is_done_when_it_stays_idle(user, home, become, until):
    await user.mean(f"{TELL} || when state=done: when [target the dryer] is done", room="kitchen")
    await become("sensor.dryer_power", "1", "700", "1")
    assert not home.announcements()
    await until("2026-05-11 14:24")
    assert len(home.announcements()) == 1


@pytest.mark.parametrize(
    ("before", "after", "told"), [((), ("on",), 1), (("on",), (), 1), (("on",), ("off",), 0)]
)
async def test_a_state_that_lasts(user, home, become, until, before, after, told):
    await become(DOOR, *before)
    said = await user.mean(f"{TELL} || when {OPENS} [length for ten minutes]", room="kitchen")
    assert said.reply == "Okay, I'll tell you when Front Door has been open for 10 minutes."
    await become(DOOR, *after)
    await until("2026-05-11 14:29")
    assert not home.announcements()
    await until("2026-05-11 14:31")
    assert len(home.announcements()) == told


async def test_a_command_waits_for_an_arrival_and_for_its_condition(hass, user, become):
    said = await user.mean(
        f"whenever {ARRIVES} || if state=off: and [target the TV] is off || {PORCH}"
    )
    assert said.reply == "Okay, I'll turn on Porch Light whenever Owen is home and TV is off."
    await become(OWEN, "home", "not_home")
    await become("media_player.tv", "off")
    assert porch(hass) == "off"
    await become(OWEN, "home")
    assert porch(hass) == "on"


async def test_everyone_has_left_when_the_last_one_has(hass, user, become):
    await user.mean(f"when state=away kind=person: once [target everyone] has left || {PORCH}")
    await become("person.priya", "not_home", "Work")
    assert porch(hass) == "off"
    await become("person.tess", "not_home")
    assert porch(hass) == "on"


async def test_who_gets_home_is_the_user_s_person_or_else_asked(hass, user, home, become):
    wish = "remind: remind me to [text ring Al] || when state=home kind=person: when I get home"
    assert (await user.mean(wish, room="kitchen")).reply == "Who is speaking?"
    assert "when Owen is home" in (await user.mean("also: [target Owen]", room="kitchen")).reply
    await become(OWEN, "home")
    assert home.announcements() == ["Reminder: ring Al."]
    _, member, _ = await add_users(hass)
    hass.states.async_set("person.tess", "home", {"user_id": member.id, "friendly_name": "Tess"})
    said = await user.mean(wish, user_id=member.id)
    assert "when Tess is home" in said.reply and "so already" in said.reply
    assert not notifications(hass)


@pytest.mark.parametrize(
    "agent_options", [{"llm_hass_api": ["assist"], "ask_first": ["switch.heater"]}]
)
async def test_what_cannot_be_watched_or_must_be_asked_about_stores_nothing(hass, user):
    for reading in (
        f"{TELL} || when: when [target the post] comes",
        f"{TELL} || when state=open: when [target the safe] opens",
        f"{TELL} || when state=docked: when [target the heater] docks",
        f"{TELL} || when state=rain: when it rains",
        f"when {ARRIVES} || unlock: unlock [target the back door]",
        f"when {ARRIVES} || turn_off: turn off [target the heater]",
        f"when {ARRIVES} || {PORCH} [time at 5]",
        f"when {ARRIVES} || check: is [target the TV] on",
        TELL,
    ):
        user.start_over()
        said = await user.mean(reading)
        assert (said.reply[:5], said.changes, hass.data[SCHEDULE].jobs) == ("Sorry", {}, {}), (
            reading
        )


async def test_a_wish_stops_watching_what_is_no_longer_exposed(hass, user, become):
    await user.mean(f"when {OPENS} || {PORCH}")
    async_expose_entity(hass, "conversation", DOOR, False)
    await become(DOOR, "on")
    assert porch(hass) == "off"


async def test_wishes_cannot_set_each_other_off(hass, user):
    lamp_off = "turn_off: turn [target the desk lamp] off"
    await user.mean(f"whenever state=on: whenever [target the porch light] is on || {lamp_off}")
    for reading in (
        f"whenever state=off: whenever [target the desk lamp] is off || {PORCH}",
        f"whenever state=off: as [target the porch light] is off || {PORCH} [length for a minute]",
    ):
        assert "without end" in (await user.mean(reading)).reply
    await user.mean(
        "when state=off: when [target the desk lamp] is off || turn_off: cut [target the heater]"
    )
    assert (await user.mean(PORCH)).changes == {"light.porch": "on", "light.desk": "off"}


async def test_wishes_are_listed_and_cancelled_by_voice_and_in_the_calendar(hass, user):
    await user.mean(f"{TELL} || whenever {OPENS}")
    await user.mean(f"when {ARRIVES} || {PORCH}")
    assert (await user.mean("schedule_list kind=wish: what are you watching?")).reply == (
        "You have 2: tell you whenever Front Door is open"
        " and turn on Porch Light when Owen is home."
    )
    await user.mean("schedule_cancel kind=wish: stop telling me about [text the door]")
    assert await events(hass) == [("05-11", "turn on Porch Light when Owen is home")]
    (uid,) = hass.data[SCHEDULE].jobs
    await hass.data[DATA_COMPONENT].get_entity(CALENDAR).async_delete_event(uid)
    assert await events(hass) == []


async def test_a_state_lasts_through_its_stages(user, home, become, until):
    await become("cover.study", "closed")
    clause = "when state=open: if [target the study blind] stays open [length for ten minutes]"
    await user.mean(f"{TELL} || {clause}", room="kitchen")
    await become("cover.study", "opening", "open")
    await until("2026-05-11 14:31")
    assert len(home.announcements()) == 1


async def test_a_reading_that_is_past_its_figure_already_counts_from_now(user, home, until):
    clause = "if [target the car] stays over [value 50 percent] [length for ten minutes]"
    await user.mean(f"{TELL} || when state=above kind=battery: {clause}", room="kitchen")
    await until("2026-05-11 14:31")
    assert len(home.announcements()) == 1
