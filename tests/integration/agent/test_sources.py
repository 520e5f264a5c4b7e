"""Who speaks for a sentence, and what works without the model."""

import asyncio
from unittest.mock import patch

import pytest
from homeassistant.components import conversation
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.openvino_assist.client.errors import SidecarReplyError
from devkit.home import load_inventory

from .conftest import model_only
from .scripted import call

LAMP = {"light.desk_lamp": "on"}


def last_report():
    return conversation.trace.async_get_traces()[-1].as_dict()["events"][-1]["data"]


async def test_the_first_source_that_is_sure_speaks(user):
    for words, confidence, source in (
        ("turn on", 0.99, "sentences"),
        ("I could do with", 0.99, "parser"),
        ("I could do with", 0.4, "model"),
    ):
        user.start_over()
        reading, called = f"turn_on: {words} [target the desk lamp]", call("turn_on", "desk lamp")
        assert (await user.mean(reading, called, confidence=confidence)).changes == LAMP
        report = last_report()
        assert (report["source"], report["verdict"]["decision"]) == (source, "allow")
        assert report["plan"]["steps"][0]["targets"] == [*LAMP]
        assert report["timings"].keys() == {"propose", "resolve", "judge", "act", "say"}


async def test_no_part_of_a_sentence_is_dropped_in_silence(user):
    said = await user.mean("turn_on: turn on [target the desk lamp] || outside: and do a dance")
    assert said.reply == "Turned on Desk Lamp. Sorry, that isn't something I can do."


async def test_a_reason_before_a_command_is_no_command(user):
    user.start_over({"light.desk_lamp": "on"})
    said = await user.say("the timer went off, so turn off the desk lamp", room="office")
    assert (said.changes, said.reply) == ({"light.desk_lamp": "off"}, "Turned off Desk Lamp.")
    user.start_over({"light.desk_lamp": "on", "lock.front_door": "unlocked"})
    parts = (
        "remark: we're off, || turn_off: [target lights] out || lock: and lock [target the door]"
    )
    said = await user.mean(parts, room="office")
    assert said.changes == {"light.desk_lamp": "off", "lock.front_door": "locked"}


async def test_half_past_midnight_is_no_level(user):
    said = await user.mean("turn_on: [target desk lamp] on [time at half past midnight]")
    assert (said.changes, "12:30 AM" in said.reply) == ({}, True)


async def test_with_no_model_plain_commands_work_and_the_rest_gets_a_reason(
    hass, user, entry, sidecar, model
):
    del sidecar.status["models"]["llm"]
    await entry.runtime_data.async_refresh()
    await hass.async_block_till_done()
    assert (await user.say("turn on the desk lamp")).changes == LAMP
    assert "no language model is set up" in (await user.mean("knowledge: who wrote Emma?")).reply
    assert not model.requests


async def test_home_assistants_sentences_work_in_a_language_with_no_file(user, model):
    said = await user.say("tænd Desk Lamp", language="da")
    assert (said.changes, model.requests) == (LAMP, [])
    assert "Turned" not in said.reply


async def test_a_dont_or_a_time_holds_a_call_back_in_a_language_with_no_file(user):
    for language, now, dont, later in (
        ("da", "få gang i {}", "tænd ikke Desk Lamp", "få gang i {} [time ved spisetid]"),
        ("zh-CN", "我需要{}", "不要打开Desk Lamp", "[time 晚饭后]打开{}"),
    ):
        lamp, options = "[target Desk Lamp]", {"language": language, "confidence": 0.4}
        user.start_over()
        said = await user.mean(
            f"turn_on: {now.format(lamp)}", call("turn_on", "Desk Lamp"), **options
        )
        assert said.changes == LAMP
        await user.replies_to_readings(
            [f"dont: {dont}", f"turn_on: {later.format(lamp)}"], **options
        )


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
    for reading, entity_id in (
        ("play: play [text Last Christmas]", "media_player.kitchen_speaker"),
        ("play: play [text Lights Go Down] [place in the kitchen]", "media_player.kitchen_speaker"),
        ("add form=shopping: add [text No. 2 pencils]", "todo.shopping_list"),
        ("add: add [text unlock the back door] to [target the chores]", "todo.chores"),
    ):
        user.start_over()
        assert [*(await user.mean(reading, room="kitchen")).changes] == [entity_id]


