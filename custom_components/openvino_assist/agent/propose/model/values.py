"""Reads a call's value from the sentence, because a small model converts numbers wrongly."""

from ...language.amounts import Value, durations, value_at, values
from ...language.text import compose, outside
from .targets import Heard

ADJUSTING = ("set", "increase", "decrease")


def value_of(text: str, verb: str, heard: Heard) -> Value:
    """Return the value that the model's text stands for, as the sentence has it, with its unit."""
    language = heard.language
    tokens = outside(heard.tokens, durations(heard.tokens, language))
    said = values(tokens, language)
    given = next(iter(values(language.tokens(text), language)), Value())
    if (number := given.kelvin or given.level) is not None:
        if same := [value for value in said if number in (value.level, value.kelvin)]:
            return same[-1]
    elif given or (text and verb == "set" and not said):
        return given or Value(mode=text.lower())
    spare = values([t for t in tokens if language.term(t) not in heard.home.vocabulary], language)
    if heard.is_single and len(spare) == 1:
        is_telling = spare[0].unit or spare[0].color
        if verb in ADJUSTING or (is_telling and verb in ("turn_on", "open", "close")):
            return spare[0]
    return given if verb == "set" else Value()


def is_a_goal(value: Value, heard: Heard) -> bool:
    """Tell "down to 19" from "down by 2"."""
    leads = heard.language.words["towards"].spans(heard.tokens)
    found = (value_at(heard.tokens, end, heard.language) for _, end, _ in leads)
    return any(goal[1] == value for goal in found if goal)


def target_and_value(words: str, heard: Heard) -> tuple[str, str]:
    """Part "lamp to 50%" into its target and its value."""
    words, tokens = compose(words), heard.language.tokens(words)
    for spot, token in enumerate(tokens):
        if (found := value_at(tokens, spot, heard.language)) and found[0] == len(tokens):
            return words[: token.start], words[token.start :]
    return words, ""
