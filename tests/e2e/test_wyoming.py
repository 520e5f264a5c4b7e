import pytest

from devkit.instance.voice import speak

from .test_voice import likeness, transcribe


@pytest.mark.parametrize("release", ["oldest", "newest"])
async def test_the_wyoming_integration_hears_and_speaks_through_us(client, sidecar, wyoming_port):
    sidecar.wait()
    step = await client.run_flow("wyoming", {"host": "127.0.0.1", "port": wyoming_port})
    assert (step["type"], step["title"]) == ("create_entry", "OpenVINO Assist")
    pipeline = await client.command("assist_pipeline/pipeline/get")
    pipeline |= {
        "pipeline_id": pipeline.pop("id"),
        "stt_engine": "stt.openvino_assist",
        "stt_language": "en",
        "tts_engine": "tts.openvino_assist",
        "tts_language": "en_US",
        "tts_voice": "en_US-ljspeech-medium",
    }
    await client.command("assist_pipeline/pipeline/update", **pipeline)
    assert (await client.states())["light.desk_lamp"]["state"] == "off"

    # For a thing in the room of the satellite, Home Assistant would only chime.
    turn = await speak(client, "Turn on the desk lamp.", "Kitchen Satellite", None)

    assert (await client.states())["light.desk_lamp"]["state"] == "on", turn.transcript
    assert likeness(await transcribe(sidecar, turn.audio), turn.reply) > 0.7
