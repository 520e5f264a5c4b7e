"""What people ask to have remembered. A note is only ever said back, and no model acts on it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import override

from ..agent.home import Home
from ..agent.skill import Errand
from ..const import CONF_MEMORY, DOMAIN
from .base import BaseSkill, Reading
from .notes import LONGEST_NOTE, MOST_NOTES, NOTES
from .security import refusal_of_a_code

_MOST_RECALLED = 3
_SHORTEST_STEM = 4


class Memory(BaseSkill):
    """Keeps notes, finds them by their words, and forgets them."""

    key = "remember"
    description = "Remembers a note, recalls notes about something, or forgets them"
    refines = ("chat", "remove")

    @override
    def is_enabled(self) -> bool:
        """Go by the option of the agent. For another integration's, each of ours must agree."""
        entries = self.hass.config_entries.async_entries(DOMAIN)
        return all(
            subentry.data.get(CONF_MEMORY, True)
            for entry in entries
            for key, subentry in entry.subentries.items()
            if self.caller.agent in ("", key)
        )

    @override
    def understand(self, said: Reading) -> Errand | None:
        notes, is_question = self.hass.data[NOTES].texts, said.is_question
        verb = said.take_opening(said.words["verbs"])
        if verb == "remember" and not said.text.endswith("?"):
            return self._remember(said, notes)
        if verb == "forget":
            return self._forget(said, notes)
        if not (verb or is_question):
            errand = self._remember(said, notes) if said.request.is_chosen else None
            return errand and replace(errand, is_guess=True)
        terms = _topic(said)
        found = _about(terms, notes, said.home)
        if verb and not found:
            said.taken.update(said.left)
            return Errand(said.say("unknown" if terms else "empty"))
        # A question about a device is for its state, whatever has been said about it.
        shared = _shared(terms, " ".join(found), said.home)
        states = said.home.terms(said.written(said.spots_of(said.language.states)))
        if not verb and not shared - said.home.vocabulary - states:
            return None
        said.taken.update(s for s in said.left if said.language.term(said.tokens[s]) in shared)
        found = found[-_MOST_RECALLED:] if terms else found
        return Errand(said.say("recalled", notes=said.say.joined([f'"{n}"' for n in found[::-1]])))

    def _remember(self, said: Reading, notes: list[str]) -> Errand | None:
        if not (note := said.quote(said.words["before"], said.words["after"])):
            return None
        if refusal := refusal_of_a_code(said):
            return refusal
        if len(note) > LONGEST_NOTE:
            return said.refuse("too_long", count=LONGEST_NOTE)
        if len(notes) >= MOST_NOTES and note not in notes:
            return said.refuse("full", count=MOST_NOTES)
        run = partial(self._change, said.say("kept", note=note), add=[note])
        return Errand(run=run, deed=said.say("keep_deed", note=note))

    def _forget(self, said: Reading, notes: list[str]) -> Errand | None:
        if said.take(said.words["everything"]) and not _topic(said):
            if notes and not _is_confirmed(said):
                return said.ask("forget_all", count=len(notes))
            found = notes
        elif terms := _topic(said):
            found = [note for note in notes if terms == _shared(terms, note, said.home)]
            said.taken.update(said.left)
        else:
            return None
        if not found:
            return Errand(said.say("unknown"))
        if found[1:] and found is not notes:
            return said.ask("which", names=said.say.joined([f'"{n}"' for n in found], "or"))
        run = partial(self._change, said.say("forgotten", count=len(found)), remove=found)
        return Errand(run=run, deed=said.say("forget_deed"))

    async def _change(self, reply: str, add: Sequence[str] = (), remove: Sequence[str] = ()) -> str:
        await self.hass.data[NOTES].async_change(add, remove)
        return reply


def _is_confirmed(said: Reading) -> bool:
    return said.language.has("yes", said.tokens[said.answer_start :]) and not said.left


def _topic(said: Reading) -> frozenset[str]:
    """Take the words of asking, and return the terms of what is asked about."""
    if said.request.answer:
        said.take(said.language.words["yes"])
    said.take(said.language.words["questions"])
    said.finish(said.words["glue"])
    return frozenset(said.language.term(said.tokens[spot]) for spot in said.left)


def _shared(terms: frozenset[str], note: str, home: Home) -> frozenset[str]:
    """Return the terms that a note has, with whatever ending: "park" is in "parked"."""
    own = home.language.terms(note)
    stems = tuple(term for term in own if len(term) >= _SHORTEST_STEM)
    return terms & own | {
        term
        for term in terms
        if term.startswith(stems)
        or (len(term) >= _SHORTEST_STEM and any(s.startswith(term) for s in stems))
    }


def _about(terms: frozenset[str], notes: list[str], home: Home) -> list[str]:
    """Return the notes that have the most of some terms, if that is more than half of them."""
    counts = [len(_shared(terms, note, home)) for note in notes]
    least = max([*counts, len(terms) // 2 + 1]) if terms else 0
    return [note for note, count in zip(notes, counts, strict=True) if count >= least]
