"""Turns a sentence that asks about the home into a wish, whatever the model has called for it."""

from ...home import Target
from ...proposal import Wish
from ..queries import query_of
from .targets import Heard


def question(words: str, heard: Heard) -> Wish:
    """Return the wish to be told about what some words name."""
    home, language = heard.home, heard.language
    tokens = language.content(language.tokens(words))
    for verb in ("time", "date"):
        if language.consists_of(verb, tokens):
            return Wish(verb if _has_only_common_words(heard) else "cannot_tell")
    target = heard.target(words, "check")
    phrase = heard.read(target.words or words)
    if phrase.unknown and not phrase.terms:
        return Wish("chat")  # It is about the world, not the home.
    agendas = home.of("todo", "calendar")
    is_guessed = phrase.terms and not phrase.terms & heard.terms
    if is_guessed and set(home.having(phrase.terms)) & set(agendas):
        # Whether the answer is on a list or in a calendar, the model can't know.
        target = Target(among=tuple(entity.entity_id for entity in agendas), every=True)
    elif language.has("reasoning", heard.tokens):  # A comparison needs all of its kind.
        target = Target(f"all {target.words}")
    return Wish("check", target, query=query_of(heard.tokens, language))


def is_a_question(heard: Heard) -> bool:
    """Tell whether a sentence begins as a question does, and is no request."""
    language, tokens = heard.language, heard.tokens
    return language.begins("questions", tokens) and not language.has("requests", tokens)


def asks_about_the_home(heard: Heard) -> bool:
    """Tell a question that has only the home's words. The model would guess its answer."""
    return (
        bool(heard.phrase.terms - heard.home.place_terms)
        and _has_only_common_words(heard)
        and heard.language.asks(heard.text)
        and not heard.language.has("hearsay", heard.tokens)
        and heard.finds(heard.known_words, "check")
    )


def _has_only_common_words(heard: Heard) -> bool:
    """Tell that a sentence names nothing from outside the home, such as another city."""
    language = heard.language
    rest = language.without(heard.phrase.unknown, "courtesies", "questions", "time", "date", "or")
    return all(t.word in language.command_words or language.states.find([t]) for t in rest)