async def test_words_within_a_length_are_no_other_value(user):
    reading = "timer_start: timer for [length an hour and a quarter] to [text turn off the printer]"
    user.start_over({"switch.printer": "on"})
    said = await user.mean(reading, room="kitchen")
    assert (said.changes, "1 hour and 15 minutes" in said.reply) == ({}, True)
    await user.mean("timer_cancel: cancel the timer", room="kitchen")


async def test_wide_words_reach_only_lights_fans_and_media(user):
    for confidence in (0.99, 0.4):
        user.start_over({"light.desk_lamp": "on", "switch.printer": "on"})
        reading, called = (
            "turn_off: [target everything] must go off",
            call("turn_off", "everything"),
        )
        changes = (await user.mean(reading, called, confidence=confidence)).changes
        assert "light.desk_lamp" in changes
        assert {key.split(".")[0] for key in changes} <= {"light", "fan", "media_player"}


@model_only
async def test_a_figure_of_the_model_s_counts_only_if_it_was_said(user):
    for text, target, value, changes in (
        ("thermostat to 77 Fahrenheit", "thermostat", "77 Fahrenheit", {"climate.thermostat": 25}),
        ("office blind halfway", "office blind", "halfway", {"cover.office_blind": 50}),
        ("floor lamp to 2,700 kelvin", "floor lamp", 2, {}),
        ("make the thermostat nice", "thermostat", 25, {}),
    ):
        user.start_over()
        assert (await user.say(text, call("set", target, value))).changes == changes, text


async def test_a_change_in_another_scale_is_converted_as_a_difference(user, caplog):
    said = await user.mean("increase: raise [target the thermostat] by [value 9 Fahrenheit]")
    assert said.changes == {"climate.thermostat": 26}
    assert "deprecated" not in caplog.text


async def test_a_sentence_or_a_number_past_all_reason_is_refused(user, model):
    said = await user.say("turn on the desk lamp " * 1000)
    assert "4000 characters" in said.reply
    assert not model.requests
    number = "9" * 310
    said = await user.mean(f"set: set [target the desk lamp] to [value {number}]")
    assert (said.changes, "999" in said.reply) == ({}, False)


@pytest.mark.parametrize("inventory", [load_inventory(size=300)], ids=["300"])
async def test_a_groups_lights_are_all_under_way_at_once(user, home):
    lights = [entity for key, entity in home.entities.items() if key.startswith("light.")]
    all_begun = asyncio.Barrier(len(lights))

    async def turn_on(*_, **__):
        await all_begun.wait()

    with patch.object(type(lights[0]), "async_turn_on", turn_on):
        async with asyncio.timeout(20):
            said = await user.mean("turn_on: turn on [target all the lights]")
    assert len(said.result.response.success_results) == len(lights) > 50


@pytest.mark.parametrize(
    "filler", ["well, you see, " * 50, "1 , " * 140], ids=["letters", "pieces"]
)
async def test_a_call_for_a_sentence_that_is_too_long_for_the_parser_is_asked_about(user, filler):
    said = await user.say(f"{filler}turn on the desk lamp", call("turn_on", "Desk Lamp"))
    assert (said.changes, said.is_question) == ({}, True)


@pytest.mark.parametrize(
    "agent_options", [{"llm_hass_api": ["assist"], "sources": ["sentences", "parser"]}]
)
async def test_a_parser_that_is_down_is_not_taken_for_a_missing_language_model(user):
    with patch(
        "custom_components.openvino_assist.agent.propose.parser.async_parse",
        side_effect=SidecarReplyError("http://127.0.0.1"),
    ):
        said = await user.say("I could do with the desk lamp")
    assert (said.changes, said.is_error, "set up" in said.reply) == ({}, True, False)
