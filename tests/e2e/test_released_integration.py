"""HACS and the app update apart, so the released integration must work with today's sidecar."""

import pytest

from devkit.instance.assistant import add_assistant, prefer_local_intents
from devkit.instance.client import connect
from devkit.instance.process import running_home_assistant
from devkit.instance.voice import speak
from devkit.release import NoHistory, unpack_release


async def test_it_is_set_up_and_a_spoken_command_is_carried_out(released_instance, sidecar):
    async with connect(released_instance) as client:
        await add_assistant(client, sidecar)
        await prefer_local_intents(client, False)

        turn = await speak(client, "Turn on the kitchen light.", "Kitchen Satellite", None)

        assert (await client.states())["light.kitchen_light"]["state"] == "on", turn.reply
        assert turn.audio
        assert "sensor.openvino_assist_voice_download" not in await client.states()
    assert sidecar.request("GET", "/api/status")["models"]["llm"]["metrics"]["cache_reuse"] > 90
    assert "[custom_components.openvino_assist" not in released_instance.log.read_text()


@pytest.fixture
def released_instance(sidecar, tmp_path):
    try:
        source = unpack_release(tmp_path / "release")
    except NoHistory as reason:
        pytest.skip(str(reason))
    with running_home_assistant(tmp_path / "config", source=source) as running:
        yield running
    for prefix in sidecar.request("GET", "/api/status")["cache"]["prefixes"]:
        sidecar.request("DELETE", f"/api/prefixes/{prefix['name']}")
