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
from custom_components.openvino_assist.agent.foresight import Completeness
from custom_components.openvino_assist.assistant import async_create_assistant
from custom_components.openvino_assist.conversation import OpenVinoAgent
from custom_components.openvino_assist.utterance.waits import OPENING_WAIT, WAITS, WORDLESS_WAIT
from devkit.home import async_add_home

from .test_stt import listen

EARLY, USUAL, LATE = (
    WAITS[kind] for kind in (Completeness.WHOLE, Completeness.UNKNOWN, Completeness.UNFINISHED)
)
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


@pytest.fixture(autouse=True)
async def home(hass, tmp_path, monkeypatch, sidecar, config_entry):
    """A home with our assistant, as it is on a release that lets an engine find the end."""
    hass.config.config_dir = str(tmp_path)
    monkeypatch.setattr(our_stt, "ENGINES_MAY_END", True)
    sidecar.status["features"] = ["pauses", "parser"]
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


@pytest.mark.parametrize(
    ("text", "wait"),
    [
        ("Turn on the desk lamp.", EARLY),
        ("Turn on the", LATE),
        ("Turn on the desk lamp and...", LATE),
        ("Turn off the lights in the office.", EARLY),
        ("Turn off the lights.", USUAL),
        ("Turn off everything.", USUAL),
        ("Turn on the desk lamp...", USUAL),
        ("Tell me a story about a fox.", USUAL),
        ("Unlock the front door.", OPENING_WAIT),
        ("Open the garage door.", OPENING_WAIT),
        ("", WORDLESS_WAIT),
    ],
)
async def test_the_words_so_far_decide_how_long_a_pause_may_last(hass, ear, text, wait):
    ear.texts = [text]
    await run(hass, endless())
    assert ear.waits == [wait]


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


@pytest.mark.parametrize(("room", "wait"), [("Garage", OPENING_WAIT), ("Office", USUAL)])
async def test_an_opening_is_foreseen_in_the_room_of_the_satellites_entity(hass, ear, room, wait):
    area = ar.async_get(hass).async_get_area_by_name(room)
    er.async_get(hass).async_update_entity(SATELLITE, name="Speaker", area_id=area.id)
    ear.texts = ["Open the door in here."]
    await run(hass, endless())
    assert ear.waits == [wait]


async def test_a_fault_on_half_a_sentence_loses_no_words(hass, ear, monkeypatch, caplog):
    monkeypatch.setattr(OpenVinoAgent, "async_foresee", AsyncMock(side_effect=IndexError))
    ear.texts = ["Turn on the", "Turn on the desk lamp."]
    events = await run(hass, endless())
    assert events["stt-end"]["stt_output"]["text"] == "Turn on the desk lamp."
    assert "could not be read" in caplog.text


async def test_a_satellite_that_is_set_to_relaxed_is_never_ended_sooner(hass, ear, home):
    select = er.async_get(hass).async_get_or_create(
        "select",
        "test",
        "silence",
        device_id=home.device_ids["kitchen_satellite"],
        translation_key="vad_sensitivity",
    )
    hass.states.async_set(select.entity_id, "relaxed")
    ear.texts = ["Turn on the desk lamp."]
    await run(hass, endless())
    assert ear.waits == [1.25]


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


@pytest.mark.parametrize("older", ["sidecar", "Home Assistant"])
async def test_the_end_is_left_to_home_assistant_where_one_side_is_too_old(
    hass, sidecar, config_entry, monkeypatch, older
):
    if older == "sidecar":
        del sidecar.status["features"]
        await config_entry.runtime_data.async_refresh()
    else:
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
