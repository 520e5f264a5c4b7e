"""An installation that the release made is upgraded one half at a time, in either order."""

import asyncio
from contextlib import ExitStack, suppress

import pytest
from aiohttp import WSMessageTypeError

from devkit.instance.assistant import add_assistant
from devkit.instance.client import connect
from devkit.instance.process import install_integration, running_home_assistant
from devkit.models import MODEL_CACHE
from devkit.sidecar import free_port, running_sidecar

from .conftest import until

AGENT = "conversation.openvino_conversation"
SCHEDULE = "calendar.openvino_assist_schedule"


@pytest.fixture
def start_sidecar(tmp_path):
    """Give a function that starts a sidecar in the last one's place: today's, or a source's."""
    data, port = tmp_path / "data", free_port()
    data.mkdir()
    (data / "models").symlink_to(MODEL_CACHE / "models")

    def start(source=None):
        running.close()
        env = {"OVASSIST_TOKEN": "a-test-token"}
        env |= {"PYTHONPATH": str(source / "sidecar")} if source else {}
        sidecar = running_sidecar(
            stt="whisper-base", parser="auto", data_dir=data, port=port, env=env
        )
        return running.enter_context(sidecar)

    with ExitStack() as running:
        yield start


@pytest.fixture
def instance(released_source, tmp_path):
    with running_home_assistant(tmp_path / "config", source=released_source) as running:
        yield running


async def say(client, text):
    device = await client.device_id("Kitchen Satellite")
    said = await client.command("conversation/process", text=text, agent_id=AGENT, device_id=device)
    return said["response"]["speech"]["plain"]["speech"]


async def belongings(client):
    """Return the next alarm's time, the recogniser and the assistants, once the sidecar answers."""
    model = "sensor.openvino_assist_speech_recognition_state"
    await client.wait_for_state(model, "ready")
    states = await client.states()
    return (
        states[SCHEDULE]["attributes"]["start_time"],
        states[model]["attributes"]["model"],
        await client.command("assist_pipeline/pipeline/list"),
    )


async def restart_from_the_menu(client):
    async def is_back():
        is_running = (await client.rest("/api/config"))["state"] == "RUNNING"
        return is_running and "sensor.until_the_restart" not in await client.states()

    await client.rest("/api/states/sensor.until_the_restart", {"state": "1"})
    with suppress(WSMessageTypeError):  # The socket may close before the answer.
        await client.command("call_service", domain="homeassistant", service="restart")
    await until(is_back)


async def repairs(client):
    issues = (await client.command("repairs/list_issues"))["issues"]
    return {issue["translation_key"] for issue in issues if issue["domain"] == "openvino_assist"}


@pytest.mark.parametrize("order", [("sidecar", "integration"), ("integration", "sidecar")], ids=str)
async def test_nothing_is_lost(order, released_source, start_sidecar, instance):
    async def has_changed():
        return sidecar.request("GET", "/api/models")["changes"]["stt"]["state"] == "done"

    async def has_the_new_model():
        return (await belongings(client))[1] == "whisper-tiny"

    async def has_a_parser():
        await client.wait_for_state("sensor.openvino_assist_parser_state", "ready")
        return "no_parser" not in await repairs(client)

    sidecar = await asyncio.to_thread(start_sidecar, released_source)
    async with connect(instance) as client:
        await add_assistant(client, sidecar)
        await say(client, "wake me at 7 am every day")
        await say(client, "remember that I parked on level 3")
        sidecar.request("PUT", "/api/models/stt", {"model": "whisper-tiny"})
        await until(has_changed)
        await until(has_the_new_model)
        before = await belongings(client)

        for half in order:
            if half == "sidecar":
                sidecar = await asyncio.to_thread(start_sidecar)
            else:
                install_integration(instance.log.parent)
                await restart_from_the_menu(client)
            assert await belongings(client) == before
            assert sidecar.request("GET", "/api/status")["models"]["stt"]["name"] == "whisper-tiny"
            if half == order[0]:
                assert ("no_parser" in await repairs(client)) == (half == "integration")
                await say(client, "turn on the desk lamp")
                assert (await client.states())["light.desk_lamp"]["state"] == "on"

        await until(has_a_parser)
        assert "level 3" in await say(client, "where did I park?")
        assert not await repairs(client) & {"damaged_store", "language_changed"}
