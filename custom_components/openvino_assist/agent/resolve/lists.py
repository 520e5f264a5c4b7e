"""Works out what to do to which list."""

from ..action import Action
from ..home import VERBS, Entities, Entity, Home, Target
from ..home.targets import prefer
from ..plan import Problem, Step
from ..proposal import Wish

_DONE = "completed"


def list_step(wish: Wish, lists: Entities, home: Home) -> Step | Problem:
    """Return the step for one item. Of several lists, the one that holds it is meant."""
    if not wish.text:
        return Problem("not_understood", wish)
    if wish.verb == "add":
        if not wish.target.words:
            lists = prefer(lists, lambda e: home.described[e].loose & home.listed("shopping"))
        found = [(entity, wish.text) for entity in lists]
    else:
        found = [(entity, item) for entity in lists for item in _items(wish, entity, home)]
    if len(holders := tuple(dict.fromkeys(entity for entity, _ in found))) > 1:
        return Problem("ambiguous", wish, holders)
    if len(found) != 1:
        return Problem("not_listed", wish, about=wish.text)
    ((entity, item),) = found
    data = {"item": item} | ({"status": _DONE} if wish.verb == "complete" else {})
    action = Action("service", f"todo.{VERBS[wish.verb].services['todo']}", data, entity.entity_id)
    opposite = "remove" if wish.verb == "add" else "add"
    reverse = Wish(opposite, Target(among=(entity.entity_id,)), text=item)
    return Step(wish.verb, action, wish, (entity,), reverse=reverse)


def _items(wish: Wish, entity: Entity, home: Home) -> list[str]:
    """Return the items that some words mean; Home Assistant wants the exact text."""
    terms = home.language.terms
    items = [item for item in entity.items if wish.verb == "remove" or item.status != _DONE]
    said, texts = terms(wish.text), [item.summary for item in items if item.summary]
    exact = [text for text in texts if terms(text) == said]
    return exact[:1] or [text for text in texts if said <= terms(text)]
