"""The integration's own files, on a real disk."""

import json
from pathlib import Path

import pytest
from homeassistant.helpers import issue_registry as ir

from custom_components.openvino_assist.agent.stored.store import ItemStore, NotStored


@pytest.fixture
def hass_storage():
    """Leave Home Assistant's storage as it is."""


@pytest.fixture
def hass_config_dir(tmp_path):
    (tmp_path / ".storage").mkdir()
    return str(tmp_path)


def issues(hass):
    return [issue.translation_key for issue in ir.async_get(hass).issues.values()]


async def test_a_file_without_data_is_kept_aside_and_the_new_one_is_private(hass):
    store = ItemStore(hass, "items")
    path = Path(store.path)
    path.write_text(json.dumps({"version": 1}))
    assert await store.async_load_items(int) == []
    await store.async_save_items([1])
    (aside,) = path.parent.glob("items.damaged.*")
    assert (json.loads(aside.read_text()), issues(hass)) == ({"version": 1}, ["damaged_store"])
    assert path.stat().st_mode & 0o077 == 0


async def test_a_write_that_fails_raises_and_has_a_repair_issue_until_one_works(hass):
    store = ItemStore(hass, "items")
    Path(store.path).mkdir()
    with pytest.raises(NotStored):
        await store.async_save_items([1])
    assert issues(hass) == ["unwritable_store"]
    Path(store.path).rmdir()
    await store.async_save_items([1])
    assert issues(hass) == []
