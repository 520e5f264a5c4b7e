"""Commands do what each device can, and say what they have done or what it can't."""

import re

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from devkit.home import load_inventory
from devkit.home.inventory import LIMITED_HOME

KITCHEN, STUDY, HALL = (f"media_player.{room}" for room in ("kitchen", "study", "hall"))
PANEL = "alarm_control_panel.house"


@pytest.fixture
def inventory():
    return load_inventory(LIMITED_HOME)


@pytest.fixture
def check(hass, user):
    """Give each reading its reply, and compare "entity attribute=value ..." or no change."""

    async def check_each(*rows, states=None, **options):
        wrong = []
        for reading, reply, result in rows:
            user.start_over(states)
            said = await user.mean(reading, **options)
            entity_id, *pairs = re.split(r", (?=\w+=)", result)
            found = said.changes
            if entity_id:
                state = hass.states.get(entity_id)
                values = {"state": state.state, **state.attributes}
                keys = (pair.partition("=")[0] for pair in pairs)
                found = ", ".join([entity_id, *(f"{key}={values.get(key)}" for key in keys)])
            if (said.reply, found or "") != (reply, result):
                wrong.append(f"{reading} -> {said.reply} {found}")
        assert not wrong, "\n".join(wrong)

    return check_each


async def test_lights_take_levels_colours_whites_and_effects(check):
    await check(
        ("set: [target desk lamp] to [value 40%]",
         "Set Desk Lamp to 40%.", "light.desk, brightness=102"),
        ("turn_on: [target desk lamp] on at [value 40]",
         "Set Desk Lamp to 40%.", "light.desk, brightness=102"),
        ("set: [target the strip] to [value 0]", "Turned off Strip.", "light.strip, state=off"),
        ("set: make [target the strip] [value blue]",
         "Set Strip to blue.", "light.strip, rgb_color=(0, 0, 255)"),
        ("set: [target strip] [value red] at [value 20%]",
         "Set Strip to red at 20%.", "light.strip, rgb_color=(255, 0, 0), brightness=51"),
        ("set: [target globe] [value warm white]",
         "Set Globe to warm white.", "light.globe, color_temp_kelvin=2700"),
        ("set: [target globe] to [value candlelight]",
         "Set Globe to 2200 K.", "light.globe, color_temp_kelvin=2200"),
        ("set: [target strip] to [value rainbow]",
         "Set the effect of Strip to Rainbow.", "light.strip, effect=Rainbow"),
        ("set: make it [value blue] [place in the den]",
         "Set Strip to blue.", "light.strip, rgb_color=(0, 0, 255)"),
        ("increase: brighten [target the desk lamp]",
         "Turned on Desk Lamp.", "light.desk, state=on"),
        ("decrease: dim [target the strip] by [value 90%]",
         "Set Strip to 5%.", "light.strip, state=on"),
        ("decrease: dim [target the globe] [value a bit]",
         "Set Globe to 75%.", "light.globe, brightness=191"),
        ("decrease kind=light: dim [target the lights] [place in the den]",
         "Turned down Globe and Strip.", "light.strip, brightness=64"),
        ("set kind=light: [target the study lights] to [value 40]",
         "Set Desk Lamp to 40%.", "number.desk, state=1.0"),
    )  # fmt: skip


async def test_a_light_says_what_it_can_do_and_nothing_is_confirmed(check):
    await check(
        ("set: make [target the globe] [value blue]",
         "Sorry, Globe can only do shades of white.", ""),
        ("set: make [target the desk lamp] [value blue]",
         "Sorry, Desk Lamp can only be dimmed.", ""),
        ("set: [target the globe] to [value 6500 K]",
         "Sorry, Globe only goes from 2200 to 4000 K.", ""),
        ("set: [target the lantern] to [value 40%]",
         "Sorry, Lantern can only be turned on and off.", ""),
        ("set: [target the globe] to [value 900]", "Sorry, Globe only goes from 0% to 100%.", ""),
    )  # fmt: skip


