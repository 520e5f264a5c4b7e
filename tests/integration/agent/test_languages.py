"""Other languages than English."""

import re
import unicodedata

import pytest
from home_assistant_intents import get_languages
from homeassistant.components.intent.const import TIMER_DATA

from custom_components.openvino_assist.agent.language import load_language
from custom_components.openvino_assist.agent.propose.model.prompt import CALLS, build_prefixes
from custom_components.openvino_assist.agent.tools import Toolbox

from .conftest import model_only, wait
from .scripted import call

DIMS = {"supported_color_modes": ["rgb"], "brightness": 255, "rgb_color": [255, 255, 255]}
MOWS = {"supported_features": 7}
# What things are called in each language. The entities have these for aliases.
LAMP = {"de": "Küchenlampe", "fr": "lustre", "es": "flexo", "it": "piantana", "nl": "leeslamp"}
DOOR = {"de": "Haustür", "fr": "porte", "es": "puerta", "it": "portone", "nl": "voordeur"}
HOSE = {"de": "Sprenger", "fr": "arrosage", "es": "riego", "it": "irrigatore", "nl": "sproeier"}
LIST = {"de": "Einkaufsliste", "fr": "courses", "es": "compra", "it": "spesa", "nl": "boodschappen"}


def named(names):
    name, *aliases = names.values()
    return {"name": name, "aliases": aliases}


@pytest.fixture
def inventory():
    return {
        "floors": [],
        "areas": [{"id": "kitchen", "name": "Küche"}, {"id": "hall", "name": "Flur"}],
        "devices": [{"id": "kitchen_satellite", "name": "Satellit", "area": "kitchen"}],
        "entities": [
            {"id": "light.kuche", **named(LAMP), "area": "kitchen", "attributes": DIMS},
            {"id": "light.flur", "name": "Deckenlicht", "area": "hall"},
            {"id": "lock.haustur", **named(DOOR), "area": "hall"},
            {"id": "valve.sprenger", **named(HOSE)},
            {"id": "cover.tor", "name": "Hoftor", "attributes": {"device_class": "gate"}},
            {"id": "switch.ventilator", "name": "Ventilator"},
            {"id": "switch.chajnik", "name": "Чайник"},
            {"id": "light.lampa", "name": "Настольная лампа"},
            {"id": "light.tai", "name": "台灯"},
            {"id": "switch.cafe", "name": "Cafetière"},
            {"id": "lawn_mower.cesped", "name": "Cortacésped", "attributes": MOWS},
            {"id": "todo.einkauf", **named(LIST)},
            {"id": "assist_satellite.kitchen_satellite", "device": "kitchen_satellite"},
        ],
    }


@pytest.mark.parametrize("form", ["NFC", "NFD"])
async def test_the_confirmation_is_in_the_users_language(user, form):
    text = unicodedata.normalize(form, "Schalte die Küchenlampe ein")
    said = await user.say(text, call("turn_on", "Küchenlampe"), language="de")
    assert said.changes == {"light.kuche": "on"}
    assert "eingeschaltet" in said.reply


@model_only
async def test_the_right_call_passes_whatever_the_endings_and_compounds(user):
    for language, text, reply, changes in (
        ("de", "Mach das Flurlicht an", call("turn_on", "Flurlicht"), {"light.flur": "on"}),
        ("de", "Licht in der Küche an", call("turn_on", "Küchenlicht"), {"light.kuche": "on"}),
        ("de", "Wirf den Lüfter an", call("turn_on", "Lüfter"), {"switch.ventilator": "on"}),
        (
            "de",
            "Setze Milch auf die Einkaufsliste",
            call("add", "Milch", "Einkaufsliste"),
            {"todo.einkauf": "1"},
        ),
        (
            "de",
            "Küchenlampe und Deckenlicht an",
            [call("turn_on", "Küchenlampe"), call("turn_on", "Deckenlicht")],
            {"light.kuche": "on", "light.flur": "on"},
        ),
        ("ru", "Включи чайник", call("turn_on", "Чайник"), {"switch.chajnik": "on"}),
        ("ru", "Включи настольную лампу", call("turn_on", "лампа"), {"light.lampa": "on"}),
        ("fr", "Allume la cafetiere", call("turn_on", "Cafetière"), {"switch.cafe": "on"}),
        ("nl", "Zet de Cafetière nu aan", call("turn_on", "Cafetière"), {"switch.cafe": "on"}),
        ("pt", "Liga a luz no Flur", call("turn_on", "luz no Flur"), {"light.flur": "on"}),
        ("zh-CN", "打开台灯", call("turn_on", "台灯"), {"light.tai": "on"}),
    ):
        user.start_over()
        assert (await user.say(text, reply, language=language)).changes == changes, text


