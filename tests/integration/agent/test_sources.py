"""Who speaks for a sentence, and what works without the model."""

import asyncio
from unittest.mock import patch

import pytest
from homeassistant.components import conversation
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_capture_events

from devkit.home import load_inventory

from .conftest import model_only
from .scripted import call

LAMP = {"light.desk_lamp": "on"}


def last_report():
    return conversation.trace.async_get_traces()[-1].as_dict()["events"][-1]["data"]


async def test_the_first_source_that_accounts_for_every_word_speaks(user):
    for text, source in {
        "turn on the desk lamp": "sentences",
        "turn on the desk lamp and the desk lamp": "reader",
        "I could do with the desk lamp": "model",
    }.items():
        user.start_over()
        assert (await user.say(text, call("turn_on", "desk lamp"))).changes == LAMP
        report = last_report()
        assert (report["source"], report["verdict"]["decision"]) == (source, "allow")
        assert report["plan"]["steps"][0]["targets"] == [*LAMP]
        assert report["timings"].keys() == {"propose", "resolve", "judge", "act", "say"}


async def test_without_a_call_no_part_of_a_sentence_is_done(user):
    await user.replies_to(["turn on the desk lamp and do a little dance"], call("chat"))


async def test_with_no_model_plain_commands_work_and_the_rest_gets_a_reason(
    hass, user, entry, sidecar, model
):
    del sidecar.status["models"]["llm"]
    await entry.runtime_data.async_refresh()
    await hass.async_block_till_done()
    assert (await user.say("turn on the desk lamp")).changes == LAMP
    assert "no language model is set up" in (await user.say("who wrote Emma?")).reply
    assert not model.requests


async def test_home_assistants_sentences_work_in_a_language_with_no_file(user, model):
    said = await user.say("tänd Desk Lamp", language="sv")
    assert (said.changes, model.requests) == (LAMP, [])
    assert "Turned" not in said.reply


@model_only
async def test_a_dont_or_a_time_holds_a_call_back_in_a_language_with_no_file(user):
    for language, now, *held_back in (
        ("pl", "włącz Desk Lamp", "nie włączaj Desk Lamp", "włącz Desk Lamp na godzinę"),
        ("zh-CN", "打开Desk Lamp", "不要打开Desk Lamp", "十分钟后打开Desk Lamp"),
    ):
        changes = await user.changes_of(
            [now, *held_back], call("turn_on", "Desk Lamp"), language=language
        )
        assert changes == {now: LAMP} | {key: {} for key in held_back}


class TestCustomSentences:
    @pytest.fixture(autouse=True)
    async def custom(self, hass, core):
        sentences = {"intents": {"Feed": ["feed the fish"]}}
        assert await async_setup_component(hass, "conversation", {"conversation": sentences})
        script = {"Feed": {"action": [{"event": "fed"}], "speech": {"text": "They are fed"}}}
        assert await async_setup_component(hass, "intent_script", {"intent_script": script})

    async def test_one_runs_once_and_gives_its_own_response(self, hass, user):
        fed = async_capture_events(hass, "fed")
        assert (await user.say("feed the fish")).reply == "They are fed."
        assert len(fed) == 1


async def test_a_title_or_an_item_is_never_another_command_or_a_value(user):
    for text, reply, entity_id in (
        ("play Last Christmas", call("play", "Last Christmas"), "media_player.kitchen_speaker"),
        ("add No. 2 pencils", call("add", "No. 2 pencils"), "todo.shopping_list"),
    ):
        user.start_over()
        assert [*(await user.say(text, reply, room="kitchen")).changes] == [entity_id]


async def test_wide_words_reach_only_lights_fans_and_media(user):
    for text in ("turn off everything", "I want darkness, everything must go off"):
        user.start_over({"light.desk_lamp": "on", "switch.printer": "on"})
        changes = (await user.say(text, call("turn_off", "everything"))).changes
        assert "light.desk_lamp" in changes
        assert {key.split(".")[0] for key in changes} <= {"light", "fan", "media_player"}


@model_only
async def test_units_and_figures_are_read_from_the_sentence(user):
    for text, reply, changes in (
        ("floor lamp to 2,700 kelvin", call("set", "floor lamp", 2), {"light.floor_lamp": "on"}),
        ("thermostat to 77 Fahrenheit", call("set", "thermostat", 77), {"climate.thermostat": 25}),
        ("office blind open halfway", call("open", "office blind"), {"cover.office_blind": 50}),
        ("make the thermostat nice", call("set", "thermostat", 25), {}),
    ):
        user.start_over()
        assert (await user.say(text, reply)).changes == changes


async def test_a_change_in_another_scale_is_converted_as_a_difference(user, caplog):
    said = await user.say("raise the thermostat by 9 Fahrenheit", call("increase", "thermostat", 9))
    assert said.changes == {"climate.thermostat": 26}
    assert "deprecated" not in caplog.text


async def test_a_sentence_or_a_number_past_all_reason_is_refused(user, model):
    said = await user.say("turn on the desk lamp " * 1000)
    assert "4000 characters" in said.reply
    assert not model.requests
    number = "9" * 310
    said = await user.say(f"set the desk lamp to {number}", call("set", "desk lamp", number))
    assert (said.changes, "out of range" in said.reply) == ({}, True)


@pytest.mark.parametrize("inventory", [load_inventory(size=300)], ids=["300"])
async def test_a_groups_lights_are_all_under_way_at_once(user, home):
    lights = [entity for key, entity in home.entities.items() if key.startswith("light.")]
    all_begun = asyncio.Barrier(len(lights))

    async def turn_on(*_, **__):
        await all_begun.wait()

    with patch.object(type(lights[0]), "async_turn_on", turn_on):
        async with asyncio.timeout(20):
            said = await user.say("turn on all the lights")
    assert len(said.result.response.success_results) == len(lights) > 50
