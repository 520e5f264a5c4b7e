"""Reads the reply to a question that the agent has asked, and a bare "no" to anything."""

from dataclasses import replace

from ..home import Target, read_phrase
from ..language.amounts import duration_at
from ..language.text import spaced
from ..plan import Problem
from ..proposal import UNREADABLE, Proposal, Source, Wish
from ..situation import Situation
from .followups import whole_value
from .skills import answered


def read(sentence: str, situation: Situation) -> Proposal | None:
    """Return what a reply settles. It speaks for the source that the question came from."""
    language, memory, question = situation.language, situation.memory, situation.memory.question
    is_no = language.consists_of("no", language.tokens(sentence), "courtesies")
    if is_no and (question or memory.offer or memory.waiting):
        verb = "call_off" if memory.waiting and not question else "declined"
        source = question.proposal.source if question else Source.READER
        return Proposal(source, sentence, (Wish(verb),))
    if question is None:
        return None
    if question.steps and is_yes(sentence, situation):
        return replace(question.proposal, is_yes=True, is_whole=False)
    if question.problem and question.problem.reason == "asked":
        return answered(question, sentence, situation)
    if question.problem and (wish := _settled(question.problem, sentence, situation)):
        said = f"{question.proposal.sentence} {sentence}"
        return replace(question.proposal, sentence=said, wishes=(wish,), is_whole=False, round=0)
    return None


def is_yes(sentence: str, situation: Situation) -> bool:
    """Tell whether a sentence is a yes, and nothing else."""
    return situation.language.consists_of("yes", situation.language.tokens(sentence), "courtesies")


def _settled(problem: Problem, answer: str, situation: Situation) -> Wish | None:
    language, wish = situation.language, problem.wish
    tokens = language.without(language.tokens(answer), "courtesies")
    ids = tuple(entity.entity_id for entity in problem.entities)
    if problem.reason == "no_value":
        value = whole_value(tokens, language)
        return replace(wish, value=value, target=Target(among=ids)) if value else None
    if problem.reason == "no_duration":
        for start in (0, 1):
            if (length := duration_at(tokens, start, language)) and length[0] == len(tokens):
                if wish.delay == UNREADABLE:
                    return replace(wish, delay=length[1])
                return replace(wish, duration=length[1])
        return None
    phrase = read_phrase(tokens, situation.home)
    if not phrase.is_known or not (phrase.terms or phrase.flags & {"all", "here"}):
        return None
    is_plural = "plural" in read_phrase(language.tokens(wish.target.words), situation.home).flags
    return replace(wish, target=Target(spaced(tokens), wish.target.kinds, ids or None, is_plural))
