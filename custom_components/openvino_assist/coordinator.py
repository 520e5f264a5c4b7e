"""Polls the sidecar's status."""

from datetime import timedelta
from typing import override

from homeassistant.config_entries import SOURCE_REAUTH, ConfigEntry, ConfigEntryState
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator, UpdateFailed
from homeassistant.util import dt as dt_util

from .client.connection import SidecarClient
from .client.errors import SidecarAuthError, SidecarError, SidecarVersionError
from .client.status import NO_STATUS, Problem, Role, Status
from .const import DOMAIN, LOGGER
from .devices import registered_roles

# Faults must show within seconds, and the sidecar answers from memory.
UPDATE_INTERVAL = timedelta(seconds=3)
# An update or a restart of its machine is no reason for a repair issue.
LONGEST_ABSENCE = timedelta(minutes=5)

type OpenVinoConfigEntry = ConfigEntry[SidecarCoordinator]


class SidecarCoordinator(DataUpdateCoordinator[Status]):
    """Holds the client and the latest status of one sidecar, which is empty until it answers."""

    config_entry: OpenVinoConfigEntry

    def __init__(self, hass: HomeAssistant, entry: OpenVinoConfigEntry) -> None:
        super().__init__(
            hass,
            LOGGER,
            config_entry=entry,
            name=entry.title,
            update_interval=UPDATE_INTERVAL,
            always_update=False,
        )
        self.client = SidecarClient.of(hass, entry.data)
        self.data = NO_STATUS
        self._noticed: dict[str, Problem] = {}
        self._last_heard = dt_util.utcnow()

    @property
    def has_answered(self) -> bool:
        """Return whether the sidecar has answered since the entry was loaded."""
        return self.data is not NO_STATUS

    @property
    def roles(self) -> list[Role]:
        """Return the roles that the sidecar fills, or did when it was last heard from."""
        if self.has_answered:
            return list(self.data.models)
        return registered_roles(self.hass, self.config_entry)

    @property
    def problems(self) -> list[Problem]:
        """Return the sidecar's problems, and those that only this side can see."""
        return [*self.data.problems, *self._noticed.values()]

    def serves(self, role: Role) -> bool:
        """Return whether the sidecar answers, and a model takes requests in this role."""
        model = self.data.models.get(role)
        return self.last_update_success and model is not None and model.serving

    @callback
    def async_raise_problem(self, problem_id: str, kind: str, **details: str) -> None:
        """Have a problem shown beside the sidecar's own."""
        problem = Problem(id=problem_id, kind=kind, details=details)
        if self._noticed.get(problem_id) != problem:
            self._noticed[problem_id] = problem
            self.async_update_listeners()

    @callback
    def async_clear_problem(self, problem_id: str) -> None:
        """Withdraw such a problem, if it was raised."""
        if self._noticed.pop(problem_id, None):
            self.async_update_listeners()

    @override
    async def _async_update_data(self) -> Status:
        try:
            status = await self.client.status()
        except SidecarError as err:
            if isinstance(err, SidecarAuthError):
                # ConfigEntryAuthFailed would end the polls, and the token may work again.
                self.config_entry.async_start_reauth(self.hass)
            elif isinstance(err, SidecarVersionError):
                self.async_raise_problem("connection", err.translation_key)
            elif dt_util.utcnow() - self._last_heard > LONGEST_ABSENCE:
                self.async_raise_problem("connection", "unreachable", url=self.client.url)
            raise UpdateFailed(
                translation_domain=DOMAIN,
                translation_key=err.translation_key,
                translation_placeholders=err.translation_placeholders,
            ) from err
        self._last_heard = dt_util.utcnow()
        self.async_clear_problem("connection")
        if Role.PARSER in status.offered_roles:
            self.async_clear_problem("no_parser")
        else:
            self.async_raise_problem("no_parser", "no_parser", version=status.version)
        if not self.last_update_success:
            for flow in list(self.config_entry.async_get_active_flows(self.hass, {SOURCE_REAUTH})):
                self.hass.config_entries.flow.async_abort(flow["flow_id"])
        return status


def is_working(entry: ConfigEntry) -> bool:
    """Return whether an entry's sidecar answered the last poll."""
    return entry.state is ConfigEntryState.LOADED and entry.runtime_data.last_update_success
