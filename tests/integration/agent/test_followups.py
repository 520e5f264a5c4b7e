"""Corrections and follow-ups, and the nicknames and routines in the instructions."""

import pytest

from .scripted import call

INSTRUCTIONS = """The big light is the Kitchen Light.
Goodnight means turn off all the lights and lock the front door.
When I say "I'm back", unlock the front door.
Reading time means something cosy from the desk lamp.
"""


@pytest.fixture
def agent_options():
    return {"llm_hass_api": ["assist"], "prompt": INSTRUCTIONS}


async def test_a_correction_takes_the_command_back_and_does_it_to_the_other_device(user, model):
    await user.say("turn on the printer")
    said = await user.say("no, I meant the desk lamp")
    assert said.changes == {"switch.printer": "off", "light.desk_lamp": "on"}
    assert not model.requests


async def test_a_correction_within_a_sentence_leaves_its_first_half_undone(user):
    wanted = {
        "turn on the printer, no, sorry, the desk lamp": {"light.desk_lamp": "on"},
        "set the thermostat to 19, I mean 23": {"climate.thermostat": 23},
    }
    assert await user.changes_of(wanted) == wanted


async def test_undo_restores_only_what_the_last_command_changed(user):
    user.start_over({"light.office_light": "on"})
    await user.say("turn on the office lights")
    await user.say("is the printer on?")
    assert (await user.say("undo that")).changes == {"light.desk_lamp": "off"}
    user.start_over()
    assert (await user.say("undo that")).reply == "There is nothing that I can undo."


async def test_undo_restores_a_level(hass, user):
    before = hass.states.get("climate.thermostat").attributes["temperature"]
    await user.say("set the thermostat to 25")
    assert (await user.say("undo that")).changes == {"climate.thermostat": before}


async def test_the_same_is_done_to_another_room(user):
    await user.say("turn on the kitchen lights")
    said = await user.say("and the office too")
    assert said.changes == {"light.office_light": "on", "light.desk_lamp": "on"}


async def test_a_bit_more_goes_on_in_the_same_direction(hass, user):
    await user.say("set the desk lamp to 90%")
    await user.say("dim the desk lamp")
    levels = [hass.states.get("light.desk_lamp").attributes["brightness"]]
    for text in ("a bit more", "too much"):
        levels.append((await user.say(text)).changes["light.desk_lamp"])
    assert levels[1] < levels[0] == pytest.approx(levels[2], abs=2)


async def test_another_item_goes_on_the_same_list_and_another_command_does_not(user):
    await user.say("add milk to the shopping list")
    assert (await user.say("and eggs")).changes == {"todo.shopping_list": "2"}
    assert (await user.say("and turn on the printer")).changes == {"switch.printer": "on"}


async def test_a_remark_that_begins_like_a_correction_is_none(user):
    await user.say("add milk to the shopping list")
    assert (await user.say("no problem")).changes == {}


async def test_a_nickname_works_like_a_name(user, model):
    assert (await user.say("turn on the big light")).changes == {"light.kitchen_light": "on"}
    assert not model.requests


async def test_a_routine_does_what_it_stands_for(user):
    user.start_over({"light.desk_lamp": "on", "lock.front_door": "unlocked"})
    said = await user.say("Good night!")
    assert said.changes == {"light.desk_lamp": "off", "lock.front_door": "locked"}
    said = await user.say("reading time", call("turn_on", "desk lamp"))
    assert said.changes == {"light.desk_lamp": "on"}


async def test_a_routine_that_opens_is_asked_about(user):
    said = await user.say("I'm back")
    assert (said.reply, said.changes) == ("Do you want me to unlock Front Door?", {})
