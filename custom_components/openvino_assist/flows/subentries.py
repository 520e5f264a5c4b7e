"""Adds and edits agents and AI tasks."""

from typing import Any, ClassVar, override

import probatio
from homeassistant.config_entries import (
    SOURCE_USER,
    ConfigSubentryData,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_LLM_HASS_API, CONF_NAME, CONF_PROMPT, Platform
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
    SUBENTRY_AGENT,
    SUBENTRY_TASK,
)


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
            return self._form(self.default_title, self.default_data)
        title = user_input.pop(CONF_NAME, "").strip() or self.default_title
        return self.async_create_entry(title=title, data=user_input)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Edit a subentry."""
        subentry = self._get_reconfigure_subentry()
        if user_input is None:
            return self._form(subentry.title, dict(subentry.data))
        title = user_input.pop(CONF_NAME, "").strip() or subentry.title
        return self.async_update_and_abort(
            self._get_entry(), subentry, title=title, data=user_input
        )

    def _form(self, title: str, data: dict[str, Any]) -> SubentryFlowResult:
        schema = probatio.Schema({probatio.Optional(CONF_NAME): str, **self._fields()})
        return self.async_show_form(
            step_id="user" if self.source == SOURCE_USER else "reconfigure",
            data_schema=self.add_suggested_values_to_schema(
                schema, self._suggest({CONF_NAME: title, **data})
            ),
        )


class TaskFlow(NamedSubentryFlow):
    """An AI task entity."""

    default_title = "OpenVINO AI task"


class AgentFlow(NamedSubentryFlow):
    """A conversation agent."""

    default_title = "OpenVINO conversation"
    default_data: ClassVar[dict[str, Any]] = {CONF_LLM_HASS_API: [llm.LLM_API_ASSIST]}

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
