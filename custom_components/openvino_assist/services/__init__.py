"""Actions that show what the agent would do. Neither moves anything."""

import probatio
from homeassistant.components.conversation.const import DATA_COMPONENT
from homeassistant.const import MATCH_ALL
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.service import async_register_admin_service

from ..agent.guard import Allow
from ..agent.say import replies
from ..agent.turns.report import explanation, report
from ..const import DOMAIN
from ..conversation import OpenVinoAgent
from .scoring import async_score

_COMMON = probatio.Schema(
    {
        probatio.Optional("agent"): cv.entity_id,
        probatio.Optional("language", default=MATCH_ALL): cv.string,
    }
)
_EXPLAIN = _COMMON.extend(
    {probatio.Required("text"): cv.string, probatio.Optional("satellite"): cv.entity_id}
)
_LIMIT = probatio.All(probatio.Coerce(int), probatio.Range(1, 500))
_SCORE = _COMMON.extend({probatio.Optional("limit", default=40): _LIMIT})


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the actions."""
    for name, handle, schema in (("explain", _explain, _EXPLAIN), ("score", _score, _SCORE)):
        async_register_admin_service(hass, DOMAIN, name, handle, schema, SupportsResponse.ONLY)


async def _explain(call: ServiceCall) -> ServiceResponse:
    text, satellite = call.data["text"], call.data.get("satellite")
    entry = er.async_get(call.hass).async_get(satellite) if satellite else None
    if satellite and not entry:
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key="unknown_satellite",
            translation_placeholders={"satellite": satellite},
        )
    device_id = entry.device_id if entry else None
    turn = await _agent(call).async_rehearsal(call.data["language"], device_id, satellite)
    try:
        decision = await turn.consider(text)
    except HomeAssistantError as err:
        reason = turn.reason(err)
        return report(turn, text) | {"reply": reason, "explanation": reason, "targets": []}
    verdict = decision.verdict
    targets = dict.fromkeys(e.entity_id for step in decision.plan.steps for e in step.entities)
    is_held_back = not isinstance(verdict, Allow) or verdict.problems
    return report(turn, text) | {
        "reply": " ".join(replies(verdict, [], turn.situation)) if is_held_back else "",
        "explanation": explanation(decision, turn.situation),
        "targets": list(targets),
    }


async def _score(call: ServiceCall) -> ServiceResponse:
    return await async_score(_agent(call), call.data["language"], call.data["limit"])


def _agent(call: ServiceCall) -> OpenVinoAgent:
    agents = [
        entity
        for entity in call.hass.data[DATA_COMPONENT].entities
        if isinstance(entity, OpenVinoAgent) and call.data.get("agent") in (None, entity.entity_id)
    ]
    if len(agents) != 1:
        raise ServiceValidationError(translation_domain=DOMAIN, translation_key="which_agent")
    return agents[0]
