"""The words that a language has for one skill."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from ...agent.language import Language, PhraseTable, listed

type Vocabulary = Mapping[str, PhraseTable[str]]


@cache
def vocabulary(language: Language, skill: str) -> Vocabulary:
    """Return a skill's tables. The phrases of a plain list all mean the list's name."""
    tables: dict[str, PhraseTable[str]] = defaultdict(PhraseTable)
    for name, entry in language.data["skills"][skill].get("words", {}).items():
        rows = entry if isinstance(entry, dict) else {name: entry}
        tables[name] = PhraseTable((text, key) for key in rows for text in listed(rows[key]))
    return tables
