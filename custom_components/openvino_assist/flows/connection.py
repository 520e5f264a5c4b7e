"""Tries an address and a token, and shows in a form what is wrong with them."""

from collections.abc import Mapping
from typing import Any

import probatio
from homeassistant.config_entries import ConfigFlow, ConfigFlowResult
from homeassistant.const import CONF_TOKEN, CONF_URL

from ..client.connection import SidecarClient
from ..client.errors import SidecarError
from ..client.status import Status
from .address import clean_token, clean_url
from .progress import ProgressFlow


class ConnectionFlow(ProgressFlow, ConfigFlow):
    """A config flow that talks to a sidecar."""

    _data: dict[str, str]
    _client: SidecarClient
    _status: Status

    async def _connect(self, data: Mapping[str, str]) -> bool:
        """Try an address and a token, leaving what is wrong with them in `failure`."""
        try:
            clean = {CONF_URL: clean_url(data[CONF_URL]), CONF_TOKEN: clean_token(data[CONF_TOKEN])}
            self._client = SidecarClient.of(self.hass, clean)
            self._status = await self._client.status()
        except SidecarError as err:
            self.failure = err
            return False
        self.failure = None
        self._data = clean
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
