"""Reads English into clauses: which are commands, and which only mention a device."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from .clauses import Clause, Mood, Phrase
from .commands import read_piece
from .cues import is_verb, plain_form, take_cue
from .dictation import read_dictation
from .home import Home
from .idioms import reword
from .kinds import KIND_WORDS
from .moods import (
    CONDITION,
    ECHO,
    EXCEPTION,
    HEDGE,
    LEAD_IN,
    NEGATION,
    QUESTION,
    REPORT,
    RETRACTION,
    SCHEDULE,
    STATEMENT,
)
from .phrases import join_names, read_phrase
from .text import Token, compose, tokenize, word_set

_STOPS = word_set(". ? ! ;")
_JOINTS = _STOPS | word_set(", & and then but or so because plus")
_OPENERS = word_set("if unless when whenever once while since except excluding before")
_HEADS = word_set("light lamp door blind curtain fan lock window speaker valve")
_BEFORE_NO_COMMAND = word_set(
    "to not dont never i you we they he she it the a my that this please will would could can "
    "should cant wont didnt doesnt did do does light lights just also lets may might must"
)


def read(text: str, home: Home) -> list[Clause]:
    """Return the clauses of what the user said."""
    text = compose(text)
    tokens = reword(join_names(tokenize(text), home))
    clauses: list[Clause] = []
    for sentence in _sentences(tokens):
        clauses = _Sentence(text, sentence, home, clauses).read()
    return clauses


def _sentences(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    sentence: list[Token] = []
    for token in tokens:
        sentence.append(token)
        if token.word in _STOPS:
            yield sentence
            sentence = []
    if sentence:
        yield sentence


class _Sentence:
    """Reads one sentence piece by piece; a piece borrows what it lacks from its neighbours."""

    def __init__(self, text: str, tokens: list[Token], home: Home, earlier: list[Clause]) -> None:
        self._text, self._tokens, self._home = text[: tokens[-1].end], tokens, home
        self._asks = tokens[-1].word == "?"
        self._earlier = earlier
        self._clauses: list[Clause] = []
        self._retracted: Clause | None = None
        self._condition: Clause | None = None
        self._excepted: list[Phrase] = []
        self._excepting = self._scheduled = self._hedged = self._in_condition = False
        self._delay = 0

    def read(self) -> list[Clause]:
        """Return the earlier clauses that still stand, and this sentence's."""
        tokens, joint = self._tokens, ""
        while tokens:
            if tokens[0].word in _JOINTS:
                joint, tokens = tokens[0].word, tokens[1:]
            else:
                tokens = tokens[self._take(tokens, joint) :]
        clauses = _share_words(self._clauses, self._home)
        if self._is_afterthought(clauses):
            self._earlier = [self._qualify(clause) for clause in self._earlier]
        if self._condition and not clauses:
            clauses = [Clause(Mood.STATEMENT, self._condition.said)]
        return self._earlier + [self._qualify(clause) for clause in clauses]

    def _is_afterthought(self, clauses: Sequence[Clause]) -> bool:
        """Tell whether the sentence only says when an earlier one applies: "If it's dark."."""
        said = " ".join(token.word for token in self._tokens)
        if opening := SCHEDULE.match(re.sub(r"^((but|and|only|just|not) )+", "", said)):
            self._scheduled |= opening[0] in _OPENERS and not self._asks
        is_timed = self._scheduled or self._condition or self._delay
        return bool(is_timed) and not any(is_verb(_head(clause)) for clause in clauses)

    def _qualify(self, clause: Clause) -> Clause:
        if clause.mood not in (Mood.COMMAND, Mood.UNCLEAR, Mood.WISH):
            return clause
        mood = Mood.UNCLEAR if self._hedged and clause.mood is Mood.COMMAND else clause.mood
        return replace(
            clause,
            mood=Mood.SCHEDULED if self._scheduled else mood,
            condition=self._condition or clause.condition,
            excepted=tuple(self._excepted) or clause.excepted,
            delay=clause.delay or self._delay,
        )

    def _take(self, tokens: list[Token], joint: str) -> int:
        """Read the piece that tokens begin with, and return its length."""
        said = " ".join(token.word for token in tokens)
        if match := RETRACTION.match(said):
            self._retracted = next(reversed(self._earlier + self._clauses), self._retracted)
            self._earlier, self._clauses = [], [Clause(Mood.NEGATED, match[0])]
            return len(match[0].split())
        lead = LEAD_IN.match(said)
        skipped = len(lead[0].split()) if lead else 0
        tokens, said = tokens[skipped:], said[lead.end() :].strip() if lead else said
        if not tokens or tokens[0].word in _JOINTS:
            return skipped
        if REPORT.match(said):
            self._clauses.append(Clause(Mood.STATEMENT, said))
            return skipped + len(tokens)
        is_plain = not any(p.match(said) for p in (QUESTION, NEGATION, CONDITION, EXCEPTION))
        if is_plain and (dictated := read_dictation(self._text, tokens, self._home)):
            clause = dictated[0]
            negated = joint in ("and", "or") and self._follows(Mood.NEGATED)
            self._clauses.append(replace(clause, mood=Mood.NEGATED) if negated else clause)
            return skipped + dictated[1]
        words = [token.word for token in tokens]
        polite = lead is not None and not {"you", "about"}.isdisjoint(lead[0].split())
        words = _piece([plain_form(words[0]) if polite else words[0], *words[1:]])
        if hedge := HEDGE.match(" ".join(words)):
            self._hedged = True
            rest = [plain_form(word) for word in words[len(hedge[0].split()) :] if word != "be"]
            self._add(rest or words, joint, polite=True)
        else:
            self._add(words, joint, polite)
        return skipped + len(words)

    def _follows(self, mood: Mood) -> bool:
        return bool(self._clauses) and self._clauses[-1].mood is mood

    def _add(self, words: list[str], joint: str, polite: bool) -> None:
        said, home = " ".join(words), self._home
        asked = [c for c in self._earlier + self._clauses if c.mood is Mood.QUESTION]
        if asked and ECHO.match(said):
            negation = "not " if words[-1] in ("not", "no", "isnt", "arent") else ""
            self._condition = replace(asked[-1], said=f"{negation}{asked[-1].said}")
            return
        goes_on = self._in_condition and joint in ("and", "or") and not is_verb(words[0])
        self._in_condition = goes_on or bool(CONDITION.match(said))
        if self._in_condition:
            self._add_condition(words, joint)
            return
        if QUESTION.match(said):
            self._clauses.append(Clause(Mood.QUESTION, said, target=read_phrase(words, home)))
            return
        if SCHEDULE.search(said) and not STATEMENT.match(said):
            self._scheduled = True
        self._hedged |= words[0] in ("before", "while")
        exception = EXCEPTION.match(said) if self._clauses or self._earlier else None
        if exception or (not is_verb(words[0]) and (self._excepting or self._is_but(said, joint))):
            self._excepting = True
            rest = said[exception.end() :].split() if exception else words
            self._except(read_phrase(take_cue(rest)[1], home))
            return
        self._excepting = False
        clause = read_piece(words, home, asks=self._asks and not polite)
        if not self._clauses and words[0] == "in" and clause.target.words and not clause.verb:
            clause = replace(clause, mood=Mood.STATEMENT)  # "In the kitchen, ..." sets the room.
        if clause.delay and not (clause.verb or clause.target.words):
            self._delay = clause.delay
        else:
            self._clauses.append(self._continue(clause, words, joint))

    def _except(self, phrase: Phrase) -> None:
        """Leave something out of this sentence's commands, or if it has none, the earlier ones."""
        if self._clauses:
            self._excepted.append(phrase)
        else:
            self._earlier = [replace(c, excepted=(*c.excepted, phrase)) for c in self._earlier]

    def _add_condition(self, words: list[str], joint: str) -> None:
        before, either = self._condition, joint == "or"
        if before and not CONDITION.match(" ".join(words)):
            words = [_head(before), *words]
            either ^= words[0] == "unless"  # "Unless A or B" needs both to be false.
        target = read_phrase(words[1:], self._home)
        self._condition = Clause(
            Mood.QUESTION, " ".join(words), target=target, condition=before, either=either
        )

    def _is_but(self, said: str, joint: str) -> bool:
        """Tell the "but" of "all but the lamp" from that of "but the fan off"."""
        is_wide = any(c.target.every or c.target.plurals for c in self._clauses)
        return joint == "but" and is_wide and take_cue(said.split())[0].verb is None

    def _continue(self, clause: Clause, words: list[str], joint: str) -> Clause:
        """Give a piece with no verb of its own that of the piece before it."""
        before = self._retracted or next(reversed(self._clauses), None)
        if before is None:
            return clause
        is_kept = _head(before) in ("keep", "leave") and is_verb(words[0])
        if before.mood is Mood.NEGATED and joint in ("and", "or") and not is_kept:
            return replace(clause, mood=Mood.NEGATED)
        if before.mood in (Mood.QUESTION, Mood.STATEMENT) and joint in ("and", "or"):
            if (
                is_verb(words[0])
                and len(words) > 1
                and joint == "and"
                and before.mood is Mood.QUESTION
            ):
                return clause
            return clause if clause.mood is Mood.WISH else replace(clause, mood=before.mood)
        lists_on = clause.target.words or (clause.target.required and joint == "and")
        if clause.mood is Mood.UNCLEAR and lists_on and not before.texts:
            setting = clause.setting or before.setting
            return replace(
                clause, mood=before.mood, verb=before.verb, kind=before.kind, setting=setting
            )
        return clause