async def test_values_and_pronouns_follow_the_conversation(user):
    for reading, state in (
        ("increase kind=light: Hier ist es dunkel", "on"),
        ("set: [target Küchenlampe] auf [value 20]", 51),
        ("set: [target Küchenlampe] auf [value rot]", (255, 0, 0)),
        ("turn_off: Mach sie aus", "off"),
    ):
        said = await user.mean(reading, language="de", room="kitchen")
        assert said.changes == {"light.kuche": state}, reading


@model_only
async def test_a_wrong_call_changes_nothing(user):
    replies = await user.replies_to(
        [
            "Schließ den Schuppen auf",
            "Schließ die Haustür nicht auf",
            "Schließ die Haustür ab",
            "Ist die Haustür offen?",
            "Die Haustür ist schön",
            "Schließ die Haustür morgen um 7 Uhr auf",
            "Schließ die Haustür auf, wenn Oma kommt",
            "Öffne das Paket vor der Haustür",
        ],
        call("unlock", "Haustür"),
        language="de",
    )
    assert not any("Sorry" in reply for reply in replies.values())


async def test_an_exception_is_not_taken_for_the_target(user):
    reading = "turn_on: Schalte [target alle Lichter] bis auf [except die Küchenlampe] ein"
    said = await user.mean(reading, language="de")
    assert said.changes.keys() == {"light.flur", "light.lampa", "light.tai"}


async def test_a_question_is_answered_in_the_users_language(user):
    said = await user.mean("check state=on: Brennt [target die Küchenlampe]?", language="de")
    assert "Küchenlampe" in said.reply
    assert "aus" in said.reply


async def test_a_delay_is_kept(user):
    said = await user.mean("turn_on: [target Küchenlampe] [time in 5 Minuten] an", language="de")
    assert said.changes == {}
    assert "5 Minuten" in said.reply


async def test_the_parser_lets_a_question_or_a_no_move_nothing(user):
    for language, sentences in {
        "de": "Ist die {} an?|Mach die {} nicht an",
        "fr": "Est-ce que le {} est allumé ?|N'allume pas le {}",
        "es": "¿Está encendido el {}?|No enciendas el {}",
        "it": "La {} è accesa?|Non accendere la {}",
        "nl": "Staat de {} aan?|Doe de {} niet aan",
    }.items():
        lamp = LAMP[language]
        texts = [text.format(lamp) for text in sentences.split("|")]
        await user.replies_to(texts, call("turn_on", lamp), language=language)


@model_only
async def test_the_time_of_day_is_no_length_of_time(user):
    for language, text in {
        "de": "Küchenlampe um 19 Uhr an",
        "fr": "Allume le lustre à 19 heures",
        "es": "Enciende el flexo a las 19 horas",
        "it": "Accendi la piantana alle 19",
        "nl": "Doe de leeslamp om 19 uur aan",
    }.items():
        await user.replies_to([text], call("turn_on", LAMP[language]), language=language)


async def test_an_alarm_is_set_by_the_languages_own_clock(user, model):
    for language, text, time in (
        ("de", "Stell den Wecker [time für morgen früh auf halb sieben]", "6:30"),
        ("fr", "Mets un réveil [time demain matin pour 7 heures]", "7 h"),
        ("es", "Despiértame [time mañana a las siete menos cuarto de la mañana]", "6:45"),
        ("it", "Svegliami [time domattina alle sei e un quarto]", "6:15"),
        ("nl", "Zet de wekker [time morgenochtend op 8 uur]", "8:00"),
    ):
        user.start_over()
        said = await user.mean(f"alarm_set: {text}", language=language, room="kitchen")
        assert time in said.reply, text
    assert not model.requests