async def test_a_fan_counts_its_speeds(check):
    await check(
        ("set: [target the fan] on [value speed 2]",
         "Set Ceiling Fan to speed 2.", "fan.ceiling, percentage=66"),
        ("decrease: turn down [target the fan]",
         "Set Ceiling Fan to speed 2.", "fan.ceiling, percentage=66"),
        ("set: [target the fan] to [value low]",
         "Set Ceiling Fan to speed 1.", "fan.ceiling, percentage=33"),
        ("set: [target the fan] to [value 5]", "Sorry, Ceiling Fan only goes from 1 to 3.", ""),
    )  # fmt: skip
    await check(
        ("set: [target the fan] to [value 50%]",
         "Set Ceiling Fan to speed 2.", "fan.ceiling, state=on"),
        ("set: [target the fan] to [value maximum]",
         "Set Ceiling Fan to 100%.", "fan.ceiling, percentage=100"),
        ("increase: [target the fan] up",
         "Set Ceiling Fan to speed 1.", "fan.ceiling, percentage=33"),
        states={"fan.ceiling": "off"},
    )  # fmt: skip


async def test_a_thermostat_that_keeps_a_range_gets_both_ends(check):
    def ends(low, high):
        reply = f"Set Thermostat to between {low}° and {high}°."
        return reply, f"climate.hall, target_temp_low={low}.0, target_temp_high={high}.0"

    await check(
        ("set: keep [target the thermostat] between [value 19] and [value 23 degrees]",
         *ends(19, 23)),
        ("increase kind=climate: [value two degrees] warmer", *ends(20, 26)),
        ("set: [target the thermostat] to [value 22]", *ends(19, 25)),
    )  # fmt: skip


async def test_temperatures_are_set_in_either_scale_and_within_limits(check):
    await check(
        ("set: [target thermostat] to [value 72 Fahrenheit]",
         "Set Thermostat to 22°.", "climate.hall, temperature=22.0"),
        ("set: [place the hall] to [value 20.5 degrees]",
         "Set Thermostat to 20.5°.", "climate.hall, temperature=20.5"),
        ("decrease kind=climate: it's too hot",
         "Set Thermostat to 19°.", "climate.hall, temperature=19.0"),
        ("set: [target thermostat] to [value 72]",
         "Sorry, Thermostat only goes from 7° to 35°.", ""),
        ("set: [target the boiler] to [value 55]",
         "Set Boiler to 55°.", "water_heater.boiler, temperature=55.0"),
        ("turn_off: [target the boiler] off",
         "Turned off Boiler.", "water_heater.boiler, state=off"),
        ("turn_on: [target the thermostat] on",
         "Turned on Thermostat.", "climate.hall, state=heat"),
        states={"climate.hall": "heat"},
    )  # fmt: skip


