"""Messages, a call for help, the day's beginning and end, and small things."""

import pytest
from homeassistant.components import persistent_notification
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_capture_events


def heard(home, room):
    return home.entities[f"assist_satellite.{room}_satellite"].announcements


async def test_a_message_to_one_room_is_said_only_there(user, home):
    await user.mean("announce: tell them [place in the office] [text tea is ready]")
    assert (heard(home, "office"), heard(home, "kitchen")) == (["tea is ready"], [])


async def test_a_message_to_a_room_that_is_missing_goes_nowhere(user, home):
    said = await user.mean("announce: tell them [place in the attic] [text tea is ready]")
    assert "attic" in said.reply
    assert not home.announcements()


async def test_a_call_for_help_reaches_everyone_and_promises_no_phone_call(hass, user, home):
    events = async_capture_events(hass, "openvino_assist_help")
    said = await user.mean("help: I've fallen", room="kitchen")
    assert heard(home, "office") == ["Someone needs help in the Kitchen!"]
    assert [event.data["area_id"] for event in events] == [home.area_ids["kitchen"]]
    assert "fallen" in str(persistent_notification._async_get_or_create_notifications(hass))
    assert "can't phone anyone" in said.reply


async def test_leaving_tells_what_is_left_and_sees_to_it_after_a_yes(user):
    user.start_over(
        {"lock.front_door": "unlocked", "light.desk_lamp": "on", "switch.printer": "on"}
    )
    said = await user.mean("leaving: we're off")
    assert (said.changes, said.is_question) == ({}, True)
    assert "Front Door is unlocked" in said.reply
    changes = (await user.say("yes")).changes
    assert (changes["lock.front_door"], changes["light.desk_lamp"]) == ("locked", "off")
    assert "switch.printer" not in changes


async def test_the_briefing_has_the_days_weather(user):
    reply = (await user.mean("good_morning: morning")).reply
    assert reply.startswith("Good morning.") and "°" in reply


async def test_small_things(user):
    assert "haven't said" in (await user.mean("say_again: pardon")).reply
    spelt = (await user.mean("spell: spell [text owl]")).reply
    assert spelt == (await user.mean("say_again: pardon")).reply == "Owl: O, W, L."
    assert "switch and dim lights" in (await user.mean("abilities: what are you for")).reply


@pytest.mark.parametrize(
    ("agent_options", "reply"),
    [
        ({"llm_hass_api": ["assist"], "confirmations": style}, reply)
        for style, reply in {"brief": "Done.", "silent": ""}.items()
    ],
)
async def test_plain_confirmations_can_be_brief_or_silent_but_no_failure_is(user, reply):
    assert (await user.say("turn on the printer")).reply == reply
    user.start_over({"switch.printer": "unavailable"})
    assert "unavailable" in (await user.say("turn on the printer")).reply


@pytest.mark.parametrize(
    "agent_options", [{"llm_hass_api": ["assist"], "ask_first": ["switch.printer"]}]
)
class TestAskFirst:
    async def test_it_follows_a_new_entity_id(self, hass, user):
        er.async_get(hass).async_update_entity("switch.printer", new_entity_id="switch.laser")
        await hass.async_block_till_done()
        assert (await user.say("turn on the printer")).is_question

    async def test_it_holds_for_what_the_switch_is_shown_as(self, hass, user):
        options = {"entity_id": "switch.printer", "target_domain": "fan", "invert": False}
        shown = MockConfigEntry(
            domain="switch_as_x", title="Printer", options=options, version=1, minor_version=3
        )
        shown.add_to_hass(hass)
        assert await hass.config_entries.async_setup(shown.entry_id)
        await hass.async_block_till_done()
        said = await user.mean("turn_on kind=fan: fire up [target the printer]")
        assert (said.changes, said.reply) == ({}, "Do you want me to turn on Printer?")


async def test_a_message_leaves_out_the_room_that_is_excepted(user, home):
    await user.mean("announce: tell all but [except the office] [text tea is ready]")
    assert (heard(home, "office"), heard(home, "kitchen")) == ([], ["tea is ready"])


async def test_a_call_for_help_waits_for_no_answer(user, home):
    reading = "help: help, I've fallen, || unlock: unlock [target the front door]"
    said = await user.mean(reading, room="kitchen")
    assert (said.changes, heard(home, "office")) == ({}, ["Someone needs help in the Kitchen!"])
    assert said.reply.endswith("Please say the rest again by itself.")
