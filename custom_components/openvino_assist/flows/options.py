"""Changes models and devices. The sidecar stores the choice, so the entry has no options."""

from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntryState, ConfigFlowResult, OptionsFlow

from ..client import SidecarClient
from ..errors import SidecarError, SidecarRefusal
from ..status import Kind, ModelState
from .model_form import Offer, to_choice, to_form
from .progress import ProgressFlow, describe, watch

# The config flow hands over to this one, since only an existing entry can warm up.
SOURCE_WARM_UP = "warm_up"
SOURCE_NO_ASSISTANT = "no_assistant"


class ModelsFlow(ProgressFlow, OptionsFlow):
    """Asks which model to change and how, then waits for the sidecar's verdict."""

    _kind: Kind
    _offer: Offer
    _choice: Mapping[str, Any]

    @property
    def _client(self) -> SidecarClient:
        client: SidecarClient = self.config_entry.runtime_data.client
        return client

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Offer the three kinds of model."""
        if self.source == SOURCE_NO_ASSISTANT:
            return await self.async_step_no_assistant()
        if self.config_entry.state is not ConfigEntryState.LOADED:
            return self.async_abort(reason="not_loaded")
        if self.source == SOURCE_WARM_UP:
            self.report()
            return await self.async_step_warm_up()
        return self.async_show_menu(step_id="init", menu_options=[kind.value for kind in Kind])

    async def async_step_llm(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose the language model."""
        return await self._async_choose(Kind.LLM, user_input)

    async def async_step_stt(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose the model that listens."""
        return await self._async_choose(Kind.STT, user_input)

    async def async_step_tts(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose the default voice."""
        return await self._async_choose(Kind.TTS, user_input)

    async def async_step_change(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Wait while the sidecar tries the new choice."""
        return self.run_step("change", self._change, then="changed")

    async def async_step_changed(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """End, or go back to the form with the sidecar's reason."""
        return self._form() if self.failure else self.async_abort(reason="changed")

    async def async_step_warm_up(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Wait while the language model reads the home."""
        return self.run_step("warm_up", self._follow_warm_up, then="warm")

    async def async_step_warm(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Say whether the assistant can be spoken to."""
        return self.async_abort(reason="not_ready" if self.failure else "ready")

    async def async_step_no_assistant(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Say that the assistant has to be made by hand."""
        if user_input is None:
            return self.async_show_form(step_id="no_assistant")
        return self.async_create_entry(data={})

    async def _async_choose(self, kind: Kind, values: dict[str, Any] | None) -> ConfigFlowResult:
        if values is not None:
            self._choice = to_choice(kind, values)
            self.report(status=self._choice["model"])
            return await self.async_step_change()
        try:
            self._offer = await Offer.async_fetch(self._client, kind)
        except SidecarError:
            return self.async_abort(reason="not_loaded")
        self._kind, self._choice = kind, self._offer.choice
        return self._form()

    def _form(self) -> ConfigFlowResult:
        return self.async_show_form(
            step_id=self._kind,
            data_schema=self.add_suggested_values_to_schema(
                self._offer.schema(), to_form(self._choice)
            ),
            errors={"base": "change_failed"} if self.failure else None,
            description_placeholders={
                "current": describe(self._offer.status.models.get(self._kind)),
                "reason": str(self.failure or ""),
            },
        )

    async def _change(self) -> None:
        # Adding or removing a kind of model reloads the entry, but the client stays good.
        client = self._client
        await client.request("PUT", f"/api/models/{self._kind}", self._choice)
        async for _ in watch(client):
            change = (await client.request("GET", "/api/models"))["changes"].get(self._kind)
            if change is None:
                raise SidecarError("change_interrupted")
            if change["state"] == "failed":
                raise SidecarRefusal(None, change["error"])
            if change["state"] == "done":
                return
            self.report(
                change.get("progress"), status=change.get("detail") or self._choice["model"]
            )

    async def _follow_warm_up(self) -> None:
        async for status in watch(self._client):
            if any(model.state is ModelState.FAILED for model in status.models.values()):
                raise SidecarError("model_failed")
            cache = status.cache if Kind.LLM in status.models else None
            if cache is None or (cache.warm and cache.prefixes):
                return
            self.report(cache.progress if cache.prefixes else None)
