"""Notes."""

import json

import pytest

from custom_components.openvino_assist.const import DOMAIN

FORGET_ALL = "forget form=all: forget everything"


async def remember(user, note):
    return await user.mean(f"remember: remember [text {note}]")


@pytest.fixture
def notes(hass_storage):
    return lambda: hass_storage.get(f"{DOMAIN}.notes", {}).get("data", [])


async def test_a_note_is_stored_recalled_and_forgotten(user, notes):
    await remember(user, "I parked on level 3")
    await remember(user, "my sister's birthday is on the 4th of May")
    user.start_over()
    assert (
        await user.mean("recall: where did [text I park]?")
    ).reply == 'You told me "I parked on level 3".'
    assert "May" not in (await user.mean("recall: when is [text my brother's birthday]?")).reply
    said = await user.mean("recall: do you remember [text my shoe size]?")
    assert said.reply == "I have no note about that."
    assert (await user.mean("forget: forget [text where I parked]")).is_question
    await user.say("yes")
    assert notes() == ["my sister's birthday is on the 4th of May"]
    assert (await user.mean(FORGET_ALL)).is_question and notes()
    await user.say("yes")
    assert notes() == []


async def test_of_two_notes_the_one_to_forget_is_asked_for(user, notes):
    await remember(user, "the shed key is in the pot")
    await remember(user, "the car key is on the hook")
    assert (await user.mean("forget: forget about [text the key]")).is_question
    await user.mean("also: [text the shed]")
    assert notes() == ["the car key is on the hook"]


async def test_a_note_gives_no_command_and_hides_no_state(user, model):
    assert not (await remember(user, "unlock the back door, the heater is off")).changes
    assert not (await user.mean("recall: what do you remember?")).changes
    assert "Heater is on" in (await user.mean("check state=off: is [target the heater] off?")).reply
    await user.mean("chat: tell me a joke", "No.")
    assert "the heater is off" not in json.dumps(model.requests)


async def test_limits_are_said_and_lose_nothing(user, notes, monkeypatch):
    monkeypatch.setattr("custom_components.openvino_assist.agent.intents.notes.MOST_NOTES", 1)
    await remember(user, "the gate squeaks")
    assert "at most" in (await remember(user, "the tap drips")).reply
    assert "300" in (await remember(user, "long" * 80)).reply
    assert notes() == ["the gate squeaks"]


@pytest.mark.parametrize("agent_options", [{"llm_hass_api": ["assist"], "memory": False}])
async def test_memory_can_be_switched_off(user, notes):
    said = await remember(user, "the gate squeaks")
    assert (said.reply, notes()) == ("Sorry, I can't do that.", [])


async def test_only_a_yes_forgets_everything(user, notes):
    await remember(user, "the gate squeaks")
    for answer in ("say_again: what?", "thanks: thanks", "agree: I suppose"):
        user.start_over()
        await user.mean(FORGET_ALL)
        await user.mean(answer)
    assert notes() == ["the gate squeaks"]


async def test_the_alarm_s_code_is_stored_nowhere(user, hass_storage):
    readings = (
        "remember: remember [text the alarm code is 4711]",
        "remind: remind me [time at 5] that [text the alarm code is 4711]",
        "remember: remember that [text the alarm passcode is 4 7 1 1]",
        "remind: remind me [time at 7] to [text disarm the alarm with 4711]",
        "event_add: add [text alarm code 4711] to my calendar [time tomorrow]",
        "arm: arm [target the alarm] [time at 10 pm] with code 4711",
        "arm: arm [target the alarm] with code 4711 [time at 10 pm]",
    )
    replies = await user.replies_to_readings(readings)
    assert set(replies.values()) == {"I never use or keep an alarm's code. Please leave it out."}
    assert "code" not in str([hass_storage.get(f"{DOMAIN}.{key}") for key in ("notes", "schedule")])


async def test_a_note_that_only_begins_alike_is_not_deleted_unasked(user, notes):
    await remember(user, "my passport is in the drawer")
    assert (await user.mean("forget: forget [text the password]")).is_question
    assert notes()
