"""POST /v1/audio/speech, through OpenAI's own client and a real voice."""

import base64
import json

import numpy as np
import openai
import pytest

from .audio import convert, hear, samples, wav

TEXT = "Good morning, the weather is beautiful today."


def speak(client, text=TEXT, **options):
    options = {"voice": "alloy", "response_format": "pcm", **options}
    return client.audio.speech.create(model="tts-1", input=text, **options).content


@pytest.mark.parametrize("shape", ["mp3", "opus", "aac", "flac", "wav", "pcm"])
def test_every_format_plays_and_says_the_words(client, shape):
    file = speak(client, response_format=shape)
    played = wav(file, 24000) if shape == "pcm" else convert(file, "-f wav")
    # The voice varies from take to take, and Whisper with it.
    assert len({"good", "morning", "weather", "beautiful"} & set(hear(client, played).split())) >= 3


def test_audio_can_come_as_events(client):
    events = [
        json.loads(line.removeprefix(b"data: "))
        for line in speak(client, stream_format="sse").split(b"\n\n")[:-1]
    ]
    assert events.pop() == {"type": "speech.audio.done"}
    assert sum(len(base64.b64decode(event["audio"])) for event in events) > 2 * 24000


def test_speed_changes_the_length(client):
    assert len(speak(client, speed=0.5)) > 2 * len(speak(client, speed=2))


def test_sentences_are_equally_loud_and_never_clip(client):
    levels = []
    for text in (TEXT, "The front door is locked now.", "Is that all, or is there more to do?"):
        sound = samples(speak(client, text, response_format="wav")[44:])
        assert np.abs(sound).max() < 1
        levels.append(20 * np.log10(sound[np.abs(sound) > 0.01].std()))
    assert np.ptp(levels) < 6


@pytest.mark.parametrize("text", ["🙂", "***", " "])
def test_text_without_words_gives_a_moment_of_silence(client, text):
    sound = samples(convert(speak(client, text, response_format="mp3"), "-f s16le"))
    assert len(sound) > 0
    assert not sound.any()


@pytest.mark.parametrize("text", ["a\0b", "[[ˈhɛ", "你好。", "Ω" * 30, "<speak>1e999</speak>"])
def test_odd_text_is_spoken_without_harm(client, text):
    assert speak(client, text)


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"text": ""}, "input"),
        ({"text": "x" * 10_001}, "input"),
        ({"speed": 9}, "speed"),
        ({"speed": "nan"}, "speed"),
        ({"response_format": "midi"}, "response_format"),
        ({"voice": "../elsewhere"}, "voice"),
        ({"voice": "en_US-ljspeech-medium:nobody"}, "speaker"),
    ],
)
def test_a_bad_field_is_named(client, options, field):
    with pytest.raises(openai.BadRequestError) as refusal:
        speak(client, **options)
    assert refusal.value.body["message"].startswith(field)
