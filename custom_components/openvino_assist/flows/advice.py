"""Which models a sidecar advises for the home's language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import urlencode

from ..client.connection import SidecarClient
from ..client.errors import SidecarError
from ..client.status import Role, Status


@dataclass(frozen=True)
class Advice:
    """The advised model of each role, and the roles in which the language calls for a switch."""

    models: Mapping[str, str] = field(default_factory=dict)
    switches: tuple[Role, ...] = ()

    @classmethod
    async def async_fetch(cls, client: SidecarClient, status: Status, language: str) -> Self:
        """Ask the sidecar, which made its own choice before it knew the language."""
        try:
            before = await client.request("GET", "/api/models")
            after = await client.request("GET", f"/api/models?{urlencode({'language': language})}")
        except SidecarError:
            return cls()
        advised = after.get("advised", {})
        switches = (
            role
            for role, model in status.models.items()
            if advised.get(role) not in (before.get("advised", {}).get(role), model.name)
            and before["choices"][role]["model"] == "auto"
        )
        # A language model takes the memory that the others leave.
        return cls(advised, tuple(sorted(switches, key=lambda role: role is Role.LLM)))
