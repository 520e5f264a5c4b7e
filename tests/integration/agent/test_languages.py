"""Other languages than English."""

import unicodedata

import pytest
from home_assistant_intents import get_languages

from custom_components.openvino_assist.agent.language import load_language

from .scripted import call

DIMS = {"supported_color_modes": ["rgb"], "brightness": 255, "rgb_color": [255, 255, 255]}


@pytest.fixture
def inventory():
    return {
        "floors": [],
        "areas": [{"id": "kitchen", "name": "Küche"}, {"id": "hall", "name": "Flur"}],
        "devices": [{"id": "kitchen_satellite", "name": "Satellit", "area": "kitchen"}],
        "entities": [
            {"id": "light.kuche", "name": "Küchenlampe", "area": "kitchen", "attributes": DIMS},
            {"id": "light.flur", "name": "Deckenlicht", "area": "hall"},
            {"id": "lock.haustur", "name": "Haustür", "area": "hall"},
            {"id": "switch.chajnik", "name": "Чайник"},
            {"id": "light.lampa", "name": "Настольная лампа"},
            {"id": "light.tai", "name": "台灯"},
            {"id": "switch.cafe", "name": "Cafetière"},
            {"id": "todo.einkauf", "name": "Einkaufsliste"},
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


def test_every_language_of_home_assistant_loads():
    for code in [*get_languages(), "tlh"]:
        assert load_language(code).errors["no_intent"], code
