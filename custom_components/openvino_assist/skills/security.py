"""The alarm panel: whether it is armed, arming it and disarming it."""

from dataclasses import replace
from typing import override

from homeassistant.components.alarm_control_panel.const import AlarmControlPanelEntityFeature

from ..agent.home import Entity
from ..agent.skill import Errand
from .base import BaseSkill, Reading
from .words import Wording, vocabulary

_SHORTEST_CODE = 4
_MODES = {
    "away": AlarmControlPanelEntityFeature.ARM_AWAY,
    "home": AlarmControlPanelEntityFeature.ARM_HOME,
    "night": AlarmControlPanelEntityFeature.ARM_NIGHT,
    "vacation": AlarmControlPanelEntityFeature.ARM_VACATION,
}


class Security(BaseSkill):
    """Works an alarm panel, but never one that wants a code."""

    key = "security"
    description = "Arms the alarm panel, or tells whether it is armed"
    domains = ("alarm_control_panel",)
    refines = ("set", "turn_on", "turn_off", "start", "stop", "lock", "unlock", "check", "alarm")

    @override
    def understand(self, said: Reading) -> Errand | None:
        words, is_question = said.words, said.is_question
        panels, term = said.home.of(*self.domains), said.language.term
        verbs, is_panel = said.take(words["verbs"]), bool(said.take(words["panel"]))
        own = said.home.terms(*(name for panel in panels for name in panel.names))
        if not (verbs or is_panel or said.has(words["alarm"]) or own & set(map(term, said.tokens))):
            return None
        for start, _, _ in words["code"].spans(said.free):
            said.taken.update(range(start, len(said.tokens)))
        is_plain, verbs = bool(verbs), verbs or said.take(words["switches"])
        modes, vague = _take_modes(said, own), said.spots_of(words["alarm"])
        said.take(words["asked"] if is_question else words["glue"])
        found = said.target(panels)
        if not panels:
            said.take(words["alarm"])
            said.finish(words["glue"])
            is_other = any(
                said.home.name_length(e, said.home.terms(said.text)) for e in said.home.entities
            )
            return (
                said.refuse("lack")
                if (is_plain or is_panel) and not is_other and not said.left
                else None
            )
        entities = found.entities or (panels if is_panel else ())
        is_panel |= any(said.home.name_length(p, said.home.terms(found.words)) > 1 for p in panels)
        is_panel |= bool(
            found.entities
            and said.home.terms(found.words) - said.home.kind_terms - said.home.place_terms
        )
        if not entities or not (is_panel or is_plain or (found.is_named and vague)):
            return None
        if entities[1:]:
            return said.ask("which", names=said.say.names(entities, "or"))
        (panel,) = entities
        if not (is_panel or is_plain or modes):
            # "The alarm" may be the one that wakes people, so the sentence is not accounted for.
            said.taken.difference_update(vague)
            if not is_question and (verbs != ["disarm"] or panel.state.state == "disarmed"):
                return None
        if is_question:
            return _tell(said, panel, verbs, modes)
        if len(set(verbs)) > 1 and is_plain:
            return None
        if not (verbs or modes):
            return None
        errand = _disarm(said, panel) if "disarm" in verbs else _arm(said, panel, modes)
        # What follows a code was not read, and a command for later would be stored with it.
        return said.refuse("no_code") if errand.deed and said.has_said(words["code"]) else errand


def refusal_of_a_code(said: Reading) -> Errand | None:
    """Return the ending for words that are to be stored, if they hold the alarm's code."""
    words = vocabulary(said.language, Security.key)
    is_panel = said.has_said(words["alarm"]) or said.has_said(words["panel"])
    numbers = [t for n, t in enumerate(said.tokens) if t.value is not None and n not in said.timed]
    digits = sum(len(f"{token.value:.0f}") for token in numbers)
    if is_panel and numbers and (said.has_said(words["code"]) or digits >= _SHORTEST_CODE):
        return Errand(Wording(said.language, Security.key)("no_code"), is_refusal=True)
    return None


def _take_modes(said: Reading, own: frozenset[str]) -> list[str]:
    """Take the modes, but not the "home" of a panel that is called "Home Alarm"."""
    modes, tokens, term = [], said.tokens, said.language.term
    for start, end, mode in said.words["modes"].spans(said.free):
        if end == len(tokens) or not {term(tokens[start]), term(tokens[end])} <= own:
            said.taken.update(range(start, end))
            modes.append(mode)
    return modes


def _tell(said: Reading, panel: Entity, verbs: list[str], modes: list[str]) -> Errand:
    state = panel.state.state
    if state not in said.language.data["skills"]["security"]["phrases"]:
        return said.refuse("unavailable", names=panel.name)
    reply = said.say("is", names=panel.name, state=said.say(state))
    if verbs and not modes and (state == "disarmed" or state.startswith("armed")):
        is_so = (state == "disarmed") == (verbs[0] == "disarm")
        reply = said.say("yes" if is_so else "no", answer=reply)
    return Errand(f"{reply}.", entities=(panel,))


def _disarm(said: Reading, panel: Entity) -> Errand:
    if panel.attributes.get("code_format"):
        return said.refuse("needs_code", names=panel.name)
    return replace(
        said.call((panel,), "alarm_disarm", {}, ("disarm_done", "disarm_deed")), opens=True
    )


def _arm(said: Reading, panel: Entity, modes: list[str]) -> Errand:
    mode = next((mode for mode in (modes[-1:] or _MODES) if panel.supports(_MODES[mode])), None)
    if mode is None:
        return said.refuse("unsupported", names=panel.name)
    if panel.attributes.get("code_arm_required"):
        return said.refuse("needs_code", names=panel.name)
    errand = said.call((panel,), f"alarm_arm_{mode}", {}, mode=said.say.word("modes", mode))
    return replace(errand, opens=errand.actions[0].weakens_a_panel(panel.hass))
