"""Finds a sidecar, by hand or by discovery, and finds it again when it has changed."""

from collections.abc import Mapping
from typing import Any, override
from urllib.parse import urlsplit

import probatio
from homeassistant.config_entries import (
    SOURCE_IGNORE,
    ConfigEntry,
    ConfigFlowResult,
    ConfigSubentryFlow,
)
from homeassistant.const import CONF_HOST, CONF_PORT, CONF_TOKEN, CONF_URL
from homeassistant.core import callback
from homeassistant.helpers.selector import TextSelector, TextSelectorConfig, TextSelectorType
from homeassistant.helpers.service_info.hassio import HassioServiceInfo
from homeassistant.helpers.service_info.zeroconf import ZeroconfServiceInfo

from .const import DOMAIN, NAME
from .coordinator import is_working
from .flows.address import build_url, follows_discovery
from .flows.onboarding import OnboardingFlow
from .flows.options import ModelsFlow
from .flows.subentries import SUBENTRY_FLOWS
from .flows.warm_up import WarmUpFlow

PASSWORD = TextSelector(TextSelectorConfig(type=TextSelectorType.PASSWORD))
TOKEN_SCHEMA = probatio.Schema({probatio.Required(CONF_TOKEN): PASSWORD})
USER_SCHEMA = probatio.Schema(
    {probatio.Required(CONF_URL): str, probatio.Required(CONF_TOKEN): PASSWORD}
)
RECONFIGURE_SCHEMA = probatio.Schema(
    {probatio.Required(CONF_URL): str, probatio.Optional(CONF_TOKEN): PASSWORD}
)


