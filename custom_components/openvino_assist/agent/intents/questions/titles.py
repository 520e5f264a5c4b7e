"""What lists and calendars share: which of them is named, and which entries some words fit."""

from collections.abc import Callable, Iterable

from homeassistant.components.todo import TodoItem, TodoItemStatus

from ...home import Entities, Entity, Home, Target
from ...meaning import Request
from ...situation import Situation
from ...wording import plain

_ROOT = 4  # "Swim" asks about swimming.


def is_named(target: Target, sort: str, home: Home) -> bool:
    """Tell whether a target says more than which sort of thing it is, as "the list" doesn't."""
    words = home.language.kinds[sort]
    has_a_name = target.terms - home.terms(*words.called, *words.related)
    return bool(has_a_name or target.among) or any(p.unknown or p.named for p in target.things)


def holders(request: Request, situation: Situation, domain: str) -> Entities:
    """Return the lists or calendars that are named, or else all of them."""
    found = situation.home.of(domain)
    is_some = found and is_named(request.target, domain, situation.home)
    return situation.find(request, pool=found) if is_some else found


def closest[T](words: str, entries: Iterable[T], title: Callable[[T], str], home: Home) -> list[T]:
    """Return the entries whose titles share most of some words, if any shares one."""

    def roots(text: str) -> set[str]:
        return {term[:_ROOT] for term in home.terms(text) if len(term) > 2 or not term.isascii()}

    asked = roots(words)
    scored = [(len(asked & roots(title(entry))), entry) for entry in entries]
    top = max((score for score, _ in scored), default=0)
    return [entry for score, entry in scored if score == top > 0]


def to_do(holder: Entity) -> list[TodoItem]:
    """Return what is open on a list."""
    return [item for item in holder.items if item.status != TodoItemStatus.COMPLETED]


def open_items(request: Request, lists: Entities, situation: Situation) -> str:
    """Return which lists have items that a request's words fit, or nothing."""
    say, told = situation.say, []
    for holder in (each for each in lists if situation.rights.may_read([each.entity_id])):
        titles = [plain(item.summary) for item in to_do(holder)]
        fitting = (closest(text, titles, str, situation.home) for text in request.texts)
        if found := list(dict.fromkeys(title for some in fitting for title in some)):
            name = say.name(holder, request.target)
            told.append(say("is_listed", item=say.joined(found), names=name, count=len(found)))
    return say.joined(told)
