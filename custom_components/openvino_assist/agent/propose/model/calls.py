"""Reads the model's calls as requests, just as they were made, and notes what was not said."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....client.chat import Call
from ...home import Home, Terms
from ...meaning import Meaning, Mention, Request, Source
from ...read import Slot, Utterance, read_phrase, read_request
from ...tools import Toolbox, description_of
from .prompt import SIGNATURES, slots_of

_ALIKE = 5  # Words that share so many first letters are taken for one.


def meaning_of(
    calls: Sequence[Call], utterance: Utterance, home: Home, toolbox: Toolbox, *, is_first: bool
) -> Meaning:
    """Return the meaning. If one call can't be read, none counts: half a command is worse."""
    said = home.language.terms(utterance.text) | read_phrase("", utterance.tokens, home).terms
    requests, copied = [], set[str]()
    for call in {(c.name, repr(c.arguments)): c for c in calls}.values():
        if call.name in toolbox.tools:
            requests.append(_tool_request(call, said, home, toolbox, is_first=is_first))
        elif call.name in SIGNATURES and is_first:  # A tool's result can hold anyone's orders.
            requests.append(_request(call, utterance, said, home))
        else:
            return Meaning(Source.MODEL)
        copied |= home.language.terms(*map(str, call.arguments.values()))
    # Without the room that was said, "the attic lights" would be those of this one.
    if said & home.listed("rooms") - home.place_terms - copied:
        requests = [replace(r, is_made_up=True) if r.target.is_said else r for r in requests]
    unused = (m for m in utterance.mentions if not _is_copied(m, utterance, copied, home))
    return Meaning(Source.MODEL, tuple(requests), unused=tuple(unused))


def _request(call: Call, utterance: Utterance, said: Terms, home: Home) -> Request:
    slots = list(_slots(call, home))
    request = read_request(call.name, slots, {}, home, utterance.text)
    # "The lights" and "the list" may be implied. A name, a figure or an item has to be said.
    terms = (home.language.terms(slot.words) for slot in slots if slot.name != "target")
    is_said = all(len(each & said) * 2 > len(each) for each in terms)
    things = request.target.things
    is_named = all(phrase.terms | phrase.unknown <= said | _general(home) for phrase in things)
    is_wider = request.target.is_all and not read_phrase("", utterance.tokens, home).is_all
    return replace(request, is_made_up=not (is_said and is_named) or is_wider)


def _general(home: Home) -> Terms:
    kinds = (home.language.kinds[domain] for domain in ("light", "climate", "media_player", "todo"))
    return home.terms(*(word for kind in kinds for word in (*kind.called, *kind.related)))


def _slots(call: Call, home: Home) -> Iterator[Slot]:
    for name in slots_of(call.name):
        value = call.arguments.get(name)
        for item in value if isinstance(value, list) else [value]:
            if item not in (None, ""):
                entity = home.by_id.get(str(item)) if name == "target" else None
                yield Slot.of(name, entity.name if entity else str(item), home)


def _tool_request(
    call: Call, said: Terms, home: Home, toolbox: Toolbox, *, is_first: bool
) -> Request:
    """Return a tool's call. A script, or any tool after a result, must fit the person's words."""
    tool = toolbox.tools[call.name]
    must_fit = not tool.annotations.read_only and (tool.integration == "script" or not is_first)
    own = {term[:_ALIKE] for term in home.language.terms(description_of(tool))}
    is_made_up = must_fit and own.isdisjoint(term[:_ALIKE] for term in said)
    return Request("tool", texts=(call.name,), arguments=call.arguments, is_made_up=is_made_up)


def _is_copied(mention: Mention, utterance: Utterance, copied: set[str], home: Home) -> bool:
    """Tell whether the calls hold all of a name, or some of a value, which they may respell."""
    terms = home.language.terms(utterance.text[mention.start : mention.end])
    return terms <= copied if mention.entities else not terms.isdisjoint(copied)
