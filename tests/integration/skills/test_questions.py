"""Questions about how the home is now."""

import pytest
from homeassistant.helpers import entity_registry as er


def sensor(key, name, state, device_class, unit=None, **more):
    attributes = {"device_class": device_class, "unit_of_measurement": unit}
    return {"id": key, "name": name, "state": state, "attributes": attributes, **more}


@pytest.fixture
def extra_entities():
    return [
        {"id": "lock.side_door", "name": "Side Door", "area": "garage", "state": "locked"},
        sensor("sensor.study", "Study Sensor", "21.5", "temperature", "°C", area="study"),
        sensor("sensor.bedroom", "Bedroom Sensor", "62", "temperature", "°F", area="bedroom"),
        sensor("sensor.remote", "Remote Battery", "12", "battery", "%"),
        sensor("sensor.smoke", "Smoke Detector Battery", "90", "battery", "%"),
        sensor("binary_sensor.dryer", "Tumble Dryer Running", "off", "running"),
        {"id": "switch.hair_dryer", "name": "Hair Dryer", "state": "on"},
        {"id": "sensor.washer_status", "name": "Washer Status", "state": "rinsing"},
        sensor("sensor.washer_total_time", "Washer Total time", "90", "duration", "min"),
        sensor("sensor.washer_remaining", "Washer Remaining time", "23", "duration", "min"),
        {"id": "switch.washer_lock", "name": "Washer Child lock", "state": "off"},
    ]


ANSWERS = {
    "check state=on: is [target the desk lamp] lit": "Yes, Desk Lamp is on.",
    "check state=off: is [target the heater] dead": "No, Heater is on.",
    "check state=open form=some: is [target any window] ajar": (
        "Yes, Bedroom Window and Study Window are open."
    ),
    "check state=open form=count: count [target the windows] ajar": (
        "2 are open: Bedroom Window and Study Window."
    ),
    "check state=locked: are [target the doors] secure": "Yes, Back Door and Side Door are locked.",
    "check state=locked: is [target the front door] secure": (
        "Sorry, I can't tell. Front Door is closed."
    ),
    "check kind=temperature: how warm is [place the study]": "Study Sensor is 21.5°C.",
    "check kind=humidity: how damp is [place the study]": "Sorry, I can't tell.",
    "check kind=power: what does [target the heater] draw": "Sorry, I can't tell.",
    "check kind=temperature form=low: which room is coldest": "Bedroom is the coldest, at 62°F.",
    "check kind=temperature form=high: which room is warmest": "Study is the warmest, at 21.5°C.",
    "check kind=battery state=below form=which: which are flat": "Remote Battery is 12%.",
    "check form=mode: which input is [target the TV] using": "TV is set to Live TV.",
    "check form=fan: how is the fan of [target the thermostat]": "Thermostat is set to auto.",
    "check state=armed: is [target the alarm] armed": "No, House Alarm is disarmed.",
    "check: how about [target Owen]": "Owen is away.",
    "people state=home: is [target Tess] in": "Yes, Tess is at home.",
    "people state=home form=which: who is in": "Priya and Tess are at home.",
    "people state=home form=all: is everyone in": "No, Owen is away.",
    "people state=home: is [target Bob] in": "Sorry, I don't know of Bob.",
    "time: got the time": "It's 2:20 PM.",
    "date: which day have we got": "It's Monday, May 11, 2026.",
    "now_playing: who sings this": "Nothing is playing.",
    "progress kind=washer: is the washing done": "No, Washer has 23 minutes left.",
    "progress form=left: how much longer": "Washer has 23 minutes left.",
    "check state=on: is [target the washing machine] going": "Yes, Washer has 23 minutes left.",
    "check state=on: is [target the tumble dryer] going": "No, Tumble Dryer is not running.",
    "check state=on: is [target the hair dryer] going": "Yes, Hair Dryer is on.",
    "check state=on: is [target the washer's child lock] set": "No, Washer Child lock is off.",
    "progress: is [target the heater] done": "Sorry, I can't tell.",
}


async def test_answers_come_from_the_states(user):
    assert await user.replies_to_readings(ANSWERS) == ANSWERS


async def test_it_is_the_exception_that_the_answer_named(user):
    user.start_over({"lock.side_door": "unlocked"})
    said = await user.mean("check state=locked: are [target the doors] secure")
    assert said.reply == "No, Side Door is unlocked."
    assert (await user.mean("lock: lock it, then")).changes == {"lock.side_door": "locked"}