async def test_a_device_s_own_options_and_numbers_are_set(check):
    await check(
        ("set: [target thermostat] to [value cooling]",
         "Set Thermostat to Cool.", "climate.hall, state=cool"),
        ("turn_on: turn on [value eco mode] [place in the hall]",
         "Set Thermostat to Eco.", "climate.hall, preset_mode=eco"),
        ("turn_off: turn off [value eco mode] on [target the thermostat]",
         "Set Thermostat to None.", "climate.hall, preset_mode=none"),
        ("set form=fan: [target thermostat] fan to [value low]",
         "Set the fan of Thermostat to Low.", "climate.hall, fan_mode=low"),
        ("set: [target the TV] to [value HDMI two]",
         "Set TV to HDMI 2.", "media_player.tv, source=HDMI 2"),
        ("set: [target the TV] to [value HDMI 5]",
         "Sorry, TV can only be set to Live TV, HDMI 1, HDMI 2 or Netflix.", ""),
        ("play: put [text Netflix] on", "Set TV to Netflix.", "media_player.tv, source=Netflix"),
        ("set: [target the dishwasher] to [value glass]",
         "Set Dishwasher Programme to Glass.", "select.dishwasher, state=Glass"),
        ("set: [target Robbie] to [value turbo]",
         "Set Robbie to Turbo.", "vacuum.robot, fan_speed=Turbo"),
        ("set: [target the charger] to [value 12 amps]",
         "Set Charger to 12 A.", "number.charger, state=12.0"),
        ("set: [target the charger] to [value maximum]",
         "Set Charger to 32 A.", "number.charger, state=32.0"),
        ("increase: turn up [target the charger]",
         "Set Charger to 11 A.", "number.charger, state=11.0"),
        ("set: [target the charger] to [value 80]",
         "Sorry, Charger only goes from 6 A to 32 A.", ""),
        ("set: [target the charger] to [value 9 volts]", "Sorry, Charger is set in A.", ""),
        ("set: [target the humidifier] to [value 50%]",
         "Set Humidifier to 50%. Turned on Humidifier.",
         "humidifier.study, state=on, humidity=50"),
        ("set: switch to [value movie night]", "Turned on Movie Night.", "light.lantern, state=on"),
    )  # fmt: skip


async def test_a_missing_value_is_asked_for(user):
    assert (await user.mean("set: change the colour of [target the strip]")).reply == "To what?"
    assert (await user.mean("also: [value green]")).reply == "Set Strip to green."


async def test_covers_and_locks_take_each_other_s_verbs(check):
    await check(
        ("open: open [target the blind]",
         "Opening Kitchen Blind.", "cover.blind, current_position=100"),
        ("close: close [target the blind] [value 70%]",
         "Set Kitchen Blind to 30%.", "cover.blind, current_position=30"),
        ("close: close [target the blind] [value a bit]",
         "Set Kitchen Blind to 35%.", "cover.blind, current_position=35"),
        ("set: [target the blind] to [value closed]",
         "Closing Kitchen Blind.", "cover.blind, state=closed"),
        ("tilt: tilt [target the blind] [value halfway]",
         "Tilted Kitchen Blind to 50%.",
         "cover.blind, current_tilt_position=50, current_position=60"),
        ("tilt state=closed: shut the slats",
         "Tilted Kitchen Blind to 0%.", "cover.blind, current_tilt_position=0"),
        ("tilt: tilt [target the blind]", "To what?", ""),
        ("lock: lock [target the gate]", "Closing Gate.", "cover.gate, state=closed"),
        ("close: close [target the front door]", "Locked Front Door.", "lock.front, state=locked"),
        ("open: please open [target the front door] then",
         "Do you want me to unlock Front Door?", ""),
        ("set: [target the gate] to [value 50%]", "Sorry, I can't do that with Gate.", ""),
        states={"lock.front": "unlocked"},
    )  # fmt: skip


async def test_robots_clean_the_rooms_on_their_map_and_halt_or_go_home(check):
    await check(
        ("turn_on kind=vacuum: vacuum [place the kitchen]",
         "Cleaning Kitchen with Robbie.", "vacuum.robot, rooms=['Kitchen']"),
        ("turn_on kind=vacuum: vacuum [place the den]",
         "Started Robbie.", "vacuum.robot, state=cleaning"),
        ("stop: stop [target the mower]", "Sending Mower home.", "lawn_mower.robot, state=docked"),
        ("pause: pause [target the mower]", "Paused Mower.", "lawn_mower.robot, state=paused"),
    )  # fmt: skip


async def test_a_player_with_steps_and_no_pause_gets_louder_and_stops(check):
    await check(
        ("increase kind=media: louder", "Turned up TV.", "media_player.tv, volume_steps=1"),
        ("stop: stop", "Stopped TV.", "media_player.tv, state=idle"),
        ("pause: pause [target the TV]", "Stopped TV.", "media_player.tv, state=idle"),
        ("set: [target the TV] to [value 20%]", "Sorry, I can't do that with TV.", ""),
    )  # fmt: skip


