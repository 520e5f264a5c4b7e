"""Adds and edits agents and AI tasks."""

from itertools import chain, count
from typing import Any, ClassVar, override

import probatio
from homeassistant.config_entries import (
    SOURCE_USER,
    ConfigEntryState,
    ConfigSubentryData,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_LLM_HASS_API, CONF_NAME, CONF_PROMPT, Platform
from homeassistant.exceptions import TemplateError
from homeassistant.helpers import llm
from homeassistant.helpers.selector import (
    EntitySelector,
    EntitySelectorConfig,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    TemplateSelector,
)

from ..const import (
    CALL_FORMATS,
    CONF_ASK_FIRST,
    CONF_CALL_FORMAT,
    CONF_CONFIRMATIONS,
    CONF_DEFAULT_LIST,
    CONF_MEMORY,
    CONF_TRUST_MODEL,
    CONFIRMATIONS,
    DEFAULT_CALL_FORMAT,
    DOMAIN,
    SUBENTRY_AGENT,
    SUBENTRY_TASK,
)
from .instructions import async_readings, async_try_template


class NamedSubentryFlow(ConfigSubentryFlow):
    """One form with a name, which becomes the title."""

    default_title: ClassVar[str]
    default_data: ClassVar[dict[str, Any]] = {}

    def _fields(self) -> dict[probatio.Marker, Any]:
        return {}

    def _suggest(self, values: dict[str, Any]) -> dict[str, Any]:
        return values

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Add a subentry."""
        if user_input is None:
            return self._form({CONF_NAME: self._new_title(), **self.default_data})
        return await self._async_submit(user_input)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Edit a subentry."""
        if user_input is None:
            subentry = self._get_reconfigure_subentry()
            return self._form({CONF_NAME: subentry.title, **subentry.data})
        return await self._async_submit(user_input)

    async def _async_submit(self, values: dict[str, Any]) -> SubentryFlowResult:
        data = dict(values)
        title = data.pop(CONF_NAME, "").strip()
        if self.source == SOURCE_USER:
            return self.async_create_entry(title=title or self._new_title(), data=data)
        subentry = self._get_reconfigure_subentry()
        return self.async_update_and_abort(
            self._get_entry(), subentry, title=title or subentry.title, data=data
        )

    def _new_title(self) -> str:
        """Return a name that no other subentry has."""
        entries = self.hass.config_entries.async_entries(DOMAIN)
        taken = {subentry.title for entry in entries for subentry in entry.subentries.values()}
        numbered = (f"{self.default_title} {number}" for number in count(2))
        return next(title for title in chain([self.default_title], numbered) if title not in taken)

    def _form(self, values: dict[str, Any], **shown: Any) -> SubentryFlowResult:
        schema = probatio.Schema({probatio.Optional(CONF_NAME): str, **self._fields()})
        return self.async_show_form(
            step_id="user" if self.source == SOURCE_USER else "reconfigure",
            data_schema=self.add_suggested_values_to_schema(schema, self._suggest(values)),
            **shown,
        )


class TaskFlow(NamedSubentryFlow):
    """An AI task entity."""

    default_title = "OpenVINO AI task"


class AgentFlow(NamedSubentryFlow):
    """A conversation agent."""

    default_title = "OpenVINO conversation"
    default_data: ClassVar[dict[str, Any]] = {CONF_LLM_HASS_API: [llm.LLM_API_ASSIST]}
    _values: dict[str, Any]
    _readings: dict[str, str]

    async def async_step_review(self, user_input: None = None) -> SubentryFlowResult:
        """Show what was read from the instructions."""
        return self.async_show_menu(
            step_id="review", menu_options=["save", "edit"], description_placeholders=self._readings
        )

    async def async_step_save(self, user_input: None = None) -> SubentryFlowResult:
        """Keep the settings."""
        return await super()._async_submit(self._values)

    async def async_step_edit(self, user_input: None = None) -> SubentryFlowResult:
        """Go back to the form."""
        return self._form(self._values)

    @override
    async def _async_submit(self, values: dict[str, Any]) -> SubentryFlowResult:
        entry, self._values = self._get_entry(), values
        try:
            await async_try_template(self.hass, values.get(CONF_PROMPT, ""))
        except TemplateError as err:
            shown = {"error": str(err)}
            return self._form(
                values, errors={CONF_PROMPT: "template"}, description_placeholders=shown
            )
        is_readable = entry.state is ConfigEntryState.LOADED and values.get(CONF_PROMPT)
        self._readings = await async_readings(entry.runtime_data, values) if is_readable else {}
        return await (self.async_step_review() if self._readings else self.async_step_save())

    @override
    def _fields(self) -> dict[probatio.Marker, Any]:
        apis = [
            SelectOptionDict(label=api.name, value=api.id) for api in llm.async_get_apis(self.hass)
        ]
        return {
            probatio.Optional(CONF_PROMPT): TemplateSelector(),
            probatio.Optional(CONF_LLM_HASS_API): SelectSelector(
                SelectSelectorConfig(options=apis, multiple=True)
            ),
            probatio.Optional(CONF_ASK_FIRST): EntitySelector(EntitySelectorConfig(multiple=True)),
            probatio.Optional(CONF_DEFAULT_LIST): EntitySelector(
                EntitySelectorConfig(domain=Platform.TODO)
            ),
            probatio.Optional(CONF_CONFIRMATIONS): SelectSelector(
                SelectSelectorConfig(
                    options=list(CONFIRMATIONS), translation_key=CONF_CONFIRMATIONS
                )
            ),
            probatio.Optional(CONF_MEMORY): bool,
            probatio.Optional(CONF_TRUST_MODEL): bool,
            probatio.Required(CONF_CALL_FORMAT, default=DEFAULT_CALL_FORMAT): SelectSelector(
                SelectSelectorConfig(options=list(CALL_FORMATS), translation_key=CONF_CALL_FORMAT)
            ),
        }

    @override
    def _suggest(self, values: dict[str, Any]) -> dict[str, Any]:
        # An API that has since been removed could be neither unticked nor submitted.
        known = {api.id for api in llm.async_get_apis(self.hass)}
        chosen = [api for api in values.get(CONF_LLM_HASS_API, ()) if api in known]
        defaults = {CONF_MEMORY: True, CONF_CONFIRMATIONS: CONFIRMATIONS[0]}
        return defaults | values | {CONF_LLM_HASS_API: chosen}


SUBENTRY_FLOWS: dict[str, type[NamedSubentryFlow]] = {
    SUBENTRY_AGENT: AgentFlow,
    SUBENTRY_TASK: TaskFlow,
}


def default_subentries() -> list[ConfigSubentryData]:
    """Return the agent and the AI task that every entry starts with."""
    return [
        ConfigSubentryData(
            subentry_type=subentry_type,
            title=flow.default_title,
            data=flow.default_data,
            unique_id=None,
        )
        for subentry_type, flow in SUBENTRY_FLOWS.items()
    ]
