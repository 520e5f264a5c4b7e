"""Stands between the model and the house: decides what may run, and what to ask or refuse."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from homeassistant.components.vacuum.const import VacuumEntityFeature

from .actions import Step, step_without_device, steps_for
from .answers import holds
from .clauses import Clause, Mood
from .home import Place
from .kinds import KIND_WORDS
from .questions import subjects
from .targets import Devices, Selection, Situation, Trouble, opens, prefer, select
from .text import terms
from .verbs import CLEAN_AREA, VERBS

# A guess that leads nowhere was no command, and deserves words rather than a refusal.
_WORTH_SAYING = {
    Mood.STATEMENT: (Trouble.UNSURE,),
    Mood.WISH: (Trouble.UNSURE, Trouble.AMBIGUOUS),
}


@dataclass(frozen=True)
class Problem:
    """A clause that doesn't run, and the steps that a yes would release."""

    clause: Clause
    trouble: Trouble
    devices: Devices = ()
    steps: tuple[Step, ...] = ()


@dataclass
class Plan:
    """What to do about a sentence."""

    steps: list[Step] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    questions: list[Clause] = field(default_factory=list)
    undecided: list[Clause] = field(default_factory=list)  # Their condition needs the model.
    declined: bool = False


def plan(clauses: Sequence[Clause], situation: Situation) -> Plan:
    """Return the steps that the user's words bear out."""
    result = Plan()
    kind = None
    for clause in clauses:
        if clause.condition:
            parts = _parts(clause.condition)
            for part in parts:
                situation = _after_mention(part, situation)
            if (verdict := holds(clause.condition, situation)) is not True:
                result.questions += [part for part in parts if part not in result.questions]
                result.undecided += [clause] if verdict is None else []
                continue
        if clause.mood is Mood.QUESTION:
            result.questions.append(clause)
        elif clause.mood is Mood.NEGATED:
            result.declined = True
        elif clause.mood is Mood.SCHEDULED:
            result.problems.append(Problem(clause, Trouble.SCHEDULED))
        elif clause.verb:
            if kind and not clause.kind and not clause.target.words:
                clause = replace(clause, kind=kind)
            situation = _add_command(result, clause, situation)
            continue
        situation, kind = _after_mention(clause, situation), clause.kind
    return result


def _parts(condition: Clause | None) -> list[Clause]:
    return [*_parts(condition.condition), condition] if condition else []


def _after_mention(clause: Clause, situation: Situation) -> Situation:
    """Let "I'm in the office" set the room, and "the lamp is on" what "it" means."""
    words, home = clause.target.words, situation.home
    if words <= home.place_words and (area := _area_in(words, situation)):
        return replace(situation, area=area)
    named = replace(clause, target=replace(clause.target, required=clause.target.required & words))
    if words and (devices := subjects(named, situation)):
        return replace(situation, recent=frozenset(device.entity_id for device in devices))
    return situation


def _area_in(words: frozenset[str], situation: Situation) -> Place | None:
    said = [
        (len(terms(name)), area)
        for area in situation.home.areas
        for name in area.names
        if terms(name) - {"room"} <= words and terms(name) & words
    ]
    return max(said, key=lambda pair: pair[0])[1] if said else None


def _add_command(result: Plan, clause: Clause, situation: Situation) -> Situation:
    assert clause.verb is not None
    if "" in VERBS[clause.verb].tools:
        outcome = _without_device(clause)
    elif "vacuum" in (clause.kind, *clause.target.words) and clause.verb in ("clean", "start"):
        outcome = _cleaning(clause, situation)
    else:
        outcome = _with_devices(clause, situation)
    steps, problem = outcome
    result.steps += [step for step in steps if step not in result.steps]
    if problem and (steps or problem.trouble in _WORTH_SAYING.get(clause.mood, Trouble)):
        result.problems.append(problem)
    touched = frozenset(step.device.entity_id for step in steps if step.device)
    return replace(situation, recent=touched or situation.recent)


type _Outcome = tuple[list[Step], Problem | None]


def _without_device(clause: Clause) -> _Outcome:
    if clause.mood is Mood.STATEMENT:
        return [], None
    step = step_without_device(clause)
    return ([], Problem(clause, step)) if isinstance(step, Trouble) else ([step], None)


