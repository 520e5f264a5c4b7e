"""Splits a text into tokens, of which each number is one."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from unicode_rbnf import FormatPurpose, RbnfEngine
from unicode_rbnf.engine import NoRuleForNumberError

from ..text import Token, Tokens, compose, split
from .lexicon import Data, Found, Scanner, Vocabulary

_SCALES = (1e9, 1e6, 1e3, 1e2)
_ROUND = (*range(200, 1001, 100), *range(2000, 10_000, 1000))
_RULES = {"nb": "no"}  # Where Unicode's code for a language is not Home Assistant's.
_FRACTION = re.compile(r"(\d{1,9})[/⁄]([1-9]\d{0,8})")
_LONGEST_WORD = 60
_LARGEST = 1e15


def spellings(code: str, *, has_file: bool) -> Data:
    """Return the words for numbers and ordinals, by Unicode's rules for a language."""
    base = re.split("[-_]", code.lower())[0]
    tables: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for variant in RbnfEngine.get_supported_languages():
        if variant.partition("_")[0] != _RULES.get(base, base):
            continue
        engine = RbnfEngine.for_language(variant)
        for number in (*range(101), *_ROUND):
            for text in _spelled(engine, number, FormatPurpose.CARDINAL):
                # A file has "thousand", which reads "two hundred one thousand" rightly.
                if number < 100 or not has_file or " " not in text:
                    tables["numbers"][str(number)].append(text)
        if any(name.startswith("spellout-ordinal") for name in engine.rulesets):
            for number in range(1, 32):
                texts = _spelled(engine, number, FormatPurpose.ORDINAL)
                tables["ordinals"][str(number)] += filter(_is_spelled, texts)
    return tables


def tokenize(vocabulary: Vocabulary, text: str) -> list[Token]:
    """Return the tokens of a text."""
    text = compose(text)
    words = _glued(vocabulary, text, split(text))
    scanner = Scanner(vocabulary, [part for word in words for part in _parts(vocabulary, word)])
    idioms = {spot for start, end, _ in scanner.all("idioms") for spot in range(start, end)}
    tokens, spot = [], 0
    while spot < len(scanner.tokens):
        found = None if spot in idioms else _signed(scanner, spot)
        spot, token = found or (spot + 1, scanner.tokens[spot])
        tokens.append(token)
    return tokens


def _spelled(engine: RbnfEngine, number: int, purpose: FormatPurpose) -> set[str]:
    try:
        return set(engine.format_number(number, purpose).text_by_ruleset.values())
    except NoRuleForNumberError:  # Some languages' rules have gaps.
        return set()


def _is_spelled(text: str) -> bool:
    return not any(map(str.isdigit, text))


def _glued(vocabulary: Vocabulary, text: str, tokens: Tokens) -> list[Token]:
    """Make one token of "7:30", of "1/2" and of "5th"."""
    glued: list[Token] = []
    suffixes = vocabulary.tables["suffixes"]
    for token in tokens:
        size = 2 if glued and text[glued[-1].start : token.start] == ":" else 1
        if len(glued) >= size and (last := glued[-size]).word[-1:].isdigit():
            gap, word, value = text[last.end : token.start], "", None
            if gap in (":", "/") and token.word.isdecimal():
                word = last.word + gap + token.word
            elif gap in ("", "-", ":") and last.word.isdecimal() and token.word in suffixes:
                word, value = last.word + token.word, last.value
            if word:
                token = Token(word, last.start, token.end, value)
                del glued[-size:]
        if fraction := _FRACTION.fullmatch(token.word):
            above, below = map(int, fraction.groups())
            token = replace(token, word=f"{above}/{below}", value=above / below)
        glued.append(token)
    return glued