async def test_what_is_as_wished_gets_no_apology(check):
    await check(
        ("stop: stop", "Okay.", ""),
        ("stop kind=media: stop [target the music]", "Nothing is playing.", ""),
        ("pause: pause [target the TV]", "Nothing is playing.", ""),
        ("pause: pause [target the study speaker]", "Paused Study Speaker.", ""),
        ("turn_off: [target the lantern] off", "Turned off Lantern.", ""),
        states={"media_player.tv": "off", STUDY: "paused"},
    )


async def test_a_bare_stop_is_for_what_plays_and_not_for_the_last_lamp(user):
    await user.mean("turn_on: [target the lantern] on")
    assert (await user.mean("stop: stop")).changes == {"media_player.tv": "idle"}


async def test_music_is_searched_by_its_class_and_shuffled_and_repeated(check):
    await check(
        ("play: play [text jazz]",
         "Playing jazz on Kitchen Speaker.", f"{KITCHEN}, media_title=jazz"),
        ("play form=artist: play songs by [text Nina Simone]",
         "Playing Nina Simone on Kitchen Speaker.", f"{KITCHEN}, state=playing"),
        ("play form=album: the album [text Blue Train] by [text John Coltrane]",
         "Playing Blue Train by John Coltrane on Kitchen Speaker.", f"{KITCHEN}, state=playing"),
        ("play form=podcast: the podcast [text Blue Train]",
         "Sorry, I couldn't find Blue Train.", ""),
        ("play: play [text jazz] on [target the TV]", "Sorry, TV can't search for music.", ""),
        ("shuffle: shuffle", "Shuffle is on.", f"{KITCHEN}, shuffle=True"),
        ("repeat form=track: repeat this song", "Repeating this track.", f"{KITCHEN}, repeat=one"),
        room="kitchen",
    )  # fmt: skip


async def test_music_is_moved_and_shared_by_grouping(check):
    await check(
        ("move_music: move [target the music] [place to the hall]",
         "Moved the music to Hall Speaker.", f"{HALL}, state=playing, group_members=['{HALL}']"),
        ("move_music: bring it here",
         "Moved the music to Study Speaker.", f"{KITCHEN}, state=idle"),
        ("share_music: play it [place in the hall] too",
         "Playing on Hall Speaker too.",
         f"{KITCHEN}, state=playing, group_members={[KITCHEN, HALL]}"),
        ("share_music form=all: play it everywhere",
         "Playing on Hall Speaker and Study Speaker too.", f"{STUDY}, state=playing"),
        ("share_music: play it [place in the kitchen] too", "It is playing there already.", ""),
        ("move_music: move it to [target the TV]",
         "Sorry, Kitchen Speaker can't be grouped with the players there.", ""),
        states={"media_player.tv": "off", KITCHEN: "playing"},
        room="study",
    )  # fmt: skip


async def test_music_assistant_s_own_actions_are_used_on_its_players(hass, user, home):
    played = async_mock_service(hass, "music_assistant", "play_media")
    moved = async_mock_service(hass, "music_assistant", "transfer_queue")
    own = {"attributes": {"extra_state_attributes": {"mass_player_type": "player"}}}
    home.reset({KITCHEN: {"state": "playing", **own}, STUDY: own})
    await user.mean("play form=album: [text Blue Train] by [text Coltrane]", room="kitchen")
    await user.mean("play form=radio: the station [text FIP]", room="kitchen")
    await user.mean("move_music: move it [place to the study]", room="kitchen")
    assert [dict(call.data) for call in (*played, *moved)] == [
        {
            "entity_id": KITCHEN,
            "media_id": "Blue Train",
            "artist": "Coltrane",
            "media_type": "album",
        },
        {"entity_id": KITCHEN, "media_id": "FIP", "media_type": "radio"},
        {"entity_id": STUDY, "source_player": KITCHEN},
    ]


