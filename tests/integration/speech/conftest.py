"""The speech routes of a fake sidecar."""

import pytest
from homeassistant.const import Platform

from ..fake_sidecar import FakeSidecar, Socket, voice


@pytest.fixture
def platforms():
    return [Platform.STT, Platform.TTS]


@pytest.fixture
def ear():
    return Socket([], [{"text": "Turn on the lamp."}])


@pytest.fixture
def mouth():
    return Socket([{"sample_rate": 22050}], [b"\1\0" * 50, b"\2\0" * 50, {"end": True}])


@pytest.fixture
async def sidecar(socket_enabled, ear, mouth):
    fake = FakeSidecar()
    fake.status["models"]["stt"]["info"] = {"languages": ["de", "en", "no", "pt", "zh"]}
    voices = [
        voice("en_US-ljspeech-medium"),
        voice("de_DE-thorsten_emotional-medium", "amused", "sleepy"),
        voice("en_GB-vctk-medium", *map(str, range(100))),
        voice("no_NO-talesyntese-medium"),
    ]
    fake.reply("GET", "/api/audio/voices", {"voices": voices})
    fake.route("GET", "/api/audio/transcriptions", ear.serve)
    fake.route("GET", "/api/audio/speech", mouth.serve)
    await fake.start()
    yield fake
    await fake.stop()
