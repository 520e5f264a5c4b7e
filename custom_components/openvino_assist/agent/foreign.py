"""Checks calls against a sentence in any language but English.

The verb is the model's. The target must be in the sentence, whatever its ending or compound.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from .clauses import Call, Clause, Mood, Phrase, Setting
from .home import Home
from .kinds import KIND_WORDS
from .language import Beginnings, Language, begins, is_unspaced
from .pairing import setting_of
from .text import duration, fold, number, spelled, stem, terms, word_set
from .verbs import VERBS

_NEGATIONS = word_set(
    fold(
        "nicht nie niemals kein keine pas jamais niet nooit geen nunca non não ikke inte aldrig "
        "älä не нет δεν μην"
    )
)
# Elsewhere these mean "in the", "now" or "more".
_LOCAL_NEGATIONS = {
    "no": word_set("es ca"),
    "nu": word_set("ro"),
    "mai": word_set("it ca"),
    "ne": word_set("fr cs sk sl hr sr hu lt lv"),
}
# Conditions, times and exceptions can't be read here, and must not be passed over.
_QUALIFIERS = word_set(
    fold(
        "wenn falls sobald morgen uhr quand lorsque demain cuando mañana quando domani amanhã "
        "wanneer zodra når när imorgon jeśli kiedy jutro если когда завтра "
        "außer ausgenommen sauf excepto salvo tranne eccetto exceto behalve utom oprócz кроме"
    )
)
# These except only after "all"; elsewhere they mean "up to" or "less".
_ALL_BUT = re.compile(r"\b(bis auf|menos)\b(?! \d)")
_UNSPACED_NEGATIONS = ("不要", "别", "別", "ないで", "อย่า")
_EVERY = word_set(
    fold(
        "alle allen alles tous toutes tout todas todos tutte tutti alla wszystkie všechna все весь"
    )
)
_SHORTEST = 4


@dataclass
class _Heard:
    """The words of a text, sorted by what the home makes of them."""

    names: set[str] = field(default_factory=set)
    kinds: set[str] = field(default_factory=set)
    unknown: set[str] = field(default_factory=set)


def read(text: str, home: Home, language: Language) -> list[Clause]:
    """Return the sentence as one clause with no verb."""
    words = spelled(text)
    mood = Mood.UNCLEAR
    free = set(words) - home.name_words
    if (
        free & _NEGATIONS
        or any(language.code in _LOCAL_NEGATIONS.get(word, ()) for word in free)
        or any(negation in text for negation in _UNSPACED_NEGATIONS)
    ):
        mood = Mood.NEGATED
    elif any(mark in text for mark in "?？¿؟"):
        mood = Mood.QUESTION
    return [Clause(mood, " ".join(words), target=_phrase(_hear(text, home, language), words, home))]


def pair(text: str, calls: Sequence[Call], home: Home, language: Language) -> list[Clause]:
    """Return a clause for each call, with as much of its target as the sentence bears out."""
    (whole,) = read(text, home, language)
    if whole.mood is Mood.NEGATED:
        return [whole]
    clauses, delay = [], 0
    acting = [call for call in calls if call.name != "wait"]
    for call in calls:
        if call.name == "wait":
            delay = duration(text) or duration(call.text("duration")) or 0
        elif call.name == "check" or whole.mood is Mood.QUESTION:
            target = _target(text, call, home, language, alone=len(acting) == 1)
            clauses.append(
                Clause(Mood.QUESTION, whole.said, target=target, texts=(call.text("target"),))
            )
        elif "target" in VERBS[call.name].signature:
            clause = _command(text, call, home, language, alone=len(acting) == 1)
            clauses.append(replace(clause, delay=delay or duration(text) or 0))
        else:
            texts, length = _texts(text, call), duration(call.text("duration"))
            mood = Mood.SCHEDULED if _is_qualified(_without(texts, text), home) else Mood.UNCLEAR
            clauses.append(Clause(mood, "", call.name, texts=texts, duration=length))
    return clauses


def _command(text: str, call: Call, home: Home, language: Language, *, alone: bool) -> Clause:
    words = spelled(text)
    texts = _texts(text, call)
    rest = _without(texts, text)
    target = _target(rest, call, home, language, alone=alone)
    is_plain = any(begins(word, language.opening) for word in words) and bool(target.words)
    is_plain &= not alone or language.closing.isdisjoint(words)
    # A word that no such command has may be a condition, a time or another device.
    usual = language.moving if alone else language.common
    is_plain &= all(_is_known(word, usual, home) for word in words)
    return Clause(
        Mood.SCHEDULED if _is_qualified(rest, home) else Mood.COMMAND if is_plain else Mood.UNCLEAR,
        " ".join(words),
        call.name,
        target,
        next((kind for kind in ("light", "fan") if kind in target.words), None),
        _setting(words, call, language),
        texts,
        seconded=True,
    )


def _without(texts: Sequence[str], text: str) -> str:
    return " ".join(word for word in spelled(text) if word not in spelled(" ".join(texts)))


def _is_qualified(said: str, home: Home) -> bool:
    words = set(said.split()) - home.name_words
    return bool(words & _QUALIFIERS or (words & _EVERY and _ALL_BUT.search(said)))


def _is_known(word: str, usual: Beginnings, home: Home) -> bool:
    if len(word) < _SHORTEST or is_unspaced(word) or begins(word, usual):
        return True
    return any(_is_in(name, word) for name in home.name_words)


def _texts(text: str, call: Call) -> tuple[str, ...]:
    """Return a call's free text, if the user said it."""
    given = (call.text(name) for name in ("item", "message", "search", "name"))
    said = " ".join(spelled(text))
    return tuple(value for value in given if value and all(w in said for w in spelled(value)))


