"""What all skills share, and the ways in which the reading of a request can end."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant

from ..agent.act.services import Caller
from ..agent.action import Action
from ..agent.home import Entities
from ..agent.skill import Errand, Request, Timing
from .words import Found, Sentence, Wording, take_target, vocabulary


class Reading(Sentence):
    """One skill's reading of one request."""

    def __init__(self, request: Request, key: str) -> None:
        super().__init__(request.text, request.home.language, request.answer)
        self.request, self.home = request, request.home
        self.words, self.say = vocabulary(self.language, key), Wording(self.language, key)

    def target(self, among: Entities, *, strictly: bool = False) -> Found:
        """Take the words for some of the entities."""
        self.finish(self.words["glue"], fillers=False)
        return take_target(self, among, self.home, self.request.scope, strictly=strictly)

    def refuse(self, phrase: str, **values: object) -> Errand:
        """End with the reason why nothing is done."""
        return Errand(self.say(phrase, **values), is_refusal=True)

    def ask(self, phrase: str, pending: str = "", **values: object) -> Errand:
        """End with a question, whose answer is read together with the words so far."""
        return Errand(self.say(phrase, **values), is_refusal=True, pending=pending or self.text)

    def trouble(self, found: Found, *, may_be_several: bool = False) -> Errand | None:
        """Return the ending for a target that is missing or ambiguous."""
        if not found.is_known:
            return self.refuse("not_understood")
        if not found.entities:
            return self.refuse("not_found" if found.words else "lack", names=found.words)
        if found.entities[1:] and not (may_be_several and found.is_group):
            return self.ask("which", names=self.say.names(found.entities, "or"))
        return None

    def call(
        self,
        entities: Entities,
        service: str,
        data: Mapping[str, Any],
        phrases: tuple[str, str] = ("done", "deed"),
        **values: object,
    ) -> Errand:
        """End with one of Home Assistant's actions, said by the first phrase, asked by the last."""
        actions = (Action("service", f"{e.domain}.{service}", data, e.entity_id) for e in entities)
        reply, deed = (self.say(key, names=self.say.names(entities), **values) for key in phrases)
        return Errand(reply, tuple(actions), entities=entities, deed=deed)


class BaseSkill(ABC):
    """A skill, for one caller."""

    key: str
    description: str  # For other agents, which get it as a tool.
    refines: tuple[str, ...] = ()
    domains: tuple[str, ...] = ()  # It is of use where one of these has an exposed entity.
    is_read_only = False

    def __init__(self, hass: HomeAssistant, caller: Caller) -> None:
        self.hass, self.caller = hass, caller

    @abstractmethod
    def understand(self, said: Reading) -> Errand | None:
        """Take the words that it knows, and return what they come to."""

    def is_enabled(self) -> bool:
        """Tell whether the user has left it switched on."""
        return True

    def is_usable(self) -> bool:
        """Tell whether the home has what it needs. If not, it can still say what is missing."""
        ids = self.hass.states.async_entity_ids(self.domains)
        exposed = (async_should_expose(self.hass, conversation.DOMAIN, key) for key in ids)
        return not self.domains or any(exposed)

    def read(self, request: Request) -> Errand | None:
        """Return what a request comes to, with the words that were not accounted for."""
        if (said := self.reading(request)) is None or (errand := self.understand(said)) is None:
            return None
        said.finish(said.words["glue"])
        return replace(errand, unread=said.written(said.left))

    def timing(self, request: Request) -> Timing | None:
        """Return the time that a command is for."""
        return None

    def reading(self, request: Request) -> Reading | None:
        """Begin to read a request, if its language has words for this skill."""
        is_known = self.key in request.home.language.data.get("skills", ())
        return Reading(request, self.key) if is_known and request.text.strip() else None
