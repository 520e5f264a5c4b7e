import asyncio
from datetime import UTC, datetime

import pytest

from devkit.instance.client import connect
from devkit.instance.process import running_home_assistant
from devkit.sidecar import running_sidecar

from .conftest import PYTHONS, until

SATELLITE = "assist_satellite.kitchen_satellite"
SCHEDULE = "calendar.openvino_assist_schedule"


@pytest.fixture
def sidecar():
    """An alarm needs no model."""
    with running_sidecar("none") as running:
        yield running


@pytest.fixture
def instance(tmp_path):
    with running_home_assistant(tmp_path / "config", PYTHONS["newest"]) as running:
        yield running


async def test_an_alarm_outlives_a_restart_and_is_heard_once(client, instance, sidecar):
    address = {"url": sidecar.url, "token": sidecar.token}
    await client.run_flow("openvino_assist", address, {"create_assistant": False})
    began = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    said = await client.command(
        "conversation/process",
        text="wake me in 10 seconds",
        agent_id="conversation.openvino_conversation",
        device_id=await client.device_id("Kitchen Satellite"),
    )
    assert "ring your alarm" in said["response"]["speech"]["plain"]["speech"]

    async def announcements():
        history = await client.rest(f"/api/history/period/{began}?filter_entity_id={SATELLITE}")
        return [
            s["last_changed"] for states in history for s in states if s["state"] == "responding"
        ]

    stopped = await asyncio.to_thread(instance.restart)
    (heard,) = await until(announcements)
    assert datetime.fromisoformat(heard) > stopped
    assert "message" not in (await client.states())[SCHEDULE]["attributes"]
    assert "ring" not in (instance.log.parent / ".storage/openvino_assist.schedule").read_text()


async def test_a_standing_wish_outlives_a_restart_and_is_heard_once(client, instance, sidecar):
    address = {"url": sidecar.url, "token": sidecar.token}
    await client.run_flow("openvino_assist", address, {"create_assistant": False})
    began = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    said = await client.command(
        "conversation/process",
        text="tell me when the garage door opens",
        agent_id="conversation.openvino_conversation",
        device_id=await client.device_id("Kitchen Satellite"),
    )
    assert "when Garage Door is open" in said["response"]["speech"]["plain"]["speech"]

    async def announcements():
        history = await client.rest(f"/api/history/period/{began}?filter_entity_id={SATELLITE}")
        return [s for states in history for s in states if s["state"] == "responding"]

    async def is_running():
        return (await client.rest("/api/config"))["state"] == "RUNNING"

    await asyncio.to_thread(instance.restart)
    await until(is_running)
    assert not await announcements()
    async with connect(instance) as again:
        for service in ("open_cover", "close_cover", "open_cover"):
            target = {"entity_id": "cover.garage_door"}
            await again.command("call_service", domain="cover", service=service, target=target)
    await until(announcements)
    await asyncio.sleep(2)
    assert len(await announcements()) == 1
