"""Other languages than English."""

import re
import unicodedata
from pathlib import Path

import pytest
from home_assistant_intents import get_languages
from homeassistant.components.intent.const import TIMER_DATA

from custom_components.openvino_assist.agent import language as languages
from custom_components.openvino_assist.agent.language import load_language
from custom_components.openvino_assist.agent.propose.model.prompt import build_prefix
from custom_components.openvino_assist.agent.tools import Toolbox

from .conftest import model_only, wait
from .scripted import call

DIMS = {"supported_color_modes": ["rgb"], "brightness": 255, "rgb_color": [255, 255, 255]}
MOWS = {"supported_features": 7}
SHIPPED = sorted({path.stem for path in Path(languages.__file__).parent.glob("??.yaml")} - {"en"})
# The tables whose keys are a language's own affair.
OWN_KEYS = re.compile(r"implied|numbers|fractions|kinds\..+|skills\.time\.clocks")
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


async def test_the_right_call_passes_whatever_the_endings_and_compounds(user):
    for language, text, reply, changes in (
        ("de", "Mach das Flurlicht an", call("turn_on", "Deckenlicht"), {"light.flur": "on"}),
        ("de", "Licht in der Küche an", call("turn_on", "Küchenlampe"), {"light.kuche": "on"}),
        ("de", "Schließ die Haustür auf", call("unlock", "Haustür"), {"lock.haustur": "unlocked"}),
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
        ("pt", "Liga a luz no Flur", call("turn_on", "Deckenlicht"), {"light.flur": "on"}),
        ("zh-CN", "打开台灯", call("turn_on", "台灯"), {"light.tai": "on"}),
    ):
        user.start_over()
        assert (await user.say(text, reply, language=language)).changes == changes, text


async def test_values_and_pronouns_follow_the_conversation(user):
    async def changes(text, reply):
        return (await user.say(text, reply, language="de", room="kitchen")).changes

    assert await changes("Hier ist es dunkel", call("turn_on", "lights")) == {"light.kuche": "on"}
    assert await changes("Küchenlampe auf 20", call("set", "Küchenlampe", 2)) == {"light.kuche": 51}
    red = await changes("Küchenlampe auf rot", call("set", "Küchenlampe", "rot"))
    assert red == {"light.kuche": (255, 0, 0)}
    assert await changes("Mach sie aus", call("turn_off", "sie")) == {"light.kuche": "off"}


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


@pytest.mark.parametrize("exception", ["außer der", "bis auf die"])
async def test_an_exception_is_not_taken_for_the_target(user, exception):
    text = f"Schalte alle Lichter {exception} Küchenlampe ein"
    said = await user.say(text, call("turn_on", "alle Lichter"), language="de")
    assert said.changes.keys() == {"light.flur", "light.lampa", "light.tai"}


async def test_a_false_confirmation_is_withheld(user):
    said = await user.say("Mach es gemütlich", "Licht eingeschaltet.", language="de")
    assert "eingeschaltet" not in said.streamed


async def test_a_question_is_answered_in_the_users_language(user):
    said = await user.say("Brennt die Küchenlampe?", call("check", "Küchenlampe"), language="de")
    assert "Küchenlampe" in said.reply
    assert "aus" in said.reply


async def test_a_delay_is_kept(user):
    said = await user.say(
        "Küchenlampe in 5 Minuten an", call("turn_on", "Küchenlampe"), language="de"
    )
    assert said.changes == {}
    assert "5 Minuten" in said.reply


@model_only
async def test_a_question_a_time_a_story_or_a_no_moves_nothing(user):
    for language, sentences in {
        "de": "Ist die {} an|Mach die {} nicht an|Ich hab die {} angemacht|{} an, sobald es geht",
        "fr": "Le {} marche ?|N'allume plus le {}|J'ai allumé le {}|Allume le {} dès que je rentre",
        "es": "¿Funciona el {}?|No enciendas el {}|Ayer encendí el {}|Pon el {} cuando llegue",
        "it": "La {} funziona?|Non accendere la {}|Ho acceso la {}|Accendi la {} appena torno",
        "nl": "Staat de {} aan|Doe de {} niet aan|Ik heb de {} aangezet|{} aan zodra ik er ben",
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
        ("de", "Stell den Wecker für morgen früh auf halb sieben", "6:30"),
        ("fr", "Mets un réveil demain matin pour 7 heures", "7 h 00"),
        ("es", "Despiértame mañana a las siete menos cuarto de la mañana", "6:45"),
        ("it", "Svegliami domattina alle sei e un quarto", "6:15"),
        ("nl", "Zet de wekker morgenochtend op 8 uur", "8:00"),
    ):
        user.start_over()
        assert time in (await user.say(text, language=language, room="kitchen")).reply, text
    assert not model.requests


@model_only
async def test_a_request_may_be_worded_as_a_question(user):
    for language, text in {
        "de": "Machst du mal die Küchenlampe an?",
        "fr": "Tu peux allumer le lustre ?",
        "es": "¿Me enciendes el flexo?",
        "it": "Mi accendi la piantana?",
        "nl": "Wil je de leeslamp aandoen?",
    }.items():
        changes = await user.changes_of([text], call("turn_on", LAMP[language]), language=language)
        assert changes == {text: {"light.kuche": "on"}}


