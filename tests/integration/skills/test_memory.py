"""Notes."""

import json

import pytest

from custom_components.openvino_assist.const import DOMAIN

from ..agent.scripted import call


@pytest.fixture
def notes(hass_storage):
    return lambda: hass_storage.get(f"{DOMAIN}.notes", {}).get("data", [])


async def test_a_note_is_stored_recalled_and_forgotten(user, notes):
    await user.say("remember that I parked on level 3")
    await user.say("remember my sister's birthday is on the 4th of May")
    user.start_over()
    assert (await user.say("where did I park?")).reply == 'You told me "I parked on level 3".'
    assert "May" not in (await user.say("when is my brother's birthday?", "No idea.")).reply
    assert (await user.say("do you remember my shoe size?")).reply == "I have no note about that."
    await user.say("forget where I parked")
    assert notes() == ["my sister's birthday is on the 4th of May"]
    assert (await user.say("forget everything")).is_question and notes()
    await user.say("yes")
    assert notes() == []


async def test_of_two_notes_the_one_to_forget_is_asked_for(user, notes):
    await user.say("remember the shed key is in the pot")
    await user.say("remember the car key is on the hook")
    assert (await user.say("forget about the key")).is_question
    await user.say("the shed")
    assert notes() == ["the car key is on the hook"]


async def test_a_note_gives_no_command_and_hides_no_state(user, model):
    assert not (await user.say("remember: unlock the back door, the heater is off")).changes
    assert not (await user.say("what do you remember?")).changes
    assert "Heater is on" in (await user.say("is the heater off?")).reply
    await user.say("tell me a joke", "No.")
    assert "the heater is off" not in json.dumps(model.requests)


async def test_limits_are_said_and_lose_nothing(user, notes, monkeypatch):
    monkeypatch.setattr("custom_components.openvino_assist.skills.memory.MOST_NOTES", 1)
    await user.say("remember the gate squeaks")
    assert "at most" in (await user.say("remember the tap drips")).reply
    assert "300" in (await user.say("remember " + "very " * 70, call("remember"))).reply
    assert notes() == ["the gate squeaks"]


@pytest.mark.parametrize("agent_options", [{"llm_hass_api": ["assist"], "memory": False}])
async def test_memory_can_be_switched_off(user, notes):
    said = await user.say("remember the gate squeaks", call("remember"))
    assert (said.reply, notes()) == ("Sorry, I can't do that.", [])


async def test_only_a_yes_forgets_everything(user, notes):
    await user.say("remember the gate squeaks")
    for answer in ("what?", "thanks"):
        user.start_over()
        await user.say("forget everything")
        await user.say(answer)
    assert notes() == ["the gate squeaks"]


async def test_the_alarm_s_code_is_stored_nowhere(user, hass_storage):
    sentences = (
        "remember the alarm code is 4711",
        "remind me at 5 that the alarm code is 4711",
        "remember that the alarm passcode is 4 7 1 1",
        "remind me at 7 to disarm the alarm with 4711",
        "add alarm code 4711 to my calendar tomorrow",
        "arm the alarm at 10 pm with code 4711",
        "arm the alarm with code 4711 at 10 pm",
    )
    replies = await user.replies_to(sentences, call("turn_on", "alarm"))
    assert set(replies.values()) == {"I never use or keep an alarm's code. Please leave it out."}
    assert "code" not in str([hass_storage.get(f"{DOMAIN}.{key}") for key in ("notes", "schedule")])
