"""Reads what a question wants to know, by the language's word lists."""

from ..language import Language, Tokens
from ..proposal import Query


def query_of(tokens: Tokens, language: Language) -> Query:
    """Return the state, the form and the day that a question asks for."""
    words = language.without(tokens, "courtesies")
    # In "what is on the radio" the word asks for no state, and in "what is on in here" it does.
    articles, states = language.words["articles"], language.states.spans(words)
    asked = [state for _, end, state in states if state != "on" or not articles.at(words, end)]
    state = asked[-1] if asked else ""
    form = "history" if language.has("history", words) else form_of(words, state, language)
    return Query(state, form, next(iter(language.days.find(words)), ""))


def form_of(tokens: Tokens, state: str, language: Language) -> str:
    """Return how a question about the present is to be answered."""
    counted = (end for _, end, _ in language.words["count"].spans(tokens))
    if any(not language.units.at(tokens, end) for end in counted):  # Not "how many degrees".
        return "count"
    if not state:
        return ""
    # No yes or no answers "on or off?", nor a "which" that comes after "can you tell me".
    words = language.without(tokens, "requests", "telling")
    if language.has("or", words) or language.begins("which", words):
        return "which"
    return next((form for form in ("some", "each") if language.has(form, tokens)), "")
