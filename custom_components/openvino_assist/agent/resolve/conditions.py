"""Tells whether the states meet a wish's condition."""

from dataclasses import replace

from ..home import Home, Scope, select
from ..proposal import Condition, Test


def holds(condition: Condition, home: Home, scope: Scope) -> bool | None:
    """Tell whether a condition is met, if the states can say."""
    results = {_passes(test, home, scope) for test in condition.tests}
    if condition.either in results:
        return condition.either
    return None if None in results else not condition.either


def _passes(test: Test, home: Home, scope: Scope) -> bool | None:
    subjects = select(test.target, "check", home, replace(scope, state=test.state)).entities
    if not subjects or any(e.state.state in ("unavailable", "unknown") for e in subjects):
        return None
    if test.state:
        is_each = home.language.has("each", home.language.tokens(test.target.words))
        return (all if is_each else any)(e.is_(test.state) for e in subjects) != test.negated
    if len(subjects) > 1 or (reading := subjects[0].reading) is None:
        return None
    is_above = test.above is None or reading > test.above
    return (is_above and (test.below is None or reading < test.below)) != test.negated
