"""The speech routes of a fake sidecar."""

import pytest
from aiohttp import WSMsgType, web
from homeassistant.const import Platform

from ..fake_sidecar import FakeSidecar


def voice(voice_id, *speakers):
    language, name, quality = voice_id.split("-")
    return {
        "id": voice_id,
        "language": language,
        "name": name,
        "quality": quality,
        "speakers": speakers,
        "installed": False,
    }


class Socket:
    """Records what it is sent, and answers the first and the last message as it is told to."""

    def __init__(self, opening, closing):
        self.opening, self.closing = opening, closing
        self.received = []
        self.missing_voices = set()

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        first = len(self.received) + 1
        async for message in socket:
            self.received.append(message.json() if message.type is WSMsgType.TEXT else message.data)
            if (voice := self.received[first - 1].get("voice")) in self.missing_voices:
                await socket.send_json({"error": {"message": voice, "code": "fetch_failed"}})
                break
            ended = self.received[-1] == {"end": True}
            for reply in self.closing if ended else self.opening * (len(self.received) == first):
                await (socket.send_bytes if isinstance(reply, bytes) else socket.send_json)(reply)
            if ended or any("error" in reply for reply in self.opening):
                await socket.close()
        return socket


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