def _with_devices(clause: Clause, situation: Situation) -> _Outcome:
    selection = select(clause, situation)
    is_running = not selection.trouble and any(d.state.state != "off" for d in selection.devices)
    if clause.kind == "climate" and not clause.setting and not is_running:
        # With no thermostat at work, a fan cools, and what is named is switched on to warm up.
        if clause.mood is Mood.WISH and clause.verb == "turn_down":
            return _with_devices(replace(clause, verb="turn_on", kind="fan"), situation)
        are_plugs = {(d.domain, d.guarded) for d in selection.devices} == {("switch", False)}
        if clause.verb == "turn_up" and are_plugs:
            return _with_devices(replace(clause, verb="turn_on", kind="switch"), situation)
    if selection.trouble is Trouble.AMBIGUOUS and clause.verb in ("complete", "remove"):
        selection = Selection(selection.devices)  # Whichever list has the item.
    if selection.trouble is Trouble.UNSURE:
        return [], Problem(clause, Trouble.AMBIGUOUS, selection.devices)
    if selection.trouble:
        return [], Problem(clause, selection.trouble, selection.devices)
    return _steps(clause, selection)


def _steps(clause: Clause, selection: Selection) -> _Outcome:
    assert clause.verb is not None
    devices = selection.devices
    if clause.verb == "turn_down":
        is_wish = clause.mood is Mood.WISH
        lit = tuple(device for device in devices if device.state.state != "off")
        devices = lit if is_wish else prefer(devices, lambda d: d in lit or bool(clause.setting))
    if clause.verb in ("turn_up", "set"):
        devices = prefer(devices, lambda d: d.domain != "climate" or d.state.state != "off")
    outcomes = [(device, steps_for(clause, device)) for device in devices]
    steps = [step for _, found in outcomes if not isinstance(found, Trouble) for step in found]
    troubles = [(device, found) for device, found in outcomes if isinstance(found, Trouble)]
    if clause.verb in ("add", "complete", "remove") and not clause.texts:
        return [], Problem(clause, Trouble.NO_VALUE, devices)
    problem = None
    if troubles:
        problem = Problem(clause, troubles[0][1], tuple(device for device, _ in troubles))
    is_risky = any(opens(VERBS[clause.verb], clause, device) for device in devices)
    if is_risky and clause.mood in (Mood.STATEMENT, Mood.WISH):
        return [], None
    is_plain = clause.mood is Mood.COMMAND and clause.seconded and not clause.target.doubtful
    # "Turn it up" is too little to open the garage that was just asked about.
    is_plain &= bool(clause.target.words) or clause.verb in ("open", "unlock")
    if steps and (clause.mood is Mood.STATEMENT or (is_risky and not is_plain)):
        return [], Problem(clause, Trouble.UNSURE, devices, tuple(steps))
    return steps, problem


def _cleaning(clause: Clause, situation: Situation) -> _Outcome:
    """Take the room in "vacuum the kitchen" as what to clean, not as where the vacuum is."""
    phrase = clause.target
    area = _area_in(phrase.words, situation) or (situation.area if phrase.here else None)
    if area is None or clause.mood is Mood.STATEMENT:
        return _with_devices(clause, situation)
    elsewhere = area.words - KIND_WORDS
    anywhere = replace(
        phrase, words=phrase.words - elsewhere, required=phrase.required - elsewhere, here=False
    )
    selection = select(replace(clause, target=anywhere), replace(situation, area=area))
    if selection.trouble:
        return _with_devices(clause, situation)
    vacuum = selection.devices[0]
    if vacuum.state.attributes.get("supported_features", 0) & VacuumEntityFeature.CLEAN_AREA:
        slots = {"name": vacuum.entity_id, "area": area.names[0]}
        return [Step(CLEAN_AREA, slots, vacuum, clause.delay)], None
    steps, problem = _steps(clause, selection)
    floors = {device.floor for device in situation.home.devices if device.area == area}
    # It cleans that room along with the others, unless there are stairs in between.
    if area.words & vacuum.words or vacuum.floor in (None, *floors) or problem:
        return steps, problem
    return [], Problem(clause, Trouble.UNSURE, selection.devices, tuple(steps))
