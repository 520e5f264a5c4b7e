"""Parts a text at its "and"s and commas."""

import re
from itertools import batched, chain

from ..language import Language
from ..language.text import compose


def parts(text: str, language: Language, marks: str = r"[,;](?!\d)") -> list[str]:
    """Return what stands between joints and marks. Mac and cheese, or M&M's, is one thing."""
    text = compose(text)
    tokens = language.words["pairs"].remove(language.tokens(text))
    joints = (span for span in language.words["and"].spans(tokens) if span[2] != "&")
    cuts = [(tokens[start].start, tokens[end - 1].end) for start, end, _ in joints]
    cuts += [mark.span() for mark in re.finditer(marks, text)]
    bounds = batched([0, *chain(*sorted(cuts)), len(text)], 2, strict=True)
    return [part for start, end in bounds if (part := text[start:end].strip())]


def items(text: str, language: Language) -> list[str]:
    """Part "bread, milk and eggs". One "and" alone may be within an item, and parts nothing."""
    found = parts(text, language)
    return [text] if len(found) == 2 and "," not in text else found
