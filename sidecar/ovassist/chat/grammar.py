"""JSON schemas as EBNF grammars.

GenAI takes schemas itself, but one that it dislikes fails every later request of the pipeline, and
its JSON may hold endless white space. A grammar from here always compiles.
"""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from ..common.errors import BadRequest

MAX_RULES = 2000
MAX_NESTING = 64
# Bounds up to here are spelled out; larger ones would make the grammar slow to compile.
MAX_SPELLED = 256

# Printable ASCII other than the quote and the backslash, and the character after it.
_UP_TO_ESCAPE = re.compile(r"(?=.)([ !#-\[\]-~]*)(.?)", re.DOTALL)
_BASICS = {
    "char": r'[^"\\\x00-\x1f] | "\\" ["\\/bfnrt]',
    "string": r'"\"" char* "\""',
    "natural": '"0" | [1-9] [0-9]{0,15}',
    "integer": '"-"? natural',
    "unsigned": 'natural ("." [0-9]{1,15})?',
    "number": '"-"? unsigned',
    "boolean": '"true" | "false"',
    "null": '"null"',
    "array": '"[" (value (", " value)*)? "]"',
    "object": '"{" (string ": " value (", " string ": " value)*)? "}"',
    "value": "string | number | boolean | null | array | object",
}
_DATE = '[0-9]{4} "-" ("0" [1-9] | "1" [0-2]) "-" ("0" [1-9] | [12] [0-9] | "3" [01])'
_TIME = '([01] [0-9] | "2" [0-3]) ":" [0-5] [0-9] ":" [0-5] [0-9]'
_FORMATS = {"date": _DATE, "time": _TIME, "date-time": f'{_DATE} "T" {_TIME}'}


def literal(text: str) -> str:
    """Return the expression that matches exactly this text."""
    # An escape ends its string, or the runtime would read the "c" of "Küche" as one more digit.
    runs = _UP_TO_ESCAPE.findall(text) or [("", "")]
    return " ".join(f'"{plain}{other and _escape(other)}"' for plain, other in runs)


def either(expressions: Iterable[str]) -> str:
    """Return the expression that matches any of these."""
    return f"({' | '.join(dict.fromkeys(expressions))})"


def schema_grammar(schema: Mapping[str, Any]) -> str:
    """Return the grammar of the JSON that a schema allows."""
    grammar = Grammar()
    return grammar.text(grammar.value(schema, schema))


class Grammar:
    """A growing set of rules. What a schema says and a grammar cannot is left open."""

    def __init__(self) -> None:
        self._rules = dict(_BASICS)
        self._known: dict[int, str] = {}
        self._open: set[int] = set()

    def text(self, root: str, otherwise: Mapping[str, Any] | None = None) -> str:
        """Return the whole grammar, starting at this expression or else at a schema."""
        if otherwise is not None:
            root = f"{root} | {self.value(otherwise, otherwise)}"
        rules = {"root": root} | self._rules
        return "\n".join(f"{name} ::= {body}" for name, body in rules.items())

    def value(self, schema: object, root: Mapping[str, Any]) -> str:
        """Return an expression for one schema, whose references point into `root`."""
        if not isinstance(schema, dict):
            return "value"
        key = id(schema)
        if key in self._open:
            # A schema that refers to itself may have no finite instance to steer towards.
            return "value"
        if key not in self._known:
            if len(self._open) >= MAX_NESTING:
                raise BadRequest(f"A schema's references nest deeper than {MAX_NESTING} levels.")
            self._open.add(key)
            self._known[key] = self._rule(self._expression(schema, root))
            self._open.remove(key)
        return self._known[key]

    def _rule(self, body: str) -> str:
        if body in self._rules:
            return body
        if len(self._rules) >= MAX_RULES:
            raise BadRequest(f"The schemas need more than the limit of {MAX_RULES:,} rules.")
        name = f"r{len(self._rules)}"
        self._rules[name] = body
        return name

    def _expression(self, schema: dict[str, Any], root: Mapping[str, Any]) -> str:
        match schema:
            case {"$ref": str(reference)}:
                return self.value(_resolve(reference, root), root)
            case {"const": constant}:
                return _constant(constant)
            case {"enum": [_, *_] as options}:
                if len(options) > MAX_RULES:
                    raise BadRequest(f"An enum is over the limit of {MAX_RULES:,} values.")
                return either(map(_constant, options))
            case {"anyOf": [_, *_] as options} | {"oneOf": [_, *_] as options} if (
                "properties" not in schema
            ):
                return either(self.value(option, root) for option in options)
            case {"allOf": [_, *_] as parts}:
                return self._expression(_merge(schema, parts, root), root)
        implied = "object" if "properties" in schema else "array" if "items" in schema else None
        kinds = schema.get("type", implied)
        kinds = list(kinds) if isinstance(kinds, list) and kinds else [kinds]
        if schema.get("nullable") is True:
            kinds.append("null")
        return either(self._typed(kind, schema, root) for kind in kinds)

    def _typed(self, kind: object, schema: dict[str, Any], root: Mapping[str, Any]) -> str:
        match kind:
            case "object":
                return self._object(schema, root)
            case "array":
                return self._array(schema, root)
            case "string":
                return _string(schema)
            case "integer" | "number":
                return _number(kind == "integer", schema)
            case "boolean" | "null":
                return str(kind)
        return "value"

    def _array(self, schema: dict[str, Any], root: Mapping[str, Any]) -> str:
        item = self.value(schema.get("items"), root)
        least, most = _bounds(schema, "minItems", "maxItems")
        if most == 0:
            return '"[]"'
        more = _repeat(f'(", " {item})', max(0, least - 1), None if most is None else most - 1)
        return f'"[" ({item} {more}){"" if least else "?"} "]"'

    def _object(self, schema: dict[str, Any], root: Mapping[str, Any]) -> str:
        properties, required = schema.get("properties"), schema.get("required")
        if not isinstance(properties, dict) or not properties:
            closed = schema.get("additionalProperties") is False
            return '"{}"' if closed else "object"
        # Built from the last member back: `first` has no comma before it, `rest` has.
        first = rest = '""'
        for name, member in reversed(properties.items()):
            pair = f'{_constant(name)} ": " {self.value(member, root)} {rest}'
            if isinstance(required, list) and name in required:
                first, rest = pair, self._rule(f'", " {pair}')
            else:
                first, rest = f"{pair} | {first}", self._rule(f'", " {pair} | {rest}')
        return f'"{{" ({first}) "}}"'


