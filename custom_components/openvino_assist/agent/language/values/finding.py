"""Finds what is surely a length, a time or a number in a whole sentence."""

from collections.abc import Iterator, Sequence

from ..text import Span
from .amounts import is_unit, length_at, ordinal_at
from .lexicon import Scanner
from .pieces import Piece, pieces
from .times import merged


def find_figures(scanner: Scanner) -> list[Span[str]]:
    """Return the lengths, the times and the other numbers, in the order of the sentence."""
    found = list(_times(scanner))
    taken = {spot for start, end, _ in found for spot in range(start, end)}
    for spot in set(range(len(scanner.tokens))) - taken:
        value = scanner.value(spot)
        is_one = value == 1 and scanner.word(spot).isalpha()
        is_unsure = (is_one or scanner.at("unsure", spot)) and not is_unit(scanner, spot + 1)
        if value is not None and not is_unsure and not ordinal_at(scanner, spot):
            found.append((spot, spot + 1, "number"))
    return sorted(found)


def _times(scanner: Scanner) -> Iterator[Span[str]]:
    runs: list[list[Span[Piece]]] = []
    for start, end, (name, when) in pieces(scanner):
        if name == "moment":
            if not runs or runs[-1][-1][1] != start:
                runs.append([])
            runs[-1].append((start, end, (name, when)))
        elif name == "length" and not (when and when.sun):
            yield from _lengths(scanner, start, end)
        elif name == "date":
            if end > start + 1 and any(scanner.at("months", n) for n in range(start, end)):
                yield start, end, "time"
        elif name == "length" or (name == "clock" and _is_marked(scanner, start, end)):
            yield start, end, "time"
    yield from ((run[0][0], run[-1][1], "time") for run in runs if _is_a_day(scanner, run))


def _is_a_day(scanner: Scanner, run: Sequence[Span[Piece]]) -> bool:
    when = merged([when for *_, (_, when) in run if when])
    if not when or (run[-1][1] == run[0][0] + 1 and scanner.at("unsure", run[0][0])):
        return False
    is_today = when.days == 0 and when.part
    return bool(when.days or is_today or when.weekdays or when.sun or when.repeats or when.every)


def _lengths(scanner: Scanner, start: int, end: int) -> Iterator[Span[str]]:
    """Yield the length in a piece, unless it is "a second" or "a day" that nothing leads to."""
    for spot in range(start, end):
        if length := length_at(scanner, spot):
            has_figure = any(map(scanner.is_figure, range(spot, length[0])))
            if has_figure or (length[1] > 1 and (spot > start or 60 <= length[1] <= 3600)):
                yield spot, length[0], "length"
            return


def _is_marked(scanner: Scanner, start: int, end: int) -> bool:
    names = ("oclock", "halves", "fractions", "hours")
    if any(":" in scanner.word(n) or scanner.at(t, n) for n in range(start, end) for t in names):
        return not (end == start + 1 and scanner.at("unsure", start))
    is_article = end == start + 1 and scanner.at("articles", start)
    return bool(scanner.before("at", start)) and not is_article and not is_unit(scanner, end)
