"""Reads what a question wants to know, by the language's word lists."""

from ..language import Language, Tokens
from ..proposal import Query


def query_of(tokens: Tokens, language: Language) -> Query:
    """Return the state, the form and the day that a question asks for."""
    words = language.without(tokens, "courtesies")
    states = [(end, state) for _, end, state in language.states.spans(words)]
    # In "what is on the radio" the word asks for no state, and in "what is on in here" it does.
    fillers = language.words["articles"]
    asked = [state for end, state in states if state != "on" or not fillers.at(words, end)]
    forms = {
        "history": language.has("history", words),
        "count": language.has("count", words),
        "which": bool(language.words["which"].at(words, 0)),
        "some": language.has("some", words),
        "each": language.has("each", words),
    }
    return Query(
        state=asked[-1] if asked else "",
        form=next((form for form, holds in forms.items() if holds), ""),
        day=next(iter(language.days.find(words)), ""),
    )
