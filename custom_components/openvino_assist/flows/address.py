"""Addresses and tokens, as people type and paste them."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from homeassistant.util.network import is_host_valid, is_ipv6_address

from ..client.errors import SidecarAuthError, SidecarError
from ..const import DEFAULT_PORT

_ROUTES = ("/v1/chat/completions", "/v1/models", "/v1", "/api/status", "/api", "/health")


def build_url(host: str, port: int | None, scheme: str = "http") -> str:
    """Return the address of a host and port."""
    host = f"[{host}]" if ":" in host else host
    return f"{scheme}://{host}:{port}" if port else f"{scheme}://{host}"


def clean_url(text: str) -> str:
    """Return the sidecar's base address."""
    try:
        return _base_url(text.strip())
    except ValueError as err:
        raise SidecarError("invalid_url") from err


def _base_url(text: str) -> str:
    if is_ipv6_address(text):
        text = f"[{text}]"
    parts = urlsplit(text if "://" in text else f"http://{text}")
    host = parts.hostname or ""
    # Compose services and apps may have underscores in their names.
    valid_host = is_host_valid(host.replace("_", "-").encode("idna").decode())
    if parts.scheme not in ("http", "https") or not valid_host or parts.username is not None:
        raise ValueError(text)
    path = parts.path.rstrip("/")
    path = next((path.removesuffix(route) for route in _ROUTES if path.endswith(route)), path)
    # TLS or a path means a reverse proxy, which listens on the scheme's own port.
    direct = parts.scheme == "http" and not path
    return build_url(host, parts.port or (DEFAULT_PORT if direct else None), parts.scheme) + path


def clean_token(text: str) -> str:
    """Return the token alone, if it can travel in a header."""
    token = text.strip(" \t\r\n\xa0\u200b\ufeff").removeprefix("Bearer ").strip()
    if not (token and token.isascii() and token.isprintable()):
        raise SidecarAuthError
    return token


def follows_discovery(url: str) -> bool:
    """Return whether an address is the kind that a new DHCP lease makes stale."""
    parts = urlsplit(url)
    try:
        return parts.scheme == "http" and not ip_address(parts.hostname or "").is_loopback
    except ValueError:
        return False
