"""Answers the English questions and conditions that the state alone decides."""

import re

from .clauses import Clause
from .facts import describe, joined, listed, reading, state_of
from .home import Device
from .questions import COMPARISON, SOURCES, STATES, states_asked, subjects
from .targets import Devices, Situation

_JUDGEMENT = re.compile(r"\b(\w+est|than|average|total|difference|why|should|need|good|enough)\b")
_YES_NO = re.compile(r"(is|are|did|do|has|have|was|any)|.*\b(if|whether)\b")
_BEYOND_STATE = re.compile(r"(tell me )?(how (do|to|can|long)|when|who|can|could|would)\b")
_MOST_SPOKEN = 4


def holds(condition: Clause, situation: Situation) -> bool | None:
    """Tell whether a condition is met, if the state alone says."""
    verdicts = {_part_holds(condition, situation)}
    if condition.condition:
        verdicts.add(holds(condition.condition, situation))
    if condition.either in verdicts:
        return condition.either
    return None if None in verdicts else not condition.either


def _part_holds(condition: Clause, situation: Situation) -> bool | None:
    devices = subjects(condition, situation)
    is_negated = bool(re.search(r"\b(not|isnt|arent|unless|no)\b", condition.said))
    states = states_asked(condition)
    if not devices or any(state_of(device) in ("unavailable", "unknown") for device in devices):
        return None
    if match := COMPARISON.search(condition.said):
        if len(devices) > 1 or (value := reading(devices[0])) is None:
            return None
        return (value > float(match[2]) if match[1] else value < float(match[2])) != is_negated
    if len(states) != 1 or devices[0].domain in SOURCES:
        return None
    test = all if re.search(r"\b(all|both)\b", condition.said) else any
    return test(_is(device, states[0]) for device in devices) != is_negated


def answer(clause: Clause, devices: Devices) -> str | None:
    """Return the answer to a question that needs no reasoning."""
    said, states = clause.said, states_asked(clause)
    is_weather = devices[0].domain == "weather"
    if _JUDGEMENT.search(said) and not is_weather:
        return None
    is_survey = bool(re.search(r"\b(how many|which|whats?|whos?)\b", said))
    is_yes_no = bool(_YES_NO.match(said)) and not is_survey
    is_counted = "how many" in said
    is_polled = is_yes_no or is_counted or (is_survey and len(devices) > 1)
    if is_polled and len(states) == 1 and not re.search(r"\b(not|long|when)\b", said):
        return _survey(said, devices, states[0], is_yes_no=is_yes_no)
    if is_counted and not states and clause.target.plurals & devices[0].own_words:
        return f"There {_are(devices)} {len(devices)}: {listed(devices)}."
    are_detectors = all(device.domain == "binary_sensor" for device in devices)
    if is_yes_no and are_detectors and re.search(r"\b(there|any\w*)\b", said) and not states:
        active = [device for device in devices if device.state.state == "on"]
        return f"{'Yes' if active else 'No'}, {joined(map(describe, active or devices))}."
    if len(devices) <= _MOST_SPOKEN and (states or is_weather or not _BEYOND_STATE.match(said)):
        return " ".join(f"{describe(device)}." for device in devices)
    return None


def _are(devices: Devices) -> str:
    return "is" if len(devices) == 1 else "are"


def _survey(said: str, devices: Devices, state: str, *, is_yes_no: bool) -> str:
    matched = tuple(device for device in devices if _is(device, state))
    others = tuple(device for device in devices if device not in matched)
    if len(devices) == 1 and is_yes_no:
        return f"{'Yes' if matched else 'No'}, {describe(devices[0], brief=True)}."
    if not matched:
        return f"No, none is {state}." if is_yes_no else f"None is {state}."
    if is_yes_no and others and not re.search(r"\b(any\w*|a|something|there|leave|left)\b", said):
        return f"No, {listed(others)} {_are(others)} not {state}."
    sentence = f"{listed(matched)} {_are(matched)} {state}."
    if state == "playing" and len(matched) == 1:
        sentence = f"{describe(matched[0])}."
    if "how many" in said:
        return f"{len(matched)}: {sentence}"
    return f"Yes, {sentence}" if is_yes_no else sentence


def _is(device: Device, state: str) -> bool:
    return state_of(device).lower() in (state, *STATES[state][0])
