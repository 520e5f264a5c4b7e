"""Numbers that are spelled out."""

from collections.abc import Iterator

from unicode_rbnf import RbnfEngine

from .text import PhraseTable, Token, Tokens

_SPELLED = (*range(101), *range(200, 1001, 100), *range(2000, 10_000, 1000))
_SCALES = (1e6, 1e3, 1e2)


def spellings(code: str) -> Iterator[tuple[str, float]]:
    """Yield the words that a language builds its numbers from, by Unicode's rules for it."""
    if code not in RbnfEngine.get_supported_languages():
        return
    engine = RbnfEngine.for_language(code)
    for number in _SPELLED:
        for text in engine.format_number(number).text_by_ruleset.values():
            yield text, number


def join_numbers(
    tokens: Tokens, numbers: PhraseTable[float], joins: PhraseTable[str], units: PhraseTable[str]
) -> list[Token]:
    """Make one token of each number that is said in words. The end of "per cento" is none."""
    joined, spot = [], 0
    in_units = {end - 1 for start, end, _ in units.spans(tokens) if end - start > 1}
    while spot < len(tokens):
        token = tokens[spot]
        end, value = (spot, 0) if spot in in_units else _read(tokens, spot, numbers, joins)
        if end > spot:
            word = token.word if end == spot + 1 else f"{value:g}"
            token = Token(word, token.start, tokens[end - 1].end, value)
        joined.append(token)
        spot = max(end, spot + 1)
    return joined


def _read(
    tokens: Tokens, spot: int, numbers: PhraseTable[float], joins: PhraseTable[str]
) -> tuple[int, float]:
    """Read as far as each word scales the ones before it, or fits into their zeros."""
    parts: list[float] = []
    while True:
        room = next((scale for scale in _SCALES if parts and parts[-1] % scale == 0 < parts[-1]), 0)
        joint = joins.at(tokens, spot) if room else None
        if not (found := numbers.at(tokens, joint[0] if joint else spot)):
            break
        end, value = found
        if value in _SCALES and not joint and (smaller := [p for p in parts if p < value]):
            parts = [*parts[: -len(smaller)], sum(smaller) * value]
        elif not parts or value < room:
            parts.append(value)
        else:
            break
        spot = end
    return spot, sum(parts)
