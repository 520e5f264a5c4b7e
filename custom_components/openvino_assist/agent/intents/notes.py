"""Notes and taught phrases. A note is only ever said back, and no model is given one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ..home import Home, Terms
from ..meaning import Request
from ..plan import Step, Unmet, answer
from ..situation import Situation
from ..stored.notes import LONGEST_NOTE, MOST_NOTES, NOTES, Kept, Taught
from .table import Results, intent

_MOST_RECALLED = 3
_SHORTEST_STEM = 4

type Note = str | Taught


@intent("remember", tool="Remembers a note", slots="text")
def remember(request: Request, situation: Situation) -> Results:
    """Keep a note."""
    if not request.text:
        raise Unmet("what_note", asks="text")
    yield _keeping(_lists(situation)[0], request.text, [], request, situation)


@intent("teach")
def teach(request: Request, situation: Situation) -> Results:
    """Keep a phrase that stands for a command, in place of one that is spelt the same."""
    if not request.text or not request.command or "command" in request.unreadable:
        raise Unmet("not_taught")
    phrases, terms = _lists(situation)[1], situation.home.terms
    old = [pair for pair in phrases.items if terms(pair[0]) == terms(request.text)]
    yield _keeping(phrases, (request.text, request.command), old, request, situation)


@intent("recall", tool="Recalls the notes about something", slots="text", is_read_only=True)
def recall(request: Request, situation: Situation) -> Results:
    """Say the notes that have the most of the words, if that is more than half of them."""
    say, home = situation.say, situation.home
    notes: list[Note] = [note for kept in _lists(situation) for note in kept.items]
    terms = _topic(request, home)
    counts = [len(_shared(terms, note, home)) for note in notes]
    least = max([*counts, len(terms) // 2 + 1]) if terms else 0
    found = [note for note, count in zip(notes, counts, strict=True) if count >= least]
    if not found:
        raise Unmet("no_note" if terms else "no_notes")
    newest = found[::-1][: _MOST_RECALLED if terms else None]
    yield answer(request, say("recalled", notes=say.joined(_quoted(n, situation) for n in newest)))


@intent("forget", tool="Forgets the note about something", slots="text")
def forget(request: Request, situation: Situation) -> Results:
    """Delete one note. For all of them, or one that has only some of the words, it asks."""
    say, home, (texts, phrases) = situation.say, situation.home, _lists(situation)
    notes: list[Note] = [*texts.items, *phrases.items]
    terms = _topic(request, home)
    if not terms and request.form != "all":
        last = [r.text for r in situation.memory.requests if r.intent == "remember"]
        notes = [note for note in notes if note in last]
    counts = [len(_shared(terms, note, home)) for note in notes]
    least = max([*counts, len(terms) / 2])
    if not (found := [note for note, count in zip(notes, counts, strict=True) if count >= least]):
        raise Unmet("no_note")
    if found[1:] and terms:
        names = say.joined((_quoted(note, situation) for note in found), "or")
        raise Unmet("which", asks="text", names=names, request=replace(request, texts=()))

    async def run() -> str:
        await texts.async_change(remove=[note for note in found if isinstance(note, str)])
        await phrases.async_change(remove=[note for note in found if isinstance(note, tuple)])
        return ""

    is_all = request.form == "all" and not terms
    details = {"names": say.joined(_quoted(note, situation) for note in found)}
    is_grave = is_all or not terms <= home.terms(_text(found[0]))
    yield Step(
        "forget_all" if is_all else "forget", request, run=run, details=details, is_grave=is_grave
    )


def _lists(situation: Situation) -> tuple[Kept[str], Kept[Taught]]:
    if not situation.settings.has_notes:
        raise Unmet("cannot_do")
    notes = situation.hass.data[NOTES]
    return notes.texts, notes.phrases


def _keeping[T: (str, Taught)](
    kept: Kept[T], note: T, old: Sequence[T], request: Request, situation: Situation
) -> Step:
    if len(_text(note)) > LONGEST_NOTE:
        raise Unmet("too_long", count=LONGEST_NOTE)
    if len(kept.items) - len(old) >= MOST_NOTES and note not in kept.items:
        raise Unmet("notes_full", count=MOST_NOTES)

    async def change(add: Sequence[T], remove: Sequence[T]) -> str:
        await kept.async_change(add, remove)
        return ""

    details = {"names": _quoted(note, situation)}
    return Step(
        "remember",
        request,
        run=partial(change, [note], old),
        details=details,
        reverse=Step("forget", request, run=partial(change, old, [note]), details=details),
        is_so_already=note in kept.items,
    )


def _text(note: Note) -> str:
    return note if isinstance(note, str) else " ".join(note)


def _quoted(note: Note, situation: Situation) -> str:
    if isinstance(note, str):
        return f'"{note}"'
    return situation.say("taught", phrase=note[0], command=note[1])


def _topic(request: Request, home: Home) -> Terms:
    """Return the telling words of what is asked about. Short ones such as "I" tell nothing."""
    terms = home.terms(*request.texts) if request.texts else frozenset()
    return frozenset(term for term in terms if len(term) > 2) or terms


def _shared(terms: Terms, note: Note, home: Home) -> Terms:
    """Return the terms that a note has, with whatever ending: "park" is in "parked"."""
    own = home.terms(_text(note))
    roots = {term[:_SHORTEST_STEM] for term in own if len(term) >= _SHORTEST_STEM}
    return frozenset(term for term in terms if term in own or term[:_SHORTEST_STEM] in roots)
