"""Audio for tests. Speech comes from piper-tts with its noise off, so it is the same every time."""

import io
import re
import subprocess
import wave
from functools import cache

import numpy as np
from piper import PiperVoice, SynthesisConfig

from devkit.models import model_path

RATE = 16000


@cache
def reference_voice():
    return PiperVoice.load(next(model_path("en_US-ljspeech-medium").glob("*.onnx")))


@cache
def say(text):
    steady = SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=1.15, volume=0.6)
    pcm = b"".join(chunk.audio_int16_bytes for chunk in reference_voice().synthesize(text, steady))
    return silence(0.3) + convert(wav(pcm, 22050), f"-ar {RATE} -f s16le")


def silence(seconds):
    return bytes(int(seconds * RATE) * 2)


def wav(pcm, rate=RATE):
    with io.BytesIO() as buffer:
        with wave.open(buffer, "wb") as file:
            file.setparams((1, 2, rate, 0, "NONE", ""))
            file.writeframes(pcm)
        return buffer.getvalue()


def convert(file, options):
    command = ["ffmpeg", "-v", "error", "-i", "-", *options.split(), "-"]
    return subprocess.run(command, input=file, stdout=subprocess.PIPE, check=True).stdout


def samples(pcm):
    return np.frombuffer(pcm, "<i2") / 32768


def pcm_of(sound):
    return (np.clip(sound, -1, 1) * 32767).astype("<i2").tobytes()


def words(text):
    return " ".join(re.findall(r"[\w']+", text.lower()))


def hear(client, file, **options):
    options.setdefault("language", "en")
    heard = client.audio.transcriptions.create(model="whisper-1", file=("audio", file), **options)
    return words(heard.text)
