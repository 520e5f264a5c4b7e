"""What a sentence bears out of the model's calls.

The language's word lists only add doubts. Without them, every opening is still asked about, and
a target or a number still has to be found in the sentence.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from ..home import Entity, Phrase, read_phrase
from ..home.targets import excepted
from ..home.verbs import WIDE
from ..language import Tokens
from ..language.amounts import durations, values
from ..language.text import is_unspaced
from ..plan import QUESTIONS, Problem, Step
from ..proposal import Proposal, Wish
from ..situation import Situation

_OF_THE_ROOM = (*WIDE, "climate")
_QUOTING = ("add", "complete", "remove", "play", "announce")
_CUED_BY = {"timer": "timer", "change_timer": "timer", "announce": "broadcast"}
_DOUBTFUL = ("negations", "past", "hearsay", "correction")
_ALIKE = 5
_LONGEST_NAME = 3


class Evidence:
    """The words of one sentence, weighed against steps."""

    def __init__(self, proposal: Proposal, situation: Situation) -> None:
        self._proposal, self._situation = proposal, situation
        self._home, self._language = situation.home, situation.language

    @property
    def may_be_a_question(self) -> bool:
        """Tell "garage door open?" from "can you open the garage door?"."""
        is_marked = any(mark in self._proposal.sentence for mark in "?？¿؟")
        is_settled = any(wish.condition for wish in self._proposal.wishes)
        return is_marked and not is_settled and not self._language.has("requests", self._tokens)

    def objection(self, step: Step) -> Problem | None:
        """Return why a step can't be what was meant."""
        wish, language = step.wish, self._language
        if wish.errand:  # Code has found its target and its values in the sentence.
            is_conditional = wish.errand.deed and language.has("conditions", self._own_words(step))
            return Problem("not_then", wish) if is_conditional else None
        if step.effect == "check":
            is_stray = step.entities and not self._proposal.round and not self._is_about(step)
            return Problem("cannot_tell", wish) if is_stray else None
        if step.effect in _QUOTING and not self._is_quoted(wish.text):
            return Problem("not_understood", wish)
        if self._is_only_quoted(step):
            return Problem("not_understood", wish)
        tokens = self._own_words(step)
        if language.has("later", tokens) and not self._is_question:
            return Problem("not_then", wish)
        if language.has("conditions", tokens) and not self._proposal.round:
            return Problem("not_then", wish)
        if self._proposal.round and not self._may_follow(step):
            return Problem("not_understood", wish)
        if step.action.kind == "tool" and not self._is_called_for(step):
            return Problem("not_understood", wish)
        return None

    def stray(self, step: Step) -> Problem | None:
        """Return why one of the entities that a step moves can't be what was meant."""
        for entity in () if step.wish.errand or step.effect == "check" else step.entities:
            if entity in self._spared:
                return Problem("declined", step.wish)
            is_elsewhere = self._absent_room and self._is_elsewhere(entity, step)
            if is_elsewhere or self._support(entity, step) is None:
                return Problem("missing", step.wish, about=self._unknown_name)
        return None

    def vetted(self, problem: Problem) -> Problem:
        """Keep a problem from repeating the model's words, or from asking about a stray call."""
        if problem.reason == "missing" and not self._is_quoted(problem.about):
            if problem.wish.verb in (*_QUOTING, "check"):
                return Problem(
                    "cannot_tell" if problem.wish.verb == "check" else "cannot_do", problem.wish
                )
            return replace(problem, about=self._unknown_name)
        if problem.reason in (*QUESTIONS, "unsupported") and problem.entities:
            if all(self._support(entity, None) is None for entity in problem.entities):
                return Problem("missing", problem.wish, about=self._unknown_name)
            if self._absent_room:
                return Problem("missing", problem.wish, about=self._absent_room)
        return problem

    def doubt(self, step: Step, steps: Sequence[Step]) -> str | None:
        """Return a reason to ask before taking a step."""
        if step.effect == "check":
            return None
        language, tokens = self._language, self._own_words(step)
        if errand := step.wish.errand:
            found = {name: language.has(name, tokens) for name in (*_DOUBTFUL, "later")}
            found |= {"number": any(token.value for token in tokens), "verb": errand.is_guess}
            return next(filter(found.get, found), None)
        cue = _CUED_BY.get(step.effect)
        doubts = {
            **{name: language.has(name, tokens) for name in _DOUBTFUL},
            "question": self._is_question and (step.action.kind != "tool" or bool(step.entities)),
            "value": not self._is_said(step),
            # Without a file, "in ten minutes" can't be told from "for ten minutes".
            "length": bool(step.entities and step.wish.duration and not language.has_file),
            "number": self._has_spare_number(steps),
            "exception": bool(
                self._said.excepted and self._said.excepted.terms and not self._spared
            ),
            "target": any(not self._support(entity, step) for entity in step.entities),
            "other target": self._names_another(step, steps),
            "wide": self._is_too_wide(step),
            "verb": bool(cue and language.has_file and not self._is_cued(cue, step)),
        }
        return next((reason for reason, holds in doubts.items() if holds), None)

    @cached_property
    def _tokens(self) -> Tokens:
        return self._language.tokens(self._proposal.sentence)

    @cached_property
    def _said(self) -> Phrase:
        return read_phrase(self._tokens, self._home)

    @cached_property
    def _terms(self) -> frozenset[str]:
        """Return every term of the sentence, and of what it invokes."""
        home, language = self._home, self._language
        own = language.terms(self._proposal.sentence)
        words = language.terms(
            *(token.word for token in language.without(self._tokens, "courtesies"))
        )
        lines = [self._proposal.invoked, *(w.target.words for w in self._quoted_targets)]
        for line in self._situation.instructions.splitlines():
            if words <= language.terms(line) and not language.has(
                "negations", language.tokens(line)
            ):
                lines.append(line)
        invoked = [read_phrase(language.tokens(line), home, loosely=True).terms for line in lines]
        return own.union(self._said.terms, *invoked)

    @property
    def _quoted_targets(self) -> list[Wish]:
        """Return the wishes whose target is word for word from the sentence, misheard or not."""
        said = self._language.terms(self._proposal.sentence)
        return [w for w in self._proposal.wishes if self._language.terms(w.target.words) <= said]

    @cached_property
    def _spared(self) -> tuple[Entity, ...]:
        return excepted(self._said.excepted, self._home) if self._said.excepted else ()

    @cached_property
    def _is_question(self) -> bool:
        language = self._language
        tokens = language.without(self._tokens, "courtesies")
        if language.has("requests", self._tokens) or self._proposal.invoked:
            return False
        if language.data.get("intonation") == "yes" and self.may_be_a_question:
            return True
        return bool(language.words["questions"].at(tokens, 0)) and not self._proposal.round

    @cached_property
    def _absent_room(self) -> str:
        """Return the word for a room that the home does not have."""
        home, sentence = self._home, self._proposal.sentence
        for start, end, room in self._language.words["rooms"].spans(self._tokens):
            if not home.terms(room) <= home.place_terms and not home.having(home.terms(room)):
                return sentence[self._tokens[start].start : self._tokens[end - 1].end]
        return ""

    @cached_property
    def _unknown_name(self) -> str:
        """Return the words that may name a thing that the home does not have."""
        language = self._language
        unknown = language.units.remove(language.without(self._said.unknown, "courtesies"))
        words = [t for t in unknown if t.value is None and t.word not in language.command_words]
        name = self._proposal.sentence[words[0].start : words[-1].end] if words else ""
        is_name = len(name.split()) == len(words) <= _LONGEST_NAME
        is_command = len(unknown) > len(words)
        return self._absent_room or (name if is_name and is_command else "")

    def _own_words(self, step: Step) -> Tokens:
        """Return the sentence without the item, title or names in it, and without its lengths."""
        language = self._language
        if step.wish.errand:
            return language.tokens(step.wish.errand.unread)
        quoted = language.terms(
            *(wish.text for wish in self._proposal.wishes if wish.verb != "tool"),
            *(
                name
                for e in step.entities
                for name in e.names
                if self._home.terms(name) <= self._terms
            ),
        )
        return [token for token in self._tokens if language.term(token) not in quoted]

    def _is_quoted(self, text: str) -> bool:
        if is_unspaced(text):
            return text in self._proposal.sentence
        terms = self._language.terms(text)
        return len(terms & self._terms) * 2 > len(terms)

    def _is_only_quoted(self, step: Step) -> bool:
        """Tell whether a step's target is said only inside an item, a title or a message."""
        language = self._language
        texts = [wish.text for wish in self._proposal.wishes if wish.verb != "tool"]
        quoted = Counter(map(language.term, language.tokens(" ".join(texts))))
        outside = Counter(map(language.term, self._tokens)) - quoted
        terms = language.terms(step.wish.target.words)
        return not step.wish.text and bool(terms & quoted.keys()) and not terms & outside.keys()

    def _is_about(self, step: Step) -> bool:
        """Tell whether a question may be about what is read. Reading an agenda does no harm."""
        home, outside = (
            self._home,
            self._terms & self._home.listed("outside") - self._language.command_words,
        )
        return any(
            entity.domain in ("todo", "calendar", "weather")
            or (
                self._support(entity, step)
                and not self._is_elsewhere(entity, step)
                and not (outside and home.described[entity].place & home.listed("inside"))
            )
            for entity in step.entities
        )

    def _support(self, entity: Entity, step: Step | None) -> bool | None:
        """Tell whether an entity is borne out: surely, doubtfully, or not at all."""
        home, situation = self._home, self._situation
        description = home.described[entity]
        things = self._terms - (home.place_terms - description.own)
        if things & (description.loose | description.cues) or home.name_length(entity, self._terms):
            return True
        if entity.entity_id in situation.memory.recent:
            return not self._unknown_name or "pronouns" in self._said.flags
        if step and step.action.kind == "tool" and entity.domain == "script":
            return True
        is_in_place = bool(self._terms & description.place & home.place_terms)
        if entity.domain in WIDE and (is_in_place or "everything" in self._said.flags):
            return True
        if any(_is_alike(term, other) for term in things for other in description.own):
            return is_in_place or not self._language.has_file
        if entity.domain in (*_OF_THE_ROOM, "todo") and not self._language.has_file:
            return entity.domain not in ("light", "fan") or entity.area is situation.area
        is_near = is_in_place or entity.area in (situation.area, None) or not situation.area
        return (
            False if entity.domain in _OF_THE_ROOM and is_near and not self._unknown_name else None
        )

    def _is_elsewhere(self, entity: Entity, step: Step) -> bool:
        """Tell whether the sentence is about a room that the home lacks."""
        is_named = self._home.name_length(entity, self._terms)
        is_quoted = self._language.terms(self._absent_room) <= self._language.terms(step.wish.text)
        return not is_quoted and (step.opens or not is_named)

    def _names_another(self, step: Step, steps: Sequence[Step]) -> bool:
        """Tell whether the sentence names or places one thing, and the step is for another."""
        home, terms = self._home, self._terms
        moved = {entity for other in steps for entity in other.entities}
        places = self._terms & home.place_terms - home.kind_terms
        if not step.entities or step.effect in _QUOTING[:3] or self._said.excepted:
            return False
        unnamed = [e for e in step.entities if not home.name_length(e, terms)]
        unnamed = [entity for entity in unnamed if entity.domain != "vacuum"]
        for entity in unnamed:
            described = home.described[entity]
            if places and entity.area and not places & (described.place | described.loose):
                return entity.domain != "climate" or len(home.of("climate")) > 1
        others = (e for e in home.of(*(e.domain for e in unnamed)) if e not in moved)
        return any(
            name <= terms and name - home.kind_terms
            for other in others
            for name in home.described[other].names
        )

    def _is_too_wide(self, step: Step) -> bool:
        """Tell whether the model has made "the lights" into all of them."""
        areas = {entity.area for entity in step.entities}
        wanted = read_phrase(self._language.tokens(step.wish.target.words), self._home).flags
        is_said = self._said.flags & {"all", "everything"} or self._proposal.invoked
        is_wide = len(areas) > 1 and wanted & {"all", "everything"} and step.effect != "lock"
        is_placed = self._terms & self._home.place_terms
        return bool(is_wide and not is_said and not is_placed and self._language.has_file)

    def _is_said(self, step: Step) -> bool:
        """Tell whether the value and the length that a step has were said."""
        wish, language = step.wish, self._language
        tokens = [*self._tokens, *language.tokens(self._proposal.invoked)]
        said = values(tokens, language)
        numbers = {t.value for t in tokens} | {n for v in said for n in (v.level, v.kelvin)}
        numbers |= {100 - number for number in numbers if number is not None}
        lengths = {0, *(seconds for _, _, seconds in durations(tokens, language))}
        is_counted = any(t.value for t in tokens) and not language.has_file
        return (
            {wish.value.level, wish.value.kelvin} <= numbers | {None}
            and (wish.value.color in ("", *(v.color for v in said)) or not language.has_file)
            and (wish.duration in lengths or is_counted)
        )

    def _has_spare_number(self, steps: Sequence[Step]) -> bool:
        """Tell whether a number was said that no step uses, such as the time of day."""
        language, wishes = self._language, [step.wish for step in steps]
        if any(wish.verb == "tool" for wish in wishes) or self._proposal.round:
            return False
        is_timed = any(wish.delay or wish.duration for wish in wishes)
        spans = list(durations(self._tokens, language))
        if spans and not is_timed and not any(wish.text for wish in wishes):
            return True
        inside = {spot for start, end, _ in spans for spot in range(start, end)}
        used = language.terms(*(wish.text for wish in wishes)).union(
            *(
                self._home.described[e].own | self._home.described[e].place
                for e in self._named(steps)
            )
        )
        spare = [
            token
            for spot, token in enumerate(self._tokens)
            if token.value is not None and spot not in inside
            if token.word not in language.words["fillers"] and language.term(token) not in used
        ]
        levels = sum(wish.value.level is not None or bool(wish.value.kelvin) for wish in wishes)
        return len(spare) > levels + (is_timed and not spans)

    def _named(self, steps: Sequence[Step]) -> list[Entity]:
        return [*self._spared, *(entity for step in steps for entity in step.entities)]

    def _is_cued(self, name: str, step: Step) -> bool:
        was_so = any("timer" in wish.verb for wish in self._situation.memory.wishes)
        is_timed = name == "timer" and (was_so or bool(step.wish.duration))
        return is_timed or self._language.has(name, self._tokens)

    def _is_called_for(self, step: Step) -> bool:
        """Tell whether a tool fits the sentence. A script, or any call after a result, must."""
        words = self._language.terms(step.description)
        is_named = any(_is_alike(term, other) for term in self._terms for other in words)
        is_script = any(entity.domain == "script" for entity in step.entities)
        return is_named or not (is_script or self._proposal.round)

    def _may_follow(self, step: Step) -> bool:
        """Tell whether a step may come after a result, which can hold anyone's text."""
        if self._language.has("conditions", self._tokens):
            return True
        return step.action.kind == "tool" and not self._language.words["questions"].at(
            self._tokens, 0
        )


def _is_alike(term: str, other: str) -> bool:
    return term == other or (len(term) >= _ALIKE <= len(other) and term[:_ALIKE] == other[:_ALIKE])
