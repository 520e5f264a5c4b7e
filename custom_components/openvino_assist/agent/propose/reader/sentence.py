"""Reads a sentence as clauses, and takes the first reading that the home bears out."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ...home import Scope
from ...proposal import Wish
from ...situation import Situation
from .grammar import Found, Match, Matcher
from .meaning import Clause, Meaning
from .slots import Slots

type Clauses = tuple[Clause, ...]

# Each try searches the home. A sentence that needs more is not a plain one.
_MOST_TRIES = 24


def read(sentence: str, situation: Situation) -> tuple[Wish, ...] | None:
    """Return what a sentence asks for, if each of its words is accounted for."""
    # A language that Home Assistant lacks has English's code, but no data file.
    is_english = situation.language.code == "en" and situation.language.has_file
    return _Reading(sentence, situation).wishes() if is_english else None


class _Reading:
    """The search for the meaning of one sentence."""

    def __init__(self, sentence: str, situation: Situation) -> None:
        self._situation, self._is_asked = situation, "?" in sentence
        slots = Slots(sentence, situation.home)
        self._matcher = Matcher([token.word for token in slots.tokens], slots.fill)
        self._tokens, self._end, self._tries = slots.tokens, len(slots.tokens), 0

    def wishes(self) -> tuple[Wish, ...] | None:
        """Return the wishes of the first reading that has its targets, or else that lacks one."""
        best: Clauses = ()
        for clauses in filter(self._is_coherent, self._readings()):
            if "missing" not in clauses[0].flags:
                best = clauses
                break
            best = best or clauses
        wishes = tuple(wish for clause in best for wish in clause.wishes)
        return wishes if wishes and self._tries <= _MOST_TRIES else None

    def _matches(self, rule: str, start: int) -> list[Match]:
        return sorted(self._matcher.matches(rule, start), key=lambda match: -match[0])

    def _readings(self) -> Iterator[Clauses]:
        for start, shared in self._matches("beginning", 0):
            yield from self._clauses("first_clause", start, shared, self._situation.scope)

    def _clauses(self, rule: str, start: int, shared: Found, scope: Scope) -> Iterator[Clauses]:
        """Yield the ways to read all the rest. What begins the sentence holds for each clause."""
        for end, found in self._matches(rule, start):
            joints = [spot for spot, _ in self._matches("joint", end) if spot < self._end]
            if end < self._end and not any(self._matches("clause", spot) for spot in joints):
                continue
            self._tries += 1
            if self._tries > _MOST_TRIES:
                return
            meaning = Meaning(shared + found, self._tokens[start:end], self._situation.home)
            if not (clause := meaning.clause(scope)):
                continue
            if end == self._end:
                yield (clause,)
            elif "last" not in clause.flags:
                recent = frozenset(entity.entity_id for entity in clause.entities)
                for spot in dict.fromkeys(joints):
                    rest = self._clauses("clause", spot, shared, replace(scope, recent=recent))
                    yield from ((clause, *others) for others in rest)

    def _is_coherent(self, clauses: Clauses) -> bool:
        """Tell whether it is clear how far a question mark, a "don't" or a time reaches."""
        flags = frozenset[str]().union(*(clause.flags for clause in clauses))
        is_doubtful = self._is_asked and not flags & {"plain", "asked"}
        if is_doubtful or ("missing" in flags and clauses[1:]):
            return False
        is_indirect = "indirect" in flags or any(clause.wishes[0].text for clause in clauses)
        if any("opens" in c.flags and (is_indirect or "plain" not in c.flags) for c in clauses):
            return False
        return all(_may_follow(before, after) for before, after in pairwise(clauses))


def _may_follow(before: Clause, after: Clause) -> bool:
    first, second = before.wishes[0], after.wishes[0]
    if any((first.verb == verb) != (second.verb == verb) for verb in ("check", "declined")):
        return False
    early, late = _timing(first), _timing(second)
    return early == late or (not any(early) and "pronoun" in after.flags)


def _timing(wish: Wish) -> tuple[bool, bool, bool]:
    is_limited = bool(wish.duration) and "timer" not in wish.verb
    return bool(wish.delay), is_limited, bool(wish.condition)
