"""The repair that follows a change of the home's language: first the models, then assistants."""

from typing import Any

import probatio
from homeassistant.components import assist_pipeline
from homeassistant.components.assist_pipeline import Pipeline
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.components.repairs.models import RepairsFlowContext
from homeassistant.core import HomeAssistant

from .assistants.language import Unsupported, in_home_language, left_behind
from .client.errors import SidecarRefusal
from .const import DOMAIN
from .coordinator import OpenVinoConfigEntry
from .flows.advice import Advice
from .flows.progress import WaitingFlow, watch


async def async_create_fix_flow(hass: HomeAssistant, issue_id: str, data: object) -> RepairsFlow:
    """Return the flow of the one issue that can be fixed from here."""
    return LanguageFlow()


class LanguageFlow(WaitingFlow[RepairsFlowContext, RepairsFlowResult], RepairsFlow):
    """Asks, waits for the models that suit the language, and changes the assistants."""

    @property
    def _entries(self) -> list[OpenVinoConfigEntry]:
        entries = self.hass.config_entries.async_loaded_entries(DOMAIN)
        return [entry for entry in entries if left_behind(self.hass, entry)]

    @property
    def _assistants(self) -> list[Pipeline]:
        found = (each for entry in self._entries for each in left_behind(self.hass, entry))
        return list({assistant.id: assistant for assistant in found}.values())

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Begin with the question."""
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Name the assistants that would change."""
        if user_input is not None:
            return await self.async_step_switch()
        names = "\n".join(f"- {assistant.name}" for assistant in self._assistants)
        return self.async_show_form(
            step_id="confirm",
            data_schema=probatio.Schema({}),
            description_placeholders={"language": self.hass.config.language, "assistants": names},
        )

    async def async_step_switch(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Wait while the sidecars change their models."""
        return self.run_step("switch", self._switch_models, then="finish")

    async def async_step_finish(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Change every assistant, or none."""
        if self.failure:
            words = {"reason": str(self.failure)}
            return self.async_abort(reason="failed", description_placeholders=words)
        try:
            changes = [(each, in_home_language(self.hass, each)) for each in self._assistants]
        except Unsupported as err:
            words = {"engine": err.engine, "language": self.hass.config.language}
            return self.async_abort(reason="unsupported", description_placeholders=words)
        for assistant, settings in changes:
            await assist_pipeline.async_update_pipeline(self.hass, assistant, **settings)
        return self.async_create_entry(data={})

    async def _switch_models(self) -> None:
        language = self.hass.config.language
        for coordinator in [entry.runtime_data for entry in self._entries]:
            client = coordinator.client
            advice = await Advice.async_fetch(client, await client.status(), language)
            for role in advice.switches:
                await client.request("PUT", f"/api/models/{role}", {"language": language})
            async for status in watch(client.status):
                changes = [c for r, c in (status.changes or {}).items() if r in advice.switches]
                if failed := next((c for c in changes if c.state == "failed"), None):
                    raise SidecarRefusal(None, failed.error or "")
                if all(change.state != "running" for change in changes):
                    break
            await coordinator.async_refresh()
