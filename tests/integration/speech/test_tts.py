"""The text-to-speech entity."""

import struct

import pytest
from homeassistant.components import tts
from homeassistant.components.tts.helper import get_engine_instance
from homeassistant.exceptions import HomeAssistantError

from ..fake_sidecar import refusal
from ..helpers import pass_time
from .conftest import voice

ENTITY = "tts.openvino_assist_text_to_speech"


async def speak(hass, *fragments, language=None, **options):
    async def text():
        for fragment in fragments:
            yield fragment

    stream = tts.async_create_stream(hass, ENTITY, language, options | {"preferred_format": "wav"})
    stream.async_set_message_stream(text())
    return b"".join([chunk async for chunk in stream.async_stream_result()])


async def speak_cached(hass, text, **options):
    """Speak a whole message, as a short reply is."""
    options |= {"preferred_format": "wav"}
    media_id = tts.generate_media_source_id(hass, text, ENTITY, "en-US", options)
    return await tts.async_get_media_source_audio(hass, media_id)


def voices_asked_for(mouth):
    return [message.get("voice") for message in mouth.received if "language" in message]


@pytest.fixture(autouse=True)
def cache_folder(hass, tmp_path):
    hass.config.config_dir = str(tmp_path)


def voice_ids(hass, language):
    voices = get_engine_instance(hass, ENTITY).async_get_supported_voices(language)
    return [voice.voice_id for voice in voices]


async def test_text_goes_out_in_fragments_and_comes_back_as_wav(hass, entry, mouth):
    audio = await speak(hass, "Hel", "lo.", voice="en_GB-vctk-medium", speaker=7, speed=1.2)
    assert mouth.received == [
        {"language": "en-US", "voice": "en_GB-vctk-medium", "speaker": 7, "speed": 1.2},
        {"text": "Hel"},
        {"text": "lo."},
        {"end": True},
    ]
    assert struct.unpack_from("<4s20xI", audio) == (b"RIFF", 22050)
    assert audio[44:] == b"\1\0" * 50 + b"\2\0" * 50


@pytest.mark.parametrize(("home", "spoken"), [("de", "de"), ("nb", "n"), ("ja", "en-US")])
async def test_the_default_follows_the_language_of_the_home(hass, entry, mouth, home, spoken):
    hass.config.language = home
    await speak(hass, "Hallo.")
    assert mouth.received[0]["language"].startswith(spoken)


async def test_the_picker_lists_voices_and_speakers_by_language(hass, entry):
    german = "de_DE-thorsten_emotional-medium"
    assert voice_ids(hass, "de") == [german, f"{german}:amused", f"{german}:sleepy"]
    assert voice_ids(hass, "en") == ["en_US-ljspeech-medium", "en_GB-vctk-medium"]
    assert voice_ids(hass, "nb") == ["no_NO-talesyntese-medium"]


async def test_the_picker_follows_a_change_of_the_default_voice(hass, entry, sidecar):
    sidecar.reply("GET", "/api/audio/voices", {"voices": [voice("en_US-john-medium")]})
    sidecar.status["models"]["tts"]["name"] = "en_US-john-medium"
    await entry.runtime_data.async_refresh()
    await hass.async_block_till_done(wait_background_tasks=True)
    assert voice_ids(hass, "en") == ["en_US-john-medium"]


@pytest.mark.parametrize("status", [200, 503])
async def test_it_speaks_without_a_list_of_voices(hass, config_entry, sidecar, status):
    async def no_list(request):
        return refusal(status, "broken", "No list.")

    sidecar.route("GET", "/api/audio/voices", no_list)
    assert await hass.config_entries.async_setup(config_entry.entry_id)
    await hass.async_block_till_done()
    assert await speak(hass, "Hello.")


async def test_a_refusal_reaches_the_caller(hass, entry, mouth):
    mouth.opening = [{"error": {"message": "voice: there is none", "code": "invalid_request"}}]
    with pytest.raises(HomeAssistantError, match="there is none"):
        await speak(hass, "Hello.")


async def test_audio_that_is_cut_off_is_an_error(hass, entry, mouth):
    mouth.closing.pop()
    with pytest.raises(HomeAssistantError):
        await speak(hass, "Hello.")


async def test_a_new_default_voice_is_not_answered_from_the_cache(hass, entry, sidecar, mouth):
    await speak_cached(hass, "Hello.")
    await speak_cached(hass, "Hello.")
    assert len(voices_asked_for(mouth)) == 1

    sidecar.status["models"]["tts"]["name"] = "en_US-john-medium"
    await pass_time(hass)
    await speak_cached(hass, "Hello.")
    assert len(voices_asked_for(mouth)) == 2


async def test_the_last_good_voice_speaks_for_a_missing_one(hass, entry, mouth, issue_registry):
    good, missing = "en_GB-vctk-medium", "en_US-amy-low"
    mouth.missing_voices = {missing}
    await speak(hass, "Hello.", voice=good)
    await hass.config_entries.async_reload(entry.entry_id)
    assert await speak(hass, "Good", "bye.", voice=missing)
    assert voices_asked_for(mouth) == [good, missing, good]
    assert mouth.received[-3:] == [{"text": "Good"}, {"text": "bye."}, {"end": True}]
    (issue,) = issue_registry.issues.values()
    assert issue.translation_key == "missing_voice"
    assert issue.translation_placeholders["voice"] == missing


async def test_the_default_voice_speaks_for_a_good_one_that_is_gone(hass, entry, mouth):
    lost = "en_GB-vctk-medium"
    await speak(hass, "Hello.", voice=lost)
    mouth.missing_voices = {lost}
    assert await speak(hass, "Goodbye.", voice=lost)
    assert voices_asked_for(mouth) == [lost, lost, "en_US-ljspeech-medium"]


async def test_a_voice_that_arrives_later_is_heard(hass, entry, mouth, issue_registry):
    late = "en_US-amy-low"
    mouth.missing_voices = {late}
    await speak_cached(hass, "Hello.", voice=late)
    mouth.missing_voices = set()
    await speak_cached(hass, "Hello.", voice=late)
    assert voices_asked_for(mouth) == [late, "en_US-ljspeech-medium", late]
    assert not issue_registry.issues


async def test_the_picker_is_sorted_after_the_default(hass, config_entry, sidecar):
    ids = ["en_US-ljspeech-medium", "en_US-ryan-low", "en_GB-alan-low", "en_US-amy-low"]
    sidecar.reply("GET", "/api/audio/voices", {"voices": [voice(each) for each in ids]})
    await hass.config_entries.async_setup(config_entry.entry_id)
    assert voice_ids(hass, "en-US") == [ids[0], ids[3], ids[1], ids[2]]
