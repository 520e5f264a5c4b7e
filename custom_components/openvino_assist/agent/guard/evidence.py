"""What a sentence says, for the model's calls to be held against.

The language's word lists only add doubts. Without them, every opening is still asked about, and
a target or a number still has to be found in the sentence.
"""

from functools import cached_property

from ..home import Entity, read_phrase
from ..home.entities import Terms
from ..home.verbs import WIDE
from ..language import Tokens
from ..plan import Step
from ..proposal import Proposal
from ..situation import Situation

_OF_THE_ROOM = (*WIDE, "climate")
_ALIKE = 5
_LONGEST_NAME = 3


class Evidence:
    """The words of one sentence, and the entities that they bear out."""

    def __init__(self, proposal: Proposal, situation: Situation) -> None:
        self.proposal, self.situation = proposal, situation
        self.home, self.language = situation.home, situation.language
        self.tokens = self.language.tokens(proposal.sentence)
        self.phrase = read_phrase(self.tokens, self.home)
        self.spared = self.phrase.spared(self.home)
        # The items, titles and messages: what is said inside them commands nothing.
        self.texts = [wish.text for wish in proposal.wishes if wish.verb != "tool"]

    def has(self, words: str) -> bool:
        """Tell whether the sentence draws on one of the language's word lists."""
        return self.language.has(words, self.tokens)

    @property
    def may_be_a_question(self) -> bool:
        """Tell "garage door open?" from "can you open the garage door?"."""
        is_marked = any(mark in self.proposal.sentence for mark in "?？¿؟")
        is_settled = any(wish.condition for wish in self.proposal.wishes)
        return is_marked and not is_settled and not self.has("requests")

    @cached_property
    def is_question(self) -> bool:
        """Tell whether the sentence is worded as a question, and not as a request."""
        if self.has("requests") or self.proposal.invoked:
            return False
        if self.language.data.get("intonation") == "yes" and self.may_be_a_question:
            return True
        tokens = self.language.without(self.tokens, "courtesies")
        return bool(self.language.words["questions"].at(tokens, 0)) and not self.proposal.round

    @cached_property
    def terms(self) -> Terms:
        """Return every term of the sentence, and of what it invokes."""
        language, proposal = self.language, self.proposal
        own = language.terms(proposal.sentence)
        words = language.terms(*(t.word for t in language.without(self.tokens, "courtesies")))
        # A target that is word for word from the sentence counts even if it was misheard.
        texts = [w.target.words for w in proposal.wishes if language.terms(w.target.words) <= own]
        texts += [
            line
            for line in self.situation.instructions.splitlines()
            if words <= language.terms(line)
            and not language.has("negations", language.tokens(line))
        ]
        invoked = map(language.tokens, (proposal.invoked, *texts))
        phrases = (read_phrase(tokens, self.home, loosely=True) for tokens in invoked)
        return own.union(self.phrase.terms, *(phrase.terms for phrase in phrases))

    @cached_property
    def absent_room(self) -> str:
        """Return the word for a room that the home does not have."""
        home, tokens = self.home, self.tokens
        for start, end, room in self.language.words["rooms"].spans(tokens):
            if not home.terms(room) <= home.place_terms and not home.having(home.terms(room)):
                return self.proposal.sentence[tokens[start].start : tokens[end - 1].end]
        return ""

    @cached_property
    def unknown_name(self) -> str:
        """Return the words that may name a thing that the home does not have."""
        language = self.language
        unknown = language.units.remove(language.without(self.phrase.unknown, "courtesies"))
        words = [t for t in unknown if t.value is None and t.word not in language.command_words]
        name = self.proposal.sentence[words[0].start : words[-1].end] if words else ""
        is_name = len(name.split()) == len(words) <= _LONGEST_NAME
        is_command = len(unknown) > len(words)
        return self.absent_room or (name if is_name and is_command else "")

    def own_words(self, step: Step) -> Tokens:
        """Return the sentence without the items, titles and names in it."""
        if step.wish.errand:
            return self.language.tokens(step.wish.errand.unread)
        names = (name for entity in step.entities for name in entity.names)
        said = (name for name in names if self.home.terms(name) <= self.terms)
        quoted = self.language.terms(*self.texts, *said)
        return [token for token in self.tokens if self.language.term(token) not in quoted]

    def support(self, entity: Entity, step: Step | None = None) -> bool | None:
        """Tell whether an entity is borne out: surely, doubtfully, or not at all."""
        home, area, description = self.home, self.situation.area, self.home.described[entity]
        things = self.terms - (home.place_terms - description.own)
        if things & (description.loose | description.cues) or home.name_length(entity, self.terms):
            return True
        if entity.entity_id in self.situation.memory.recent:
            return not self.unknown_name or "pronouns" in self.phrase.flags
        if step and step.action.kind == "tool" and entity.domain == "script":
            return True
        is_in_place = bool(self.terms & description.place)
        if entity.domain in WIDE and (is_in_place or "everything" in self.phrase.flags):
            return True
        if are_alike(things, description.own):
            return is_in_place or not self.language.has_file
        if entity.domain in (*_OF_THE_ROOM, "todo") and not self.language.has_file:
            return entity.domain not in ("light", "fan") or entity.area is area
        is_near = is_in_place or entity.area in (area, None) or not area
        may_be_implied = entity.domain in _OF_THE_ROOM and is_near and not self.unknown_name
        return False if may_be_implied else None


def are_alike(terms: Terms, others: Terms) -> bool:
    """Tell whether one of some terms is one of some others, or begins like it."""
    return not {term[:_ALIKE] for term in terms}.isdisjoint(other[:_ALIKE] for other in others)
