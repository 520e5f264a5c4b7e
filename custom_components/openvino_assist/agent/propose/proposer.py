"""Asks the sources in their order, and lets the first that is sure of a sentence speak."""

from contextlib import suppress
from dataclasses import replace

from homeassistant.components import conversation

from ...client.errors import SidecarError, SidecarRefusal
from ..intents import INTENTS
from ..meaning import PLAUSIBLE, SURE, Meaning, Request, Source
from ..read import Utterance, read_utterance
from ..situation import Situation
from . import sentences, templates
from .model import Model
from .parser import Parser
from .routines import invoked, is_a_command, read_routine

LONGEST_SENTENCE = 4000
_LONGEST_PARSED = 600
_LONGEST_EXACT = 300
# Where the parser has one of these for its best guess, a call of the model's could only do harm.
_NO_CALL = ("chat", "knowledge", "live", "medical", "outside", "thanks", "overheard", "dont")
_NO_WISH = ("talk", "question")
_DICTATIONS = ("remind_what", "what_note", "what_message", "what_item", "what_event")


class Proposer:
    """The sources, for one turn."""

    def __init__(
        self,
        speaker: conversation.ConversationInput,
        situation: Situation,
        parser: Parser,
        model: Model,
    ) -> None:
        self._speaker, self._situation, self._parser = speaker, situation, parser
        settings = situation.settings
        self._sources = settings.sources if settings.has_home else frozenset()
        self.model = model
        self.utterance = Utterance("", (), ())  # What was last read.
        self._read_ahead: dict[str, tuple[Utterance, Meaning]] = {}
        self._parser_error: SidecarError | None = None

    async def ahead(self, text: str) -> Meaning | None:
        """Read words that are still being spoken, and keep the reading for their turn."""
        if meaning := await self.quickly(text):
            self._read_ahead[text] = self.utterance, meaning
        return meaning

    def take_over(self, earlier: "Proposer") -> None:
        """Use what was read ahead, if nothing that a reading depends on has changed."""
        if earlier._circumstances() == self._circumstances():
            self._read_ahead = earlier._read_ahead

    def _circumstances(self) -> object:
        speaker, situation = self._speaker, self._situation
        return speaker.conversation_id, situation.area, id(situation.home), situation.memory

    async def propose(self, text: str) -> Meaning:
        """Return what the first source to be sure of a sentence makes of it."""
        best: Meaning | None
        if text in self._read_ahead:
            self.utterance, best = self._read_ahead[text]
        else:
            best = await self.quickly(text)
        if best and not self.needs_the_model(best):
            if text not in self._read_ahead:
                self.model.drop_guesses()
            return best
        if self._parser_error and not self.model.is_set_up:
            raise self._parser_error
        try:
            called = await self.model.propose(self.utterance)
        except SidecarError:
            if best is None:
                raise
            return best
        return self._weighed(called, best)

    async def by_tools(self, best: Meaning) -> Meaning | None:
        """Return the calls of scripts or other APIs' tools, if the model makes only those."""
        is_untried = self.model.is_set_up and not self.needs_the_model(best)
        with suppress(SidecarError):
            if is_untried and (await self.model.briefing()).toolbox.tools:
                called = await self.model.propose(self.utterance)
                if {(r.intent, r.is_made_up) for r in called.requests} == {("tool", False)}:
                    return self._weighed(called, best)
        return None

    def needs_the_model(self, best: Meaning) -> bool:
        """Tell whether the model may do better than the parser's best reading."""
        is_harmless = all(request.intent in _NO_CALL for request in best.requests)
        return best.confidence < SURE and not is_harmless and self.model.is_set_up

    async def quickly(self, text: str) -> Meaning | None:
        """Return the best that can be made of a sentence without the model."""
        situation = self._situation
        if len(text) > LONGEST_SENTENCE:
            return _too_long(LONGEST_SENTENCE)
        utterance = self.utterance = read_utterance(text, situation.home)
        if len(text) > _LONGEST_PARSED:
            return None if self.model.is_set_up else _too_long(_LONGEST_PARSED)
        if not utterance.tokens:
            return Meaning(Source.SENTENCES)
        if reply := templates.read_reply(utterance, situation):
            if reply.intent != "agree" or situation.memory.question:
                return Meaning(Source.SENTENCES, (reply,), is_exact=reply.intent == "agree")
            # A yes to "The garage is open. Shall I close it?" asks for what that offers.
            self.utterance = read_utterance(situation.memory.offer, situation.home)
            return await self._parse(self.utterance)
        problem = situation.memory.question and situation.memory.question.problem
        # "Open the garage" may be what a reminder is to say, which no template would know.
        is_dictated = problem and problem.reason in _DICTATIONS
        if not is_dictated and (definition := invoked(utterance, situation)):
            routine = await read_routine(definition, self.read_command)
            if routine.understood:
                return routine.meaning
        meaning = await (self._parse if is_dictated else self._read)(utterance)
        return meaning and replace(meaning, requests=await self._vetted(meaning.requests))

    async def read_command(self, text: str) -> Meaning | None:
        """Return the meaning of a part of a routine."""
        utterance = read_utterance(text, self._situation.home)
        best = await self._read(utterance)
        if self.model.is_set_up and (not best or self.needs_the_model(best)):
            with suppress(SidecarError):
                return self._weighed(await self.model.propose(utterance), best)
        return best

    async def _vetted(self, requests: tuple[Request, ...]) -> tuple[Request, ...]:
        """Note where the command that is to be taught can't be understood."""
        found = []
        for request in requests:
            taught = request.command and await self.read_command(request.command)
            is_unreadable = request.command and not (taught and is_a_command(taught))
            found.append(
                replace(request, unreadable=frozenset({"command"})) if is_unreadable else request
            )
        return tuple(found)

    async def _read(self, utterance: Utterance) -> Meaning | None:
        # The sidecar parses on another core while the templates are tried on this one.
        parsing = self._situation.hass.async_create_task(self._parse(utterance), eager_start=True)
        try:
            match = await self._match(utterance)
            if not match or match.is_loose:
                parsed = await parsing
                if not match or (parsed and _is_better(parsed, match.request)):
                    return parsed
        finally:
            parsing.cancel()
        is_asking = utterance.is_marked_as_question and not utterance.text.lower().startswith(
            self._situation.language.courtesies
        )
        return Meaning(Source.SENTENCES, (match.request,), is_exact=not is_asking)

    async def _match(self, utterance: Utterance) -> sentences.Match | None:
        situation = self._situation
        if Source.SENTENCES not in self._sources or len(utterance.text) > _LONGEST_EXACT:
            return None
        speaker = replace(self._speaker, text=utterance.text)
        if match := await sentences.read(situation.hass, speaker, situation.home):
            return match
        opening = templates.read_opening(utterance, situation)
        own = opening or templates.read_scene(utterance, situation)
        return sentences.Match(own, is_loose=False) if own else None

    async def _parse(self, utterance: Utterance) -> Meaning | None:
        if not self._has_parser:
            return None
        self._parser_error = None
        try:
            return await self._parser.read(utterance, self._situation)
        except SidecarError as err:
            self._parser_error = err
            is_refused = self._is_past_the_parser and not self.model.is_set_up
            return _too_long(_LONGEST_EXACT) if is_refused else None

    @property
    def _has_parser(self) -> bool:
        return Source.PARSER in self._sources and self._parser.is_set_up

    @property
    def _is_past_the_parser(self) -> bool:
        """Tell whether there is a parser, and the sentence is too long for it."""
        error = self._parser_error
        is_refused = isinstance(error, SidecarRefusal) and error.code == "too_long"
        return is_refused or (self._has_parser and len(self.utterance.text) > _LONGEST_PARSED)

    def _weighed(self, called: Meaning, best: Meaning | None) -> Meaning:
        """Return the model's meaning, as sure as the parser's agreement makes it."""
        names = {request.intent for request in called.requests}
        if best is None:
            is_agreed = not self._is_past_the_parser
        elif names <= set(_NO_CALL) or _is_too_soon(called, best):
            return best
        elif names == {"tool"}:
            is_agreed = all(map(_may_want_a_tool, best.requests))
        else:
            is_known = not any(p.unknown for r in best.requests for p in r.target.things)
            is_agreed = is_known and names == {request.intent for request in best.requests}
        is_sure = is_agreed or self._situation.settings.trusts_model
        return called if is_sure else replace(called, confidence=PLAUSIBLE)


def _is_better(parsed: Meaning, loose: Request) -> bool:
    """Tell a sure reading, unless it only adds words that the home lacks to a template's."""
    first, *rest = parsed.requests or (loose,)
    is_lost = first.intent == loose.intent and any(p.unknown for p in first.target.things)
    return parsed.confidence >= SURE and (bool(rest) or not is_lost)


def _may_want_a_tool(request: Request) -> bool:
    """Tell a wish from talk or a question, which run no script unasked."""
    row = INTENTS.get(request.intent)
    return request.intent in ("live", "outside") or bool(row and row.topic not in _NO_WISH)


def _is_too_soon(called: Meaning, best: Meaning) -> bool:
    return any(map(_waits, best.requests)) and not any(map(_waits, called.requests))


def _waits(request: Request) -> bool:
    """Tell whether a request is for later, for a while, or only under a condition."""
    row = INTENTS.get(request.intent)
    is_timed = request.when or request.length or request.until or request.unreadable
    is_a_question = row and row.topic == "question"
    return bool(request.triggers or request.conditions or (is_timed and not is_a_question))


def _too_long(limit: int) -> Meaning:
    return Meaning(Source.SENTENCES, (Request("too_long", length=limit),))
