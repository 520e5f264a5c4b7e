"""Comparing sequences of tokens."""

from collections.abc import Sequence


def shared_length(*sequences: Sequence[int]) -> int:
    """Return how many leading tokens the sequences have in common."""
    for length, column in enumerate(zip(*sequences, strict=False)):
        if column.count(column[0]) < len(column):
            return length
    return min(map(len, sequences))
