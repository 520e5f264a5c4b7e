"""The end of an utterance, and what is got ready before it, in a real Assist pipeline."""

import asyncio
from unittest.mock import AsyncMock

import pytest
from aiohttp import WSMsgType, web
from homeassistant.components import assist_pipeline, stt, tts
from homeassistant.const import Platform
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from custom_components.openvino_assist import stt as our_stt
from custom_components.openvino_assist.assistants.pipelines import async_create_assistant
from custom_components.openvino_assist.conversation import OpenVinoAgent
from devkit.home import async_add_home

from ..agent.scripted import ScriptedModel, ScriptedParser, parse_of
from ..helpers import pass_time
from .test_stt import listen

OPENING_WAIT = 1.2
STORY = "chat: Tell me a story about a fox."
SECOND = bytes(32000)
RELAY = "switch.printer"
SATELLITE = "assist_satellite.kitchen_satellite"


class PausingEar:
    """Reports a pause after each text. The last ends the stream, if it is given a wait."""

    def __init__(self):
        self.texts, self.waits, self.options, self.seconds = [], [], None, 0

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.options = await socket.receive_json()
        for pause, text in enumerate(self.texts if self.options.get("pauses") else ()):
            await socket.send_json({"pause": pause, "text": text})
        async for message in socket:
            if message.type is WSMsgType.BINARY:
                self.seconds += len(message.data) / len(SECOND)
                continue
            if "wait" in message.json():
                assert message.json()["pause"] == len(self.waits)
                self.waits.append(message.json()["wait"])
            if "end" in message.json() or 0 < len(self.waits) == len(self.texts):
                await socket.send_json({"text": self.texts[-1] if self.texts else ""})
                await socket.close()
        return socket


@pytest.fixture
def ear():
    return PausingEar()


@pytest.fixture
def platforms():
    return [Platform.CONVERSATION, Platform.STT, Platform.TTS]


@pytest.fixture
def parser(sidecar, real_parser):
    return ScriptedParser(sidecar, real_parser)


@pytest.fixture
def model(sidecar):
    return ScriptedModel(sidecar)


@pytest.fixture
def say(hass, ear, parser):
    """Speak words that the parser reads in a given way, and return the run's events."""

    async def speak(reading, end="stt", conversation_id=None, **fields):
        text, parse = parse_of(reading if ": " in reading else f"chat: {reading}")
        parser.readings[text], ear.texts, ear.waits = parse | fields, [text], []
        return await run(hass, endless(), end, conversation_id)

    return speak


@pytest.fixture(autouse=True)
async def home(hass, tmp_path, monkeypatch, sidecar, config_entry, parser, model):
    """A home with our assistant, as it is on a release that lets an engine find the end."""
    hass.config.config_dir = str(tmp_path)
    monkeypatch.setattr(our_stt, "ENGINES_MAY_END", True)
    home = await async_add_home(hass)
    assert await async_setup_component(hass, "assist_pipeline", {})
    assert await hass.config_entries.async_setup(config_entry.entry_id)
    await hass.async_block_till_done()
    assert await async_create_assistant(hass, config_entry)
    return home


async def endless():
    yield SECOND
    await asyncio.Event().wait()


async def until(condition):
    yield SECOND
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


async def run(hass, audio, end="stt", conversation_id=None):
    events = {}
    await assist_pipeline.async_pipeline_from_audio_stream(
        hass,
        context=Context(),
        event_callback=lambda event: events.update({event.type: event.data}),
        stt_metadata=stt.SpeechMetadata("", "wav", "pcm", 16, 16000, 1),
        stt_stream=audio,
        conversation_id=conversation_id,
        satellite_id=SATELLITE,
        device_id=er.async_get(hass).async_get(SATELLITE).device_id,
        tts_audio_output={"preferred_format": "wav"},
        end_stage=assist_pipeline.PipelineStage(end),
    )
    return events


def set_detection(hass, home, setting):
    select = er.async_get(hass).async_get_or_create(
        "select",
        "test",
        "silence",
        device_id=home.device_ids["kitchen_satellite"],
        translation_key="vad_sensitivity",
    )
    hass.states.async_set(select.entity_id, setting)


