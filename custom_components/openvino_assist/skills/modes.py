"""Whatever a device offers a list of: modes, presets, sources, effects and a select's options."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import override

from ..agent.home import Entity
from ..agent.skill import Errand
from .base import BaseSkill, Reading
from .words.sentence import phrase_before


@dataclass(frozen=True)
class Setting:
    """The attribute that lists the options, and the action and field that choose one."""

    options: str
    service: str
    field: str
    aspect: str = ""  # The key of the words that it is only meant with.


_PRESET = Setting("preset_modes", "set_preset_mode", "preset_mode")
_SELECT = (Setting("options", "select_option", "option"),)
# Where two settings of a device have one option, the first is meant.
SETTINGS = {
    "climate": (
        Setting("fan_modes", "set_fan_mode", "fan_mode", "fan"),
        Setting("swing_modes", "set_swing_mode", "swing_mode", "swing"),
        Setting("hvac_modes", "set_hvac_mode", "hvac_mode"),
        _PRESET,
    ),
    "fan": (_PRESET,),
    "humidifier": (Setting("available_modes", "set_mode", "mode"),),
    "water_heater": (Setting("operation_list", "set_operation_mode", "operation_mode"),),
    "media_player": (
        Setting("sound_mode_list", "select_sound_mode", "sound_mode", "sound"),
        Setting("source_list", "select_source", "source"),
    ),
    "vacuum": (Setting("fan_speed_list", "set_fan_speed", "fan_speed"),),
    "light": (Setting("effect_list", "turn_on", "effect", "effect"),),
    "select": _SELECT,
    "input_select": _SELECT,
}


@dataclass(frozen=True)
class _Choice:
    entity: Entity
    setting: Setting
    option: str
    spots: range


class Modes(BaseSkill):
    """Chooses one of a device's own options."""

    key = "modes"
    description = "Sets a device's mode, preset, fan speed, source, effect or option"
    domains = tuple(SETTINGS)
    refines = ("set", "turn_on", "start", "play", "check")

    @override
    def understand(self, said: Reading) -> Errand | None:
        aspects = set(said.words["aspects"].find(said.free))
        settings = [
            (entity, setting)
            for entity in said.home.of(*SETTINGS)
            for setting in SETTINGS[entity.domain]
            if entity.attributes.get(setting.options) and setting.aspect in ("", *aspects)
        ]
        choices = [] if said.is_question else list(_choices(said, settings))
        # The longest words for an option, and of those the last: "set the heat to heat and cool".
        for spots in sorted({c.spots for c in choices}, key=lambda s: (-len(s), -s.start)):
            said.taken = set(spots)
            if errand := _choose(said, [choice for choice in choices if choice.spots == spots]):
                return errand
        said.taken = set()
        return _tell(said, settings) if settings else None


def _choices(said: Reading, settings: list[tuple[Entity, Setting]]) -> Iterator[_Choice]:
    """Yield the options that are said, by their own name or by the language's words for them."""
    terms = [said.language.term(token) for token in said.tokens]
    known = list(said.words["options"].spans(said.tokens))
    for entity, setting in settings:
        for option in map(str, entity.attributes[setting.options]):
            if option.lower() in ("on", "off") and setting.field in ("hvac_mode", "operation_mode"):
                continue
            own = said.home.terms(option)
            places = [range(start, end) for start, end, key in known if key == option.lower()]
            if own and own.issubset(terms):
                size = len(said.language.tokens(option))
                spans = (range(start, start + size) for start in range(len(terms) - size + 1))
                places += [span for span in spans if own.issubset(terms[span.start : span.stop])]
            yield from (_Choice(entity, setting, option, spots) for spots in places)


def _choose(said: Reading, choices: list[_Choice]) -> Errand | None:
    spots, words = choices[0].spots, said.words
    is_led_to = phrase_before(words["to"], said.tokens, spots.start) is not None
    is_mode = said.has(words["mode"])
    if not (is_led_to or is_mode or choices[0].setting.field in ("source", "option")):
        return None
    if any(choice.setting.aspect for choice in choices):
        said.take(words["aspects"])
    said.take(words["mode"])
    said.take(words["to"])
    found = said.target(tuple(dict.fromkeys(choice.entity for choice in choices)))
    # "Turn on the heat" and "the lounge TV" only happen to hold the name of an option.
    is_implied = is_mode and not said.home.named(said.language.tokens(choices[0].option))
    if not found.entities or not (found.is_named or (is_implied and not _is_a_name(said))):
        return None
    if trouble := said.trouble(found):
        return trouble
    choice = next(choice for choice in choices if choice.entity in found.entities)
    data, value = {choice.setting.field: choice.option}, _spoken(said, choice.option)
    if aspect := choice.setting.aspect:
        value = said.say("aspect", value=value, aspect=said.say.word("aspects", aspect))
    return said.call(found.entities, choice.setting.service, data, value=value)


def _is_a_name(said: Reading) -> bool:
    """Tell whether "away mode" is what a scene or a switch is called."""
    terms = said.home.terms(said.text)
    return any(
        said.home.name_length(e, terms) for e in said.home.entities if e.domain not in SETTINGS
    )


def _tell(said: Reading, settings: list[tuple[Entity, Setting]]) -> Errand | None:
    """Say which option is chosen, or which there are when the one that was said is not."""
    is_mode = said.take(said.words["mode"])
    if said.is_question:
        said.take(said.words["asked"])
        said.take(said.words["aspects"])
    elif leads := list(said.words["to"].spans(said.free)):
        wanted = range(leads[-1][0], len(said.tokens))
        said.taken.update(wanted)
    else:
        return None
    found = said.target(tuple(dict.fromkeys(entity for entity, _ in settings)))
    if len(found.entities) != 1 or not found.is_named:
        return None
    (entity,) = found.entities
    if not is_mode and SETTINGS[entity.domain] != _SELECT:
        return None
    own = [setting for other, setting in settings if other is entity]
    own = [setting for setting in own if setting.aspect] or own
    if said.is_question:
        now = [entity.attributes.get(setting.field, entity.state.state) for setting in own]
        value = said.say.joined([_spoken(said, str(o)) for o in now if o not in (None, "none")])
        return Errand(said.say("current", names=entity.name, value=value), entities=(entity,))
    said.taken.difference_update(wanted)
    options = [_spoken(said, str(o)) for setting in own for o in entity.attributes[setting.options]]
    return said.refuse("offers", names=entity.name, options=said.say.joined(options, "or"))


def _spoken(said: Reading, option: str) -> str:
    return said.say.word("options", option)
