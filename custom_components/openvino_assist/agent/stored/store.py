"""Files of items that say when they can't be written, and never overwrite what can't be read."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, override

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, UnsupportedStorageVersionError
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util

from ...const import DOMAIN

_MISSHAPEN = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class NotStored(HomeAssistantError):
    """A change is not on disk. A repair issue says why."""


class ItemStore(Store[list[Any]]):
    """A private list on disk. Its owner saves one change at a time."""

    def __init__(self, hass: HomeAssistant, key: str, version: int = 1) -> None:
        super().__init__(hass, version, key, private=True, atomic_writes=True)
        self._is_locked = False

    async def async_load_items[T](self, read: Callable[[Any], T]) -> list[T]:
        """Return the items that can be read. `read` is given those of older versions too."""
        try:
            return await self._read_all(read)
        except UnsupportedStorageVersionError:
            self._report("newer_store", self.path)
        except (HomeAssistantError, OSError) as err:
            self._report("unwritable_store", self.path, error=str(err))
        self._is_locked = True
        return []

    async def async_save_items(self, items: list[Any]) -> None:
        """Return once the items are on disk, or raise NotStored."""
        if self._is_locked:
            raise NotStored(self.path)
        await super().async_save(items)

    @override
    async def async_save(self, data: list[Any]) -> None:
        """Save what Home Assistant has migrated. On a full disk it is still to be loaded."""
        with suppress(NotStored):
            await self.async_save_items(data)

    async def _read_all[T](self, read: Callable[[Any], T]) -> list[T]:
        aside = ItemStore(self.hass, f"{self.key}.damaged.{dt_util.utcnow():%Y%m%dT%H%M%S}")
        try:
            stored = await self.async_load() or []
        except _MISSHAPEN:  # Home Assistant itself reports only a file that is no JSON.
            await self.hass.async_add_executor_job(Path(self.path).replace, aside.path)
            self._report("damaged_store", aside.path)
            return []
        good = []
        for item in stored if isinstance(stored, list) else ():
            with suppress(*_MISSHAPEN):
                good.append((read(item), item))
        if not isinstance(stored, list) or len(good) < len(stored):
            try:
                await aside.async_save_items(stored)
                await self.async_save_items([item for _, item in good])
                self._report("damaged_store", aside.path)
            except NotStored:
                self._is_locked = True
        return [item for item, _ in good]

    @override
    async def _async_migrate_func(
        self, old_major_version: int, old_minor_version: int, old_data: list[Any]
    ) -> list[Any]:
        return old_data

    @override
    async def _async_write_data(self, data: dict[str, Any]) -> None:
        try:
            await super()._async_write_data(data)
        except (HomeAssistantError, OSError) as err:  # The base class would only log it.
            self._report("unwritable_store", self.path, error=str(err))
            raise NotStored(self.path) from err
        ir.async_delete_issue(self.hass, DOMAIN, f"unwritable_store.{self.key}")

    def _report(self, kind: str, path: str, **placeholders: str) -> None:
        ir.async_create_issue(
            self.hass,
            DOMAIN,
            f"{kind}.{Path(path).name}",
            is_fixable=False,
            is_persistent=kind == "damaged_store",
            severity=ir.IssueSeverity.ERROR,
            translation_key=kind,
            translation_placeholders={"path": path, **placeholders},
        )
