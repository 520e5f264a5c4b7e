"""Parts what is said for a list into its items."""

import re

from ..language import Language
from ..language.text import compose


def items(text: str, language: Language) -> list[str]:
    """Part "bread, milk and eggs". One "and" alone parts nothing: think of mac and cheese."""
    text = compose(text)
    tokens = language.tokens(text)
    joints = list(language.words["and"].spans(tokens))
    for start, end, _ in reversed(joints if joints[1:] or "," in text else []):
        text = f"{text[: tokens[start].start]},{text[tokens[end - 1].end :]}"
    return [item.strip() for item in re.split(r",(?!\d)", text) if item.strip()]
