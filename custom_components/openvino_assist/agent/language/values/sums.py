"""The figures and the operations of a sum."""

import re
import unicodedata
from fractions import Fraction

from ..text import compose
from .amounts import amount_at
from .lexicon import Scanner, Vocabulary
from .numbers import tokenize

type Item = Fraction | str

_SIGNS = {"+": "plus", "-": "minus", "−": "minus", "*": "times", "×": "times", "·": "times"}
_SIGNS |= {"÷": "over", "^": "power", "√": "root", "²": "squared", "³": "cubed"}
_SIGN = re.compile(r"((?<![^\W\d])-|-(?![^\W\d])|[−+*×·/÷^√²³()])")


def read_expression(vocabulary: Vocabulary, text: str) -> tuple[Item, ...] | None:
    """Return the items of a sum in written order, unless one of them can't be placed."""
    items: list[Item] = []
    for spot, chunk in enumerate(_SIGN.split(compose(text).rstrip("=? "))):
        if spot % 2:
            items.append(_SIGNS.get(chunk, chunk))
        elif any(unicodedata.category(letter) == "Sm" for letter in chunk):
            return None
        else:
            items += _items(Scanner(vocabulary, tokenize(vocabulary, chunk)))
    if "unknown" in items or not any(isinstance(item, Fraction) for item in items):
        return None
    # Beside a division in words, a stroke makes a fraction: "1/2 divided by 1/4".
    return tuple("over" if item == "/" and "over" not in items else item for item in items)


def _items(scanner: Scanner) -> list[Item]:
    items: list[Item] = []
    spot = 0
    while spot < len(scanner.tokens):
        operation, amount = scanner.at("operations", spot), amount_at(scanner, spot)
        if operation and (not amount or operation[0] >= amount[0]):
            spot = operation[0]
            items.append(operation[1])
        elif amount:
            spot, figure = amount
            items += ["minus", -figure] if figure < 0 else [figure]
            after = scanner.skip("links", spot)
            if 0 < figure < 1 and after > spot and scanner.is_figure(after):
                items.append("times")  # "Three quarters of 80".
        else:
            items += ["unknown"] * scanner.is_figure(spot)
            spot += 1
    return items