def _escape(char: str) -> str:
    return f"\\u{ord(char):04x}" if ord(char) <= 0xFFFF else f"\\U{ord(char):08x}"


def _constant(value: object) -> str:
    return literal(json.dumps(value, ensure_ascii=False))


def _resolve(reference: str, root: Mapping[str, Any]) -> object:
    head, *path = reference.split("/")
    target: object = root if head == "#" else None
    for part in path:
        key = part.replace("~1", "/").replace("~0", "~")
        target = target.get(key) if isinstance(target, dict) else None
    if target is None:
        raise BadRequest(f"A schema refers to {reference[:100]!r}, which it does not define.")
    return target


def _merge(schema: dict[str, Any], parts: list[Any], root: Mapping[str, Any]) -> dict[str, Any]:
    """Fold `allOf` into one schema, in which the first to say a thing wins."""
    merged = {key: value for key, value in schema.items() if key != "allOf"}
    for part in parts:
        for key, value in _members(part, root):
            match key, merged.setdefault(key, value), value:
                case "properties", dict(known), dict():
                    merged[key] = known | value
                case "required", list(known), list():
                    merged[key] = known + value
    return merged


def _members(part: object, root: Mapping[str, Any]) -> Iterable[tuple[str, Any]]:
    """Return what one part of `allOf` says, with a reference to plain properties opened."""
    match part:
        case {"$ref": str(reference)}:
            target = _resolve(reference, root)
            if isinstance(target, dict) and "properties" in target and "allOf" not in target:
                return target.items()
    return part.items() if isinstance(part, dict) else ()


def _bounds(schema: dict[str, Any], low: str, high: str) -> tuple[int, int | None]:
    least, most = schema.get(low), schema.get(high)
    least = min(least, MAX_SPELLED) if type(least) is int and least > 0 else 0
    return least, most if type(most) is int and least <= most <= MAX_SPELLED else None


def _repeat(expression: str, least: int, most: int | None) -> str:
    if most == 0:
        return '""'
    return f"{expression}{{{least},{most or ''}}}" if least or most else f"{expression}*"


def _string(schema: dict[str, Any]) -> str:
    characters = _repeat("char", *_bounds(schema, "minLength", "maxLength"))
    content = _FORMATS.get(str(schema.get("format")), characters)
    return "string" if content == "char*" else rf'"\"" {content} "\""'


def _number(whole: bool, schema: dict[str, Any]) -> str:
    low, high = schema.get("minimum"), schema.get("maximum")
    if not isinstance(low, int | float):
        return "integer" if whole else "number"
    if isinstance(high, int | float) and -1e15 < low <= high < 1e15 and high - low <= MAX_SPELLED:
        values = [n for n in range(int(low), int(high) + 1) if low <= n <= high]
        # A fraction may follow wherever it cannot carry the number out of its range.
        fraction = ' ("." [0-9]{1,6})?'
        options = [
            f'"{n}"{fraction * (not whole and low <= n + (1 if n >= 0 else -1) <= high)}'
            for n in values
        ]
        if options and (whole or (low == int(low) and high == int(high))):
            return either(options)
    if low >= 0:
        return "natural" if whole else "unsigned"
    return "integer" if whole else "number"
