"""Asks the sources in their order, and lets the first that accounts for a sentence speak."""

from dataclasses import replace

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant

from ..instructions import routine
from ..proposal import Proposal, Source, Wish
from ..settings import Settings
from ..situation import Situation
from . import followups, reader, replies, sentences, skills
from .model import Model

LONGEST_SENTENCE = 4000
_LONGEST_PLAIN = 300
_LONGEST_FOR_SKILLS = 600


class Proposer:
    """The sources, for one turn."""

    def __init__(
        self,
        hass: HomeAssistant,
        speaker: conversation.ConversationInput,
        settings: Settings,
        situation: Situation,
        model: Model,
    ) -> None:
        self._hass, self._speaker, self._situation = hass, speaker, situation
        self._quick = settings.sources - {Source.MODEL} if settings.has_home else frozenset()
        self.model = model

    async def propose(self, sentence: str) -> Proposal:
        """Return what the first source to understand a sentence makes of it."""
        if proposal := await self.quickly(sentence):
            self.model.drop_guess()
            return proposal
        proposal = await self.model.propose(*self.for_model(sentence))
        is_short = len(sentence) <= _LONGEST_FOR_SKILLS
        return skills.refined(proposal, self._situation) if is_short else proposal

    async def quickly(self, sentence: str) -> Proposal | None:
        """Return what can be made of a sentence without the model."""
        situation = self._situation
        if len(sentence) > LONGEST_SENTENCE:
            return Proposal(Source.READER, "", (Wish("too_long", text=str(LONGEST_SENTENCE)),))
        if len(sentence) > _LONGEST_PLAIN:
            return None
        if reply := replies.read(sentence, situation):
            return reply
        if meaning := routine(sentence, situation.instructions, situation.home):
            found = await self._whole(meaning)
            return found and replace(found, is_whole=False, invoked=meaning)
        return (
            await self._whole(sentence)
            or await self._timed(sentence)
            or await self._leaning(sentence)
        )

    def for_model(self, sentence: str) -> tuple[str, str]:
        """Return the words that the model is to decide on, and what those invoke."""
        situation = self._situation
        if meaning := routine(sentence, situation.instructions, situation.home):
            return meaning, meaning
        return sentence, situation.memory.offer if replies.is_yes(sentence, situation) else ""

    async def _whole(self, sentence: str) -> Proposal | None:
        if Source.READER in self._quick and (own := skills.read(sentence, self._situation)):
            # An opening that is moved to another time is asked about, as it was at first.
            is_moved = any(w.errand and w.errand.opens and not w.errand.actions for w in own)
            return Proposal(Source.READER, sentence, own, is_whole=not is_moved)
        if Source.SENTENCES in self._quick:
            speaker = replace(self._speaker, text=sentence)
            if wishes := await sentences.read(self._hass, speaker, self._situation.home):
                return Proposal(Source.SENTENCES, sentence, wishes, is_whole=True)
        if Source.READER in self._quick and (read := reader.read(sentence, self._situation)):
            return Proposal(Source.READER, sentence, read, is_whole=True)
        return None

    async def _timed(self, sentence: str) -> Proposal | None:
        """Read a command together with the time on the clock that it is for."""
        timing = skills.timing(sentence, self._situation)
        found = timing and await self._whole(timing.command)
        return skills.timed(found, timing, self._situation) if found and timing else None

    async def _leaning(self, sentence: str) -> Proposal | None:
        """Read a sentence that leans on the turn before, or that corrects its own first half."""
        if Source.READER not in self._quick:
            return None
        wishes = followups.read(sentence, self._situation)
        halves = None if wishes else followups.halves(sentence, self._situation.language)
        if halves and (first := await self._whole(halves[0])):
            wishes = followups.amended(first.wishes, halves[1], self._situation.home)
        return Proposal(Source.READER, sentence, wishes) if wishes else None
