"""What devices can do beyond on and off, and the alarm panel, in people's own words."""

import pytest

from ..agent.scripted import call

PANEL = "alarm_control_panel.house"


async def test_a_device_s_own_options_are_chosen(hass, user, model):
    for sentence, entity_id, attribute, value in [
        ("put the thermostat in cool mode", "climate.thermostat", "state", "cool"),
        ("change the thermostat preset to away", "climate.thermostat", "preset_mode", "away"),
        ("set the thermostat fan speed to low", "climate.thermostat", "fan_mode", "low"),
        ("put Netflix on the TV", "media_player.tv", "source", "Netflix"),
        ("switch the TV to HDMI two", "media_player.tv", "source", "HDMI 2"),
        ("set the charger to 12 amps", "number.charger", "state", "12.0"),
        ("tilt the blind halfway", "cover.study", "current_tilt_position", 50),
        ("shut the slats", "cover.study", "current_tilt_position", 0),
    ]:
        user.start_over()
        await user.say(sentence)
        state = hass.states.get(entity_id)
        assert {"state": state.state, **state.attributes}[attribute] == value, sentence
        assert hass.states.get("cover.study").state == "open"
    await user.mean("set: select [value intensive] on [target the dishwasher]")
    assert hass.states.get("select.dishwasher").state == "Intensive"
    assert (await user.mean("pause: halt [target the vacuum]")).changes == {"vacuum.robot": "idle"}
    assert not model.requests


async def test_what_cannot_be_done_or_is_only_asked_changes_nothing(user):
    wanted = {
        "set the charger to 80": "goes from 6 A to 32 A",
        "set the charger to 9 volts": "is set in A",
        "tilt the blind to 140": "goes from 0% to 100%",
        "tilt the blind": "To what?",
        "set the dishwasher programme to turbo": "Normal, Quick, Intensive or Glass",
        "what mode is the thermostat in?": "set to heat",
        "is the house alarm armed?": "No, House Alarm is disarmed",
    }
    replies = await user.replies_to(wanted, call("set", "dishwasher programme", "turbo"))
    assert {text: reply for text, reply in replies.items() if wanted[text] not in reply} == {}


async def test_a_question_or_chat_of_the_model_s_never_becomes_a_deed(user):
    for reply in (call("check", "thermostat"), call("chat")):
        reading = "set: Tess likes [target the thermostat] on [value eco]"
        assert not (await user.mean(reading, reply, "So she does.", confidence=0.1)).changes


@pytest.mark.parametrize(
    "agent_options", [{"llm_hass_api": ["assist"], "ask_first": ["select.dishwasher"]}]
)
async def test_ask_first_holds_for_skills(user):
    said = await user.say("set the dishwasher to glass")
    assert (said.reply, said.changes) == (
        "Do you want me to set Dishwasher Programme to Glass?",
        {},
    )
    assert (await user.say("yes")).changes == {"select.dishwasher": "Glass"}


async def test_the_panel_is_armed_and_only_a_whole_sentence_disarms_it_at_once(user):
    assert (await user.say("arm the security system for the night")).changes == {
        PANEL: "armed_night"
    }
    assert (await user.say("disarm the alarm")).changes == {PANEL: "disarmed"}
    for sentence in (
        "turn off the alarm",
        "switch the house alarm off for Owen",
        "disarm the alarm?",
    ):
        user.start_over({PANEL: "armed_away"})
        said = await user.say(sentence, call("turn_off", "alarm"))
        assert (said.reply, said.changes) == ("Do you want me to disarm House Alarm?", {}), sentence
    assert (await user.say("yes")).changes == {PANEL: "disarmed"}


async def test_a_code_is_never_used_or_repeated(user, home, model, caplog):
    home.reset({PANEL: {"state": "armed_away", "attributes": {"code": 4711}}})
    said = await user.say("disarm the house alarm with code 4711")
    assert ("code" in said.reply, said.changes, model.requests) == (True, {}, [])
    assert "needs a code" in (await user.say("disarm the house alarm")).reply
    assert not [r for r in caplog.records if "openvino" in r.name and "4711" in r.getMessage()]


@pytest.mark.parametrize(
    "inventory",
    [{"areas": [], "floors": [], "devices": [], "entities": [{"id": "light.a", "name": "Lamp"}]}],
)
async def test_what_the_home_lacks_is_refused(user):
    wanted = {
        "arm the alarm": "Sorry",
        "tilt the slats to 30": "Sorry",
    }
    replies = await user.replies_to(wanted)
    assert {text: reply for text, reply in replies.items() if wanted[text] not in reply} == {}


@pytest.mark.parametrize(("words", "mode"), [("the AC", "cool"), ("the heat", "heat")])
async def test_a_thermostat_is_turned_on_in_the_mode_that_it_is_called_by(hass, user, words, mode):
    for state in ("off", "heat", "cool"):
        user.start_over({"climate.thermostat": state})
        await user.mean(f"turn_on kind=climate: turn on [target {words}]")
        assert hass.states.get("climate.thermostat").state == mode, state


async def test_undoing_leaves_a_thermostat_in_its_mode_whatever_it_was_called(hass, user):
    user.start_over({"climate.thermostat": "heat"})
    await user.mean("turn_off kind=climate: turn off [target the AC]")
    await user.mean("undo: undo that")
    assert hass.states.get("climate.thermostat").state == "heat"