@pytest.mark.parametrize(("column", "setting"), enumerate(["aggressive", "default", "relaxed"]))
async def test_the_words_and_the_satellites_setting_decide_how_long_a_pause_may_last(
    hass, home, ear, say, column, setting
):
    set_detection(hass, home, setting)
    for reading, fields, waits in (
        ("Turn on the desk lamp.", {}, (0.25, 0.7, 1.25)),
        ("turn_on: I could do with [target the desk lamp].", {}, (0.25, 0.7, 1.25)),
        (STORY, {}, (0.25, 0.7, 1.25)),
        ("Turn on the printer.", {}, (0.25, 0.85, 1.25)),
        ("Set a timer for 1 hour.", {}, (0.25, 0.85, 1.25)),
        ("turn_on: Turn on [target the aquarium].", {}, (0.7, 0.9, 1.25)),
        ("turn_on: The [target desk lamp] thing.", {"confidence": 0.4}, (0.7, 0.9, 1.25)),
        ("Unlock the front door.", {}, (1.2, 1.2, 1.25)),
        ("open: Let the car in by [target the garage door].", {}, (1.2, 1.2, 1.25)),
        ("turn_on: Turn on the", {"finished": 0.1}, (1.6, 1.6, 1.6)),
        ("Turn on the desk lamp...", {}, (1.6, 1.6, 1.6)),
    ):
        await say(reading, **fields)
        assert ear.waits == [waits[column]], reading


async def test_a_setting_that_is_unavailable_counts_as_the_default(hass, home, ear, say):
    set_detection(hass, home, "unavailable")
    await say("Turn on the desk lamp.")
    assert ear.waits == [0.7]


@pytest.mark.parametrize(("text", "wait"), [("Turn on the", 1.6), ("", 6)])
async def test_the_real_parser_waits_for_more_of_half_a_sentence(
    hass, ear, real_parser, text, wait
):
    await asyncio.to_thread(real_parser)  # Its start would outlast a parse's timeout.
    ear.texts = [text]
    await run(hass, endless())
    assert ear.waits == [wait]


async def test_a_no_ends_early_only_while_a_question_is_open(ear, say):
    asked = await say("unlock: Let her in by [target the front door].", "intent")
    conversation_id = asked["intent-end"]["intent_output"]["conversation_id"]
    for wait in (0.25, 0.7):
        await say("call_off: No.", "intent", conversation_id)
        assert ear.waits == [wait]


async def test_a_bare_stop_ends_early_only_while_something_rings(hass, ear, say):
    await say("stop: Stop.")
    assert ear.waits == [0.7]
    await say("alarm_set: Wake me [time in one minute].", "intent")
    await pass_time(hass, 61)
    await say("stop: Stop.")
    assert ear.waits == [0.25]
    await say("stop: Stop [target the television].")
    assert ear.waits[0] >= 0.7


async def test_the_words_are_parsed_in_the_pause_and_only_then(hass, sidecar, say):
    await say("turn_on: I could do with [target the desk lamp].", "intent")
    assert hass.states.is_state("light.desk_lamp", "on")
    assert len(sidecar.bodies("POST", "/api/parse")) == 1


async def test_an_answer_that_was_begun_in_the_pause_is_spoken_once(model, say):
    model.will_reply(["Once there was a fox. ", "It ran."])
    output = (await say(STORY, "intent"))["intent-end"]["intent_output"]
    assert output["response"]["speech"]["plain"]["speech"] == "Once there was a fox. It ran."
    assert len(model.requests) == 1


async def test_only_the_words_at_the_last_pause_are_acted_on(hass, ear):
    await hass.services.async_call("light", "turn_off", {"entity_id": "all"}, True)
    ear.texts = ["Turn on the lights.", "Turn on the lights in the office."]
    await run(hass, endless(), "intent")
    assert hass.states.is_state("light.office_light", "on")
    assert hass.states.is_state("light.kitchen_light", "off")


@pytest.mark.parametrize("agent_options", [{"llm_hass_api": ["assist"], "ask_first": [RELAY]}])
async def test_a_yes_to_something_that_is_asked_first_is_not_ended_early(hass, ear):
    ear.texts = ["Turn on the printer."]
    asked = (await run(hass, endless(), "intent"))["intent-end"]["intent_output"]
    ear.texts, ear.waits = ["Yes."], []
    await run(hass, endless(), "intent", asked["conversation_id"])
    assert ear.waits == [OPENING_WAIT]
    assert hass.states.is_state(RELAY, "on")