@model_only
async def test_an_article_and_the_word_for_percent_are_no_numbers(user):
    for language, exact, vague in (
        ("de", "Küchenlampe auf achtzig Prozent", "Küchenlampe ein bisschen dunkler"),
        ("fr", "Le lustre à quatre-vingts pour cent", "Baisse un peu le lustre"),
        ("es", "El flexo al ochenta por ciento", "Baja un poco el flexo"),
        ("it", "La piantana all'ottanta per cento", "Abbassa un po' la piantana"),
        ("nl", "Leeslamp op tachtig procent", "Leeslamp een beetje zachter"),
    ):
        user.start_over({"light.kuche": "on"})
        said = await user.say(exact, call("set", LAMP[language], 80), language=language)
        assert said.changes == {"light.kuche": 204}, exact
        said = await user.say(vague, call("decrease", LAMP[language]), language=language)
        assert said.changes == {"light.kuche": 140}, vague


@model_only
async def test_down_to_a_level_is_not_down_by_it(user):
    user.start_over({"light.kuche": "on"})
    for text, brightness in (("Baisse le lustre à 80 %", 204), ("Baisse-le de 20 %", 153)):
        said = await user.say(text, call("decrease", "lustre"), language="fr")
        assert said.changes == {"light.kuche": brightness}, text


@model_only
async def test_an_opening_waits_for_a_yes_in_the_users_language(user):
    for language, text, verb, yes, no in (
        ("de", "Sperr die Haustür auf", "aufschließen", "ja bitte", "nein, lieber nicht"),
        ("fr", "Déverrouille la porte", "déverrouiller", "oui, bien sûr", "non merci"),
        ("es", "Abre la puerta", "desbloquear", "sí, claro", "mejor no"),
        ("it", "Apri il portone", "sbloccare", "sì, va bene", "no, aspetta"),
        ("nl", "Doe de voordeur open", "van het slot", "ja graag", "nee, laat maar"),
    ):
        for answers, changes in (([yes], {"lock.haustur": "unlocked"}), ([no, yes], {})):
            user.start_over()
            asked = await user.say(text, call("unlock", DOOR[language]), language=language)
            assert (asked.changes, asked.is_question) == ({}, True), text
            assert verb in asked.reply
            said = [await user.say(answer, language=language) for answer in answers]
            assert [turn.changes for turn in said] == [*[{}] * (len(said) - 1), changes], answers


@model_only
async def test_a_gate_without_a_lock_is_unlocked_by_opening_it(user):
    asked = await user.say("Sperr das Hoftor auf", call("unlock", "Hoftor"), language="de")
    assert (asked.reply, asked.changes) == ("Soll ich Hoftor öffnen?", {})


@model_only
async def test_a_question_that_the_model_takes_for_a_command_is_answered(user):
    said = await user.say("Läuft der Ventilator?", call("start", "Ventilator"), language="de")
    assert (said.reply, said.changes) == ("Ventilator ist aus.", {})


@model_only
async def test_a_pronoun_stands_for_what_was_asked_about(user):
    turn_on = call("turn_on", "Ventilator")
    assert (await user.say("Vielleicht den Ventilator", turn_on, language="de")).is_question
    said = await user.say("Dann mach ihn an", language="de")
    assert said.changes == {"switch.ventilator": "on"}


@model_only
async def test_what_is_started_for_a_while_ends(hass, user):
    for language, text, seconds in (
        ("de", "Sprenger für 10 Minuten an", 600),
        ("de", "Lass den Sprenger eine Viertelstunde laufen", 900),
        ("fr", "Lance l'arrosage pendant une demi-heure", 1800),
        ("es", "Pon el riego un cuarto de hora", 900),
        ("it", "Accendi l'irrigatore per mezz'ora", 1800),
        ("nl", "Zet de sproeier anderhalf uur aan", 5400),
    ):
        user.start_over()
        await user.say(text, call("turn_on", HOSE[language]), language=language)
        assert (await user.say("ok", language=language)).changes == {"valve.sprenger": "open"}, text
        await wait(hass, seconds - 60)
        assert hass.states.get("valve.sprenger").state == "open", text
        await wait(hass, seconds + 60)
        assert hass.states.get("valve.sprenger").state == "closed", text


async def test_each_item_is_added_and_then_one_more(user):
    for language, text, items, more in (
        ("de", "Setz {}, {} und {} auf die Einkaufsliste", "Brot Milch Eier", "und Senf"),
        ("fr", "Ajoute {}, {} et {} aux courses", "pain lait sel", "et du miel"),
        ("es", "Añade {}, {} y {} a la compra", "pan leche huevos", "y miel"),
        ("it", "Aggiungi {}, {} e {} alla spesa", "pane latte uova", "e anche il miele"),
        ("nl", "Zet {}, {} en {} bij de boodschappen", "brood melk eieren", "en honing"),
    ):
        user.start_over()
        calls = [call("add", item, LIST[language]) for item in items.split()]
        said = await user.say(text.format(*items.split()), calls, language=language)
        assert said.changes == {"todo.einkauf": "3"}, text
        assert (await user.say(more, language=language)).changes == {"todo.einkauf": "4"}, more


