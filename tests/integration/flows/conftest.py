import asyncio
import copy
from unittest.mock import patch

import pytest

from custom_components.openvino_assist.flows import progress

from ..fake_sidecar import LISTING


@pytest.fixture
def platforms():
    return []


@pytest.fixture(autouse=True)
def quick_polls(loading):
    with patch.object(progress, "POLL_INTERVAL", 0.002):
        yield


@pytest.fixture(autouse=True)
def listing(sidecar):
    """Answer `GET /api/models` with a listing that tests can edit."""
    body = copy.deepcopy(LISTING)
    sidecar.reply("GET", "/api/models", body)
    voice = {"id": "en_GB-cori-high", "language": "en_GB", "name": "cori", "quality": "high"}
    sidecar.reply("GET", "/api/audio/voices", {"voices": [voice | {"speakers": []}]})
    sidecar.reply("PUT", "/api/prefixes/*", {"tokens": 900, "budget": 6000, "warm": False})
    return body


@pytest.fixture
def follow():
    """Reload a progress step as the frontend does, until it ends or shows some text."""

    async def follow(manager, result, showing=None):
        async with asyncio.timeout(60):
            while result["type"] == "progress":
                if showing and showing in str(result["description_placeholders"]):
                    break
                await asyncio.sleep(0.002)
                result = await manager.async_configure(result["flow_id"])
        return result

    return follow
