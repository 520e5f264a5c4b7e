"""What the generator knows of a language besides its patterns."""

from dataclasses import dataclass
from functools import cache

import yaml
from unicode_rbnf import RbnfEngine

from training.table import ROOT
from training.utterance import split

_RULESETS = ("spellout-numbering", "spellout-cardinal-masculine", "spellout-cardinal-feminine")


@dataclass(frozen=True)
class Language:
    """A row of `languages.yaml`."""

    leading: frozenset[str]
    hesitations: tuple[str, ...]


@cache
def language(code: str) -> Language:
    """Return a language's small words, or next to none if it has no row."""
    rows = yaml.safe_load((ROOT / "languages.yaml").read_text(encoding="utf-8"))
    row = rows.get(code, {"leading": "", "hesitations": "eh hmm"})
    return Language(frozenset(row["leading"].split()), tuple(row["hesitations"].split()))


@cache
def spellings(code: str, number: int) -> tuple[tuple[str, ...], ...]:
    """Return a number's words in each gender."""
    spelt = _engine(code).format_number(number)
    texts = [spelt.text_by_ruleset[name] for name in _RULESETS if name in spelt.text_by_ruleset]
    return tuple(split(text.replace("\N{SOFT HYPHEN}", "")) for text in texts or [spelt.text])


@cache
def numerals(code: str) -> dict[tuple[str, ...], str]:
    """Return the digits for the words of 2 to 100. The word for 1 is often an article."""
    return {
        words: str(number)
        for number in range(2, 101)
        for spelt in spellings(code, number)
        for words in (spelt, tuple(word for word in spelt if word != "-"))
    }


@cache
def _engine(code: str) -> RbnfEngine:
    return RbnfEngine.for_language("no" if code == "nb" else code)  # Bokmål's own file is empty.
