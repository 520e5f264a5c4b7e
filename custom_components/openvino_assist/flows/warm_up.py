"""The last steps of a set-up. Only an entry that exists can warm up, so they are a second flow."""

from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigFlowResult

from ..client.errors import SidecarError
from ..client.status import ModelState, Role
from .progress import ProgressFlow, watch

# A prompt that is too long for the model is never registered, and one that is too long for the
# cache never gets warm.
POLLS_FOR_A_PREFIX = 60
POLLS_FOR_PROGRESS = 300


class WarmUpFlow(ProgressFlow):
    """Follows the warm-up of the entry that its context names."""

    async def async_step_warm_up(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Wait while the language model reads the home."""
        self.report(name=self._entry.title)
        return self.run_step("warm_up", self._follow_warm_up, then="warm")

    async def async_step_warm(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Say whether the assistant can be spoken to."""
        reason = "not_ready" if self.failure else "ready"
        return self.async_abort(reason=reason, description_placeholders={"name": self._entry.title})

    @property
    def _entry(self) -> ConfigEntry:
        return self.hass.config_entries.async_get_known_entry(self.context["entry_id"])

    async def _follow_warm_up(self) -> None:
        entry = self._entry
        polls, last = 0, None
        async for status in watch(entry.runtime_data.client.status):
            if any(model.state is ModelState.FAILED for model in status.models.values()):
                raise SidecarError("not_ready")
            model, cache = status.models.get(Role.LLM), status.cache
            if model is None or cache is None or model.info.get("reuse") == "none":
                return
            if not model.serving:
                self.report(model.progress, name=entry.title)
                continue
            if cache.prefixes:
                if cache.warm:
                    return
                self.report(cache.progress, name=entry.title)
            polls, last = polls + 1 if cache == last else 0, cache
            if polls > (POLLS_FOR_PROGRESS if cache.prefixes else POLLS_FOR_A_PREFIX):
                raise SidecarError("not_ready")
