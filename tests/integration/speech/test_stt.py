"""The speech-to-text entity."""

import asyncio

import pytest
from homeassistant.components import stt

from devkit.home import async_add_home, load_inventory

ENTITY = "stt.openvino_assist_speech_to_text"
AUDIO = [b"\1\0" * 160, b"\2\0" * 160]


async def chunks():
    for chunk in AUDIO:
        yield chunk


async def listen(hass, stream=None, language="en"):
    entity = stt.async_get_speech_to_text_entity(hass, ENTITY)
    metadata = stt.SpeechMetadata(language, "wav", "pcm", 16, 16000, 1)
    assert entity.check_metadata(metadata)
    return await entity.async_process_audio_stream(metadata, stream or chunks())


async def test_audio_is_sent_while_it_is_spoken(hass, entry, ear):
    async def speech():
        yield AUDIO[0]
        async with asyncio.timeout(30):
            while AUDIO[0] not in ear.received:
                await asyncio.sleep(0.01)
        yield AUDIO[1]

    result = await listen(hass, speech())
    assert result == stt.SpeechResult("Turn on the lamp.", stt.SpeechResultState.SUCCESS)
    assert ear.received[1:] == [*AUDIO, {"end": True}]


async def test_audio_that_breaks_off_is_never_ended(hass, entry, ear):
    async def speech():
        yield AUDIO[0]
        raise RuntimeError("The satellite is gone")

    with pytest.raises(RuntimeError, match="satellite"):
        await listen(hass, speech())
    assert {"end": True} not in ear.received


@pytest.mark.parametrize("closing", [[], [{"error": {"message": "Busy."}}], [{"words": 1}]])
async def test_a_failure_is_an_error_and_no_text(hass, entry, ear, closing):
    ear.closing = closing
    assert await listen(hass) == stt.SpeechResult(None, stt.SpeechResultState.ERROR)


@pytest.mark.parametrize("language", ["nb", "pt-BR", "zh-CN", "de-CH", "en-GB"])
async def test_the_codes_of_pipelines_are_taken(hass, entry, ear, language):
    await listen(hass, language=language)
    assert ear.received[0]["language"] == language


async def test_languages_stay_while_the_worker_restarts(hass, entry, sidecar):
    await listen(hass, language="de")
    sidecar.status["models"]["stt"] |= {"state": "recovering", "info": {}}
    await entry.runtime_data.async_refresh()
    assert (await listen(hass, language="de")).text


async def test_hints_hold_exposed_names_aliases_and_places(hass, entry, ear):
    await async_add_home(hass)
    await listen(hass)
    prompt = ear.received[0]["prompt"]
    for name in ("Desk Lamp", "reading light", "Office", "Lounge", "Upstairs", "timer"):
        assert name in prompt
    assert "Freezer" not in prompt


async def test_hints_for_a_large_home_stay_short(hass, entry, ear):
    await async_add_home(hass, load_inventory(size=300))
    await listen(hass)
    assert "Desk Lamp" in ear.received[0]["prompt"]
    assert len(ear.received[0]["prompt"]) < 3000


async def test_command_words_follow_the_language(hass, entry, ear):
    await listen(hass, language="de")
    assert "Helligkeit" in ear.received[0]["prompt"]
