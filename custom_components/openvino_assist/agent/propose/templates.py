"""Our own few exact sentences: a yes, a no, an opening, and a bare answer to a question."""

from collections.abc import Iterator
from dataclasses import replace

from hassil import recognize_all

from ..home import Phrase, Scope, Target, select
from ..meaning import Request
from ..read import Slot, Utterance, read_request
from ..situation import Situation


def read_reply(utterance: Utterance, situation: Situation) -> Request | None:
    """Return a yes or a no, or an answer of which each word is accounted for."""
    memory = situation.memory
    if not (memory.question or memory.offer):
        return None
    opens = memory.question and any(step.opens for step in memory.question.steps)
    for request in _matches(utterance, situation):
        if request.intent in ("agree", "call_off") and (opens or request.kind != "opening"):
            return replace(request, target=Target())
    asks = memory.question.problem.asks if memory.question and memory.question.problem else ""
    slot = Slot(asks, utterance.text, utterance.tokens, utterance.text)
    request = read_request("also", [slot], {}, situation.home, utterance.text)
    is_a_thing = request.target.terms and not any(p.unknown for p in request.target.things)
    return request if is_a_thing or _is_only(utterance, asks) else None


def read_opening(utterance: Utterance, situation: Situation) -> Request | None:
    """Return the request of a sentence that opens one thing, which it names, and says no more."""
    home = situation.home
    for request in _matches(utterance, situation):
        things = request.target.things
        if len(things) != 1 or things[0].unknown or not things[0].terms or request.unreadable:
            continue
        if things[0].optional:  # A figure that a name can do without may be a time: "at one".
            continue
        if things[0].is_guessed or not _is_plain(things[0], utterance, situation):
            continue
        if request.intent == "disarm":
            return request
        found = select(request.target, request.intent, home, Scope(situation.area))
        if not found.trouble and all(map(home.may_open, found.entities)):
            return request
    return None


def read_scene(utterance: Utterance, situation: Situation) -> Request | None:
    """Return the request of a sentence that is only a scene's name, with or without its room."""
    home = situation.home
    said = home.language.terms(utterance.text)
    scenes = tuple(
        scene
        for scene in home.of("scene")
        if any(said in (name, name - home.only_places) for name in home.described[scene].names)
    )
    if not (said and scenes) or utterance.is_marked_as_question or situation.memory.question:
        return None
    return Request("turn_on", Target.of(scenes, every=False))


def _matches(utterance: Utterance, situation: Situation) -> Iterator[Request]:
    home = situation.home
    words = utterance.text.replace(",", " ").replace("’", "'")
    for match in recognize_all(words, home.language.templates):
        slots = [Slot.of(name, found.text.strip(), home) for name, found in match.entities.items()]
        name, _, kind = match.intent.name.partition(" ")
        request = read_request(name, slots, {"kind": kind}, home, utterance.text)
        is_plain = all(_is_a_length(slot, situation) for slot in slots if slot.name == "length")
        yield request if is_plain else replace(request, unreadable=frozenset({"length"}))


def _is_plain(thing: Phrase, utterance: Utterance, situation: Situation) -> bool:
    """Tell a thing from "the door at one", "the other door" and "the door and"."""
    if situation.language.words["and"].find(utterance.tokens[-1:]):
        return False
    has_a_time = any(mention.kind == "time" for mention in utterance.mentions)
    is_whole = situation.home.having(thing.terms | thing.optional)
    is_ours = thing.flags.isdisjoint({"other", "theirs"})
    return bool(thing.named or (is_whole and is_ours and not has_a_time))


def _is_a_length(slot: Slot, situation: Situation) -> bool:
    found = situation.language.values.find(slot.tokens)
    return [(start, end) for start, end, _ in found] == [(0, len(slot.tokens))]


def _is_only(utterance: Utterance, kind: str) -> bool:
    """Tell whether a sentence is one time or one length, and nothing else."""
    words = [token for token in utterance.tokens if token.word.isalnum()]
    return bool(words) and any(
        m.kind == kind and m.start <= words[0].start and m.end >= words[-1].end
        for m in utterance.mentions
    )
