"""What a client gets when the voice fails after its first sound."""

import asyncio
import json
from contextlib import nullcontext
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp.test_utils import TestClient, TestServer

from ovassist.api import audio
from ovassist.api.app import create_app
from ovassist.common.errors import DeviceFault


class FailingVoice:
    admit = nullcontext

    def __init__(self):
        self.heard = asyncio.Event()

    async def choose(self, **options):
        return SimpleNamespace(sample_rate=24000)

    async def speak(self, fragments, settings, file):
        yield bytes(4800)
        await self.heard.wait()
        raise DeviceFault("The worker died.")


@pytest.fixture
async def interrupted():
    voice = FailingVoice()
    app = create_app("token", audio.routes(None, voice))

    async def begin(**options):
        body = {"input": "The lamp is on.", "response_format": "pcm", **options}
        response = await http.post("/v1/audio/speech", json=body)
        voice.heard.set()
        return response.content

    async with TestClient(TestServer(app), headers={"Authorization": "Bearer token"}) as http:
        yield begin


async def test_bare_audio_is_broken_off(interrupted):
    stream = await interrupted()
    with pytest.raises(aiohttp.ClientPayloadError):
        await stream.read()


async def test_events_end_with_the_reason(interrupted):
    stream = await interrupted(stream_format="sse")
    events = [json.loads(line[6:]) async for line in stream if line.strip()]
    assert [event["type"] for event in events] == ["speech.audio.delta", "error"]
    assert events[-1]["error"]["code"] == "device_fault"