@pytest.mark.parametrize(("room", "wait"), [("Garage", OPENING_WAIT), ("Office", 0.9)])
async def test_an_opening_is_foreseen_in_the_satellites_room(hass, ear, say, room, wait):
    area = ar.async_get(hass).async_get_area_by_name(room)
    er.async_get(hass).async_update_entity(SATELLITE, name="Speaker", area_id=area.id)
    await say("open: Open [target the door in here].")
    assert ear.waits == [wait]


async def test_a_fault_on_half_a_sentence_loses_no_words(hass, ear, monkeypatch, caplog):
    monkeypatch.setattr(OpenVinoAgent, "async_foresee", AsyncMock(side_effect=IndexError))
    ear.texts = ["Turn on the", "Turn on the desk lamp."]
    events = await run(hass, endless())
    assert events["stt-end"]["stt_output"]["text"] == "Turn on the desk lamp."
    assert "could not be read" in caplog.text


async def test_a_debug_store_of_another_shape_loses_no_words(hass, ear, monkeypatch, caplog):
    monkeypatch.setattr(assist_pipeline, "async_setup_pipeline_store", AsyncMock(return_value=None))
    ear.texts = ["Turn on the desk lamp."]
    await run(hass, endless(), "intent")
    assert ear.waits == [OPENING_WAIT]
    assert hass.states.is_state("light.desk_lamp", "on")
    assert "could not be read" in caplog.text


async def test_another_agent_gets_the_wait_of_an_opening(hass, ear):
    await assist_pipeline.async_update_pipeline(
        hass,
        assist_pipeline.async_get_pipeline(hass),
        conversation_engine="conversation.home_assistant",
        conversation_language="en",
    )
    ear.texts = ["Turn on the desk lamp."]
    await run(hass, endless())
    assert ear.waits == [OPENING_WAIT]


async def test_a_stream_without_a_pause_ends_at_home_assistants_limit(hass, ear):
    async def noise():
        while True:
            yield SECOND

    events = await run(hass, noise())
    assert events["error"]["code"] == "stt-no-text-recognized"
    assert ear.seconds == pytest.approx(15)


async def test_an_upload_is_heard_to_its_end(hass, ear):
    ear.texts = ["Turn on the desk lamp."]
    await listen(hass)
    assert "pauses" not in ear.options


async def test_the_option_leaves_the_end_to_home_assistant(hass, ear, mouth, config_entry):
    flows = hass.config_entries.options
    menu = await flows.async_init(config_entry.entry_id)
    await flows.async_configure(menu["flow_id"], {"next_step_id": "listening"})
    await flows.async_configure(menu["flow_id"], {"end_utterances": False})
    await hass.async_block_till_done()

    ear.texts = ["Turn on the desk lamp."]
    events = await run(hass, until(lambda: mouth.received), "tts")
    assert events["stt-start"]["audio_processing"]["requires_external_vad"]
    assert ear.waits == []


async def test_the_end_is_left_to_a_home_assistant_that_is_too_old(hass, monkeypatch):
    monkeypatch.setattr(our_stt, "ENGINES_MAY_END", False)
    events = await run(hass, until(lambda: True))
    assert events["stt-start"]["audio_processing"]["requires_external_vad"]


async def test_the_confirmation_is_synthesised_in_the_pause_and_only_then(
    hass, ear, mouth, monkeypatch
):
    def is_synthesised():
        assert hass.states.is_state("light.desk_lamp", "off")
        return {"end": True} in mouth.received

    monkeypatch.setattr(our_stt, "ENGINES_MAY_END", False)
    await hass.services.async_call("light", "turn_off", {"entity_id": "light.desk_lamp"}, True)
    ear.texts = ["Turn on the desk lamp."]
    events = await run(hass, until(is_synthesised), "tts")

    reply = tts.async_get_stream(hass, events["tts-end"]["tts_output"]["token"])
    assert b"\1\0" * 50 in b"".join([chunk async for chunk in reply.async_stream_result()])
    assert [message["text"] for message in mouth.received if "text" in message] == [
        events["tts-start"]["tts_input"]
    ]
