"""Corrections and follow-ups, and the nicknames and routines in the instructions."""

import pytest

from .scripted import call, parse_of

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
    said = await user.mean("instead: no, I meant [target the desk lamp]")
    assert said.changes == {"switch.printer": "off", "light.desk_lamp": "on"}
    assert not model.requests


async def test_a_correction_within_a_sentence_leaves_its_first_half_undone(user):
    said = await user.mean("turn_on: turn on [drop the printer], no, [target the desk lamp]")
    assert said.changes == {"light.desk_lamp": "on"}
    said = await user.mean("set: set [target the thermostat] to [drop 19], I mean [value 23]")
    assert said.changes == {"climate.thermostat": 23}


async def test_undo_restores_only_what_the_last_command_changed(user):
    user.start_over({"light.office_light": "on"})
    await user.say("turn on the office lights")
    await user.mean("check state=on: is [target the printer] on?")
    assert (await user.mean("undo: undo that")).changes == {"light.desk_lamp": "off"}
    user.start_over()
    assert (await user.mean("undo: undo that")).reply == "There is nothing that I can undo."


async def test_undo_restores_a_level(hass, user):
    before = hass.states.get("climate.thermostat").attributes["temperature"]
    await user.mean("set: set [target the thermostat] to [value 25]")
    assert (await user.mean("undo: undo that")).changes == {"climate.thermostat": before}


async def test_the_same_is_done_to_another_room(user):
    await user.say("turn on the kitchen lights")
    said = await user.mean("also: and [place the office] too")
    assert said.changes == {"light.office_light": "on", "light.desk_lamp": "on"}


async def test_a_bit_more_goes_on_in_the_same_direction(hass, user):
    await user.mean("set: set [target the desk lamp] to [value 90%]")
    await user.mean("decrease: dim [target the desk lamp]")
    levels = [hass.states.get("light.desk_lamp").attributes["brightness"]]
    for reading in ("more: a bit more", "less: too much"):
        levels.append((await user.mean(reading)).changes["light.desk_lamp"])
    assert levels[1] < levels[0] == pytest.approx(levels[2], abs=2)


async def test_another_item_goes_on_the_same_list_and_another_command_does_not(user):
    await user.say("add milk to the shopping list")
    assert (await user.mean("also: and [text eggs]")).changes == {"todo.shopping_list": "2"}
    said = await user.mean("turn_on: and turn on [target the printer]")
    assert said.changes == {"switch.printer": "on"}


async def test_thanks_leave_the_last_command_to_lean_on(user):
    await user.say("add milk to the shopping list")
    assert (await user.mean("thanks: lovely")).changes == {}
    assert (await user.mean("also: oh, and [text eggs]")).changes == {"todo.shopping_list": "2"}


@pytest.mark.parametrize(
    ("language", "answer", "entity_id"),
    [
        ("en", "also: [target the bedroom one]", "cover.bedroom_blind"),
        ("en", "also: [target the second]", "cover.office_blind"),
        ("fr", "also: [target celle de l'Office]", "cover.office_blind"),
    ],
)
async def test_an_answer_to_which_one_completes_the_command(user, language, answer, entity_id):
    user.start_over({"cover.office_blind": "open", "cover.bedroom_blind": "open"})
    asked = await user.mean("close: down with [target Blind]", language=language)
    assert asked.is_question
    assert asked.reply.index("Bedroom") < asked.reply.index("Office")
    assert (await user.mean(answer, language=language)).changes == {entity_id: "closed"}


async def test_a_yes_does_not_bring_a_standing_wish_forward(hass, user):
    user.start_over({"binary_sensor.kitchen_window": "off"})
    clause = "when state=open: when [target the kitchen window] opens,"
    for confidence in (0.99, 0.4):
        now = call("turn_on", "patio light")
        reading = f"{clause} || turn_on: turn on [target the patio light]"
        assert not (await user.mean(reading, now, confidence=confidence)).changes
        assert not (await user.say("yes")).changes


async def test_a_nickname_works_like_a_name(user, model):
    assert (await user.say("turn on the big light")).changes == {"light.kitchen_light": "on"}
    assert not model.requests


async def test_a_routine_does_what_it_stands_for(user, parser):
    text, parser.readings[text] = parse_of(
        "turn_on: something cosy from [target the desk lamp]", 0.4
    )
    user.start_over({"light.desk_lamp": "on", "lock.front_door": "unlocked"})
    said = await user.say("Good night!")
    assert said.changes == {"light.desk_lamp": "off", "lock.front_door": "locked"}
    said = await user.say("reading time", call("turn_on", "desk lamp"))
    assert said.changes == {"light.desk_lamp": "on"}


async def test_a_routine_that_opens_is_asked_about(user):
    said = await user.say("I'm back")
    assert (said.reply, said.changes) == ("Do you want me to unlock Front Door?", {})


async def test_undo_outlasts_a_change_of_the_home(hass, user, entity_registry):
    await user.say("turn on the desk lamp")
    entity_registry.async_update_entity("switch.printer", name="Laser")
    await hass.async_block_till_done()
    assert (await user.mean("undo: undo that")).changes == {"light.desk_lamp": "off"}


async def test_a_question_about_one_thing_does_not_drop_the_other(user):
    said = await user.mean("turn_on: switch on [target the printer] and [target the lamp]")
    assert (said.changes, said.is_question) == ({"switch.printer": "on"}, True)
    assert (await user.mean("also: [target the desk one]")).changes == {"light.desk_lamp": "on"}


async def test_a_follow_up_keeps_its_exception(user):
    await user.say("turn on the kitchen lights")
    said = await user.mean("also: same [place in the office] except [except the desk lamp]")
    assert said.changes == {"light.office_light": "on"}
    user.start_over()
    assert (await user.mean("turn_on: switch on [target the lamp]")).is_question
    said = await user.mean("also: [target all of them] except [except the desk lamp]")
    assert "light.floor_lamp" in said.changes
    assert "light.desk_lamp" not in said.changes


async def test_a_bare_figure_corrects_a_level_however_it_is_tagged(user):
    await user.mean("set: set [target the thermostat] to [value 25]")
    assert (await user.mean("instead: no, [length 19]")).changes == {"climate.thermostat": 19}
    assert (await user.mean("instead: no, [time 11]")).changes == {"climate.thermostat": 11}


async def test_what_was_asked_about_is_put_right_but_not_opened(user):
    for state, changes in (("unlocked", {"lock.front_door": "locked"}), ("locked", {})):
        user.start_over({"lock.front_door": state})
        await user.mean("check kind=lock state=locked: is [target the front door] locked")
        said = await user.mean("toggle: see to it")
        assert (said.changes, said.is_question) == (changes, not changes)


async def test_of_several_that_were_asked_about_none_is_toggled_unasked(user):
    await user.mean("check kind=light state=on: are [target the office lights] on")
    said = await user.mean("toggle: see to it")
    assert (said.changes, said.is_question) == ({}, True)


async def test_a_level_after_a_question_sets_what_was_asked_about(user):
    await user.mean("check kind=climate: what is [target the thermostat] on")
    assert (await user.mean("instead: call it [value 23]")).changes == {"climate.thermostat": 23}


@pytest.mark.parametrize("words", ["the humidity", "[target the humidity]"])
async def test_another_reading_is_that_of_the_same_room(user, words):
    await user.mean("check kind=temperature: how warm is it [place in the bedroom]")
    assert "Humidifier" in (await user.mean(f"also kind=humidity: and {words}")).reply
