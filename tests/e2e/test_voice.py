import re
from difflib import SequenceMatcher

import pytest
from aiohttp import ClientSession, FormData

from devkit.instance.assistant import add_assistant
from devkit.instance.voice import speak

COMMANDS = (
    ("Turn on the kitchen light.", "light.kitchen_light", "on"),
    ("Turn on the desk lamp.", "light.desk_lamp", "on"),
    ("Turn off the kitchen light.", "light.kitchen_light", "off"),
)
# What any custom integration, and the way these tests start Home Assistant, put in the log.
EXPECTED_WARNINGS = re.compile("We found a custom integration|Skipping pip|libturbojpeg")


def likeness(*texts):
    """Compare letters: the voice varies from run to run, and Whisper may drop an ending."""
    return SequenceMatcher(None, *(re.sub(r"\W", "", text.lower()) for text in texts)).ratio()


async def transcribe(sidecar, audio):
    form = FormData({"model": "whisper-1"})
    form.add_field("file", audio, filename="reply.mp3")
    async with ClientSession(headers={"Authorization": f"Bearer {sidecar.token}"}) as session:
        response = await session.post(f"{sidecar.url}/v1/audio/transcriptions", data=form)
        return (await response.json())["text"]


@pytest.mark.parametrize("release", ["oldest", "newest"])
async def test_speech_moves_a_light_and_is_answered_with_a_clean_log(client, instance, sidecar):
    await add_assistant(client, sidecar)

    for sentence, light, state in COMMANDS:
        assert (await client.states())[light]["state"] != state
        turn = await speak(client, sentence, "Kitchen Satellite", None)
        assert (await client.states())[light]["state"] == state, (turn.transcript, turn.reply)
        assert f"Turned {state}" in turn.reply
        heard = await transcribe(sidecar, turn.audio)
        assert likeness(heard, turn.reply) > 0.7
        assert state in heard.lower().split()

    turn = await speak(client, "I need the printer running.", "Office Satellite", None)
    assert (await client.states())["switch.printer"]["state"] == "on", turn
    assert await client.command("simulated_home/source") == "parser"

    # Knowledge is the language model's, whose prompt is warm.
    assert (await speak(client, "Why is the sky blue?", "Office Satellite", None)).audio
    assert sidecar.request("GET", "/api/status")["models"]["llm"]["metrics"]["cache_reuse"] > 50

    (entry,) = await client.command("config_entries/get", domain="openvino_assist")
    await client.rest(f"/api/config/config_entries/entry/{entry['entry_id']}/reload", {})
    await client.wait_for_state("sensor.openvino_assist_language_model_state", "ready")
    await client.session.delete(f"/api/config/config_entries/entry/{entry['entry_id']}")
    assert sidecar.request("GET", "/api/status")["cache"]["prefixes"] == []
    warnings = re.findall(r".* (?:WARNING|ERROR|CRITICAL) .*", instance.log.read_text())
    assert [line for line in warnings if not EXPECTED_WARNINGS.search(line)] == []