async def test_minutes_are_added_to_the_timer_and_not_to_a_list(hass, user):
    manager = hass.data[TIMER_DATA]
    for language, text, more, length in (
        ("de", "Timer für 10 Minuten", "tu noch {} dazu", "zwei Minuten"),
        ("fr", "Minuteur de 10 minutes", "rajoute {}", "deux minutes"),
        ("es", "Temporizador de 10 minutos", "añade {}", "dos minutos"),
        ("it", "Timer di 10 minuti", "aggiungi {}", "due minuti"),
        ("nl", "Timer van 10 minuten", "doe er {} bij", "twee minuten"),
    ):
        user.start_over()
        options = {"language": language, "room": "kitchen"}
        await user.say(text, call("timer", "10"), **options)
        said = await user.say(more.format(length), call("add", length), **options)
        (timer,) = manager.timers.values()
        seconds = timer.seconds_left
        manager.cancel_timer(timer.id)
        assert (said.changes, seconds > 660) == ({}, True), said.reply


async def test_a_claim_is_withheld_and_small_talk_is_not(user):
    for language, claim, talk in (
        ("de", "Ich habe das für dich eingestellt.", "Mir geht es gut."),
        ("fr", "J'ai tout éteint.", "Je vais bien, merci."),
        ("es", "Ya lo he apagado.", "Estoy muy bien."),
        ("it", "Ho spento tutto.", "Sto bene, grazie."),
        ("nl", "Ik heb alles uitgezet.", "Het gaat prima."),
    ):
        assert claim not in (await user.say("Hm", claim, language=language)).streamed
        assert (await user.say("Hm", talk, language=language)).reply == talk


@model_only
async def test_a_language_without_a_file_asks_before_it_opens(user):
    asked = await user.say("Lås upp Haustür", call("unlock", "Haustür"), language="sv")
    assert (asked.changes, asked.is_question) == ({}, True)
    assert "Haustür" in asked.reply
    assert (await user.say("ja", language="sv")).changes == {"lock.haustur": "unlocked"}
    await user.replies_to(["Lyser Küchenlampe?"], call("turn_on", "Küchenlampe"), language="sv")


def shape(data, path=()):
    """Return each key of some tables, with the placeholders of what is said."""
    if isinstance(data, dict) and not OWN_KEYS.fullmatch(".".join(path)):
        return {key: it for name in data for key, it in shape(data[name], (*path, name)).items()}
    is_said = ("phrases" in path or "actions" in path) and path[-1] != "clock"
    return {path: set(re.findall(r"\{(\w+)", data)) if is_said else None}


@pytest.mark.parametrize("code", SHIPPED)
def test_a_file_has_all_that_the_english_one_has(code):
    wanted, found = shape(load_language("en").data), shape(load_language(code).data)
    assert {key: found.get(key, "absent") for key in wanted} == wanted


@pytest.mark.parametrize("code", SHIPPED)
def test_no_example_opens_anything(code):
    prefix = build_prefix("", "", Toolbox(), load_language(code), has_home=True)
    calls = [call for message in prefix.messages for call in message.get("tool_calls", ())]
    verbs = {call["function"]["name"] for call in calls}
    assert "turn_on" in verbs
    assert not verbs & {"open", "unlock"}


def test_every_language_of_home_assistant_loads():
    for code in [*get_languages(), "tlh"]:
        assert load_language(code).errors["no_intent"], code


async def test_without_a_file_what_the_sentence_does_not_bear_out_is_asked_about(user):
    for text, called in (
        ("opowiedz dowcip", call("turn_on", "Deckenlicht")),
        ("opowiedz dowcip", call("turn_on", "all lights")),
        ("odpal flexo za 10 min", call("turn_on", "flexo")),
    ):
        user.start_over()
        asked = await user.say(text, called, language="pl")
        assert (asked.is_question, asked.changes) == (True, {})
    user.start_over()
    said = await user.say("ciemno tu", call("turn_on", "lights"), language="pl", room="kitchen")
    assert said.changes == {"light.kuche": "on"}


async def test_a_word_that_only_stands_beside_timer_makes_no_timer_of_a_call(user):
    said = await user.say("aciona o flexo pra ele", call("turn_on", "flexo"), language="pt-BR")
    assert said.changes == {"light.kuche": "on"}


async def test_a_borrowed_yes_is_not_taken_for_a_no(user):
    for answer, changes in (("нет", {}), ("да", {"lock.haustur": "unlocked"})):
        await user.say("впусти его в Haustür", call("unlock", "Haustür"), language="ru")
        assert (await user.say(answer, language="ru")).changes == changes


@model_only
async def test_a_confirmation_that_home_assistant_lacks_is_not_said_in_english(user):
    said = await user.say("Arranca el Cortacésped", call("start", "Cortacésped"), language="es")
    assert (said.reply, said.changes) == ("Hecho.", {"lawn_mower.cesped": "mowing"})
