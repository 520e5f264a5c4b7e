"""What the user has set for one agent."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from homeassistant.const import CONF_LLM_HASS_API, CONF_PROMPT
from homeassistant.helpers import llm

from ...const import (
    CONF_ASK_FIRST,
    CONF_CALL_FORMAT,
    CONF_CONFIRMATIONS,
    CONF_DEFAULT_LIST,
    CONF_MEMORY,
    CONF_TRUST_MODEL,
    CONFIRMATIONS,
    DEFAULT_CALL_FORMAT,
)
from ..meaning import Source

# No form offers this key. The accuracy benchmark sets it, to score each source alone.
CONF_SOURCES = "sources"


@dataclass(frozen=True)
class Settings:
    """The data of an agent's subentry."""

    apis: tuple[str, ...]
    instructions: str
    call_format: str
    ask_first: frozenset[str]
    has_notes: bool
    default_list: str | None
    confirmations: str
    trusts_model: bool
    sources: frozenset[Source]

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> Self:
        """Read stored data."""
        apis = data.get(CONF_LLM_HASS_API) or ()
        return cls(
            apis=(apis,) if isinstance(apis, str) else tuple(apis),
            instructions=data.get(CONF_PROMPT) or "",
            call_format=data.get(CONF_CALL_FORMAT, DEFAULT_CALL_FORMAT),
            ask_first=frozenset(data.get(CONF_ASK_FIRST) or ()),
            has_notes=data.get(CONF_MEMORY, True),
            default_list=data.get(CONF_DEFAULT_LIST),
            confirmations=data.get(CONF_CONFIRMATIONS, CONFIRMATIONS[0]),
            trusts_model=data.get(CONF_TRUST_MODEL, False),
            sources=frozenset(map(Source, data.get(CONF_SOURCES) or Source)),
        )

    @property
    def has_home(self) -> bool:
        """Tell whether the agent may see and control what is exposed."""
        return llm.LLM_API_ASSIST in self.apis
