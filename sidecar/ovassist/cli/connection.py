"""How a command reaches a running sidecar."""

import argparse
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from ipaddress import IPv6Address
from pathlib import Path

import aiohttp
from yarl import URL

from ..api.identity import stored_token
from ..common.errors import BadRequest, SidecarError, Unavailable
from ..hosting.settings import DEFAULT_HOST, DEFAULT_PORT, environment_token, from_environment
from .options import add_data_dir, add_option

_EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the options that say where the sidecar is."""
    add_option(parser, "--url", help="the sidecar's address (default: the one on this machine)")
    add_data_dir(parser)


def _url(typed: str) -> URL:
    text = typed.strip()
    with suppress(ValueError):
        text = f"[{IPv6Address(text)}]"
    return URL(text if "://" in text else f"http://{text}")


def listening_address(typed: str) -> tuple[str, int | None]:
    """Return the host of --host, and its port if a whole address was given."""
    with suppress(ValueError):
        if (url := _url(typed)).host:
            return url.host, url.explicit_port
    raise BadRequest(f"--host: {typed!r} is not an address like 0.0.0.0.")


def sidecar_url(typed: str | None) -> URL:
    """Return the address as people type it, or the local sidecar's, as an origin."""
    if not typed:
        host, own_port = listening_address(from_environment("host") or DEFAULT_HOST)
        port = own_port or from_environment("port") or DEFAULT_PORT
        typed = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    with suppress(ValueError):
        url = _url(typed)
        if url.explicit_port is None and "://" not in typed:
            url = url.with_port(DEFAULT_PORT)
        if url.scheme in ("http", "https") and url.host:
            return url.with_host(_EVERY_INTERFACE.get(url.host, url.host)).origin()
    raise BadRequest(f"{typed!r} is not an address like http://{DEFAULT_HOST}:{DEFAULT_PORT}.")


def find_token(data_dir: Path) -> str:
    """Return OVASSIST_TOKEN, or else the token that the sidecar made."""
    if token := environment_token() or stored_token(data_dir):
        return token
    raise BadRequest(
        f"There is no token in {data_dir}. Start `ovassist serve` first, "
        "name its folder with --data-dir, or set OVASSIST_TOKEN."
    )


@asynccontextmanager
async def connect(args: argparse.Namespace) -> AsyncIterator[aiohttp.ClientSession]:
    """Yield a session with the token, in which a refusal raises the sidecar's own error."""
    url = sidecar_url(args.url)
    token = find_token(args.data_dir)
    try:
        async with aiohttp.ClientSession(
            url,
            headers={"Authorization": f"Bearer {token}"},
            timeout=aiohttp.ClientTimeout(sock_connect=10),
            raise_for_status=_raise_refusal,
        ) as session:
            yield session
    except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
        raise Unavailable(f"Nothing answers at {url}. Is `ovassist serve` running?") from error
    except aiohttp.ClientError as error:
        raise Unavailable(f"The connection to {url} failed: {error}") from error


async def _raise_refusal(response: aiohttp.ClientResponse) -> None:
    if response.ok:
        return
    try:
        error = (await response.json())["error"]
        refusal = SidecarError(error["message"], code=error["code"])
    except (aiohttp.ContentTypeError, ValueError, KeyError, TypeError):
        refusal = SidecarError(f"{response.url} answered {response.status}. Is it the sidecar?")
    refusal.status = response.status
    raise refusal