def _piece(words: list[str]) -> list[str]:
    """Return the words up to the next joint, or to a command that follows without one."""
    asks = QUESTION.match(" ".join(words))
    for spot in range(1, len(words)):
        word, before = words[spot], words[spot - 1]
        begins = word in ("turn", "switch", "please") and before not in _BEFORE_NO_COMMAND
        begins |= words[0] == "in" and spot > 2 and word in ("play", "set", "open", "close", "dim")
        begins &= spot + 1 < len(words) and not asks and (word == "turn" or not is_verb(words[0]))
        opens = word in _OPENERS and not (asks and word in ("if", "when"))
        asks_on = word in ("can", "could") and words[spot + 1 : spot + 2] == ["you"] and not asks
        is_exception = words[spot : spot + 2] == ["other", "than"]
        if (
            word in _JOINTS
            or is_exception
            or opens
            or begins
            or asks_on
            or word in ("apart", "aside", "besides")
        ):
            return words[:spot]
    return words


def _share_words(clauses: list[Clause], home: Home) -> list[Clause]:
    """Complete "the kitchen and office lights" and "the lamp and fan in the bedroom off"."""
    shared = list(clauses)
    for spot in range(len(shared) - 2, -1, -1):
        first, second = shared[spot : spot + 2]
        is_open = first.verb in (None, "set") and not first.setting and first.target.words
        if is_open and first.mood in (Mood.UNCLEAR, Mood.COMMAND) and second.mood is Mood.COMMAND:
            first = replace(first, mood=second.mood, verb=second.verb, setting=second.setting)
        if first.verb == second.verb and first.mood is second.mood and not is_verb(_head(second)):
            first = replace(first, delay=first.delay or second.delay)
            first = replace(first, target=_borrow(first.target, second, home))
        shared[spot] = first
    for spot in range(1, len(shared)):
        first, second = shared[spot - 1 : spot + 1]
        if first.mood is second.mood and not is_verb(_head(second)):
            shared[spot] = replace(second, target=_borrow(second.target, first, home, back=True))
    return shared