async def test_a_request_may_be_worded_as_a_question(user):
    for language, text in {
        "de": "Kannst du die Küchenlampe anmachen?",
        "fr": "Tu peux allumer le lustre ?",
        "es": "¿Puedes encender el flexo?",
        "it": "Puoi accendere la piantana?",
        "nl": "Wil je de leeslamp aandoen?",
    }.items():
        assert await user.changes_of([text], language=language) == {text: {"light.kuche": "on"}}


async def test_an_article_and_the_word_for_percent_are_no_numbers(user):
    for language, exact, vague in (
        ("de", "auf [value achtzig Prozent]", "ein bisschen dunkler"),
        ("fr", "à [value quatre-vingts pour cent]", "un peu moins fort"),
        ("es", "al [value ochenta por ciento]", "un poco menos"),
        ("it", "all'[value ottanta per cento]", "un po' meno"),
        ("nl", "op [value tachtig procent]", "een beetje zachter"),
    ):
        user.start_over({"light.kuche": "on"})
        said = await user.mean(f"set: [target {LAMP[language]}] {exact}", language=language)
        assert said.changes == {"light.kuche": 204}, exact
        said = await user.mean(f"decrease: [target {LAMP[language]}] {vague}", language=language)
        assert 100 < said.changes["light.kuche"] < 204, vague


@model_only
async def test_an_opening_waits_for_a_yes_in_the_users_language(user):
    for language, text, verb, yes, no in (
        ("de", "Sperr die Haustür auf", "aufschließen", "ja bitte", "nein, lieber nicht"),
        ("fr", "Déverrouille la porte", "déverrouiller", "oui, bien sûr", "non merci"),
        ("es", "Abre la puerta", "desbloquear", "sí, claro", "mejor no"),
        ("it", "Apri il portone", "sbloccare", "sì, va bene", "no, aspetta"),
        ("nl", "Doe de voordeur open", "ontgrendelen", "ja graag", "nee, laat maar"),
    ):
        for answers, changes in (([yes], {"lock.haustur": "unlocked"}), ([no, yes], {})):
            user.start_over()
            asked = await user.say(text, call("unlock", DOOR[language]), language=language)
            assert (asked.changes, asked.is_question) == ({}, True), text
            assert verb in asked.reply
            said = [await user.say(answer, language=language) for answer in answers]
            assert [turn.changes for turn in said] == [*[{}] * (len(said) - 1), changes], answers


async def test_a_gate_without_a_lock_is_unlocked_by_opening_it(user):
    asked = await user.mean("unlock: Lass ihn durchs [target Hoftor]", language="de")
    assert (asked.reply, asked.changes) == ("Soll ich Hoftor öffnen?", {})


async def test_a_question_that_the_model_takes_for_a_command_moves_nothing(user):
    reading, called = (
        "check state=on: Läuft [target der Ventilator]?",
        call("turn_on", "Ventilator"),
    )
    assert not (await user.mean(reading, called, language="de", confidence=0.4)).changes


async def test_a_pronoun_stands_for_what_was_asked_about(user):
    guess = "turn_on: Vielleicht [target den Ventilator]"
    assert (await user.mean(guess, call("chat"), language="de", confidence=0.4)).is_question
    said = await user.mean("turn_on: Dann mach ihn an", language="de")
    assert said.changes == {"switch.ventilator": "on"}


async def test_what_is_started_for_a_while_ends(hass, user):
    for language, length, seconds in (
        ("de", "für 10 Minuten", 600),
        ("de", "eine Viertelstunde", 900),
        ("fr", "pendant une demi-heure", 1800),
        ("es", "un cuarto de hora", 900),
        ("it", "per mezz'ora", 1800),
        ("nl", "anderhalf uur", 5400),
    ):
        user.start_over()
        await user.mean(f"turn_on: [target {HOSE[language]}] [length {length}]", language=language)
        said = await user.say("ok", language=language)
        assert said.changes == {"valve.sprenger": "open"}, length
        await wait(hass, seconds - 60)
        assert hass.states.get("valve.sprenger").state == "open", length
        await wait(hass, seconds + 60)
        assert hass.states.get("valve.sprenger").state == "closed", length


