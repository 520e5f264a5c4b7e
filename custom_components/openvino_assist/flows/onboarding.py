"""From a sidecar that answers to an entry with a voice assistant."""

from typing import Any, override

import probatio
from homeassistant.config_entries import SOURCE_USER, ConfigFlowResult, FlowType

from ..assistants.pipelines import async_create_assistant, async_preferred_assistant
from ..client.status import Change, ModelState, Role, Status
from ..const import CONF_EARLIER_ASSISTANT, DOMAIN, NAME
from ..coordinator import is_working
from .advice import Advice
from .connection import ConnectionFlow
from .progress import NOTHING, describe, watch
from .subentries import default_subentries

CONF_CREATE_ASSISTANT = "create_assistant"
CONF_SWITCH_MODELS = "switch_models"
HARDWARE_SCHEMA = probatio.Schema({probatio.Required(CONF_CREATE_ASSISTANT, default=True): bool})
SWITCH_SCHEMA = HARDWARE_SCHEMA.extend({probatio.Required(CONF_SWITCH_MODELS, default=True): bool})


class OnboardingFlow(ConnectionFlow):
    """Shows the hardware, waits for the models, and makes the entry and an assistant."""

    _create_assistant = False
    _advice = Advice()
    _switches: tuple[Role, ...] = ()

    async def async_step_hardware(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Show the hardware and the models, and offer a voice assistant."""
        if user_input is not None:
            self._create_assistant = user_input[CONF_CREATE_ASSISTANT]
            self._switches = self._advice.switches if user_input.get(CONF_SWITCH_MODELS) else ()
            if self._is_settled() and not self._switches:
                return await self.async_step_finish()
            self._report_models()
            return await self.async_step_prepare()
        language = self.hass.config.language
        self._advice = await Advice.async_fetch(self._client, self._status, language)
        names = {role: model.name for role, model in self._status.models.items()}
        return self._form(
            "hardware",
            SWITCH_SCHEMA if self._advice.switches else HARDWARE_SCHEMA,
            user_input,
            host=self._status.name,
            devices="\n".join(f"- {d.kind.upper()}: {d.name}" for d in self._status.processors),
            **{f"advised_{role}": self._advice.models.get(role) or NOTHING for role in Role},
            **{str(role): names.get(role) or NOTHING for role in Role},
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
        self._abort_if_unique_id_configured()
        options = {}
        if self._create_assistant:
            options[CONF_EARLIER_ASSISTANT] = await async_preferred_assistant(self.hass)
        first = not self._async_current_entries(include_ignore=False)
        return self.async_create_entry(
            title=NAME if first else f"{NAME} ({self._status.name})",
            data=self._data,
            options=options,
            subentries=default_subentries(),
        )

    @override
    async def async_on_create_entry(self, result: ConfigFlowResult) -> ConfigFlowResult:
        """Make the assistant and go on to the warm-up, both of which need the entities."""
        entry = result["result"]
        if not self._create_assistant:
            return result
        if is_working(entry) and await async_create_assistant(self.hass, entry):
            # Under any other source, the flow would be listed as a discovered device.
            flow = await self.hass.config_entries.flow.async_init(
                DOMAIN, context={"source": SOURCE_USER, "entry_id": entry.entry_id}
            )
            result["next_flow"] = (FlowType.CONFIG_FLOW, flow["flow_id"])
        else:
            result["description"] = "no_assistant"
        return result

    async def _follow_models(self) -> None:
        for role in self._switches:
            choice = {"language": self.hass.config.language}
            await self._client.request("PUT", f"/api/models/{role}", choice)
        async for status in watch(self._client.status):
            self._status = status
            # A report now would make the frontend ask for the last step twice.
            if self._is_settled():
                return
            self._report_models()

    def _is_settled(self) -> bool:
        """Tell whether to go on. An assistant takes commands while its language model arrives."""
        models = self._status.models
        awaited = {r for r, m in models.items() if not m.serving and m.state != ModelState.FAILED}
        awaited |= _running_changes(self._status).keys()
        if self._create_assistant and awaited == {Role.LLM} and Role.LLM in models:
            return models[Role.LLM].state in (ModelState.DOWNLOADING, ModelState.CONVERTING)
        return not awaited

    def _report_models(self) -> None:
        models, changes = self._status.models, _running_changes(self._status)
        shares = {role: 1.0 if m.serving else m.progress for role, m in models.items()}
        shares |= {role: change.progress for role, change in changes.items()}
        done = [share or 0.0 for share in shares.values()]
        lines = {str(role): describe(models.get(role)) for role in Role}
        lines |= {str(role): change.detail for role, change in changes.items() if change.detail}
        self.report(sum(done) / max(len(done), 1), **lines)


def _running_changes(status: Status) -> dict[Role, Change]:
    changes = status.changes or {}
    return {r: changes[r] for r in Role if r in changes and changes[r].state == "running"}
