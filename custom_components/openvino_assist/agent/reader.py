"""One way to read a sentence, whatever its language."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from . import english, foreign, pairing
from .clauses import Call, Clause, Mood
from .guard import Plan, Problem, plan
from .history import Memory
from .language import Language
from .lookup import asks_the_clock
from .moods import EXCEPTED, OFFER, RETRACTION, YES
from .questions import is_about_home
from .targets import Situation, Trouble, matching, select
from .text import duration, spelled


@dataclass(frozen=True)
class Reading:
    """What the user said, before and after the model has had its say."""

    text: str
    clauses: Sequence[Clause]
    situation: Situation
    language: Language

    @classmethod
    def of(cls, text: str, situation: Situation, language: Language, memory: Memory) -> "Reading":
        """Read a sentence in the light of the turn before."""
        home = situation.home
        if language.is_english and _agrees(text) and OFFER.search(memory.last_words):
            # The user makes the offer their own: "Shall I close it?" "Yes."
            clauses = english.read(OFFER.sub("could you", memory.last_words), home)
        elif language.is_english:
            clauses = pairing.continue_from(memory.clause, english.read(text, home), text, home)
        else:
            clauses = foreign.read(text, home, language)
        return cls(text, clauses, situation, language)

    @property
    def for_model(self) -> str:
        """Return the sentence without the exception of a lone command, which the guard applies.

        A small model answers "all except" by listing devices until it runs out of tokens.
        """
        match self.clauses:
            case [Clause(mood=Mood.COMMAND, excepted=[_, *_], condition=None) as clause]:
                if not select(clause, self.situation).trouble:
                    return EXCEPTED.sub("", self.text)
        return self.text

    @property
    def commands(self) -> bool:
        """Tell whether words alone can't be the right reply, as something is to be done."""
        if not self.language.is_english:
            return self.clauses[0].mood is Mood.UNCLEAR and bool(self.clauses[0].target.words)
        return any(_is_for_the_home(clause) for clause in self.clauses)

    @property
    def is_one_command(self) -> bool:
        """Tell whether one call is all that the words leave room for."""
        if not self.language.is_english or len(self.clauses) != 1:
            return False
        (clause,) = self.clauses
        is_simple = not (clause.delay or clause.condition or clause.texts)
        return clause.mood is Mood.COMMAND and is_simple and bool(clause.target.words)

    @property
    def asks_for_state(self) -> bool:
        """Tell whether a question needs fresh facts."""
        return any(
            clause.mood is Mood.QUESTION and self._is_about_home(clause) for clause in self.clauses
        )

    @property
    def forbids(self) -> bool:
        """Tell whether the user says not to act, or not yet."""
        return any(
            clause.mood is Mood.SCHEDULED
            or (clause.mood is Mood.NEGATED and (clause.target.words or len(self.clauses) == 1))
            for clause in self.clauses
            if clause.target.words or clause.target.pronoun or not clause.target.required
        )

    @property
    def retracts(self) -> bool:
        """Tell whether the user begins by taking back what they said before."""
        return bool(self.clauses and RETRACTION.match(self.clauses[0].said))

    @property
    def remarks(self) -> bool:
        """Tell whether the user only says something about a device."""
        are_statements = all(clause.mood is Mood.STATEMENT for clause in self.clauses)
        return are_statements and any(clause.target.words for clause in self.clauses)

    @property
    def only_asks(self) -> bool:
        """Tell whether no reply could be taken for a confirmation."""
        moods = {clause.mood for clause in self.clauses}
        return Mood.QUESTION in moods and moods <= {Mood.QUESTION, Mood.STATEMENT}

    def plan(self, calls: Sequence[Call]) -> Plan:
        """Return what the words and the calls agree on."""
        home = self.situation.home
        if self.language.is_english:
            return plan(pairing.pair(self.clauses, calls, home), self.situation)
        paired = foreign.pair(self.text, calls, home, self.language) if calls else self.clauses
        return plan(paired, self.situation)

    def resume(self, pending: Problem | None) -> Plan | None:
        """Return the rest of a command, if this answers the question that it raised."""
        if pending is None:
            return None
        if pending.trouble is Trouble.UNSURE:
            agrees = self.language.is_english and _agrees(self.text)
            return Plan(list(pending.steps)) if agrees else None
        clause = pending.clause
        if pending.trouble is Trouble.NO_VALUE and "timer" in (clause.verb or ""):
            length = duration(self.text)
            return plan([replace(clause, duration=length)], self.situation) if length else None
        if len(self.clauses) != 1:
            return None
        (reply,) = self.clauses
        if pending.trouble is Trouble.NO_VALUE and reply.setting and not reply.target.words:
            return plan([replace(clause, setting=reply.setting)], self.situation)
        if reply.mood is not Mood.UNCLEAR or pending.trouble is not Trouble.AMBIGUOUS:
            return None
        options = {device.entity_id for device in pending.devices}
        home = self.situation.home
        among = replace(home, devices=tuple(d for d in home.devices if d.entity_id in options))
        target = pairing.merge(clause.target, reply.target)
        if not (reply.target.words or reply.target.every or reply.target.here):
            return None
        if not matching(target, among.devices, home):
            among = home
        clause = replace(clause, target=target, excepted=())
        return plan([clause], replace(self.situation, home=among, recent=frozenset()))

    def _is_about_home(self, clause: Clause) -> bool:
        if not self.language.is_english:
            return bool(clause.target.words)
        return asks_the_clock(clause) or is_about_home(clause, self.situation)


def _agrees(text: str) -> bool:
    said = " ".join(spelled(text))
    return bool(said) and not said.startswith("thank") and not YES.sub("", said).strip()


def _is_for_the_home(clause: Clause) -> bool:
    if clause.mood is Mood.WISH:
        return clause.target.here or bool(clause.target.words)
    if clause.mood is not Mood.COMMAND and not (clause.mood is Mood.UNCLEAR and clause.verb):
        return False
    is_plain = clause.verb in ("turn_on", "turn_off", "lock", "unlock", "open", "close")
    return is_plain or bool(clause.target.words or clause.texts) or not clause.target.required
