"""The two ways in which tools, calls and results are spelled for a model."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ..common.chat_template import Turn
from .grammar import Grammar, either, literal
from .request import Call, Schema, Tool
from .tokenizer import ChatTokenizer

MAX_SHOWN_OPTIONS = 24


class CallFormat(Protocol):
    """A way to show tools to a model. What comes from a client is defused here."""

    def system(self, text: str, tools: Sequence[Tool]) -> str:
        """Return the system message, with the tools in it."""

    def calls(self, calls: Sequence[Call], words: str, tools: Mapping[str, Tool]) -> str:
        """Return an assistant message that makes calls."""

    def result(self, text: str) -> str:
        """Return a tool's result, as part of a user message."""

    def grammar(
        self, tools: Sequence[Tool], *, several: bool, otherwise: Schema | None = None
    ) -> str:
        """Return the grammar of a reply of calls, or else of JSON that fits `otherwise`."""


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


@dataclass(frozen=True)
class Compact:
    """One line a tool, and calls such as `turn_on("Lamp"); lock("Door")`."""

    tokenizer: ChatTokenizer

    def system(self, text: str, tools: Sequence[Tool]) -> str:
        """Return the system message, with the tools after its text."""
        listed = "\n".join(["Functions:", *map(_signature, tools)]) if tools else ""
        return self.tokenizer.defuse(f"{text}\n\n{listed}".strip())

    def calls(self, calls: Sequence[Call], words: str, tools: Mapping[str, Tool]) -> str:
        """Return the calls alone, so that the model learns not to talk around them."""
        return self.tokenizer.defuse(
            "; ".join(_spell(call, tools.get(call.name)) for call in calls)
        )

    def result(self, text: str) -> str:
        """Return a tool's result, as part of a user message."""
        return f"Result: {self.tokenizer.defuse(text)}"

    def grammar(
        self, tools: Sequence[Tool], *, several: bool, otherwise: Schema | None = None
    ) -> str:
        """Return the grammar of calls with required arguments by position, the rest by name."""
        grammar = Grammar()

        def call(tool: Tool) -> str:
            values = {
                name: grammar.value(tool.properties.get(name), tool.parameters)
                for name in tool.positions
            }
            arguments = ' ", " '.join(values.pop(name) for name in tool.required)
            if values:
                named = either(f"{literal(f'{name}=')} {value}" for name, value in values.items())
                more = f'(", " {named}){{0,{len(values)}}}'
                arguments = f"{arguments} {more}" if arguments else f"({named} {more})?"
            return f'{literal(f"{tool.name}(")} {arguments} ")"'

        one = either(map(call, tools))
        return grammar.text(f'{one} ("; " {one})*' if several else one, otherwise)


def _signature(tool: Tool) -> str:
    required = tool.required
    parameters = (
        f"{name}{'' if name in required else '?'}{_hint(tool.properties.get(name))}"
        for name in tool.positions
    )
    description = " ".join(tool.description.split())
    return f"{tool.name}({', '.join(parameters)}){f' - {description}' if description else ''}"


def _hint(schema: object) -> str:
    """Show what a parameter's name cannot: its options, or that it has a structure."""
    match schema:
        case {"enum": [*options]} if 0 < len(options) <= MAX_SHOWN_OPTIONS:
            return f": {'|'.join(map(_json, options))}"
        case {"type": "array", **rest}:
            return f": [{_hint(rest.get('items')).removeprefix(': ') or '...'}]"
        case {"properties": dict(members)}:
            return f": {{{', '.join(_json(name) + _hint(m) for name, m in members.items())}}}"
    return ""


def _spell(call: Call, tool: Tool | None) -> str:
    named = dict(call.arguments)
    parts = []
    for name in tool.positions if tool else list(named):
        if name not in named:
            break
        parts.append(_json(named.pop(name)))
    parts += (f"{name}={_json(value)}" for name, value in named.items())
    return f"{call.name}({', '.join(parts)})"


@dataclass(frozen=True)
class Hermes:
    """JSON between `<tool_call>` tags, which the Qwen family was trained on."""

    tokenizer: ChatTokenizer

    def system(self, text: str, tools: Sequence[Tool]) -> str:
        """Return the tools ahead of the text, which changes more often than they do."""
        listed = self._tools([self._describe(tool) for tool in _in_order(tools)]) if tools else ""
        return f"{listed}\n\n{self.tokenizer.defuse(text)}".strip()

    def calls(self, calls: Sequence[Call], words: str, tools: Mapping[str, Tool]) -> str:
        """Return an assistant message that makes calls."""
        bodies = (_json({"name": call.name, "arguments": call.arguments}) for call in calls)
        tagged = (f"<tool_call>\n{self.tokenizer.defuse(body)}\n</tool_call>" for body in bodies)
        return "\n".join([self.tokenizer.defuse(words), *tagged]).strip()

    def result(self, text: str) -> str:
        """Return a tool's result, as part of a user message."""
        return f"<tool_response>\n{self.tokenizer.defuse(text)}\n</tool_response>"

    def grammar(
        self, tools: Sequence[Tool], *, several: bool, otherwise: Schema | None = None
    ) -> str:
        """Return the grammar of a reply of calls, or else of JSON that fits `otherwise`."""
        grammar = Grammar()
        bodies = either(
            literal(f'{{"name": {_json(tool.name)}, "arguments": ')
            + (grammar.value(tool.parameters, tool.parameters) if tool.properties else ' "{}"')
            for tool in tools
        )
        one = rf'"<tool_call>\n" {bodies} "}}\n</tool_call>"'
        return grammar.text(rf'{one} ("\n" {one})*' if several else one, otherwise)

    def _describe(self, tool: Tool) -> Any:
        function = {
            "name": tool.name,
            "description": tool.description,
            "parameters": _canonical(tool.parameters),
        }
        return json.loads(self.tokenizer.defuse(_json({"type": "function", "function": function})))

    def _tools(self, described: list[Any]) -> str:
        """Return the words that the model's template has for tools, or ours if it has none."""
        if speaks_hermes(self.tokenizer):
            turns = [Turn("system", "\0"), Turn("user", "")]
            before, _, after = self.tokenizer.template.render(turns).partition("\0")
            head, _, tail = self.tokenizer.template.render(turns, described).partition("\0")
            words = tail.removesuffix(after).strip()
            if head == before and tail.endswith(after) and words:
                return words
        return "\n".join(
            [
                "These functions are available:",
                "<tools>",
                *map(_json, described),
                "</tools>",
                "To use one, reply like this:",
                '<tool_call>\n{"name": "its name", "arguments": {...}}\n</tool_call>',
            ]
        )


def speaks_hermes(tokenizer: ChatTokenizer) -> bool:
    """Tell whether a model's own template spells calls the Hermes way."""
    source = tokenizer.template.source
    return "<tool_call>" in source and "<function=" not in source


def _in_order(tools: Iterable[Tool]) -> list[Tool]:
    # Home Assistant offers timers to some devices only; at the end they spoil the least.
    return sorted(tools, key=lambda tool: ("timer" in tool.name.lower(), tool.name))


def _canonical(schema: Any, key: str = "") -> Any:
    """Sort the lists whose order means nothing, and varies between runs of a client."""
    if isinstance(schema, dict):
        return {name: _canonical(value, name) for name, value in schema.items()}
    if isinstance(schema, list):
        items = [_canonical(item) for item in schema]
        return sorted(items, key=_json) if key in {"enum", "required"} else items
    return schema
