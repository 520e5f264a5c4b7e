"""Scores the agent on the user's own home, with sentences made from what is exposed."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest
from statistics import median
from typing import Any

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from ..agent.home import Entities, Entity, Home
from ..agent.turns.turn import Decision
from ..const import DOMAIN
from ..conversation import OpenVinoAgent

_VERBS = {
    **dict.fromkeys(
        ("light", "switch", "fan", "humidifier", "input_boolean"), ("turn_on", "turn_off")
    ),
    **dict.fromkeys(("cover", "valve"), ("open", "close")),
    "lock": ("lock", "unlock"),
    "media_player": ("pause", "mute"),
    "vacuum": ("turn_on", "dock"),
}
_TERMS = {
    "sentences": "How many commands were tried, one for each exposed device. Nothing was moved.",
    "understood": "The share of them that came to the right action on that device alone.",
    "median_seconds": "The usual time from a sentence to the decision.",
    "missed": "The commands that did not, with how each was read and why it ended there.",
    "confused": "The devices whose names reached others too, with an alias that would not.",
}


@dataclass(frozen=True)
class _Trial:
    sentence: str
    verb: str
    entity: Entity

    def is_passed(self, decision: Decision) -> bool:
        """Tell whether the plan is this very action. Asking before it is no fault."""
        meaning, reached = decision.meaning, {e for s in decision.verdict.steps for e in s.entities}
        is_read = [request.intent for request in meaning.requests] == [self.verb]
        return is_read and {entity.entity_id for entity in reached} == {self.entity.entity_id}


async def async_score(agent: OpenVinoAgent, code: str, limit: int) -> dict[str, Any]:
    """Return the share of sentences that the agent understood, and the names that it confused."""
    home = (await agent.async_rehearsal(code, None)).situation.home
    if not (trials := _spread(home)[:limit]):
        raise ServiceValidationError(translation_domain=DOMAIN, translation_key="nothing_to_score")
    seconds: list[float] = []
    missed: list[dict[str, Any]] = []
    confused: dict[str, dict[str, Any]] = {}
    for trial in trials:
        turn, began = await agent.async_rehearsal(code, None), time.perf_counter()
        try:
            decision = await turn.consider(trial.sentence)
        except HomeAssistantError as err:
            raise HomeAssistantError(
                translation_domain=DOMAIN,
                translation_key="cannot_score",
                translation_placeholders={"reason": turn.reason(err)},
            ) from err
        seconds.append(time.perf_counter() - began)
        if trial.is_passed(decision):
            continue
        plan, entity = decision.plan, trial.entity
        reached = chain(*(s.entities for s in plan.steps), *(p.entities for p in plan.problems))
        others = tuple(e for e in dict.fromkeys(reached) if e.entity_id != entity.entity_id)
        verbs = [request.intent for request in decision.meaning.requests]
        missed.append(
            {"sentence": trial.sentence, "verbs": verbs, "reason": decision.verdict.reason}
        )
        if others:
            confused[entity.entity_id] = {
                "name": entity.name,
                "with": [other.entity_id for other in others],
                "alias": _alias(entity, others, home),
            }
    return {
        "summary": f"{len(trials) - len(missed)} of {len(trials)} commands were understood.",
        "what_to_do": _advice(missed, confused),
        "sentences": len(trials),
        "understood": round(1 - len(missed) / len(trials), 3),
        "median_seconds": round(median(seconds), 3),
        "missed": missed,
        "confused": confused,
        "terms": _TERMS,
    }


def _advice(missed: list[dict[str, Any]], confused: dict[str, dict[str, Any]]) -> list[str]:
    advice = [
        f'Give {each["name"]} the alias "{each["alias"]}".'
        if each["alias"]
        else f"Rename {each['name']}, or give it an area: it can't be told from others."
        for each in confused.values()
    ]
    if len(missed) > len(confused):
        advice.append("Run the action Explain on a missed sentence to see its remedy.")
    return advice or ["Nothing."]


def _spread(home: Home) -> list[_Trial]:
    """Return the trials in an order in which any beginning of them covers all kinds of device."""
    kinds: dict[str, list[_Trial]] = {}
    for trial in _trials(home):
        kinds.setdefault(trial.entity.domain, []).append(trial)
    return list(filter(None, chain.from_iterable(zip_longest(*kinds.values()))))


def _trials(home: Home) -> Iterator[_Trial]:
    """Yield a command for each device, by turns with each verb that suits it."""
    templates = home.language.data.get("effects", {})
    for count, entity in enumerate(home.entities):
        verbs = [verb for verb in _VERBS.get(entity.domain, ()) if verb in templates]
        if verbs:
            verb = verbs[count % len(verbs)]
            yield _Trial(templates[verb][0].split("|")[0].format(names=entity.name), verb, entity)


def _alias(entity: Entity, others: Entities, home: Home) -> str | None:
    """Return a name that tells an entity from others by its room or its kind."""
    kind = home.language.kinds.get(entity.domain)
    words = [*(entity.area.names[:1] if entity.area else ()), *(kind.called[:1] if kind else ())]
    for word in words:
        terms = home.terms(word, entity.name)
        is_new = terms != home.terms(entity.name)
        if is_new and not {e.entity_id for e in home.having(terms)} & {e.entity_id for e in others}:
            return (
                f"{word} {entity.name}"
                if word == words[0] and entity.area
                else f"{entity.name} {word}"
            )
    return None
