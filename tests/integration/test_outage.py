"""The sidecar stops in the middle of a turn, and returns."""

import asyncio
import json

import pytest
from aiohttp import web
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import chat_session
from pytest_homeassistant_custom_component.common import async_capture_events

from devkit.home import async_add_home

from .helpers import pass_time

AGENT = "conversation.openvino_conversation"
VOICE = (AGENT, "stt.openvino_assist_speech_to_text", "tts.openvino_assist_text_to_speech")
CALL = {
    "index": 0,
    "id": "call_1",
    "type": "function",
    "function": {"name": "turn_on", "arguments": '{"target": "Kitchen Light"}'},
}


def event(delta, finish_reason=None):
    chunk = {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}
    return f"data: {json.dumps(chunk)}\n\n".encode()


@pytest.fixture
async def sidecar(sidecar, hass):
    await async_add_home(hass)
    sidecar.reply("PUT", "/api/prefixes/*", {"tokens": 900, "budget": 6000, "warm": True})
    return sidecar


async def test_the_turn_fails_plainly_and_the_next_one_acts_once(hass, sidecar, entry):
    coordinator, half_sent = entry.runtime_data, asyncio.Event()
    calls = async_capture_events(hass, "call_service")

    async def answer(request):
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        await response.write(event({"tool_calls": [CALL]}))
        if not half_sent.is_set():
            half_sent.set()
            await asyncio.Event().wait()
        await response.write(event({}, "tool_calls") + b"data: [DONE]\n\n")
        return response

    def ask(conversation_id=None):
        return conversation.async_converse(
            hass, "I could do with the kitchen light", conversation_id, Context(), agent_id=AGENT
        )

    def unavailable():
        return [hass.states.get(entity_id).state == "unavailable" for entity_id in VOICE]

    sidecar.route("POST", "/v1/chat/completions", answer)
    turn = asyncio.create_task(ask())
    await half_sent.wait()
    await sidecar.stop()
    result = await turn
    assert result.response.error_code
    assert "can't reach" in result.response.speech["plain"]["speech"]
    await pass_time(hass)
    assert unavailable() == [False, True, True]

    await sidecar.start()
    await pass_time(hass)
    assert not any(unavailable())
    assert entry.runtime_data is coordinator
    assert calls == []

    assert not (await ask(result.conversation_id)).response.error_code
    assert [call.data["service"] for call in calls if call.data["domain"] == "light"] == ["turn_on"]


async def test_assist_answers_after_a_start_without_the_sidecar(hass, sidecar, config_entry):
    await sidecar.stop()
    await hass.config_entries.async_setup(config_entry.entry_id)
    assert hass.states.get(AGENT).state != "unavailable"
    result = await conversation.async_converse(hass, "why?", None, Context(), agent_id=AGENT)
    assert result.response.speech["plain"]["speech"]
    await conversation.async_converse(hass, "desk lamp on", None, Context(), agent_id=AGENT)
    assert hass.states.get("light.desk_lamp").state == "on"


async def test_an_error_is_not_streamed_as_well_since_assist_would_show_both(hass, sidecar, entry):
    await sidecar.stop()
    deltas = []
    with (
        chat_session.async_get_chat_session(hass) as session,
        conversation.async_get_chat_log(
            hass, session, chat_log_delta_listener=lambda log, delta: deltas.append(delta)
        ),
    ):
        result = await conversation.async_converse(
            hass, "why is the sky blue?", session.conversation_id, Context(), agent_id=AGENT
        )
    assert result.response.error_code
    assert "can't reach" in result.response.speech["plain"]["speech"]
    assert not [delta for delta in deltas if delta.get("content")]
