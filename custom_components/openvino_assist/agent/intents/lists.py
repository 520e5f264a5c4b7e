"""Shopping and to-do lists. An item is known by its uid, since two may read alike."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial

from homeassistant.components.todo import TodoItem, TodoItemStatus, TodoListEntityFeature
from homeassistant.const import STATE_UNAVAILABLE

from ..act import Failure, async_perform
from ..home import Entities, Entity, Home, Target, prefer
from ..meaning import Request
from ..plan import ANSWER, Action, Problem, Step, Unmet, answer
from ..situation import Situation
from ..wording import Wording, plain
from .questions.calendars import async_search
from .questions.states import readable, sentences
from .questions.titles import holders, is_named, open_items, to_do
from .table import Results, intent

_SORTS = ("shopping", "tasks")
_MOST_READ = 25
_SERVICES = {"add": "todo.add_item", "remove": "todo.remove_item", "complete": "todo.update_item"}
_FEATURES = {
    "add": TodoListEntityFeature.CREATE_TODO_ITEM,
    "remove": TodoListEntityFeature.DELETE_TODO_ITEM,
    "complete": TodoListEntityFeature.UPDATE_TODO_ITEM,
}


@intent("add", topic="list")
def add(request: Request, situation: Situation) -> Results:
    """Put items on a list."""
    holder, *others = lists = _usual(_lists(request, situation), request, situation)
    if others:
        raise Unmet("which", lists, asks="target")
    before = {item.uid for item in holder.items}
    for text in request.texts:
        take_off = partial(_take_off, holder, text, before, situation)
        reverse = Step("remove", request, lists, run=take_off, details={"item": plain(text)})
        yield _step("add", request, holder, text, {"item": text}, reverse)


@intent("remove", "complete", topic="list")
def strike(request: Request, situation: Situation) -> Results:
    """Take items off, or check them off. Of several lists, the one that holds an item is meant."""
    things = request.target.things
    if not request.texts and things and not any(thing.terms for thing in things):
        items = tuple(thing.words for thing in things if thing.unknown)  # They name no list.
        request = replace(request, texts=items, target=Target())
    if not request.texts:  # "Take it off again".
        added = (last.texts for last in situation.memory.requests if last.intent == "add")
        request = replace(request, texts=tuple(text for texts in added for text in texts))
    lists, say = readable(_lists(request, situation), situation), situation.say
    for text in request.texts:
        found = _items(text, lists, situation.home, is_open=True)
        if not found and request.intent == "remove":
            found = _items(text, lists, situation.home, is_open=False)
        holding = _usual(tuple(dict.fromkeys(holder for holder, _ in found)), request, situation)
        titles = list(dict.fromkeys(plain(i.summary) for holder, i in found if holder in holding))
        if not found:
            yield Problem("not_listed", request, details={"item": plain(text)})
        elif holding[1:]:
            yield Problem("which", replace(request, texts=(text,)), holding, asks="target")
        elif len(set(map(situation.home.terms, titles))) > 1:
            yield Problem("which", request, (), {"names": say.joined(titles, "or")}, asks="text")
        else:
            yield _striking(request, *next(pair for pair in found if pair[0] in holding))


@intent("read_list", topic="list")
def read_list(request: Request, situation: Situation) -> Results:
    """Read a list out, or tell whether something is on one."""
    say, lists = situation.say, readable(_lists(request, situation), situation)
    if listed := open_items(request, lists, situation):
        # What only begins alike, as "toothbrush" and "toothpaste" do, is told of without a yes.
        is_there = all(_items(text, lists, situation.home, is_open=True) for text in request.texts)
        return [
            answer(request, sentences(say("yes", answer=listed) if is_there else listed), lists)
        ]
    lists = _usual(lists, request, situation)
    if lost := tuple(holder for holder in lists if holder.state.state == STATE_UNAVAILABLE):
        raise Unmet("unavailable", lost)
    if not request.texts:
        return [answer(request, " ".join(_read(each, request, say) for each in lists), lists)]

    async def elsewhere() -> str:
        is_free = (
            not is_named(request.target, "todo", situation.home) and request.form != "shopping"
        )
        missed = say(
            "is_not_listed", item=say.joined(map(plain, request.texts)), names=say.names(lists)
        )
        return (await async_search(request, situation) if is_free else "") or missed

    return [Step(ANSWER, request, lists, run=elsewhere)]


def _lists(request: Request, situation: Situation) -> Entities:
    """Return the lists that come into question, or raise Unmet."""
    if not (lists := holders(request, situation, "todo")):
        raise Unmet("no_list")
    if request.intent not in _FEATURES:
        return lists
    if not request.texts:
        raise Unmet("what_item", asks="text")
    if not (able := tuple(each for each in lists if each.supports(_FEATURES[request.intent]))):
        raise Unmet("unsupported", lists)
    return able


def _usual(lists: Entities, request: Request, situation: Situation) -> Entities:
    """Narrow lists down by the wording, the last turn, the default, and last to a shopping list."""
    home = situation.home

    def of_the_sort(lists: Entities, sort: str) -> Entities:
        return prefer(lists, lambda each: home.described[each].loose & home.listed(sort))

    if request.target.every:
        return lists
    if request.form in _SORTS:
        lists = of_the_sort(lists, request.form)
    lists = prefer(lists, lambda each: each.entity_id in situation.memory.recent)
    lists = prefer(lists, lambda each: each.entity_id == situation.settings.default_list)
    return lists if request.form == "tasks" else of_the_sort(lists, "shopping")


def _items(
    text: str, lists: Entities, home: Home, *, is_open: bool
) -> list[tuple[Entity, TodoItem]]:
    """Return the items that are just some words, or else those that hold them."""
    said = home.terms(text)
    found = [
        (holder, item)
        for holder in lists
        for item in (to_do(holder) if is_open else holder.items)
        if said and said <= home.terms(item.summary or "")
    ]
    return [pair for pair in found if home.terms(pair[1].summary or "") == said] or found


def _striking(request: Request, holder: Entity, item: TodoItem) -> Step:
    text, key = item.summary or "", {"item": item.uid or item.summary}
    if request.intent == "complete":
        reopen = key | {"status": TodoItemStatus.NEEDS_ACTION}
        reverse = _step("relist", request, holder, text, reopen, service="complete")
        done = key | {"status": TodoItemStatus.COMPLETED}
        return _step("complete", request, holder, text, done, reverse)
    due = "due_datetime" if isinstance(item.due, datetime) else "due_date"
    kept = {"item": text, "description": item.description, due: item.due}
    again = _step(
        "relist", request, holder, text, {k: v for k, v in kept.items() if v}, service="add"
    )
    return _step("remove", request, holder, text, key, again if item in to_do(holder) else None)


def _step(
    effect: str,
    request: Request,
    holder: Entity,
    text: str,
    data: Mapping[str, object],
    reverse: Step | None = None,
    service: str = "",
) -> Step:
    action = Action("service", _SERVICES[service or effect], data, holder.entity_id)
    return Step(effect, request, (holder,), action, details={"item": plain(text)}, reverse=reverse)


async def _take_off(
    holder: Entity, text: str, before: set[str | None], situation: Situation
) -> str:
    """Remove the item that was added, and none that was there."""
    terms = situation.home.terms
    added = (
        i for i in holder.items if i.uid not in before and terms(i.summary or "") == terms(text)
    )
    if not (item := next(added, None)):
        raise Failure("not_listed")
    action = Action("service", _SERVICES["remove"], {"item": item.uid}, holder.entity_id)
    await async_perform(situation.hass, action, situation.caller, situation.context)
    return ""


def _read(holder: Entity, request: Request, say: Wording) -> str:
    name, items = say.name(holder, request.target), to_do(holder)
    entries = say.joined(_entries(items, say), most=_MOST_READ)
    return say("items" if items else "no_items", names=name, count=len(items), entries=entries)


def _entries(items: list[TodoItem], say: Wording) -> Iterator[str]:
    for item in items:
        if not item.due:
            yield plain(item.summary)
        else:
            time = say.moment(item.due) if isinstance(item.due, datetime) else say.day(item.due)
            yield say("event", summary=plain(item.summary), time=time)
