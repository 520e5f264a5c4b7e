"""The words that people in this home are likely to say, as a prompt for Whisper."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from hassil import parse_sentence
from hassil.expression import Alternative, Expression, Group, RuleReference, TextChunk
from home_assistant_intents import get_intents, get_languages
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent
from homeassistant.util import language as language_util

# More than Whisper's budget of tokens, to which the sidecar cuts it from the front.
_MAX_CHARACTERS = 1500
_MAX_NAME = 60
_READ_ONLY = ("binary_sensor", "sensor")

# Whisper copies the style of its prompt, so whole sentences serve better than single words.
# It may also recite one on hearing a noise, so none of them opens or unlocks anything.
_COMMANDS: Mapping[str, Sequence[str]] = {
    "en": (
        "Pause",
        "Resume",
        "Stop",
        "Next track",
        "Activate the scene",
        "Start a timer for 8 minutes",
        "Cancel my timers",
        "Give me a status",
        "Set the volume to 20%",
        "Is it locked",
        "Are the lights turned on",
    )
}

_WAYS_IN = re.compile("cover|lock|valve")
_WORDS_PER_INTENT = 3
_COMMON_INTENTS = (
    "HassTurnOn",
    "HassTurnOff",
    "HassLightSet",
    "HassClimateSetTemperature",
    "HassGetWeather",
    "HassGetCurrentTime",
    "HassGetCurrentDate",
    "HassStartTimer",
    "HassCancelAllTimers",
    "HassTimerStatus",
    "HassMediaPause",
    "HassMediaUnpause",
    "HassMediaNext",
    "HassSetVolume",
    "HassListAddItem",
)


async def async_recognition_prompt(hass: HomeAssistant, language: str) -> str:
    """Return the home's names, the most important last, and then the words of commands."""
    if (commands := _COMMANDS.get(language.partition("-")[0])) is None:
        commands = await hass.async_add_executor_job(_command_words, language)
    names = _distinctive(_async_names(hass))
    # Commas between them would come back as commas between the words of a command.
    return " ".join(f"{phrase}." for phrase in (*reversed(names), *commands))


@callback
def _async_names(hass: HomeAssistant) -> Iterator[str]:
    """Yield places, then what can be controlled, then what can only be read."""
    places: list[fr.FloorEntry | ar.AreaEntry] = [
        *fr.async_get(hass).async_list_floors(),
        *ar.async_get(hass).async_list_areas(),
    ]
    for place in places:
        yield from (place.name, *sorted(place.aliases))
    registry = er.async_get(hass)
    for state in sorted(hass.states.async_all(), key=lambda state: state.domain in _READ_ONLY):
        if async_should_expose(hass, conversation.DOMAIN, state.entity_id):
            entry = registry.async_get(state.entity_id)
            yield from intent.async_get_entity_aliases(hass, entry, state=state, allow_empty=False)


def _distinctive(names: Iterable[str]) -> list[str]:
    """Keep the names that bring a new word: after one room's lamp, the others teach nothing."""
    kept: list[str] = []
    known: set[str] = set()
    length = 0
    for name in names:
        words = set(re.findall(r"[^\W\d_]+", name.casefold()))
        if len(name) <= _MAX_NAME and not words <= known:
            if (length := length + len(name)) > _MAX_CHARACTERS:
                break
            kept.append(name)
            known |= words
    return kept


@cache
def _command_words(language: str) -> list[str]:
    """Return the most frequent words in Home Assistant's own sentences for each common intent."""
    matches = language_util.matches(language, get_languages())
    if not matches or not (sentences := get_intents(matches[0])):
        return []
    words: dict[str, None] = {}
    for name in _COMMON_INTENTS:
        counts: Counter[str] = Counter()
        for block in sentences["intents"].get(name, {}).get("data", []):
            if _WAYS_IN.search(str([block.get("slots"), block.get("requires_context")])):
                continue
            template = parse_sentence(block["sentences"][0]).expression
            counts.update(_plainest(template, sentences.get("expansion_rules", {})).split())
        words |= dict.fromkeys(word for word, _ in counts.most_common(_WORDS_PER_INTENT))
    return list(words)


def _plainest(expression: Expression, rules: Mapping[str, str]) -> str:
    """Return a template's first wording, without its optional parts and its slots."""
    match expression:
        case TextChunk():
            return expression.original_text or expression.text
        case RuleReference():
            return _plainest(parse_sentence(rules[expression.rule_name]).expression, rules)
        case Alternative():
            return "" if expression.is_optional else _plainest(expression.items[0], rules)
        case Group():
            return "".join(_plainest(item, rules) for item in expression.items)
    return " "
