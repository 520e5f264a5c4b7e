"""Turns what a clause's template has found into wishes, if the home bears them out."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from ...home import VERBS, Entities, Home, Phrase, Scope, Target, read_phrase, select
from ...language import Tokens
from ...language.amounts import Value, values
from ...proposal import Condition, Query, Test, Wish
from ..parts import parts
from ..queries import form_of
from .grammar import Found, load_grammar

_TEMPERATURES = ("degrees", "celsius", "fahrenheit")
_LISTS = ("add", "complete", "remove")
# What is said of devices alone: one also opens mail, and starts a game.
_SWITCHED = ("turn_on", "turn_off", "lock", "unlock", "on", "off")
_ONCE = ("delay", "duration", "place", "day")
_LONGEST_ITEM = 4


@dataclass(frozen=True)
class Clause:
    """One command or question. Its flags are its tags, and "missing", "opens" and "pronoun"."""

    wishes: tuple[Wish, ...]
    flags: frozenset[str]
    entities: Entities = ()


class Meaning:
    """The slots and tags of one clause."""

    def __init__(self, found: Found, tokens: Tokens, home: Home) -> None:
        self._found, self._tokens = found, tokens
        self._home, self._lists = home, load_grammar().words
        self._slots: dict[str, list[Any]] = defaultdict(list)
        for name, value in found:
            self._slots[name].append(value)
        self._flags = frozenset(self._slots["is"])

    def clause(self, scope: Scope) -> Clause | None:
        """Return the clause, unless it makes no sense here."""
        if any(len(self._slots[name]) > 1 for name in _ONCE) or not (wish := self._wish()):
            return None
        if wish.condition:
            subjects = [self._subjects(test, scope) for test in wish.condition.tests]
            if not all(subjects):
                return None
            scope = replace(scope, recent=frozenset(entity.entity_id for entity in subjects[0]))
        is_later = wish.delay or wish.condition
        if wish.verb in VERBS:
            is_timed = wish.verb in (*_LISTS, "check") and (wish.delay or wish.duration)
            clause = None if is_timed else self._for_entities(wish, scope)
        else:
            clause = None if is_later or wish.target.words else Clause((wish,), self._flags)
        if clause and "negated" in self._flags:
            return Clause((Wish("declined"),), clause.flags - {"opens"})
        return clause

    def _last(self, name: str, default: Any = "") -> Any:
        return self._slots[name][-1] if self._slots[name] else default

    def _wish(self) -> Wish | None:
        slots, language = self._slots, self._home.language
        said = [*slots["value"], *slots["amount"], *slots["level"]]
        said += [v for text in slots["means"] for v in values(language.tokens(text), language)]
        fields = [(k, v) for value in said for k, v in vars(value).items() if v not in (None, "")]
        if len(dict(fields)) < len(fields):
            return None
        value = Value(**{"unit": "bit" if "bit" in self._flags else "", **dict(fields)})
        kinds = tuple(slots["kind"])
        if not kinds and (value.color or value.kelvin or value.unit in _TEMPERATURES):
            kinds = ("climate",) if value.unit in _TEMPERATURES else ("light",)
        words = [text for name, text in self._found if name in ("target", "about", "place")]
        target = Target(" ".join(words), kinds)
        verb, state = self._last("verb"), self._last("state")
        query = Query(state, form_of(self._tokens, state, language), self._last("day"))
        return Wish(
            verb,
            target,
            value,
            text=self._last("text") or self._last("title") or self._last("name"),
            delay=self._last("delay", 0),
            duration=self._last("duration", 0),
            condition=self._condition(target),
            query=query if verb == "check" else Query(),
        )

    def _condition(self, target: Target) -> Condition | None:
        """Read the tests. In "close the gate if it is open" the target is the subject too."""
        tests: list[Test] = []
        for name, value in self._found:
            if name == "subject":
                tests.append(Test(Target(value)))
            elif name == "test" and value == "own":
                tests.append(Test(target))
            elif name == "test" and value == "degrees":
                tests[-1] = replace(tests[-1], target=Target(f"{tests[-1].target.words} {value}"))
            elif name == "test" and value == "negated":
                tests[-1] = replace(tests[-1], negated=True)
            elif name in ("state", "above", "below") and tests:
                tests[-1] = replace(tests[-1], **{name: value})
        if "unless" in self._flags:
            tests = [replace(test, negated=not test.negated) for test in tests]
        either = ("either" in self._flags) != ("unless" in self._flags)
        return Condition(tuple(tests), either and len(tests) > 1) if tests else None

    def _subjects(self, test: Test, scope: Scope) -> Entities:
        found = select(test.target, "check", self._home, replace(scope, state=test.state))
        is_fit = all(e.can_be(test.state) or e.domain == "lock" for e in found.entities)
        return found.entities if not found.trouble and (is_fit or not test.state) else ()

    def _for_entities(self, wish: Wish, scope: Scope) -> Clause | None:
        home, flags, kinds = self._home, self._flags, wish.target.kinds
        tokens = home.language.tokens(wish.target.words)
        phrase = read_phrase(tokens, home)
        if not all(part.terms for part in (*phrase.parts, *filter(None, [phrase.excepted]))):
            return None
        found = select(wish.target, wish.verb, home, replace(scope, state=wish.query.state))
        entities = found.entities
        if not entities or found.trouble == "unsupported":
            return Clause((wish,), flags | {"missing"}) if self._is_lacking(phrase) else None
        if kinds and not all(entity.domain in kinds for entity in entities):
            return None
        if "pronouns" in phrase.flags and all(e.entity_id in scope.recent for e in entities):
            flags |= {"pronoun"}
        elif not self._is_definite(wish, phrase):
            return None
        if VERBS[wish.verb].opens and any(map(home.may_open, entities)):
            # "Can you open doors" and "open any door" are no orders to open each one.
            is_general = "plural" in phrase.flags and len(tokens) == 1
            is_one = found.trouble or len(entities) == 1 or phrase.parts
            if is_general or not (is_one or home.language.has("each", tokens)):
                return None
            flags |= {"opens"}
        wishes = self._items(wish) if wish.verb in _LISTS else (wish,)
        return Clause(wishes, flags, entities) if wishes else None

    def _is_definite(self, wish: Wish, phrase: Phrase) -> bool:
        """Tell whether the words say what is meant: "set the den to 20" does not."""
        home, value = self._home, wish.value
        if "name" in self._flags:
            return bool(phrase.named)
        if phrase.named or phrase.terms - (home.place_terms - home.kind_terms):
            return True
        if "thing" in self._flags or (wish.verb == "play" and "indirect" in self._flags):
            return False
        if wish.verb == "check":
            is_survey = wish.query.state and phrase.flags & {"all", "everything"}
            return bool(wish.target.kinds or is_survey)
        if wish.verb == "set" and not self._slots["kind"]:
            is_for_lights = (value.color or value.unit) and phrase.terms
            return bool(is_for_lights) or value.unit in _TEMPERATURES
        return "pronouns" not in phrase.flags or bool(phrase.terms) or "vague" in self._flags

    def _is_lacking(self, phrase: Phrase) -> bool:
        """Tell a plain command for a thing that the home lacks from one that was misheard."""
        home, lists = self._home, self._lists
        if "plain" not in self._flags or self._slots["kind"] or phrase.parts or phrase.excepted:
            return False
        tokens = home.language.tokens(" ".join(self._slots["target"]))
        if not tokens or tokens[0].word not in lists["definite"] or lists["links"].find(tokens):
            return False
        # What follows a thing that is there may be anything: "the gate somehow".
        things = home.kind_terms - home.place_terms - home.listed("rooms")
        if lists["no_things"].find(tokens) or any(
            home.named(tokens[:end]) or home.language.term(tokens[end - 1]) in things
            for end in range(2, len(tokens))
        ):
            return False
        if phrase.unknown:
            said = self._last("state") or self._last("verb")
            is_device = said in _SWITCHED or phrase.terms & things
            return bool(is_device) and not read_phrase(tokens, home, loosely=True).is_known
        return bool(phrase.terms - home.place_terms) and not home.having(phrase.terms)

    def _items(self, wish: Wish) -> tuple[Wish, ...]:
        """Return a wish for each item. A task is one item, whatever it joins."""
        language, lists = self._home.language, self._lists
        is_task = language.has("tasks", language.tokens(wish.target.words))
        pieces, items = [wish.text] if is_task else parts(wish.text, language), []
        for piece in pieces:
            words = language.tokens(piece)
            if lists["no_items"].at(words, 0) or (pieces[1:] and len(words) > _LONGEST_ITEM):
                return ()
            items.append(piece[words[0].end :].strip() if lists["articles"].at(words, 0) else piece)
        return tuple(replace(wish, text=item) for item in items if item)
