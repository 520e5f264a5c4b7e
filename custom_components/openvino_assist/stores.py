"""Reads what the integration has stored, and keeps aside what can't be read."""

from collections.abc import Callable
from typing import Any

from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util

from .const import DOMAIN


async def async_load_items[T](store: Store[list[Any]], read: Callable[[Any], T]) -> list[T]:
    """Return the items that can be read. Home Assistant itself reports a file that is no JSON."""
    stored = await store.async_load() or []
    items, is_damaged = [], not isinstance(stored, list)
    for item in () if is_damaged else stored:
        try:
            items.append((read(item), item))
        except (LookupError, TypeError, ValueError):
            is_damaged = True
    if is_damaged:
        key = f"{store.key}.damaged.{dt_util.utcnow():%Y%m%dT%H%M%S}"
        aside = Store[Any](store.hass, store.version, key, private=True)
        await aside.async_save(stored)
        await store.async_save([item for _, item in items])
        ir.async_create_issue(
            store.hass,
            DOMAIN,
            key,
            is_fixable=False,
            is_persistent=True,
            severity=ir.IssueSeverity.ERROR,
            translation_key="damaged_store",
            translation_placeholders={"path": aside.path},
        )
    return [item for item, _ in items]
