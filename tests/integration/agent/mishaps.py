"""What can befall the schedule, and how its word reaches people."""

from contextlib import contextmanager
from unittest.mock import patch

from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_READ_ONLY, GROUP_ID_USER
from homeassistant.components import persistent_notification
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.storage import Store
from homeassistant.util.file import WriteError

from custom_components.openvino_assist.agent.act import async_get_schedule
from custom_components.openvino_assist.agent.act.schedule import SCHEDULE

STORE = str(SCHEDULE)


def notifications(hass):
    found = persistent_notification._async_get_or_create_notifications(hass)
    return [notification["message"] for notification in found.values()]


def lose_power(hass):
    """Lose all of the schedule but its file."""
    schedule = hass.data.pop(SCHEDULE)
    schedule.async_stop()
    schedule.jobs = {}


async def restart(hass, freezer=None, moment=None):
    """Lose power and come back, perhaps at another time."""
    lose_power(hass)
    if moment:
        freezer.move_to(moment)
    await async_get_schedule(hass)
    await hass.async_block_till_done()


@contextmanager
def full_disk():
    """Fail the writes of the integration's own files."""
    write = Store._async_write_data

    async def fail(store, data):
        if store.key.startswith("openvino_assist."):
            raise WriteError("No space left on device")
        await write(store, data)

    with patch.object(Store, "_async_write_data", fail):
        yield


async def rename(hass, old, new):
    er.async_get(hass).async_update_entity(old, new_entity_id=new)
    await hass.async_block_till_done()


async def add_users(hass):
    """Return an administrator, a member of the household, and a guest who may only look."""
    await hass.auth.async_create_user("Owner")
    groups = (GROUP_ID_ADMIN, GROUP_ID_USER, GROUP_ID_READ_ONLY)
    return [await hass.auth.async_create_user(group, group_ids=[group]) for group in groups]
