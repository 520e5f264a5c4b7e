"""Adds a sidecar to Home Assistant, by hand or by discovery."""

from collections.abc import Mapping
from typing import Any, override
from urllib.parse import urlsplit

import probatio
from homeassistant.config_entries import (
    SOURCE_IGNORE,
    SOURCE_USER,
    ConfigEntry,
    ConfigEntryState,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryData,
    ConfigSubentryFlow,
    FlowType,
)
from homeassistant.const import CONF_HOST, CONF_PORT, CONF_TOKEN, CONF_URL
from homeassistant.core import callback
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.selector import TextSelector, TextSelectorConfig, TextSelectorType
from homeassistant.helpers.service_info.hassio import HassioServiceInfo
from homeassistant.helpers.service_info.zeroconf import ZeroconfServiceInfo

from .client import SidecarClient
from .const import DOMAIN, NAME, SUBENTRY_AGENT, SUBENTRY_TASK
from .errors import SidecarError
from .flows.address import build_url, clean_token, clean_url, follows_discovery
from .flows.assistant import async_create_assistant
from .flows.options import ModelsFlow
from .flows.progress import NOTHING, describe, watch
from .flows.subentries import AgentFlow, NamedSubentryFlow, TaskFlow
from .flows.warm_up import WarmUpFlow
from .status import Kind, ModelState, Status

CONF_CREATE_ASSISTANT = "create_assistant"

SUBENTRY_FLOWS: dict[str, type[NamedSubentryFlow]] = {
    SUBENTRY_AGENT: AgentFlow,
    SUBENTRY_TASK: TaskFlow,
}
PASSWORD = TextSelector(TextSelectorConfig(type=TextSelectorType.PASSWORD))
TOKEN_SCHEMA = probatio.Schema({probatio.Required(CONF_TOKEN): PASSWORD})
USER_SCHEMA = probatio.Schema(
    {probatio.Required(CONF_URL): str, probatio.Required(CONF_TOKEN): PASSWORD}
)
RECONFIGURE_SCHEMA = probatio.Schema(
    {probatio.Required(CONF_URL): str, probatio.Optional(CONF_TOKEN): PASSWORD}
)
HARDWARE_SCHEMA = probatio.Schema({probatio.Required(CONF_CREATE_ASSISTANT, default=True): bool})


class OpenVinoConfigFlow(WarmUpFlow, ConfigFlow, domain=DOMAIN):
    """Connects, shows the hardware, waits for the models, and makes an assistant."""

    _data: dict[str, str]
    _client: SidecarClient
    _status: Status
    _create_assistant = False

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
        entry = await self.async_set_unique_id(sidecar_id)
        if entry and _has_moved(entry, discovery_info):
            self._update(entry, data={**entry.data, **self._data})
        self._abort_if_unique_id_configured()
        name = discovery_info.properties.get("name") or discovery_info.host
        self.context["title_placeholders"] = {"name": f"{NAME} ({name})"}
        return await self.async_step_zeroconf_confirm()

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

    async def async_step_hardware(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Show the hardware and the models, and offer a voice assistant."""
        if user_input is not None:
            self._create_assistant = user_input[CONF_CREATE_ASSISTANT]
            if _settled(self._status):
                return await self.async_step_finish()
            self._report_models()
            return await self.async_step_prepare()
        try:
            advised = (await self._client.request("GET", "/api/models")).get("advised", {})
        except SidecarError:
            advised = {}
        names = {kind: model.name for kind, model in self._status.models.items()}
        return self._form(
            "hardware",
            HARDWARE_SCHEMA,
            user_input,
            host=self._status.name,
            devices="\n".join(f"- {d.kind.upper()}: {d.name}" for d in self._status.devices),
            **{f"advised_{kind}": advised.get(kind) or NOTHING for kind in Kind},
            **{str(kind): names.get(kind) or NOTHING for kind in Kind},
        )

    async def async_step_prepare(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Wait while the models download and load."""
        return self.run_step("prepare", self._follow_models, then="finish")

    async def async_step_finish(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Create the entry, also with a failed model: its repair issue says what to do."""
        if self.failure:
            return await self.async_step_hardware()
        flows = SUBENTRY_FLOWS if Kind.LLM in self._status.models else {}
        first = not self._async_current_entries(include_ignore=False)
        return self.async_create_entry(
            title=NAME if first else f"{NAME} ({self._status.name})",
            data=self._data,
            subentries=[
                ConfigSubentryData(
                    subentry_type=kind,
                    title=flow.default_title,
                    data=flow.default_data,
                    unique_id=None,
                )
                for kind, flow in flows.items()
            ],
        )

    @override
    async def async_on_create_entry(self, result: ConfigFlowResult) -> ConfigFlowResult:
        """Make the assistant and go on to the warm-up, both of which need the entities."""
        entry = result["result"]
        if not self._create_assistant:
            return result
        if _is_working(entry) and await async_create_assistant(self.hass, entry):
            # Under any other source, the flow would be listed as a discovered device.
            flow = await self.hass.config_entries.flow.async_init(
                DOMAIN, context={"source": SOURCE_USER, "entry_id": entry.entry_id}
            )
            result["next_flow"] = (FlowType.CONFIG_FLOW, flow["flow_id"])
        else:
            result["description"] = "no_assistant"
        return result

    async def _connect(self, data: Mapping[str, str]) -> bool:
        """Try an address and a token, leaving what is wrong with them in `failure`."""
        try:
            url, token = clean_url(data[CONF_URL]), clean_token(data[CONF_TOKEN])
            self._client = SidecarClient(async_get_clientsession(self.hass), url, token)
            self._status = await self._client.status()
        except SidecarError as err:
            self.failure = err
            return False
        self.failure = None
        self._data = {CONF_URL: url, CONF_TOKEN: token}
        return True

    def _form(
        self,
        step_id: str,
        schema: probatio.Schema,
        suggested: Mapping[str, Any] | None = None,
        **placeholders: str,
    ) -> ConfigFlowResult:
        errors = {}
        if self.failure:
            errors["base"] = self.failure.translation_key
            placeholders |= self.failure.translation_placeholders or {}
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(schema, suggested),
            errors=errors,
            description_placeholders=placeholders,
        )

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
        if not _is_working(entry) and not entry.disabled_by:
            self.hass.config_entries.async_schedule_reload(entry.entry_id)

    async def _follow_models(self) -> None:
        async for status in watch(self._client):
            self._status = status
            self._report_models()
            if _settled(self._status):
                return

    def _report_models(self) -> None:
        models = self._status.models
        done = [1.0 if model.serving else model.progress or 0.0 for model in models.values()]
        lines = {str(kind): describe(models.get(kind)) for kind in Kind}
        self.report(sum(done) / max(len(done), 1), **lines)


def _settled(status: Status) -> bool:
    return all(m.serving or m.state is ModelState.FAILED for m in status.models.values())


def _is_working(entry: ConfigEntry) -> bool:
    return entry.state is ConfigEntryState.LOADED and entry.runtime_data.last_update_success


def _has_moved(entry: ConfigEntry, found: ZeroconfServiceInfo) -> bool:
    """Return whether to follow an announcement: anyone can send one, and would get the token."""
    if entry.source == SOURCE_IGNORE or _is_working(entry):
        return False
    known = urlsplit(entry.data[CONF_URL])
    announced = known.hostname in found.addresses and known.port == found.port
    return follows_discovery(entry.data[CONF_URL]) and not announced
