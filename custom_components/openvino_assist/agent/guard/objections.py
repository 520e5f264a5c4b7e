"""The reasons to refuse a call of the model's: the sentence can't have meant it."""

from collections import Counter
from dataclasses import replace

from ..home import Entity
from ..home.verbs import LISTING
from ..language.text import is_unspaced
from ..plan import QUESTIONS, Problem, Step
from .evidence import Evidence, are_alike

_QUOTING = (*LISTING, "play", "announce")


def objection(step: Step, said: Evidence) -> Problem | None:
    """Return why a step can't be what was meant."""
    wish, language, is_following = step.wish, said.language, bool(said.proposal.round)
    if wish.errand:  # Code has found its target and its values in the sentence.
        is_conditional = wish.errand.deed and language.has("conditions", said.own_words(step))
        return Problem("not_then", wish) if is_conditional else None
    if step.effect == "check":
        is_stray = step.entities and not is_following and not _is_asked_about(step, said)
        return Problem("cannot_tell", wish) if is_stray else None
    is_made_up = step.effect in _QUOTING and not _is_quoted(wish.text, said)
    if is_made_up or _is_only_quoted(step, said):
        return Problem("not_understood", wish)
    tokens = said.own_words(step)
    is_for_later = language.has("later", tokens) and not said.is_question
    if is_for_later or (language.has("conditions", tokens) and not is_following):
        return Problem("not_then", wish)
    if (is_following and not _may_follow(step, said)) or _is_uncalled_for(step, said):
        return Problem("not_understood", wish)
    return None


def stray(step: Step, said: Evidence) -> Problem | None:
    """Return why one of the entities that a step moves can't be what was meant."""
    for entity in () if step.wish.errand or step.effect == "check" else step.entities:
        if entity in said.spared:
            return Problem("declined", step.wish)
        if _is_elsewhere(entity, step, said) or said.support(entity, step) is None:
            return Problem("missing", step.wish, about=said.unknown_name)
    return None


def vetted(problem: Problem, said: Evidence) -> Problem:
    """Keep a problem from repeating the model's words, or from asking about a stray call."""
    wish = problem.wish
    if problem.reason == "missing" and not _is_quoted(problem.about, said):
        if wish.verb in (*_QUOTING, "check"):
            return Problem("cannot_tell" if wish.verb == "check" else "cannot_do", wish)
        return replace(problem, about=said.unknown_name)
    is_about_entities = problem.reason in (*QUESTIONS, "unsupported") and problem.entities
    if is_about_entities and (
        said.absent_room or all(said.support(entity) is None for entity in problem.entities)
    ):
        return Problem("missing", wish, about=said.unknown_name)
    return problem


def _is_quoted(text: str, said: Evidence) -> bool:
    if is_unspaced(text):
        return text in said.proposal.sentence
    terms = said.language.terms(text)
    return len(terms & said.terms) * 2 > len(terms)


def _is_only_quoted(step: Step, said: Evidence) -> bool:
    """Tell whether a step's target is said only inside an item, a title or a message."""
    language = said.language
    quoted = Counter(map(language.term, language.tokens(" ".join(said.texts))))
    outside = Counter(map(language.term, said.tokens)) - quoted
    terms = language.terms(step.wish.target.words)
    return not step.wish.text and bool(terms & quoted.keys()) and not terms & outside.keys()


def _is_asked_about(step: Step, said: Evidence) -> bool:
    """Tell whether a question may be about what is read. Reading an agenda does no harm."""
    home = said.home
    is_outside = said.terms & home.listed("outside") - said.language.command_words
    return any(
        entity.domain in ("todo", "calendar", "weather")
        or (
            said.support(entity, step)
            and not _is_elsewhere(entity, step, said)
            and not (is_outside and home.described[entity].place & home.listed("inside"))
        )
        for entity in step.entities
    )


def _is_elsewhere(entity: Entity, step: Step, said: Evidence) -> bool:
    """Tell whether the sentence is about a room that the home lacks."""
    terms = said.language.terms
    if not said.absent_room or terms(said.absent_room) <= terms(step.wish.text):
        return False
    return step.opens or not said.home.name_length(entity, said.terms)


def _is_uncalled_for(step: Step, said: Evidence) -> bool:
    """Tell a tool that must fit the sentence and doesn't: a script, or any after a result."""
    must_fit = said.proposal.round or any(entity.domain == "script" for entity in step.entities)
    fits = are_alike(said.terms, said.language.terms(step.description))
    return step.action.kind == "tool" and bool(must_fit) and not fits


def _may_follow(step: Step, said: Evidence) -> bool:
    """Tell whether a step may come after a result, which can hold anyone's text."""
    asks = said.language.words["questions"].at(said.tokens, 0)
    return said.has("conditions") or (step.action.kind == "tool" and not asks)