def _setting(words: Sequence[str], call: Call, language: Language) -> Setting:
    setting = setting_of(call)
    numbers = [value for word in words if (value := number(word)) is not None]
    if setting.level is not None and numbers and setting.level not in numbers:
        return replace(setting, level=numbers[-1])
    for color, beginnings in language.colors.items() if setting.mode else ():
        if begins(fold(setting.mode or ""), beginnings):
            return Setting(color=color)
    return setting


def _target(text: str, call: Call, home: Home, language: Language, *, alone: bool) -> Phrase:
    label = call.text("target")
    said, meant = _hear(text, home, language), _hear(label, home, language, parts=True)
    meant.kinds |= terms(label) & KIND_WORDS
    if not said.names and not said.kinds:
        # An indirect wish or a pronoun, which reaches no further than the room and the last turn.
        if not said.unknown:
            return Phrase(label, pronoun=True)
        if meant.kinds and not meant.unknown - KIND_WORDS:
            return Phrase(label, frozenset(meant.kinds), here=True)
        return Phrase(label, required=frozenset(said.unknown))
    heard = said
    if not alone:
        heard = _Heard(said.names & meant.names, said.kinds & meant.kinds)
        if not heard.names and not heard.kinds:
            return Phrase(label, required=terms(f"{label} ?") | {""})
        heard.names |= set() if heard.names & home.place_words else said.names & home.place_words
    phrase = _phrase(heard, spelled(text), home)
    lacking = said.unknown if not heard.names else said.unknown & meant.unknown
    return replace(phrase, label=label, required=phrase.required | lacking)


def _phrase(heard: _Heard, words: Sequence[str], home: Home) -> Phrase:
    kinds = frozenset(heard.kinds)
    return Phrase(
        words=kinds | heard.names,
        required=frozenset(heard.names),
        plurals=kinds if heard.names <= home.place_words else frozenset(),
        every=not _EVERY.isdisjoint(words),
    )


def _hear(text: str, home: Home, language: Language, *, parts: bool = False) -> _Heard:
    """Find the home's words in a text; with `parts`, also those inside a whole name."""
    heard = _Heard()
    for word in spelled(text):
        term = stem(word)
        kinds = {kind for kind, beginnings in language.kinds.items() if _holds(word, beginnings)}
        is_common = begins(word, language.common) and not is_unspaced(word)
        if term in home.name_words and not (is_common and (kinds or len(word) < _SHORTEST)):
            heard.names.add(term)
            if not parts:
                continue
        heard.kinds |= kinds
        if (is_common and kinds) or not word[0].isalpha():
            continue
        names = {name for name in home.name_words if _is_in(name, word)}
        if not parts:
            names = {n for n in names if not any(n != other and n in other for other in names)}
        heard.names |= {name for name in names if not _is_kind(name, language)}
        if not names - {n for n in names if _is_kind(n, language)} and not is_common:
            heard.unknown |= {term} if len(word) >= _SHORTEST and not is_unspaced(word) else set()
    return heard


def _is_kind(name: str, language: Language) -> bool:
    return any(begins(name, words) for words in language.kinds.values()) and not is_unspaced(name)


def _holds(word: str, beginnings: frozenset[str]) -> bool:
    """Tell whether a word, or the last part of a compound, is one of some."""
    return begins(word, beginnings) or any(
        word[cut:] in beginnings for cut in range(3, len(word) - _SHORTEST + 1)
    )


def _is_in(name: str, word: str) -> bool:
    """Tell whether a word is a name's word with another ending, or a compound that holds it."""
    if is_unspaced(name):
        return name in word
    shared = sum(name[:size] == word[:size] for size in range(1, len(name) + 1))
    is_inflected = shared >= max(_SHORTEST, len(name) - 2, len(word) - 3)
    return is_inflected or (
        len(name) >= _SHORTEST and (word.startswith(name) or word.endswith(name))
    )
