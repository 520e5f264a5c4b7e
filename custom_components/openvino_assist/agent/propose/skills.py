"""Lets the skills read a sentence: as a quick source, and to fill in a call of the model's."""

from collections.abc import Iterator
from dataclasses import replace

from homeassistant.util import dt as dt_util

from ..home import VERBS
from ..language.text import compose
from ..proposal import Proposal, Wish
from ..situation import Question, Situation
from ..skill import Request, Skill, Timing
from .parts import parts

_UNTIMED = ("check", "add", "complete", "remove")
_READING = ("check", "chat")
_CLAUSE_END = r"[,;:.?!]+ "


def read(sentence: str, situation: Situation) -> tuple[Wish, ...]:
    """Return the wish of the first skill that accounts for every word."""
    request = Request(sentence, situation.home, situation.scope, waiting=situation.memory.waiting)
    wishes = (_wish(skill, request) for skill in situation.skills.values())
    return next(((wish,) for wish in wishes if wish and wish.errand and not wish.errand.unread), ())


def answered(question: Question, answer: str, situation: Situation) -> Proposal | None:
    """Return the proposal that the answer to a skill's question completes."""
    assert question.problem
    wish, proposal = question.problem.wish, replace(question.proposal, is_whole=False)
    asked = wish.timing.question if wish.timing else wish.errand
    assert asked
    request = Request(asked.pending, situation.home, situation.scope, answer, is_chosen=True)
    if wish.timing:
        found = _timing(request, situation)
        if found is None or found.command != wish.timing.command:
            return None
        return timed(proposal, found, situation)
    settled = _wish(situation.skills[wish.text], request)
    terms = situation.language.terms
    if not settled or not settled.errand or terms(settled.errand.unread) - terms(asked.unread):
        return None
    return replace(proposal, wishes=(settled,))


def refined(proposal: Proposal, situation: Situation) -> Proposal:
    """Return the model's proposal, with what the skills read in the words behind its calls."""
    wishes, sentence = list(proposal.wishes), compose(proposal.sentence)
    is_single = len(wishes) == 1
    clauses = [sentence] if is_single else parts(sentence, situation.language, _CLAUSE_END)
    for spot, wish in enumerate(wishes):
        own = situation.language.terms(wish.target.words)
        its = [part for part in clauses if is_single or own <= situation.language.terms(part)]
        if readings := [found for part in its for found in _readings(wish, part, situation)]:
            _, part, wishes[spot] = min(readings, key=lambda reading: reading[0])
            clauses.remove(part)
            sentence = sentence.replace(part, "")  # The guard weighs the rest for the other calls.
    proposal = replace(proposal, sentence=sentence or proposal.sentence, wishes=tuple(wishes))
    found_time = timing(proposal.sentence, situation)
    return (found_time and timed(proposal, found_time, situation)) or proposal


def timing(sentence: str, situation: Situation) -> Timing | None:
    """Return the time on the clock that a sentence names."""
    return _timing(Request(sentence, situation.home), situation)


def timed(proposal: Proposal, found: Timing, situation: Situation) -> Proposal | None:
    """Return a proposal for a time, if it is one command to devices and the time is no level."""
    wishes = proposal.wishes
    if len({wish.verb for wish in wishes}) != 1 or any(w.delay or w.condition for w in wishes):
        return None
    is_command = wishes[0].verb in (*VERBS, "announce") and wishes[0].verb not in _UNTIMED
    if not (is_command or (wishes[0].errand and wishes[0].errand.actions)):
        return None
    said = {token.value for token in situation.language.tokens(found.command)}
    if not {w.value.level for w in wishes if w.value.level and not w.value.unit} <= said:
        return None
    delay = max(round((found.first - dt_util.utcnow()).total_seconds()), 1) if found.first else 0
    wishes = tuple(replace(wish, timing=found, delay=delay) for wish in wishes)
    return replace(proposal, sentence=found.command, wishes=wishes, is_whole=False)


def _timing(request: Request, situation: Situation) -> Timing | None:
    return next(filter(None, (skill.timing(request) for skill in situation.skills.values())), None)


def _wish(skill: Skill, request: Request) -> Wish | None:
    errand = skill.read(request)
    return Wish("skill", text=skill.key, errand=errand) if errand else None


def _readings(wish: Wish, words: str, situation: Situation) -> Iterator[tuple[int, str, Wish]]:
    """Yield how the skills that a verb may be meant for read some words, after how ill they fit."""
    request = Request(words, situation.home, situation.scope)
    for skill in situation.skills.values():
        if wish.verb in (skill.key, *skill.refines):
            errand = skill.read(replace(request, is_chosen=wish.verb == skill.key))
            if errand and not (errand.deed and wish.verb in _READING):
                misfit = len(words) if errand.is_guess else len(errand.unread)
                yield misfit, words, Wish("skill", text=skill.key, errand=errand)
