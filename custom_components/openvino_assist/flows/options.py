"""Changes models and devices, whose choice the sidecar stores, and who ends an utterance."""

from collections.abc import Mapping
from typing import Any

import probatio
from homeassistant.config_entries import ConfigFlowResult, OptionsFlow

from ..client.connection import SidecarClient
from ..client.errors import SidecarConnectionError, SidecarError, SidecarRefusal
from ..client.status import Role, Status
from ..const import CONF_END_UTTERANCES
from ..coordinator import is_working
from .model_form import ADVANCED, BASIC, ModelForm, to_choice, to_form
from .progress import ProgressFlow, describe, watch


class ModelsFlow(ProgressFlow, OptionsFlow):
    """Asks which model to change and how, then waits for the sidecar's verdict."""

    _role: Role
    _model_form: ModelForm
    _values: Mapping[str, Any]
    _outcome: Status

    @property
    def _client(self) -> SidecarClient:
        client: SidecarClient = self.config_entry.runtime_data.client
        return client

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Offer the roles, and listening."""
        if not is_working(self.config_entry):
            return self.async_abort(reason="not_loaded")
        roles = self.config_entry.runtime_data.data.offered_roles
        steps = [*(role.value for role in roles), "listening"]
        return self.async_show_menu(step_id="init", menu_options=steps)

    async def async_step_listening(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask who decides that someone has finished speaking."""
        options = self.config_entry.options
        if user_input is not None:
            return self.async_create_entry(data={**options, **user_input})
        field = probatio.Required(
            CONF_END_UTTERANCES, default=options.get(CONF_END_UTTERANCES, True)
        )
        return self.async_show_form(step_id="listening", data_schema=probatio.Schema({field: bool}))

    async def async_step_llm(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose the language model."""
        return await self._async_choose(Role.LLM, user_input)

    async def async_step_stt(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose the model that listens."""
        return await self._async_choose(Role.STT, user_input)

    async def async_step_tts(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose the default voice."""
        return await self._async_choose(Role.TTS, user_input)

    async def async_step_parser(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Turn the parser on or off."""
        return await self._async_choose(Role.PARSER, user_input)

    async def async_step_change(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Wait while the sidecar tries the new choice."""
        return self.run_step("change", self._change, then="changed")

    async def async_step_changed(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Say what came of it, or go back to the form with the sidecar's reason."""
        if isinstance(self.failure, SidecarConnectionError):
            return self.async_abort(reason="lost")
        if self.failure:
            return self._form()
        if self._role not in self._outcome.models:
            return self.async_abort(reason="turned_off")
        for problem in self._outcome.problems:
            if (problem.role, problem.kind) == (self._role, "fallback"):
                words = {"message": problem.message, "remedy": problem.remedy or ""}
                return self.async_abort(reason="fallback", description_placeholders=words)
        return self.async_abort(reason="changed")

    async def _async_choose(self, role: Role, values: dict[str, Any] | None) -> ConfigFlowResult:
        if values is not None:
            self._values = values
            self.report(status=values["model"])
            return await self.async_step_change()
        if self.failure:
            return self._form()
        try:
            self._model_form = await ModelForm.async_fetch(self.hass, self._client, role)
        except SidecarError:
            return self.async_abort(reason="not_loaded")
        self._role, self._values = role, to_form(self._model_form.choice)
        return self._form()

    def _form(self) -> ConfigFlowResult:
        errors = _errors(self.failure)
        return self.async_show_form(
            step_id=self._role,
            data_schema=self.add_suggested_values_to_schema(
                self._model_form.schema(expanded=ADVANCED in errors), self._values
            ),
            errors=errors,
            description_placeholders={
                "current": describe(self._model_form.status.models.get(self._role)),
                "reason": str(self.failure or ""),
            },
        )

    async def _change(self) -> None:
        # Adding or removing a model reloads the entry, but the client stays good.
        client = self._client
        choice, before = to_choice(self._role, self._values), self._model_form.choice
        # A new language makes `auto` pick again, which a change of tuning did not ask for.
        if any(choice[key] != before.get(key) for key in BASIC):
            choice["language"] = self.hass.config.language
        await client.request("PUT", f"/api/models/{self._role}", choice)
        async for listing in watch(lambda: client.request("GET", "/api/models")):
            if (change := listing["changes"].get(self._role)) is None:
                raise SidecarError("change_interrupted")
            if change["state"] == "failed":
                raise SidecarRefusal(None, change["error"], change.get("param"))
            if change["state"] == "done":
                self._outcome = await client.status()
                await self.config_entry.runtime_data.async_refresh()
                return
            self.report(
                change.get("progress"), status=change.get("detail") or self._values["model"]
            )


def _errors(failure: SidecarError | None) -> dict[str, str]:
    """Show a failure at its field. A section shows none inside it, so it stands for its fields."""
    if failure is None:
        return {}
    if failure.translation_key == "invalid_properties":
        return {ADVANCED: "change_failed"}
    if isinstance(failure, SidecarRefusal) and failure.param:
        field = failure.param if failure.param in BASIC else ADVANCED
        return {field: "change_failed"}
    return {"base": "change_failed"}
