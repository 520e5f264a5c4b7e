"""A model's tokenizer and chat template, used without loading the model."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from ..common.errors import BadRequest, Unavailable

_TAGS = ("tool_call", "tool_response", "think")
_MARKUP = {f"<{slash}{tag}>" for tag in _TAGS for slash in ("", "/")}
_ZERO_WIDTH_SPACE = "\u200b"


@dataclass(frozen=True)
class Turn:
    """A message as a template takes it; `opens` marks where an exchange begins."""

    role: str
    text: str
    opens: bool = False


class ChatTokenizer:
    """Turns conversations into one model's tokens, and its tokens into text."""

    def __init__(self, folder: Path) -> None:
        try:
            self._tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8"))
            config = _read_json(folder / "tokenizer_config.json")
            self.template_source = _template_source(folder, config)
            self._template = _environment().from_string(self.template_source)
            ends = _read_json(folder / "generation_config.json").get("eos_token_id") or []
        except Exception as error:  # `tokenizers` raises nothing narrower.
            raise Unavailable(
                f"The model in {folder.name} has no usable tokenizer.json and chat template "
                f"({error}). Use an instruction-tuned model exported with its tokenizer."
            ) from error
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._variables = {
            key: value["content"] if isinstance(value, dict) else value
            for key, value in config.items()
            if key.endswith("_token")
        }
        added = self._tokenizer.get_added_tokens_decoder()
        self.end_tokens = frozenset(ends if isinstance(ends, list) else [ends]) | {
            number
            for number, token in added.items()
            if token.special and token.content not in _MARKUP
        }
        control = _MARKUP | {
            token.content
            for token in added.values()
            if token.special or re.fullmatch(r"<.+>|\[.+\]", token.content)
        }
        self._control = re.compile(f"(?=(?:{'|'.join(map(re.escape, sorted(control)))}))(.)")

    def defuse(self, text: str) -> str:
        """Return text in which nothing reads as a control token."""
        return self._control.sub(rf"\1{_ZERO_WIDTH_SPACE}", text)

    def render(self, turns: Sequence[Turn], tools: Sequence[object] | None = None) -> str:
        """Return the prompt after which the model replies to `turns`."""
        try:
            return self._template.render(
                self._variables,
                messages=[{"role": turn.role, "content": turn.text} for turn in turns],
                tools=tools,
                add_generation_prompt=True,
                enable_thinking=False,
            )
        except jinja2.TemplateError as error:
            message = f"messages: the model's chat template refuses them: {error}"
            raise BadRequest(message, param="messages") from None

    def encode(self, text: str) -> list[int]:
        """Return the tokens of a text."""
        # Unlike `encode`, the batch call lets other threads run.
        return list(self._tokenizer.encode_batch_fast([text], add_special_tokens=False)[0].ids)

    def decode(self, tokens: Sequence[int]) -> str:
        """Return the text of generated tokens."""
        spoken = [token for token in tokens if token not in self.end_tokens]
        text: str = self._tokenizer.decode(spoken, skip_special_tokens=False)
        return text.replace(_ZERO_WIDTH_SPACE, "")

    @cached_property
    def closing_tokens(self) -> frozenset[int]:
        """The tokens that a compact call ends with only if no other call follows."""
        calls = ('f("a")', "f(1)", "f()", "f(true)", "f([1])", 'f(["a"])', 'f("a.")', 'f("a?")')
        last = {self.encode(call)[-1] for call in calls}
        return frozenset(last.difference(*(self.encode(f"{call}; g") for call in calls)))


def _read_json(path: Path) -> dict[str, Any]:
    return json.loads(path.read_bytes()) if path.exists() else {}


def _template_source(folder: Path, config: dict[str, Any]) -> str:
    if (path := folder / "chat_template.jinja").exists():
        return path.read_text("utf-8")
    template = config["chat_template"]
    if isinstance(template, list):
        template = {entry["name"]: entry["template"] for entry in template}["default"]
    return str(template)


def _environment() -> jinja2.Environment:
    """Return the dialect of Jinja that chat templates are written for."""

    def refuse(message: str) -> NoReturn:
        raise jinja2.TemplateError(message)

    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    )
    environment.filters["tojson"] = lambda value, **options: json.dumps(
        value, **{"ensure_ascii": False, **options}
    )
    environment.globals["raise_exception"] = refuse
    environment.globals["strftime_now"] = lambda pattern: datetime.now().strftime(pattern)
    return environment