@pytest.mark.parametrize(
    ("state", "told"),
    [
        ("jammed", "Side Door is jammed."),
        ("unlocking", "Side Door is unlocking."),
        ("unavailable", "Side Door is unavailable."),
        ("unknown", "I have no news of Side Door."),
    ],
)
async def test_what_is_in_doubt_is_named_and_never_counted_as_safe(hass, user, state, told):
    hass.states.async_set("lock.side_door", state, {"friendly_name": "Side Door"})
    for reading in (
        "check state=unlocked form=some: are [target any doors] left undone",
        "check state=locked: are [target the doors] secure",
        "check state=unlocked form=count: count [target the doors] undone",
    ):
        assert (await user.mean(reading)).reply == f"Sorry, I can't tell. {told}"


async def test_nobody_is_said_only_when_everyone_is_accounted_for(hass, user):
    user.start_over({"person.priya": "not_home", "person.tess": "School"})
    question = "people state=home form=some: anyone in"
    assert (await user.mean(question)).reply == "No, nobody is at home."
    assert (await user.mean("people form=where: find [target Tess]")).reply == "Tess is at School."
    hass.states.async_set("person.owen", "unknown", {"friendly_name": "Owen"})
    assert (await user.mean(question)).reply == "Sorry, I can't tell. I have no news of Owen."


async def test_the_song_is_told_with_its_artist(home, user):
    song = {"media_title": "Dreams", "media_artist": "Fleetwood Mac"}
    home.reset({"media_player.tv": {"state": "playing", "attributes": song}})
    said = await user.mean("now_playing: who sings this")
    assert said.reply == "TV is playing Dreams by Fleetwood Mac."


@pytest.mark.parametrize(
    ("key", "running", "done", "end_key"),
    [
        ("operation_state", "run", "finished", "program_finish_time"),
        ("current_state", "spinning", "end", "remain"),
        ("status", "in_use", "program_ended", "finish"),
        ("washer_state", "cycle_rinsing", "complete", "end_time"),
    ],
)
async def test_an_appliance_is_read_by_its_integrations_keys(
    hass, home, user, key, running, done, end_key
):
    registry = er.async_get(hass)
    registry.async_update_entity("sensor.washer_status", translation_key=key)
    registry.async_update_entity("sensor.washer_remaining", translation_key="elapsed_time")
    registry.async_update_entity("sensor.washer_total_time", translation_key=end_key)
    end = {"friendly_name": "Washer End", "device_class": "timestamp"}
    hass.states.async_set("sensor.washer_total_time", "2026-05-11T14:30:00+00:00", end)
    for state, reply in [
        (running, "No, Washer has 1 hour and 10 minutes left."),
        (done, "Yes, Washer has finished."),
    ]:
        hass.states.async_set("sensor.washer_status", state, {"friendly_name": "Washer Status"})
        assert (await user.mean("progress kind=washer: is the washing done")).reply == reply


async def test_a_language_without_phrases_gets_no_english(home, user):
    home.reset({"sensor.study": {"state": "unavailable"}})
    replies = [
        (await user.mean(f"check {traits}: [target {name}] nasıl", language="tr")).reply
        for traits, name in [("state=locked", "Side Door"), ("kind=temperature", "Study Sensor")]
    ]
    assert replies == ["Side Door: kilitli.", "Study Sensor: ?"]


async def test_a_user_who_may_not_read_is_told_nothing(user, hass_read_only_user):
    hass_read_only_user.groups = []
    hass_read_only_user.mock_policy({"entities": {"entity_ids": {"light.desk": True}}})
    refused = [
        "check state=locked: are [target the doors] secure",
        "people state=home form=which: who is in",
        "progress kind=washer: is the washing done",
        "now_playing: who sings this",
        "agenda: what have I got [time tomorrow]",
        "history form=last state=open: when was [target the front door] opened",
    ]
    replies = await user.replies_to_readings(refused, user_id=hass_read_only_user.id)
    assert set(replies.values()) == {"Sorry, you may not do that."}
    said = await user.mean("check: how is [target the desk lamp]", user_id=hass_read_only_user.id)
    assert said.reply == "Desk Lamp is on."


async def test_an_idle_robot_is_not_running_and_a_current_is_no_percentage(user):
    user.start_over({"vacuum.robot": "idle"})
    assert (await user.mean("check state=on: is [target the vacuum] running")).reply[:3] == "No,"
    assert "%" not in (await user.mean("check: what is [target the car charger current]")).reply
