"""Joins English clauses with the model's calls.

Nothing happens unless the model calls and the words agree. Where they differ on the verb, the
target or a value, the words win; the model fills in what they leave open.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from homeassistant.util.color import COLORS

from .clauses import Call, Clause, Mood, Phrase, Setting
from .home import Home
from .moods import QUESTION
from .phrases import read_phrase
from .questions import ask_again
from .targets import matching
from .text import number, spelled, terms
from .verbs import VERBS

ACTING = (Mood.COMMAND, Mood.UNCLEAR, Mood.WISH)
_LISTING = ("add", "complete", "remove")
_ELLIPSIS = re.compile(r"^(and|now|also|(what|how) about)\b|\b(too|as well|also|same)\b", re.I)


def pair(clauses: Sequence[Clause], calls: Sequence[Call], home: Home) -> list[Clause]:
    """Return the clauses, each completed by the call that is most like it."""
    calls = [call for call in calls if call.name != "wait"] or calls
    has_command = any(clause.mood in ACTING and clause.verb for clause in clauses)
    clauses = [_with_item(clause, clauses, calls) for clause in clauses]
    paired = []
    for clause in clauses:
        call = max(calls, key=lambda call: _likeness(clause, call), default=None)
        if call is None or clause.mood in (Mood.NEGATED, Mood.SCHEDULED):
            paired.append(clause if clause.mood not in ACTING else _remark(clause))
        elif clause.mood is Mood.QUESTION:
            paired.append(replace(clause, texts=(call.text("target"),)))
        elif clause.mood is Mood.COMMAND:
            paired.append(_complete(clause, call, calls, home))
        elif clause.mood is Mood.WISH:
            paired.append(clause)
        elif has_command and not _stands_alone(clause, call):
            paired.append(_remark(clause))
        elif call.name == "check":
            paired.append(replace(clause, mood=Mood.QUESTION, texts=(call.text("target"),)))
        else:
            paired.append(_adopt(clause, call, calls, home))
    return paired


def continue_from(
    before: Clause | None, clauses: list[Clause], text: str, home: Home
) -> list[Clause]:
    """Read "and the office too" as the last turn's command or question about something else."""
    if before is None or len(clauses) != 1 or not _ELLIPSIS.search(text.strip()):
        return clauses
    (clause,) = clauses
    is_bare = clause.mood is Mood.UNCLEAR or clause.said.startswith(("what about", "do the same"))
    is_bare |= clause.mood is Mood.QUESTION and not QUESTION.match(clause.said)
    if not is_bare or not clause.target.words or before.texts[1:]:
        return clauses
    target = clause.target
    if target.words <= home.place_words:
        things = before.target.words - home.place_words
        target = merge(Phrase(words=things, plurals=before.target.plurals), target)
    if before.mood is Mood.QUESTION:
        return [replace(before, said=ask_again(before, target), target=target)]
    return [replace(before, target=replace(target, doubtful=frozenset()), excepted=())]


def merge(first: Phrase, second: Phrase) -> Phrase:
    """Return a phrase that says what both say."""
    return replace(
        second,
        label=f"{second.label} {first.label}".strip(),
        words=first.words | second.words,
        required=first.required | second.required,
        plurals=first.plurals | second.plurals,
    )


def setting_of(call: Call) -> Setting:
    """Return the value in a call, however it is spelled."""
    value = call.text("value") or call.text("by")
    words = spelled(value)
    if (level := next((n for word in words if (n := number(word)) is not None), None)) is not None:
        return (
            Setting(kelvin=int(level)) if level >= 1500 else Setting(level, "by" in call.arguments)
        )
    return Setting(color=value.lower()) if "".join(words) in COLORS else Setting(mode=value or None)


def _remark(clause: Clause) -> Clause:
    return replace(clause, mood=Mood.STATEMENT, verb=None)


def _likeness(clause: Clause, call: Call) -> tuple[int, bool, bool]:
    said = terms(clause.said.replace("_", " "))
    is_same_sort = (call.name == "check") == (clause.mood is Mood.QUESTION)
    return len(said & terms(call.text("target"))), is_same_sort, call.name == clause.verb


def _stands_alone(clause: Clause, call: Call) -> bool:
    """Tell whether a clause beside a command is more than a remark."""
    is_called = bool(clause.target.words & terms(call.text("target")))
    return clause.mood in ACTING and (bool(clause.verb) or is_called)


