"""Following a text through one of our own grammars: a rule a line, and no left recursion.

GenAI's matcher cannot be asked what may still come, and that is all that this one is for.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from .errors import BadRequest

MAX_READINGS = 20_000

_CHARACTER = r"\\x..|\\u.{4}|\\U.{8}|\\.|."
_RANGE = re.compile(rf"({_CHARACTER})(?:-({_CHARACTER}))?")
_SYMBOL = re.compile(r'"(?:\\.|[^"\\])*"|\[(?:\\.|[^\]\\])*\]|\{.*?\}|\w+|\S')
_REPEATS = {"*": "{0,}", "?": "{0,1}"}


@dataclass(frozen=True, eq=False)
class _Characters:
    """One character within, or else outside, some ranges of code points."""

    source: str
    ranges: tuple[tuple[int, int], ...]
    outside: bool = False

    def meets(self, low: int, high: int) -> bool:
        if self.outside:
            return not any(first <= low and high <= last for first, last in self.ranges)
        return any(first <= high and low <= last for first, last in self.ranges)


@dataclass(frozen=True, eq=False)
class _Choice:
    source: str
    options: tuple["_Rest", ...]


@dataclass(frozen=True)
class _Rule:
    source: str


@dataclass(frozen=True)
class _Repeat:
    item: "_Item"
    least: int
    most: int | None

    @property
    def source(self) -> str:
        return f"{self.item.source}{{{self.least},{self.most or ''}}}"


_Item = _Characters | _Choice | _Rule | _Repeat
_Rest = tuple[_Item, ...]
# What is left to write in each reading of the text so far. Empty once the text has no reading.
State = frozenset[_Rest]


class Matcher:
    """The states of one grammar, and the steps between them."""

    def __init__(self, grammar: str) -> None:
        self._bodies = dict(line.split(" ::= ", 1) for line in grammar.split("\n"))
        self._rules: dict[str, _Choice] = {}
        self._steps: dict[tuple[State, int, int], State] = {}
        self.start = self._open([(_Rule("root"),)])

    def after(self, state: State, text: str) -> State:
        """Return the state after some more text."""
        for character in text:
            if not (state := self.after_any(state, ord(character), ord(character))):
                break
        return state

    def after_any(self, state: State, low: int, high: int) -> State:
        """Return the state after any one character of a range."""
        if (key := (state, low, high)) not in self._steps:
            self._steps[key] = self._open(
                rest[1:]
                for rest in state
                if rest and isinstance(rest[0], _Characters) and rest[0].meets(low, high)
            )
        return self._steps[key]

    def grammar_from(self, state: State) -> str:
        """Return the grammar of what may follow."""
        readings = {" ".join(item.source for item in rest) or '""' for rest in state}
        bodies = self._bodies | {"root": " | ".join(sorted(readings))}
        return "\n".join(f"{name} ::= {body}" for name, body in bodies.items())

    def _open(self, rests: Iterable[_Rest]) -> State:
        """Unfold each reading until it starts with a character, or has ended."""
        waiting = list(rests)
        seen: set[_Rest] = set()
        while waiting:
            if (rest := waiting.pop()) not in seen:
                seen.add(rest)
                waiting += ((*start, *rest[1:]) for start in self._starts(rest[0])) if rest else ()
            if len(seen) > MAX_READINGS:
                raise BadRequest(f"A schema has over {MAX_READINGS:,} ways to read one text.")
        return frozenset(rest for rest in seen if not rest or isinstance(rest[0], _Characters))

    def _starts(self, item: _Item) -> Iterable[_Rest]:
        match item:
            case _Rule(name):
                if name not in self._rules:
                    self._rules[name] = _choice(_SYMBOL.findall(self._bodies[name])[::-1])
                return self._rules[name].options
            case _Choice(_, options):
                return options
            case _Repeat(inner, least, most):
                fewer = replace(item, least=max(0, least - 1), most=most and most - 1)
                more = (inner,) if most == 1 else (inner, fewer)
                return [more] if least else [more, ()]
        return ()


def may_end(state: State) -> bool:
    """Tell whether the text so far is whole."""
    return () in state


def must_end(state: State) -> bool:
    """Tell whether nothing may follow."""
    return not any(state)


def _choice(symbols: list[str]) -> _Choice:
    """Take symbols off the end of a reversed list, up to a closing bracket."""
    options: list[list[_Item]] = [[]]
    while symbols and (symbol := symbols.pop()) != ")":
        items = options[-1]
        match symbol[0]:
            case "|":
                options.append([])
            case "(":
                items.append(_choice(symbols))
            case '"':
                items.append(_Choice(symbol, (_literal(symbol[1:-1]),)))
            case "[":
                items.append(_class(symbol))
            case "*" | "?" | "{":
                bounds = _REPEATS.get(symbol, symbol)[1:-1].split(",")
                items[-1] = _Repeat(items[-1], int(bounds[0]), int(bounds[-1] or 0) or None)
            case _:
                items.append(_Rule(symbol))
    source = " | ".join(" ".join(item.source for item in items) for items in options)
    return _Choice(f"({source})", tuple(map(tuple, options)))


def _literal(source: str) -> _Rest:
    spelled = re.findall(_CHARACTER, source)
    return tuple(_Characters(f'"{one}"', ((_code(one), _code(one)),)) for one in spelled)


def _class(source: str) -> _Characters:
    found = _RANGE.findall(source[1:-1].removeprefix("^"))
    ranges = tuple((_code(first), _code(last or first)) for first, last in found)
    return _Characters(source, ranges, outside=source[1] == "^")


def _code(spelled: str) -> int:
    if spelled[:2] in {r"\x", r"\u", r"\U"}:
        return int(spelled[2:], 16)
    return ord("\n" if spelled == r"\n" else spelled[-1])
