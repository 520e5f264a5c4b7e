"""Three sidecars that must look alike to the integration: today's, the release's, the stand-in."""

from contextlib import ExitStack

import pytest
import pytest_socket
from homeassistant.const import CONF_TOKEN, CONF_URL

from custom_components.openvino_assist.client.connection import SidecarClient
from devkit.models import model_path
from devkit.release import NoHistory, unpack_release
from devkit.sidecar import running_sidecar

from ..agent.scripted import ScriptedModel
from ..fake_sidecar import LISTING, Socket, voice

MODELS = ("smollm2-135m", "whisper-tiny", "en_US-ljspeech-medium")


@pytest.fixture(scope="package")
def real_sidecar(tmp_path_factory):
    """Return a function that gives the sidecar of `today` or of the `release`, started once."""
    started = {}

    def get(which):
        if which not in started:
            pytest_socket.enable_socket()
            env = {"HF_HUB_OFFLINE": "1"}
            if which == "release":
                try:
                    source = unpack_release(tmp_path_factory.mktemp("release"))
                except NoHistory as reason:
                    pytest.skip(str(reason))
                env["PYTHONPATH"] = str(source / "sidecar")
            started[which] = stack.enter_context(running_sidecar(*map(model_path, MODELS), env=env))
        return started[which]

    with ExitStack() as stack:
        yield get


@pytest.fixture
def sidecar(sidecar):
    """Give the stand-in the routes that the other tests add one by one."""
    sidecar.status["models"]["stt"]["info"] = {"languages": ["en"]}
    sidecar.reply("GET", "/api/models", LISTING | {"changes": {"stt": {"state": "done"}}})
    sidecar.reply("PUT", "/api/models/*", {"state": "running"}, 202)
    sidecar.reply("GET", "/api/audio/voices", {"voices": [voice(MODELS[2])]})
    ear = Socket([], [{"text": "Turn on the kitchen light."}])
    mouth = Socket([{"sample_rate": 22050}], [b"\1\0" * 22050, {"end": True}])
    sidecar.route("GET", "/api/audio/transcriptions", ear.serve)
    sidecar.route("GET", "/api/audio/speech", mouth.serve)
    ScriptedModel(sidecar).will_reply("Paris.")
    return sidecar


@pytest.fixture(params=["stand-in", "today", "release"])
def server(request, sidecar, real_sidecar):
    return sidecar if request.param == "stand-in" else real_sidecar(request.param)


@pytest.fixture
async def client(hass, server):
    return SidecarClient.of(hass, {CONF_URL: server.url, CONF_TOKEN: server.token})


@pytest.fixture
def config_entry(hass, config_entry, server):
    data = {CONF_URL: server.url, CONF_TOKEN: server.token}
    hass.config_entries.async_update_entry(config_entry, data=data)
    return config_entry
