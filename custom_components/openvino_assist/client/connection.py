"""The HTTP client of one sidecar."""

from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from http import HTTPStatus
from typing import Any, Self

import probatio
from aiohttp import (
    ClientError,
    ClientResponse,
    ClientSession,
    ClientTimeout,
    ClientWebSocketResponse,
    WSServerHandshakeError,
    hdrs,
)
from homeassistant.const import CONF_TOKEN, CONF_URL
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession

from ..const import API_VERSION, LOGGER
from .errors import (
    SidecarAuthError,
    SidecarConnectionError,
    SidecarError,
    SidecarRefusal,
    SidecarReplyError,
    SidecarVersionError,
)
from .status import Status, parse_status

STATUS_TIMEOUT = 10
REQUEST_TIMEOUT = 30
# A cold prompt on a small CPU is minutes of silence, and the sidecar ends real hangs itself.
STREAM_TIMEOUT = ClientTimeout(total=None, sock_connect=10, sock_read=600)
HEARTBEAT = 30


class SidecarClient:
    """Makes requests, and turns every failure into a `SidecarError`."""

    def __init__(self, session: ClientSession, url: str, token: str) -> None:
        self.url = url
        self._session = session
        self._headers = {hdrs.AUTHORIZATION: f"Bearer {token}"}

    @classmethod
    def of(cls, hass: HomeAssistant, data: Mapping[str, str]) -> Self:
        """Return the client for an entry's data, on Home Assistant's own session."""
        return cls(async_get_clientsession(hass), data[CONF_URL], data[CONF_TOKEN])

    async def status(self) -> Status:
        """Return the status of a sidecar that speaks our version of the API."""
        reply = await self.request("GET", "/api/status", timeout=STATUS_TIMEOUT)
        if not isinstance(version := reply.get("api_version"), int):
            raise SidecarReplyError(self.url)
        if version != API_VERSION:
            raise SidecarVersionError(version, API_VERSION)
        try:
            return parse_status(reply)
        except probatio.Invalid as err:
            LOGGER.debug("Unexpected status from %s: %s", self.url, err)
            raise SidecarReplyError(self.url) from err

    async def request(
        self, method: str, path: str, json: object = None, timeout: float = REQUEST_TIMEOUT
    ) -> dict[str, Any]:
        """Return the JSON object that answers a request; an empty body gives an empty one."""
        limit = ClientTimeout(total=timeout)
        async with self.stream(method, path, json=json, timeout=limit) as response:
            return await self._read_object(response)

    @asynccontextmanager
    async def stream(self, method: str, path: str, **kwargs: Any) -> AsyncIterator[ClientResponse]:
        """Yield a successful response whose body is still to be read."""
        kwargs.setdefault("timeout", STREAM_TIMEOUT)
        headers = {**kwargs.pop("headers", {}), **self._headers}
        with self._connection_errors():
            async with self._session.request(
                method, self.url + path, headers=headers, allow_redirects=False, **kwargs
            ) as response:
                if response.status >= HTTPStatus.MULTIPLE_CHOICES:
                    raise await self._error_of(response)
                yield response

    @asynccontextmanager
    async def ws_connect(self, path: str) -> AsyncIterator[ClientWebSocketResponse]:
        """Yield an open WebSocket."""
        with self._connection_errors():
            async with self._session.ws_connect(
                self.url + path, headers=self._headers, heartbeat=HEARTBEAT
            ) as socket:
                yield socket

    @contextmanager
    def _connection_errors(self) -> Iterator[None]:
        try:
            yield
        except (ClientError, ConnectionError, TimeoutError) as err:
            if isinstance(err, WSServerHandshakeError) and err.status == HTTPStatus.UNAUTHORIZED:
                raise SidecarAuthError from err
            raise SidecarConnectionError(self.url) from err

    async def _read_object(self, response: ClientResponse) -> dict[str, Any]:
        try:
            body = await response.json(content_type=None)
        except ValueError as err:
            raise SidecarReplyError(self.url) from err
        if not isinstance(body, dict | None):
            raise SidecarReplyError(self.url)
        return body or {}

    async def _error_of(self, response: ClientResponse) -> SidecarError:
        if response.status == HTTPStatus.UNAUTHORIZED:
            return SidecarAuthError()
        # A reverse proxy answers for a sidecar that is down.
        if response.status >= HTTPStatus.BAD_GATEWAY and "json" not in response.content_type:
            return SidecarConnectionError(self.url)
        match await self._read_object(response):
            case {"error": {"message": str(message)} as error}:
                return SidecarRefusal(error.get("code"), message, error.get("param"))
        return SidecarReplyError(self.url)
