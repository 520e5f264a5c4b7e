"""The tools of the chosen LLM APIs: those behind verbs, and those that are passed through."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

import probatio
from homeassistant.helpers import llm

from ..const import LOGGER
from .verbs import COVERED, STATES, VERBS

LONGEST_RESULT = 2400
_LONGEST_DESCRIPTION = 240


class Toolbox:
    """Finds tools by the names that verbs and the model use."""

    def __init__(self, api: llm.APIInstance | None, *, with_verbs: bool = True) -> None:
        tools = api.tools if api else []
        self._serializer = api.custom_serializer if api else None
        self._covered = {key: t for t in tools if with_verbs and (key := _covered_as(t))}
        self.has_home = STATES in self._covered
        self.passed = {
            tool.name: tool
            for tool in sorted(tools, key=lambda tool: tool.name)
            if not (self.has_home and (_covered_as(tool) or _is_plain_script(tool)))
        }

    def name_of(self, key: str) -> str | None:
        """Return the full name of a tool behind a verb, if it is on offer."""
        return tool.name if (tool := self._covered.get(key)) else None

    def schemas(self) -> list[dict[str, Any]]:
        """Return the tools for the model. Verbs come first, and are the same in every home."""
        verbs = [verb.schema() for verb in VERBS.values()] if self.has_home else []
        return [*verbs, *self._passed_schemas()]

    def _passed_schemas(self) -> Iterator[dict[str, Any]]:
        for tool in self.passed.values():
            try:
                parameters = to_json_schema(tool.parameters, self._serializer)
            except Exception as err:  # Any integration's validator may run here.
                _report(tool.name, repr(err))
                continue
            notes = [
                f"{name}: {spec['description']}"
                for name, spec in parameters.get("properties", {}).items()
                if isinstance(spec, dict) and spec.get("description")
            ]
            description = "; ".join(filter(None, (tool.description or tool.title, *notes)))
            function = {
                "name": tool.name,
                "description": description[:_LONGEST_DESCRIPTION],
                "parameters": parameters,
            }
            yield {"type": "function", "function": function}


def to_json_schema(schema: probatio.Schema, serializer: Any) -> dict[str, Any]:
    """Return a validator as JSON schema, or raise if it has no such form."""
    converted = probatio.to_openapi(schema, custom_serializer=serializer, openapi_version="3.1.0")
    result: dict[str, Any] = json.loads(json.dumps(converted))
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


def _covered_as(tool: llm.Tool) -> str | None:
    name = unwrapped(tool).name
    return next((key for key in (name, name.rpartition("__")[2]) if key in COVERED), None)


def _is_plain_script(tool: llm.Tool) -> bool:
    """Tell a script that is only a name, like any device, from one that needs explaining."""
    is_described = not (tool.description or "Aliases:").startswith("Aliases:")
    return tool.integration == "script" and not tool.parameters.schema and not is_described


_reported: set[tuple[str, str]] = set()


def _report(name: str, reason: str) -> None:
    if (name, reason) not in _reported:
        _reported.add((name, reason))
        LOGGER.warning(
            "Tool %s is left out, as its parameters can't be described: %s", name, reason
        )