async def test_the_panel_is_armed_at_once_and_weakened_only_after_a_yes(check):
    await check(
        ("arm form=night: arm [target the alarm] for the night",
         "Arming House Alarm in night mode.", f"{PANEL}, state=armed_night"),
        ("turn_on kind=panel: turn on [target the alarm]",
         "Arming House Alarm in away mode.", f"{PANEL}, state=armed_away"),
        ("arm form=vacation: arm it for the holidays",
         "Sorry, I can't do that with House Alarm.", ""),
    )  # fmt: skip
    await check(
        ("arm form=home: arm [target the alarm] for home",
         "Do you want me to arm House Alarm in home mode?", ""),
        ("turn_off: kill [target the house alarm]", "Do you want me to disarm House Alarm?", ""),
        states={PANEL: "armed_away"},
    )  # fmt: skip


async def test_undo_brings_back_what_was(user, home):
    for reading in (
        "set: [target the globe] [value warm white]",
        "set: [target the strip] [value red] at [value 20%]",
        "set: [target the desk lamp] to [value 100%]",
        "close: close [target the blind]",
        "tilt state=closed: shut the slats",
        "set: [target the fan] to [value 1]",
        "set: [target the thermostat] to [value 22]",
        "set: [target the thermostat] to [value cool]",
        "turn_off: [target the thermostat] off",
        "set: [target the humidifier] to [value 60]",
        "set: [target the charger] to [value 20]",
        "set: [target the study speaker] to [value 20]",
        "mute: mute [target the study speaker]",
        "shuffle: shuffle [target the study speaker]",
    ):
        user.start_over()
        before = home.snapshot()
        assert (await user.mean(reading)).changes, reading
        await user.mean("undo: undo that")
        assert home.snapshot() == before, reading


async def test_an_old_style_group_does_what_its_members_can(hass, user):
    groups = {
        "lamps": {"name": "Mood", "entities": ["light.desk", "light.strip"]},
        "ways": {"name": "Perimeter", "entities": ["cover.gate"]},
        "mixed": {"name": "Comforts", "entities": ["light.lantern", "humidifier.study"]},
    }
    assert await async_setup_component(hass, "group", {"group": groups})
    for key in groups:
        async_expose_entity(hass, "conversation", f"group.{key}", True)
    await hass.async_block_till_done()
    said = await user.mean("set: [target mood] to [value 20%]")
    assert (said.reply, set(said.changes)) == ("Set Mood to 20%.", {"light.desk", "light.strip"})
    assert (await user.mean("close: shut [target perimeter]")).changes == {"cover.gate": "closed"}
    said = await user.mean("turn_on: get [target perimeter] going")
    assert (said.reply, said.changes) == ("Do you want me to open Perimeter?", {})
    said = await user.mean("turn_on: get [target comforts] going")
    assert said.changes == {"light.lantern": "on", "humidifier.study": "on"}


async def test_the_timers_of_another_room_are_not_cancelled_with_this_one_s(hass, user):
    await user.say("set a timer for 5 minutes", room="kitchen")
    await user.say("cancel all timers in the study", room="kitchen")
    assert hass.data[TIMER_DATA].timers
    await user.say("cancel all timers in the kitchen", room="study")
    assert not hass.data[TIMER_DATA].timers


async def test_a_room_is_meant_where_the_player_of_its_name_cannot_do_it(hass, user):
    er.async_get(hass).async_update_entity("media_player.tv", name="Kitchen")
    await hass.async_block_till_done()
    said = await user.mean("play: I fancy [text jazz] [place in the kitchen]")
    assert said.changes == {KITCHEN: "playing"}


async def test_music_goes_to_the_player_of_a_room_that_can_join(hass, user, home):
    home.reset({KITCHEN: {"state": "playing"}, "media_player.tv": {"state": "off"}})
    er.async_get(hass).async_update_entity("media_player.tv", area_id="hall")
    said = await user.mean("move_music: move it [place to the hall]")
    assert said.reply == "Moved the music to Hall Speaker."
