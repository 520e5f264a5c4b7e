"""Free text within a sentence: its parts, and what it may hide."""

import re
from itertools import batched, chain

from ..language import Language, Tokens
from ..language.amounts import durations
from ..language.text import compose

_DOUBTS = ("negations", "conditions", "later", "except", "correction")


def parts(text: str, language: Language, marks: str = r"[,;](?!\d)") -> list[str]:
    """Return what stands between joints and marks. Mac and cheese, or M&M's, is one thing."""
    text = compose(text)
    tokens = language.words["pairs"].remove(language.tokens(text))
    spans = language.words["and"].spans(tokens)
    joints = ((tokens[start].start, tokens[end - 1].end) for start, end, w in spans if w != "&")
    # One that has a capital, or nothing on one side, belongs to a name: "Disney Plus".
    cuts = [(a, b) for a, b in joints if a > 0 and b < len(text) and not text[a:b].istitle()]
    cuts += [mark.span() for mark in re.finditer(marks, text)]
    bounds = batched([0, *chain(*sorted(cuts)), len(text)], 2, strict=True)
    return [part for start, end in bounds if (part := text[start:end].strip())]


def hides_something(tokens: Tokens, language: Language) -> bool:
    """Tell whether a title, an item or a name may hold a time, a "don't" or a condition."""
    return any(language.has(name, tokens) for name in _DOUBTS) or any(durations(tokens, language))


def items(text: str, language: Language) -> list[str]:
    """Part "bread, milk and eggs". One "and" alone may be within an item, and parts nothing."""
    found = parts(text, language)
    return [text] if len(found) == 2 and "," not in text else found
