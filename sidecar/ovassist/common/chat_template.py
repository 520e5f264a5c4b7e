"""A model's chat template, found and rendered as transformers does, but the same on every day."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any, NoReturn

import jinja2
from jinja2.ext import Extension, loopcontrols
from jinja2.parser import Parser
from jinja2.sandbox import ImmutableSandboxedEnvironment

from .errors import BadRequest

# Two moments that differ in every field.
_MOMENT = datetime(2031, 3, 4, 5, 6, 7)
_OTHER_MOMENT = datetime(2042, 11, 22, 19, 48, 59)
_PROBE = "\0"
# Words in the system text that some templates obey.
_OVERRIDE = "/system_override"
_SWITCHES = (_OVERRIDE, "/think", "/no_think")


@dataclass(frozen=True)
class Turn:
    """A message as a template takes it; `opens` marks where an exchange begins."""

    role: str
    text: str
    opens: bool = False


class Template:
    """Spells conversations for one model.

    What a template says about the date is left out. Today's would spoil the cache at midnight, and
    any other would be false.
    """

    def __init__(self, folder: Path, control_tokens: Iterable[str] = ()) -> None:
        config = read_json(folder / "tokenizer_config.json")
        sources = _sources(folder, config)
        plain = sources.get("default") or next(iter(sources.values()))
        with_tools = sources.get("tool_use", plain)
        self.source = with_tools
        self.switches = {switch for switch in _SWITCHES if switch in plain}
        environment = _environment()
        self._plain, self._with_tools = map(environment.from_string, (plain, with_tools))
        self._variables = _special_tokens(read_json(folder / "special_tokens_map.json") | config)
        self._has_system, self._wants_parts = True, False
        if not self._shows([Turn("user", _PROBE)]):
            self._wants_parts = True
            self._wants_parts = self._shows([Turn("user", _PROBE)])
        self._has_system = self._shows([Turn("system", _PROBE), Turn("user", "")])
        self._dated = self._dated_lines(control_tokens)

    def render(self, turns: Sequence[Turn], tools: Sequence[object] | None = None) -> str:
        """Return the prompt after which the model replies to `turns`."""
        text = self._render(turns, tools, _MOMENT)
        for line in self._dated:
            text = text.replace(line, "", 1)
        return text

    def _render(self, turns: Sequence[Turn], tools: Sequence[object] | None, now: datetime) -> str:
        try:
            return (self._with_tools if tools else self._plain).render(
                self._variables,
                messages=[self._message(turn) for turn in self._fit(turns)],
                tools=tools,
                documents=None,
                add_generation_prompt=True,
                enable_thinking=False,
                strftime_now=now.strftime,
                # Without this, Llama's templates state a day in 2024.
                date_string=now.strftime("%d %b %Y"),
            )
        except (jinja2.TemplateError, TypeError, ValueError) as error:
            message = f"messages: the model's chat template refuses them: {error}"
            raise BadRequest(message, param="messages") from None

    def _fit(self, turns: Sequence[Turn]) -> Sequence[Turn]:
        """Return the turns so that the system text reaches the model, with nothing added."""
        match turns:
            case [Turn("system") as system, Turn("user") as first, *rest] if not self._has_system:
                return [replace(first, text=f"{system.text}\n\n{first.text}"), *rest]
            case [Turn("system") as system, *rest] if _OVERRIDE in self.switches:
                return [replace(system, text=system.text + _OVERRIDE), *rest]
        return turns

    def _message(self, turn: Turn) -> dict[str, Any]:
        # Some vision models' templates read only a list of parts.
        parts = [{"type": "text", "text": turn.text}]
        return {"role": turn.role, "content": parts if self._wants_parts else turn.text}

    def _shows(self, turns: Sequence[Turn]) -> bool:
        try:
            return _PROBE in self._render(turns, None, _MOMENT)
        except BadRequest:
            return False

    def _dated_lines(self, control_tokens: Iterable[str]) -> list[str]:
        """Return the template's own lines that change with the clock, the longest first."""
        breaks = re.compile("|".join([r"(?<=\n)", _PROBE, *map(re.escape, control_tokens)]))
        system, user = Turn("system", _PROBE), Turn("user", _PROBE)
        tool = {"type": "function", "function": {"name": "f", "description": "", "parameters": {}}}
        lines: set[str] = set()
        for turns, tools in (([user], None), ([system, user], None), ([system, user], [tool])):
            with suppress(BadRequest):
                one, other = (self._render(turns, tools, now) for now in (_MOMENT, _OTHER_MOMENT))
                lines |= set(breaks.split(one)).difference(breaks.split(other))
        return sorted(lines, key=len, reverse=True)


def read_json(path: Path) -> dict[str, Any]:
    """Return what a model's optional JSON file holds."""
    return json.loads(path.read_bytes()) if path.exists() else {}


def _sources(folder: Path, config: Mapping[str, Any]) -> dict[str, str]:
    """Return the templates by name. Files win over the tokenizer's settings."""
    files = {path.stem: path for path in sorted(folder.glob("additional_chat_templates/*.jinja"))}
    if (default := folder / "chat_template.jinja").exists():
        files["default"] = default
    if files:
        return {name: path.read_text("utf-8-sig") for name, path in files.items()}
    match (read_json(folder / "chat_template.json") or config).get("chat_template"):
        case str(source) if source:
            return {"default": source}
        case [_, *_] as named:
            return {entry["name"]: entry["template"] for entry in named}
        case dict(named) if named:
            return named
    raise LookupError("none was found")


def _special_tokens(config: Mapping[str, Any]) -> dict[str, Any]:
    def text(token: Any) -> Any:
        if isinstance(token, list):
            return list(map(text, token))
        return token.get("content") if isinstance(token, dict) else token

    extra = config.get("extra_special_tokens")
    named = {**config, **(extra if isinstance(extra, dict) else {})}
    return {
        key: text(value)
        for key, value in named.items()
        if key.endswith(("_token", "_special_tokens")) and value
    }


class _Generation(Extension):
    """The tag that marks a model's own words for training, and means nothing in a prompt."""

    tags = {"generation"}  # noqa: RUF012

    def parse(self, parser: Parser) -> jinja2.nodes.Node:
        next(parser.stream)
        return jinja2.nodes.Scope(parser.parse_statements(("name:endgeneration",), True))


def _environment() -> jinja2.Environment:
    """Return the dialect of Jinja that chat templates are written for."""

    def refuse(message: str) -> NoReturn:
        raise jinja2.TemplateError(message)

    def to_json(
        value: object,
        ensure_ascii: bool = False,
        indent: int | None = None,
        separators: tuple[str, str] | None = None,
        sort_keys: bool = False,
    ) -> str:
        layout: dict[str, Any] = {"indent": indent, "separators": separators}
        return json.dumps(value, ensure_ascii=ensure_ascii, sort_keys=sort_keys, **layout)

    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=[loopcontrols, _Generation]
    )
    environment.filters["tojson"] = to_json
    environment.globals["raise_exception"] = refuse
    return environment
