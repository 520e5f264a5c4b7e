"""The agent in a family home, on Monday 11 May 2026 at 14:20."""

from pathlib import Path

import pytest
from homeassistant.const import Platform
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.openvino_assist.agent.act.schedule import SCHEDULE
from devkit.home import load_inventory

from ..agent.conftest import enable_event_loop_debug, extra_entities, home, model, parser, user

__all__ = ["enable_event_loop_debug", "extra_entities", "home", "model", "parser", "user"]

HOME = Path(__file__).with_name("home.yaml")


@pytest.fixture
def platforms():
    return [Platform.CALENDAR, Platform.CONVERSATION]


@pytest.fixture
def inventory(extra_entities, freezer):
    freezer.move_to("2026-05-11 14:20+01:00")
    found = load_inventory(HOME)
    entities = [
        {k: v for k, v in e.items() if k not in ("history", "energy")} for e in found["entities"]
    ]
    return found | {"entities": entities + extra_entities}


@pytest.fixture
def until(hass, freezer):
    """Let the home's clock run on to a time."""

    async def move(moment):
        freezer.move_to(dt_util.as_local(dt_util.parse_datetime(moment)))
        async_fire_time_changed(hass)
        await hass.async_block_till_done()

    return move


def queued(hass):
    """Return when each job is next due, on the home's clock."""
    jobs = hass.data[SCHEDULE].jobs.values()
    return sorted(f"{dt_util.as_local(job.due):%m-%d %H:%M}" for job in jobs if job.due)


async def forget_all(hass):
    await hass.data[SCHEDULE].async_abandon(lambda _: True)
