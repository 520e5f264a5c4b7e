"""A real sidecar with real speech models, and the audio to try it with."""

import aiohttp
import openai
import pytest

from devkit.models import model_path
from devkit.sidecar import free_port

from ..without_parser import running_sidecar
from .audio import say

VOICE = "en_US-ljspeech-medium"


@pytest.fixture(scope="package")
def wyoming_port():
    return free_port()


@pytest.fixture(scope="package")
def sidecar(wyoming_port):
    models = {"stt": model_path("whisper-base"), "tts": model_path(VOICE)}
    with running_sidecar(**models, options=[f"--wyoming-port={wyoming_port}"]) as running:
        yield running
        # No input, however bad, may have cost a worker.
        models = running.request("GET", "/api/status")["models"]
        assert [model["restarts"] for model in models.values()] == [0, 0]


@pytest.fixture(scope="package")
def client(sidecar):
    with openai.OpenAI(base_url=f"{sidecar.url}/v1", api_key=sidecar.token, max_retries=0) as api:
        yield api


@pytest.fixture
async def http(sidecar):
    headers = {"Authorization": f"Bearer {sidecar.token}"}
    async with aiohttp.ClientSession(sidecar.url, headers=headers) as session:
        yield session


@pytest.fixture(scope="package")
def command():
    """16 kHz PCM of "turn on the kitchen light"."""
    return say("Turn on the kitchen light.")
