import pytest
from homeassistant.config_entries import ConfigEntryState


@pytest.fixture
def platforms():
    return []


async def test_an_entry_loads(hass, entry):
    assert entry.state is ConfigEntryState.LOADED
    assert entry.runtime_data.data.models["llm"].serving