class OpenVinoConfigFlow(WarmUpFlow, OnboardingFlow, domain=DOMAIN):
    """The ways in; each that adds a sidecar goes on to the onboarding."""

    MINOR_VERSION = 4

    _moved: ConfigEntry

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> ModelsFlow:
        return ModelsFlow()

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        return {**SUBENTRY_FLOWS}

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Ask for the address and the token."""
        # The onboarding starts a second flow for the entry that it has made.
        if "entry_id" in self.context:
            return await self.async_step_warm_up()
        if user_input is not None and await self._connect(user_input):
            return await self._async_add()
        return self._form("user", USER_SCHEMA, user_input)

    @override
    async def async_step_hassio(self, discovery_info: HassioServiceInfo) -> ConfigFlowResult:
        """Take the address and the token from the app."""
        config = discovery_info.config
        url = build_url(config[CONF_HOST], config[CONF_PORT])
        self._data = {CONF_URL: url, CONF_TOKEN: config[CONF_TOKEN]}
        for entry in self._async_current_entries(include_ignore=False):
            if entry.data[CONF_URL] == url:
                # A reinstalled app has a new token.
                self._update(entry, data=self._data)
                return self.async_abort(reason="already_configured")
        connected = await self._connect(self._data)
        await self.async_set_unique_id(self._status.id if connected else discovery_info.uuid)
        self._abort_if_unique_id_configured()
        self.failure = None
        self.context["title_placeholders"] = {"name": discovery_info.name}
        return await self.async_step_hassio_confirm()

    async def async_step_hassio_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask whether to use the app."""
        if user_input is not None and await self._connect(self._data):
            return await self._async_add()
        return self._form("hassio_confirm", probatio.Schema({}))

    @override
    async def async_step_zeroconf(self, discovery_info: ZeroconfServiceInfo) -> ConfigFlowResult:
        """Take the address from an announcement, which never holds the token."""
        if not (sidecar_id := discovery_info.properties.get("id")) or not discovery_info.port:
            return self.async_abort(reason="incomplete_discovery")
        self._data = {CONF_URL: build_url(discovery_info.host, discovery_info.port)}
        self._async_abort_entries_match(self._data)
        name = discovery_info.properties.get("name") or discovery_info.host
        self.context["title_placeholders"] = {"name": f"{NAME} ({name})"}
        entry = await self.async_set_unique_id(sidecar_id)
        if entry and _has_moved(entry, discovery_info):
            # Under the sidecar's own id, ignoring this discovery would replace the entry.
            await self.async_set_unique_id(f"{sidecar_id} at {self._data[CONF_URL]}")
            self._abort_if_unique_id_configured()
            self._moved = entry
            return await self.async_step_moved()
        self._abort_if_unique_id_configured()
        return await self.async_step_zeroconf_confirm()

    async def async_step_moved(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Ask before following an announcement: anyone can send one, and would get the token."""
        entry = self._moved
        if is_working(entry) or not self.hass.config_entries.async_get_entry(entry.entry_id):
            return self.async_abort(reason="already_configured")
        if user_input is not None and await self._connect({**entry.data, **self._data}):
            return await self._async_repoint(entry, "reconfigure_successful")
        addresses = {"old": entry.data[CONF_URL], "url": self._data[CONF_URL]}
        return self._form("moved", probatio.Schema({}), None, **addresses)

    async def async_step_zeroconf_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask for the token of a discovered sidecar."""
        if user_input is not None and await self._connect(self._data | user_input):
            return await self._async_add()
        return self._form("zeroconf_confirm", TOKEN_SCHEMA, url=self._data[CONF_URL])

    async def async_step_reauth(self, entry_data: Mapping[str, Any]) -> ConfigFlowResult:
        """Start when the sidecar rejects the token."""
        return await self.async_step_reauth_confirm()

    async def async_step_reauth_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask for the new token."""
        entry = self._get_reauth_entry()
        if user_input is not None and await self._connect({**entry.data, **user_input}):
            return await self._async_repoint(entry, "reauth_successful")
        return self._form("reauth_confirm", TOKEN_SCHEMA, url=entry.data[CONF_URL])

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask for a new address; a blank token keeps the old one."""
        entry = self._get_reconfigure_entry()
        if user_input is not None:
            token = user_input.get(CONF_TOKEN, "").strip() or entry.data[CONF_TOKEN]
            if await self._connect({**user_input, CONF_TOKEN: token}):
                return await self._async_repoint(entry, "reconfigure_successful")
        suggested = user_input or {CONF_URL: entry.data[CONF_URL]}
        return self._form("reconfigure", RECONFIGURE_SCHEMA, suggested)

    async def _async_add(self) -> ConfigFlowResult:
        await self.async_set_unique_id(self._status.id, raise_on_progress=False)
        self._abort_if_unique_id_configured()
        self._async_abort_entries_match({CONF_URL: self._data[CONF_URL]})
        return await self.async_step_hardware()

    async def _async_repoint(self, entry: ConfigEntry, reason: str) -> ConfigFlowResult:
        """Keep an entry's agents for a sidecar that has moved or was installed anew."""
        if self._status.id != entry.unique_id:
            await self.async_set_unique_id(self._status.id, raise_on_progress=False)
            self._abort_if_unique_id_configured()
        self._update(entry, data=self._data, unique_id=self._status.id)
        return self.async_abort(reason=reason)

    def _update(self, entry: ConfigEntry, **changes: Any) -> None:
        self.hass.config_entries.async_update_entry(entry, **changes)
        # A working entry reloads through its update listener, and only if it changed.
        if not is_working(entry) and not entry.disabled_by:
            self.hass.config_entries.async_schedule_reload(entry.entry_id)


def _has_moved(entry: ConfigEntry, found: ZeroconfServiceInfo) -> bool:
    """Return whether an announcement lacks the IP address that an entry uses."""
    if entry.source == SOURCE_IGNORE or entry.disabled_by:
        return False
    known = urlsplit(entry.data[CONF_URL])
    announced = known.hostname in found.addresses and known.port == found.port
    return follows_discovery(entry.data[CONF_URL]) and not announced