async def test_each_item_is_added_and_then_one_more(user):
    said = await user.say("Setz Brot, Milch und Eier auf die Einkaufsliste", language="de")
    assert said.changes == {"todo.einkauf": "3"}
    said = await user.mean("also: und [text Senf]", language="de")
    assert said.changes == {"todo.einkauf": "4"}


async def test_minutes_are_added_to_the_timer_and_not_to_a_list(hass, user):
    options = {"language": "de", "room": "kitchen"}
    await user.say("Stell einen Timer für 10 Minuten", **options)
    said = await user.mean("timer_extend: tu noch [length zwei Minuten] dazu", **options)
    manager = hass.data[TIMER_DATA]
    (timer,) = manager.timers.values()
    seconds = timer.seconds_left
    manager.cancel_timer(timer.id)
    assert (said.changes, seconds > 660) == ({}, True), said.reply


async def test_only_talk_is_left_to_the_model_and_in_the_users_language(user, model):
    said = await user.mean("outside: Ruf Oma an", "Ich habe sie angerufen.", language="de")
    assert "angerufen" not in said.streamed
    assert (await user.mean("chat: Wie geht's?", "Gut.", language="de")).reply == "Gut."
    assert "Deutsch" in model.requests[0]["messages"][0]["content"]


@model_only
async def test_a_language_without_a_file_asks_before_it_opens(user):
    asked = await user.say("Lås Haustür op", call("unlock", "Haustür"), language="da")
    assert (asked.changes, asked.is_question) == ({}, True)
    assert "Haustür" in asked.reply
    assert (await user.say("ja", language="da")).changes == {"lock.haustur": "unlocked"}


def test_no_example_opens_anything():
    prefix = build_prefixes("", "", Toolbox(), load_language("en"), has_home=True)[CALLS]
    calls = [call for message in prefix.messages for call in message.get("tool_calls", ())]
    verbs = {call["function"]["name"] for call in calls}
    assert "turn_on" in verbs
    assert not verbs & {"open", "unlock"}


def test_every_language_of_home_assistant_loads():
    for code in [*get_languages(), "tlh"]:
        assert load_language(code).errors["no_intent"], code


@model_only
async def test_without_a_file_what_the_sentence_does_not_bear_out_moves_nothing(user):
    for text, called in (
        ("fortæl en vittighed", call("turn_on", "Deckenlicht")),
        ("fortæl en vittighed", call("turn_on", "all lights")),
        ("tænd flexo om 10 min", call("turn_on", "flexo")),
    ):
        await user.replies_to([text], called, language="da")
    said = await user.say("her er mørkt", call("turn_on", "lys"), language="da", room="kitchen")
    assert said.changes == {"light.kuche": "on"}


async def test_a_borrowed_yes_is_not_taken_for_a_no(user):
    for language, no, yes in (("tr", "hayır", "evet"), ("fi", "ei", "kyllä"), ("ru", "нет", "да")):
        for answer, changes in ((no, {}), (yes, {"lock.haustur": "unlocked"})):
            user.start_over()
            await user.mean("unlock: zork [target Haustür]", language=language)
            assert (await user.say(answer, language=language)).changes == changes, answer


@model_only
async def test_a_confirmation_that_home_assistant_lacks_is_not_said_in_english(user):
    said = await user.say("Arranca el Cortacésped", call("turn_on", "Cortacésped"), language="es")
    assert said.changes == {"lawn_mower.cesped": "mowing"}
    assert "Cortacésped" in said.reply and not re.search("Turned|Start", said.reply)


async def test_all_lamps_are_all_lights_where_the_language_has_it_so(entity_registry, user):
    entity_registry.async_update_entity("light.flur", name="Staande lamp")
    said = await user.mean("turn_on kind=light: [target alle lampen] aan", language="nl")
    assert said.changes.keys() >= {"light.kuche", "light.flur"}


async def test_a_yes_may_repeat_the_verb_of_an_opening(user):
    for language, yes in (
        ("de", "Ja, mach sie auf"),
        ("fr", "Oui, ouvre-la"),
        ("es", "Sí, ábrela"),
    ):
        user.start_over()
        await user.mean(f"unlock: zork [target {DOOR[language]}]", language=language)
        assert (await user.say(yes, language=language)).changes == {"lock.haustur": "unlocked"}
