"""The tools of the chosen LLM APIs that no verb stands for: scripts, skills and other APIs'."""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

import probatio
from homeassistant.helpers import llm

from ..const import LOGGER

LONGEST_RESULT = 2400
MOST_TOOLS = 200

_LONGEST_DESCRIPTION = 240
_LONGEST_NAME = 120
_DEEPEST_SCHEMA = 24
# The integrations whose tools in the Assist API do what the agent's own verbs do.
_COVERED = (
    *("assist_satellite", "calendar", "climate", "fan", "homeassistant", "humidifier", "intent"),
    *("lawn_mower", "light", "llm", "media_player", "todo", "vacuum"),
)


class Toolbox:
    """Tools by names that the sidecar accepts. One that it would refuse is left out."""

    def __init__(self, api: llm.APIInstance | None = None, *, beside_verbs: bool = False) -> None:
        self.api = api
        self.tools: dict[str, llm.Tool] = {}
        self.schemas: list[dict[str, Any]] = []
        for tool in sorted(api.tools if api else (), key=lambda tool: tool.name):
            if beside_verbs and _has_a_verb(tool):
                continue
            name = re.sub(r"[^\w.-]", "_", tool.name, flags=re.ASCII)[-_LONGEST_NAME:]
            try:
                if not name or name in self.tools or len(self.tools) == MOST_TOOLS:
                    raise ValueError("its name is taken, or there are too many tools")
                self.schemas.append(self._describe(name, tool))
            except Exception as err:  # Any integration's validator may run here.
                _report(tool.name, repr(err))
            else:
                self.tools[name] = tool

    def _describe(self, name: str, tool: llm.Tool) -> dict[str, Any]:
        assert self.api is not None
        parameters = to_json_schema(tool.parameters, self.api.custom_serializer)
        properties, required = parameters.get("properties", {}), parameters.get("required", [])
        if _depth(parameters) > _DEEPEST_SCHEMA or not all(isinstance(n, str) for n in required):
            raise ValueError("its parameters are nested too deeply, or are no JSON schema")
        notes = [
            f"{key}: {spec['description']}"
            for key, spec in properties.items()
            if isinstance(spec, dict) and spec.get("description")
        ]
        description = "; ".join(filter(None, (tool.description or tool.title, *notes)))
        return function(name, parameters, description[:_LONGEST_DESCRIPTION])


def function(name: str, parameters: Mapping[str, Any], description: str = "") -> dict[str, Any]:
    """Return a tool as OpenAI's API has it."""
    described = {"name": name, "description": description, "parameters": parameters}
    return {"type": "function", "function": described}


def to_json_schema(schema: probatio.Schema, serializer: Any) -> dict[str, Any]:
    """Return a validator as JSON schema, or raise if it has no such form."""
    converted = probatio.to_openapi(schema, custom_serializer=serializer, openapi_version="3.1.0")
    result: dict[str, Any] = json.loads(json.dumps(converted, allow_nan=False))
    return result


def unwrapped(tool: llm.Tool) -> llm.Tool:
    """Return a tool without the namespace that merging APIs gives it."""
    return unwrapped(tool.tool) if isinstance(tool, llm.NamespacedTool) else tool


def result_text(data: Mapping[str, Any]) -> str:
    """Return a result for the model; of a long one its beginning, saying so."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=str)
    if len(text) <= LONGEST_RESULT:
        return text
    return f"{text[:LONGEST_RESULT]}… ({len(text) - LONGEST_RESULT} more characters are not shown)"


def _has_a_verb(tool: llm.Tool) -> bool:
    """Tell the tools that verbs replace. A script that is only a name is like any device."""
    if isinstance(tool, llm.NamespacedTool) and tool.namespace != llm.LLM_API_ASSIST:
        return False
    if tool.integration == "script":
        is_described = tool.description and not tool.description.startswith("Aliases:")
        return not tool.parameters.schema and not is_described
    return tool.integration in _COVERED


def _depth(value: object) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0


@cache
def _report(name: str, reason: str) -> None:
    LOGGER.warning("Tool %s is left out, as it can't be described to the model: %s", name, reason)


def description_of(tool: llm.Tool) -> str:
    """Return all that a tool says of itself."""
    name = unwrapped(tool).name.rpartition("__")[2]
    return " ".join(filter(None, (name, tool.title, tool.description)))
