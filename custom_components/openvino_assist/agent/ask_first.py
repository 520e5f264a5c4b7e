"""The entities that move only after a yes."""

from collections.abc import Iterable

from homeassistant.core import HomeAssistant, callback


@callback
def async_ask_first(hass: HomeAssistant, listed: Iterable[str]) -> frozenset[str]:
    """Return the ids that the listed entities have now."""
    return frozenset(listed)
