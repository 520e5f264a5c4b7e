"""The token and the id that a sidecar keeps from one start to the next."""

import secrets
import uuid
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..common.storage import Store


@dataclass(frozen=True)
class Identity:
    """How clients recognise this sidecar, and how it recognises them."""

    id: str
    token: str = field(repr=False)


def _store(data_dir: Path) -> Store:
    return Store(data_dir / "identity.json")


def _usable(stored: dict[str, Any]) -> dict[str, str]:
    texts = {key: value.strip() for key, value in stored.items() if isinstance(value, str)}
    return {key: text for key, text in texts.items() if text}


def stored_token(data_dir: Path) -> str | None:
    """Return the token that an earlier start made, if one did."""
    return _usable(_store(data_dir).load()).get("token")


def load_identity(data_dir: Path, token: str | None = None) -> Identity:
    """Return the stored identity, making what is missing; a given token is never stored."""
    store = _store(data_dir)
    stored = store.load()
    kept = _usable(stored)
    kept.setdefault("id", str(uuid.uuid4()))
    if token is None:
        token = kept.setdefault("token", secrets.token_urlsafe(32))
    if kept != stored:
        store.save(kept)
    return Identity(kept["id"], token)
