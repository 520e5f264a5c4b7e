"""What the integration relies on, asked of each sidecar in the same words."""

import asyncio
import json

import pytest
from homeassistant.components import conversation, stt, tts
from homeassistant.const import CONF_TOKEN, CONF_URL, Platform
from homeassistant.core import Context
from pytest_homeassistant_custom_component.components.diagnostics import (
    get_diagnostics_for_config_entry,
)

from custom_components.openvino_assist.client.connection import SidecarClient
from custom_components.openvino_assist.client.errors import SidecarAuthError, SidecarRefusal
from custom_components.openvino_assist.client.parser import Mark, async_parse, async_rank
from custom_components.openvino_assist.client.speech import transcribe
from custom_components.openvino_assist.client.status import Role
from devkit.instance.voice import recording

from ..fake_sidecar import LISTING

PREFIX = {"messages": [{"role": "system", "content": "Be brief."}]}
QUESTION = {"role": "user", "content": "What is the capital of France?"}
# Which keys these have depends on the machine and on what has happened.
OPEN = ("sensors", "changes")
# aiohttp arms its heartbeat again when the answer to its closing frame arrives.
SOCKET = pytest.mark.parametrize("expected_lingering_timers", [True], ids=["socket"])
REAL = pytest.mark.parametrize("server", ["today", "release"], indirect=True)


def only(platform):
    return pytest.mark.parametrize("platforms", [[platform]], ids=[platform])


def assert_covers(real, fake, path=""):
    """Every field that the stand-in gives is one that the real sidecar gives, of the same type."""
    if fake is None or real is None:
        return
    numbers = {type(real), type(fake)} <= {int, float}
    assert numbers or type(real) is type(fake), path
    if isinstance(fake, dict) and not path.endswith(OPEN):
        assert fake.keys() - real.keys() == set(), path
        for key in fake:
            assert_covers(real[key], fake[key], f"{path}.{key}")
    elif isinstance(fake, list):
        for real_item, fake_item in zip(real, fake, strict=False):
            assert_covers(real_item, fake_item, path)


@REAL
@pytest.mark.parametrize(
    "call",
    [
        ("GET", "/api/status"),
        ("GET", "/api/models"),
        ("GET", "/api/audio/voices"),
        ("PUT", "/api/prefixes/contract", PREFIX | {"dry_run": True}),
    ],
    ids=lambda call: call[1],
)
async def test_the_stand_in_invents_no_field(hass, client, sidecar, call):
    if Role.PARSER not in (await client.status()).offered_roles:
        del sidecar.status["models"]["parser"]
        choices = {role: LISTING["choices"][role] for role in ("llm", "stt")}
        sidecar.reply("GET", "/api/models", LISTING | {"choices": choices})
    stand_in = SidecarClient.of(hass, {CONF_URL: sidecar.url, CONF_TOKEN: sidecar.token})
    assert_covers(await client.request(*call), await stand_in.request(*call))


async def test_a_wrong_token_and_a_missing_route_are_told_apart(hass, server, client):
    with pytest.raises(SidecarAuthError):
        await SidecarClient.of(hass, {CONF_URL: server.url, CONF_TOKEN: "wrong"}).status()
    with pytest.raises(SidecarRefusal) as refusal:
        await client.request("GET", "/api/nothing")
    assert refusal.value.code == "not_found"


@pytest.mark.parametrize("server", ["today"], indirect=True)
async def test_a_command_is_parsed_and_notes_are_ranked(client):
    parse = await async_parse(client, "Turn on the lamp.", "", [Mark(12, 16, "light")])
    key, soup = await async_rank(client, "Where is the key?", ["Key: in the shed", "Make soup"])

    assert [request.intent for request in parse.requests] == ["turn_on"]
    assert key > soup


async def test_a_reply_comes_as_events_with_a_reason_and_an_end(client):
    body = {"model": "any", "stream": True, "messages": [QUESTION], "max_tokens": 40}
    async with client.stream("POST", "/v1/chat/completions", json=body) as response:
        *events, end = (await response.text()).removeprefix("data: ").split("\n\ndata: ")

    choices = [json.loads(event)["choices"][0] for event in events]
    assert "Paris" in "".join(choice["delta"].get("content") or "" for choice in choices)
    assert (choices[-1]["finish_reason"], end.strip()) == ("stop", "[DONE]")


@only(Platform.SENSOR)
async def test_the_models_show_as_ready_and_in_the_diagnostics(hass, hass_client, entry):
    for model in ("language_model", "speech_recognition", "voice"):
        assert hass.states.get(f"sensor.openvino_assist_{model}_state").state == "ready"
    assert (await get_diagnostics_for_config_entry(hass, hass_client, entry))["reachable"]


@SOCKET
@only(Platform.STT)
async def test_speech_is_recognised(hass, entry):
    rate, pcm = recording("turn on the kitchen light")

    async def chunks():
        for start in range(0, len(pcm), 3200):
            yield pcm[start : start + 3200]

    entity = stt.async_get_speech_to_text_entity(hass, "stt.openvino_assist_speech_to_text")
    metadata = stt.SpeechMetadata("en", "wav", "pcm", 16, rate, 1)
    result = await entity.async_process_audio_stream(metadata, chunks())
    assert "kitchen light" in result.text.lower()


@REAL
@SOCKET
async def test_a_pause_ends_the_stream(client):
    rate, pcm = recording("turn on the kitchen light")
    heard = []

    async def chunks():
        yield pcm + bytes(4 * rate)
        await asyncio.Event().wait()

    async def at_pause(text):
        heard.append(text)
        return 0.5

    text = await transcribe(client, chunks(), "en", "", at_pause)
    assert "kitchen light" in text.lower()
    assert heard[-1:] == [text]


@SOCKET
@only(Platform.TTS)
async def test_a_reply_is_spoken(hass, entry):
    async def text():
        yield "The light is on."

    entity = hass.data[tts.DATA_COMPONENT].get_entity("tts.openvino_assist_text_to_speech")
    reply = await entity.async_stream_tts_audio(tts.TTSAudioRequest("en-US", {}, text()))
    audio = b"".join([chunk async for chunk in reply.data_gen])
    assert (audio[:4], len(audio) > 20_000) == (b"RIFF", True)


@only(Platform.SENSOR)
async def test_the_options_form_is_taken_as_it_is_offered(hass, entry):
    flows = hass.config_entries.options
    step = await flows.async_init(entry.entry_id)
    step = await flows.async_configure(step["flow_id"], {"next_step_id": "stt"})
    offered = {
        str(key): (key.description or {}).get("suggested_value")
        for key in step["data_schema"].schema
    }
    step = await flows.async_configure(step["flow_id"], offered | {"advanced": {}})
    while step["type"] == "progress":
        await asyncio.sleep(0.05)
        step = await flows.async_configure(step["flow_id"])
    assert step.get("reason") == "changed", step


@REAL
@only(Platform.CONVERSATION)
async def test_the_agents_prefix_and_turn_are_accepted(hass, client, config_entry):
    hass.states.async_set("light.desk_lamp", "off")
    await hass.config_entries.async_setup(config_entry.entry_id)
    await hass.async_block_till_done()
    agent = "conversation.openvino_conversation"
    while not (await client.status()).cache.warm:
        await asyncio.sleep(0.2)

    said = await conversation.async_converse(
        hass, QUESTION["content"], None, Context(), "en", agent
    )

    assert said.response.error_code != "unknown", said.response.speech
    status = await client.status()
    assert {prefix["name"] for prefix in status.cache.prefixes} & config_entry.subentries.keys()
    assert status.models["llm"].metrics["cache_reuse"] > 50
