"""POST /v1/audio/transcriptions, through OpenAI's own client and a real Whisper."""

import re

import aiohttp
import numpy as np
import openai
import pytest

from .audio import RATE, convert, hear, pcm_of, samples, say, silence, wav, words

COMMAND = "turn on the kitchen light"
NAMES = "Desk Lamp. Kitchen Light. Front Door. Pause. Stop. Next track."
TIME = np.arange(3 * RATE) / RATE
HISS = np.random.default_rng(0).normal(0, 0.1, len(TIME))


@pytest.mark.parametrize(
    "options",
    [
        "-ar 44100 -ac 2 -f wav",
        "-ar 48000 -c:a pcm_s24le -f wav",
        "-ar 48000 -ac 6 -c:a pcm_f32le -f wav",
        "-ar 8000 -c:a pcm_mulaw -f wav",
        "-ar 44100 -f mp3",
        "-c:a libvorbis -f ogg",
        "-c:a libopus -f webm",
        "-f flac",
        "-movflags empty_moov -f ipod",
    ],
)
def test_every_format_gives_the_same_words(client, command, options):
    assert hear(client, convert(wav(command), options)) == COMMAND


@pytest.mark.parametrize("length", [b"\0\0\0\0", b"\xff\xff\xff\xff"])
def test_a_wav_of_unknown_length_is_heard(client, command, length):
    file = bytearray(wav(command))
    file[4:8] = file[40:44] = length
    assert hear(client, bytes(file)) == COMMAND


def test_a_title_in_a_windows_encoding_does_no_harm(client, command):
    file = convert(wav(command), "-metadata title=Kuche -f wav").replace(b"Kuche", b"K\xfcche")
    assert hear(client, file) == COMMAND


def test_a_recording_that_was_cut_off_keeps_its_words(client, command):
    file = convert(wav(command + pcm_of(HISS / 50)), "-f flac")
    assert hear(client, file[:-1001]) == COMMAND


def test_forty_seconds_lose_no_word_and_have_times(client):
    colours = ["red", "green", "yellow", "purple", "orange", "black", "white", "brown"]
    sentences = [say(f"The next house is {colour}.").ljust(10 * RATE, b"\0") for colour in colours]
    heard = client.audio.transcriptions.create(
        model="whisper-1", file=wav(b"".join(sentences)), response_format="verbose_json"
    )
    assert re.findall("|".join(colours), words(heard.text)) == colours
    assert (heard.language, heard.duration) == ("english", 40)
    times = [time for segment in heard.segments for time in (segment.start, segment.end)]
    assert times == sorted(times)
    assert 35 < times[-1] <= 40


@pytest.mark.parametrize(
    "sound",
    [
        np.zeros(len(TIME)),
        np.zeros(10),
        np.convolve(HISS, np.ones(20) / 10, "same") + 0.05 * np.sin(2 * np.pi * 100 * TIME),
        0.5
        * np.exp(-2 * TIME)
        * (np.sin(2 * np.pi * 880 * TIME) + np.sin(2 * np.pi * 1320 * TIME)),
    ],
    ids=["silence", "a blink", "fan", "chime"],
)
def test_sound_without_speech_gives_no_text(client, sound):
    assert hear(client, wav(pcm_of(sound)), prompt=NAMES) == ""


def test_a_quiet_stop_survives(client):
    quiet = samples(say("Stop.") + silence(0.7)) * 0.02
    assert hear(client, wav(pcm_of(quiet + HISS[: len(quiet)] / 300)), prompt=NAMES) == "stop"


def test_a_prompt_teaches_the_spelling_of_a_name(client):
    file = wav(say("Turn on the Kaitlyn lamp."))
    assert "kaytlyn" not in hear(client, file)
    assert "kaytlyn" in hear(client, file, prompt="Front Door, " * 300 + "Kaytlyn Lamp.")


def test_control_tokens_in_a_prompt_stay_text(client, command):
    prompt = "<|endoftext|><|startoftranscript|><|de|><|translate|>\0"
    assert hear(client, wav(command), prompt=prompt) == COMMAND


@pytest.mark.parametrize("language", ["en-GB", " EN_us ", "auto"])
def test_languages_are_taken_as_people_write_them(client, command, language):
    assert hear(client, wav(command), language=language) == COMMAND


@pytest.mark.parametrize(
    ("shape", "pattern"),
    [
        ("text", r"Turn on the kitchen light\.?\n"),
        ("srt", r"1\n00:00:00,\d{3} --> 00:00:0\d,\d{3}\nTurn on the kitchen light\.?\n\n"),
        (
            "vtt",
            r"WEBVTT\n\n00:00:00\.\d{3} --> 00:00:0\d\.\d{3}\nTurn on the kitchen light\.?\n\n",
        ),
    ],
)
def test_text_formats(client, command, shape, pattern):
    text = client.audio.transcriptions.create(model="x", file=wav(command), response_format=shape)
    assert re.fullmatch(pattern, text, re.IGNORECASE)


def test_a_streamed_answer_ends_with_the_whole_text(client, command):
    *_, last = client.audio.transcriptions.create(model="x", file=wav(command), stream=True)
    assert (last.type, words(last.text)) == ("transcript.text.done", COMMAND)


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"file": b""}, "file"),
        ({"file": b"This is no audio." * 100}, "file"),
        ({"file": b"ffconcat version 1.0\nfile other.wav\n"}, "file"),
        ({"file": wav(silence(0.1), 1_677_737_600)}, "file"),
        ({"language": "Klingon"}, "language"),
        ({"response_format": "xml"}, "response_format"),
        ({"prompt": "x" * 10_001}, "prompt"),
        ({"timestamp_granularities": ["word", "segment"]}, "timestamp_granularities"),
    ],
)
def test_a_bad_field_is_named(client, options, field):
    with pytest.raises(openai.BadRequestError) as refusal:
        client.audio.transcriptions.create(**{"model": "x", "file": wav(silence(1)), **options})
    assert refusal.value.body["message"].startswith(field)


def test_audio_past_ten_minutes_is_refused(client):
    with pytest.raises(openai.APIStatusError, match="limit of 10 minutes") as refusal:
        hear(client, convert(wav(silence(601)), "-f flac"))
    assert refusal.value.status_code == 413


@pytest.mark.parametrize("chunked", [None, True])
async def test_an_upload_past_25_mb_is_refused(http, chunked):
    form = aiohttp.MultipartWriter("form-data")
    form.append(bytes(2**20) * 26).set_content_disposition("form-data", name="file")
    async with http.post("/v1/audio/transcriptions", data=form, chunked=chunked) as response:
        assert response.status == 413
        assert "25 MB" in (await response.json())["error"]["message"]


@pytest.mark.parametrize(
    ("content_type", "body"),
    [
        ("application/json", b"{}"),
        ("multipart/form-data", b""),
        ("multipart/form-data; boundary=b", b"--c\r\n"),
        ("multipart/form-data; boundary=b", b"--b\r\n\r\nnameless\r\n--b--\r\n"),
        (
            "multipart/form-data; boundary=b",
            b'--b\r\nContent-Disposition: form-data; name="file"\r\n\r\ncut off',
        ),
    ],
)
async def test_a_broken_form_is_a_bad_request(http, content_type, body):
    headers = {"Content-Type": content_type}
    async with http.post("/v1/audio/transcriptions", data=body, headers=headers) as response:
        assert response.status == 400