def _head(clause: Clause) -> str:
    return clause.said.partition(" ")[0]


def _borrow(target: Phrase, lender: Clause, home: Home, *, back: bool = False) -> Phrase:
    """Add the lender's kind to a bare place, or its trailing place to a bare kind."""
    other = lender.target
    places = other.words & home.place_words
    things = other.words - places or {word for word in other.words if word in ("door", "light")}
    if not target.words:
        return target
    if target.words <= home.place_words or (not back and _is_bare_modifier(target)):
        extra = frozenset(things & _HEADS or things)
        # "The kettle and the lamp" lends nothing, as the first is a device by itself.
        fitting = [device for device in home.devices if target.words <= device.words]
        if not target.words <= home.place_words and not any(extra <= d.words for d in fitting):
            return target
    elif not back and not target.words & home.place_words and " in " in lender.said:
        extra = places
    else:
        return target
    return replace(
        target,
        words=target.words | extra,
        required=target.required | extra,
        plurals=target.plurals
        | (other.plurals & extra if target.words <= home.place_words else frozenset()),
        every=target.every or (back and other.every),
    )


def _is_bare_modifier(target: Phrase) -> bool:
    """Tell the "front" of "the front and back doors" from a whole name."""
    return not target.names and not target.words & KIND_WORDS
