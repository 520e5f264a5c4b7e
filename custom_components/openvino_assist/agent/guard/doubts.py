"""The reasons to ask about a call of the model's: the sentence may not have meant it."""

from collections.abc import Sequence

from ..home import read_phrase
from ..home.verbs import LISTING
from ..language.amounts import durations, values
from ..plan import Step
from .evidence import Evidence

_DOUBTFUL = ("negations", "past", "hearsay", "correction")


def doubt(step: Step, steps: Sequence[Step], said: Evidence) -> str | None:
    """Return a reason to ask before taking one of some steps."""
    if step.effect == "check":
        return None
    language, tokens, exception = said.language, said.own_words(step), said.phrase.excepted
    doubts: dict[str, object] = {name: language.has(name, tokens) for name in _DOUBTFUL}
    if errand := step.wish.errand:
        doubts |= {
            "later": language.has("later", tokens),
            "number": any(token.value for token in tokens),
            "verb": errand.is_guess,
        }
    else:
        doubts |= {
            "question": said.is_question and (step.action.kind != "tool" or step.entities),
            "value": not _has_its_value_said(step, said),
            # Without a file, "in ten minutes" can't be told from "for ten minutes".
            "length": step.entities and step.wish.duration and not language.has_file,
            "number": _has_spare_number(steps, said),
            "exception": exception and exception.terms and not said.spared,
            "target": not all(said.support(entity, step) for entity in step.entities),
            "other target": _names_another(step, steps, said),
            "wide": language.has_file and _is_too_wide(step, said),
            "verb": language.has_file and _lacks_its_cue(step, said),
        }
    return next(filter(doubts.get, doubts), None)


def _has_its_value_said(step: Step, said: Evidence) -> bool:
    """Tell whether the value and the length that a step has were said."""
    wish, language = step.wish, said.language
    tokens = [*said.tokens, *language.tokens(said.proposal.invoked)]
    found = values(tokens, language)
    numbers = {t.value for t in tokens} | {n for v in found for n in (v.level, v.kelvin)}
    numbers |= {100 - number for number in numbers if number is not None}
    lengths = {0, *(seconds for _, _, seconds in durations(tokens, language))}
    is_counted = any(t.value for t in tokens) and not language.has_file
    return (
        {wish.value.level, wish.value.kelvin} <= numbers | {None}
        and (wish.value.color in ("", *(v.color for v in found)) or not language.has_file)
        and (wish.duration in lengths or is_counted)
    )


def _has_spare_number(steps: Sequence[Step], said: Evidence) -> bool:
    """Tell whether a number was said that no step uses, such as the time of day."""
    language, wishes = said.language, [step.wish for step in steps]
    if any(wish.verb == "tool" for wish in wishes) or said.proposal.round:
        return False
    is_timed = any(wish.delay or wish.duration for wish in wishes)
    spans = list(durations(said.tokens, language))
    if spans and not is_timed and not any(wish.text for wish in wishes):
        return True
    inside = {token for start, end, _ in spans for token in said.tokens[start:end]}
    entities = (*said.spared, *(entity for step in steps for entity in step.entities))
    names = (said.home.described[e].own | said.home.described[e].place for e in entities)
    used = language.terms(*(wish.text for wish in wishes)).union(*names)
    numbers = (token for token in said.tokens if token.value is not None and token not in inside)
    fillers = language.words["fillers"]
    spare = sum(t.word not in fillers and language.term(t) not in used for t in numbers)
    levels = sum(wish.value.level is not None or bool(wish.value.kelvin) for wish in wishes)
    return spare > levels + (is_timed and not spans)


def _names_another(step: Step, steps: Sequence[Step], said: Evidence) -> bool:
    """Tell whether the sentence names or places one thing, and the step is for another."""
    if step.effect in LISTING or said.phrase.excepted:
        return False
    home, terms = said.home, said.terms
    places = terms & home.only_places
    unnamed = [e for e in step.entities if not home.name_length(e, terms) and e.domain != "vacuum"]
    for entity in unnamed:
        described = home.described[entity]
        if places and entity.area and not places & (described.place | described.loose):
            return entity.domain != "climate" or len(home.of("climate")) > 1
    moved = {entity for other in steps for entity in other.entities}
    others = (e for e in home.of(*(e.domain for e in unnamed)) if e not in moved)
    names = (name for other in others for name in home.described[other].names)
    return any(name <= terms and name - home.kind_terms for name in names)


def _is_too_wide(step: Step, said: Evidence) -> bool:
    """Tell whether the model has made "the lights" into all of them."""
    if said.phrase.is_all or said.proposal.invoked or said.terms & said.home.place_terms:
        return False
    wanted = read_phrase(said.language.tokens(step.wish.target.words), said.home)
    return wanted.is_all and step.effect != "lock" and len({e.area for e in step.entities}) > 1


def _lacks_its_cue(step: Step, said: Evidence) -> bool:
    """Tell a broadcast, a timer or a device on a list that nothing in the sentence hints at."""
    if step.effect == "add" and said.home.named(said.language.tokens(step.wish.text)):
        lists = (said.home.described[entity] for entity in step.entities)
        return not any(said.terms & (each.own | each.cues) for each in lists)
    if step.effect in ("timer", "change_timer"):
        follows_one = any("timer" in wish.verb for wish in said.situation.memory.wishes)
        return not (follows_one or step.wish.duration or said.has("timer"))
    return step.effect == "announce" and not said.has("broadcast")
