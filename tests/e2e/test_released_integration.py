"""HACS and the app update apart, so the released integration must work with today's sidecar."""

import pytest

from devkit.instance.assistant import add_assistant
from devkit.instance.client import connect
from devkit.instance.process import running_home_assistant
from devkit.instance.voice import speak


async def test_it_is_set_up_and_a_spoken_command_is_carried_out(released_instance, sidecar):
    async with connect(released_instance) as client:
        await add_assistant(client, sidecar)

        turn = await speak(client, "Turn on the kitchen light.", "Kitchen Satellite", None)

        assert (await client.states())["light.kitchen_light"]["state"] == "on", turn.reply
        assert turn.audio
        chat = {"text": "Tell me about owls", "agent_id": "conversation.openvino_conversation"}
        assert (await client.rest("/api/conversation/process", chat))["response"]["speech"]
    assert sidecar.request("GET", "/api/status")["models"]["llm"]["metrics"]["cache_reuse"] > 50
    assert "[custom_components.openvino_assist" not in released_instance.log.read_text()


@pytest.fixture
def released_instance(released_source, sidecar, tmp_path):
    with running_home_assistant(tmp_path / "config", source=released_source) as running:
        yield running
    for prefix in sidecar.request("GET", "/api/status")["cache"]["prefixes"]:
        sidecar.request("DELETE", f"/api/prefixes/{prefix['name']}")