def _with_item(clause: Clause, clauses: Sequence[Clause], calls: Sequence[Call]) -> Clause:
    """Let the model say which of the user's words the "it" of "add it" stands for."""
    if clause.verb not in _LISTING or clause.texts[0].lower() not in ("it", "them", "that", "some"):
        return clause
    said = terms(" ".join(other.said for other in clauses if other is not clause))
    items = [item for call in calls if (item := call.text("item")) and terms(item) <= said]
    return replace(clause, texts=(", ".join(items),))


def _complete(clause: Clause, call: Call, calls: Sequence[Call], home: Home) -> Clause:
    """Add to a command what only the model can tell."""
    target = clause.target
    named = terms(call.text("target"))
    target = replace(target, required=target.required | target.doubtful & named)
    # Small models take "can you open the gate?" for a question, which is no vote against it.
    is_about_it = call.name == "check" and bool(target.words & named)
    seconded = VERBS[call.name].opens or call.name == clause.verb or is_about_it
    clause = replace(clause, target=target, seconded=seconded)
    if clause.verb in _LISTING:
        lists = _read(call, home)
        if clause.verb == "add" and not target.words and matching(lists, home.of("todo"), home):
            clause = replace(clause, target=lists)
        return replace(clause, texts=_items(clause, calls))
    if clause.verb == "set" and not clause.setting:
        mode = setting_of(call).mode
        if mode and terms(mode) <= terms(clause.said):
            return replace(clause, setting=Setting(mode=mode))
    return clause


def _adopt(clause: Clause, call: Call, calls: Sequence[Call], home: Home) -> Clause:
    """Give the model's reading to words that are no plain command."""
    if clause.texts or (clause.mood is Mood.UNCLEAR and clause.verb):
        return replace(_complete(clause, call, calls, home), mood=Mood.UNCLEAR)
    verb, target = VERBS[call.name], clause.target
    if clause.mood is Mood.UNCLEAR and _is_only_a_routine(clause, home):
        return replace(clause, verb="turn_on")
    if "target" not in verb.signature or "item" in verb.signature:
        return _adopt_text(clause, call, home)
    clause = replace(clause, verb=verb.name)
    named, unknown = terms(call.text("target")), target.required - target.words
    if clause.mood is Mood.UNCLEAR and unknown & named:
        return clause
    meant = matching(_read(call, home), home.devices, home) if named else ()
    is_shared = bool(target.words) and bool(matching(target, meant, home))
    if clause.mood is Mood.STATEMENT or unknown or not (is_shared or target.pronoun):
        # The model's guess at a target is only ever put to the user as a question.
        return replace(clause, mood=Mood.STATEMENT, target=_read(call, home), setting=Setting())
    return _complete(clause, call, calls, home)


def _is_only_a_routine(clause: Clause, home: Home) -> bool:
    """Tell whether a clause is the name of a scene or a script, such as "good night"."""
    said = terms(clause.said.replace("_", " ")) - {"please", "time", "mode"}
    return any(said in map(terms, device.names) for device in home.of("scene", "script"))


def _adopt_text(clause: Clause, call: Call, home: Home) -> Clause:
    """Take a call for a list or a timer, which small models also make when they are lost."""
    text = call.text("item") or call.text("name")
    length = clause.duration or clause.delay or None
    if not terms(text) <= terms(clause.said):
        return _remark(clause)
    texts = (text,) if text else ()
    if call.name == "set_timer" and length:
        return Clause(clause.mood, clause.said, call.name, texts=texts, duration=length)
    if call.name not in _LISTING or not text:
        return _remark(clause)
    names_a_list = any(clause.target.words & device.own_words for device in home.of("todo"))
    mood = clause.mood if names_a_list else Mood.STATEMENT
    return Clause(mood, clause.said, call.name, _read(call, home), texts=texts)


def _read(call: Call, home: Home) -> Phrase:
    return read_phrase(spelled(call.text("target")), home)


def _items(clause: Clause, calls: Sequence[Call]) -> tuple[str, ...]:
    """Let the model tell "milk and eggs" from "mac and cheese", if it has lost no word."""
    (said,) = clause.texts
    wanted = terms(said) - {"some"}
    given = [call.text("item") for call in calls if call.name == clause.verb]
    given = [item for item in given if item and terms(item) <= terms(said)]
    if not given or "," in said or not wanted <= frozenset().union(*map(terms, given)):
        given = re.split(r"\s*,\s*(?:and\s+)?|\s+and\s+", said)
    return tuple({item.casefold(): item for item in given if item}.values())