def _parts(vocabulary: Vocabulary, token: Token) -> list[Token]:
    """Read a number that is written as one word, or part a compound of two words for times."""
    word, tables = token.word, vocabulary.tables
    is_known = any(table.at([token], 0) for table in tuple(tables.values()))
    if is_known or not word.isalpha() or len(word) > _LONGEST_WORD:
        return [token]
    for pieces in _pieces(vocabulary, word):
        number = _cardinal(Scanner(vocabulary, [Token(piece, 0, 0) for piece in pieces]), 0)
        if number and number[0] == len(pieces):
            return [replace(token, value=number[1])]
    for size in range(len(word) - 3, 2, -1):
        if word[:size] in tables["fractions"] or word[:size] in tables["moments"]:
            cut = min(token.start + size, token.end)
            pair = [Token(word[:size], token.start, cut), Token(word[size:], cut, token.end)]
            tails = ("numbers", "ordinals", "durations", "lengths", "moments")
            if any(tables[name].at(pair, 1) for name in tails):
                return pair
    return [token]


def _pieces(vocabulary: Vocabulary, word: str, most: int = 6) -> Iterator[list[str]]:
    if not word:
        yield []
    for size in range(len(word) if most else 0, 0, -1):
        if (head := word[:size]) in vocabulary.tables["numbers"] or head in vocabulary.tables[
            "and"
        ]:
            rests = _pieces(vocabulary, word[size:], most - 1)
            yield from ([head, *rest] for rest in rests)


def _signed(scanner: Scanner, spot: int) -> Found[Token]:
    """Read a number with its sign and its decimals. After an hour or a figure, a sign subtracts."""
    start = sign[0] if (sign := scanner.at("minus", spot)) else spot
    if sign and (
        scanner.value(spot - 1) is not None
        or any(scanner.before(name, spot) for name in ("numbers", "hours", "oclock", "durations"))
    ):
        return None
    if not (number := _cardinal(scanner, start)):
        return None
    (end, value), decimals = number, ""
    if (point := scanner.at("point", end)) and value % 1 == 0:
        after = point[0]
        while digits := _cardinal(scanner, after) or (scanner.at("zero", after) and (after + 1, 0)):
            if digits[1] % 1 or digits[1] < 0 or (decimals.strip("0") and digits[1] > 9):
                break
            end = after = digits[0]
            decimals += f"{digits[1]:.0f}"
    word = f"{'-' * bool(sign)}{value:.0f}.{decimals}" if decimals else ""
    value = float(word) if word else -value if sign else value
    word = word or (scanner.word(spot) if end == spot + 1 else f"{value:.15g}")
    return end, Token(word, scanner.tokens[spot].start, scanner.tokens[end - 1].end, value)


def _cardinal(scanner: Scanner, spot: int) -> Found[float]:
    """Read as far as each word scales the ones before it, or fits into their zeros."""
    parts: list[float] = []
    while True:
        room = next((scale for scale in _SCALES if parts and parts[-1] % scale == 0 < parts[-1]), 1)
        joint = scanner.at("and", spot) if room > 1 else None
        start = joint[0] if joint else spot
        known = scanner.value(start) if not parts or scanner.word(start).isalpha() else None
        found = scanner.at("numbers", start) or (None if known is None else (start + 1, known))
        if found and scanner.at("and", start + 1):  # "Vijf en twintig" is one word, written apart.
            word = Token("".join(map(scanner.word, range(start, start + 3))), 0, 0)
            whole = scanner.vocabulary.tables["numbers"].at([word], 0)
            found = (start + 3, whole[1]) if whole and scanner.word(start + 2) else found
        if not found:
            break
        value = float(found[1])
        if value in _SCALES and not joint and (smaller := [p for p in parts if 0 < p < value]):
            parts = [*parts[: -len(smaller)], sum(smaller) * value]
        elif not parts or (0 < value < room and scanner.word(spot - 1).isalpha()):
            parts.append(value)
        else:
            break
        spot = found[0]
    return (spot, min(sum(parts), _LARGEST)) if parts else None
