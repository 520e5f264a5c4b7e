"""What the English reader makes of a sentence, in a home of overlapping names."""

from pathlib import Path

import pytest

from custom_components.openvino_assist.agent.home import HomeWatcher
from custom_components.openvino_assist.agent.language import load_language
from custom_components.openvino_assist.agent.proposal import Proposal, Query, Source
from custom_components.openvino_assist.agent.propose import reader
from custom_components.openvino_assist.agent.resolve import resolve
from custom_components.openvino_assist.agent.situation import Memory, Situation
from custom_components.openvino_assist.agent.tools import Toolbox
from devkit.home import load_inventory


class Listener:
    """Reads sentences and plans their steps, without taking any."""

    def __init__(self, home):
        self.home = home

    def situation(self, room=None, recent=()):
        area = next((area for area in self.home.areas if area.id == room), None)
        return Situation(self.home, area, Memory(recent=frozenset(recent)))

    def wishes(self, sentence, **context):
        return reader.read(sentence, self.situation(**context))

    def plan(self, sentence, **context):
        """Return the steps and the problems in a few words, or None."""
        if (wishes := self.wishes(sentence, **context)) is None:
            return None
        proposal = Proposal(Source.READER, sentence, wishes)
        plan = resolve(proposal, self.situation(**context), Toolbox())
        return "; ".join([*map(summary, plan.steps), *(p.reason for p in plan.problems)])

    def expect(self, plans, **context):
        assert {sentence: self.plan(sentence, **context) for sentence in plans} == plans

    def passes_over(self, *sentences, **context):
        self.expect(dict.fromkeys(sentences), **context)


def summary(step):
    action, wish = step.action, step.wish
    name = action.name if action.kind == "intent" else step.effect
    words = [name, *(entity.entity_id for entity in step.entities), *action.data.values()]
    words += [f"in {wish.delay}"] * bool(wish.delay)
    words += [f"for {wish.duration}"] * bool(step.closing)
    return " ".join(map(str, words))


@pytest.fixture
def inventory():
    return load_inventory(Path(__file__).with_name("wording") / "_fixtures.yaml")


@pytest.fixture
async def listener(hass, home):
    await hass.async_add_executor_job(reader.load)
    language = await hass.async_add_executor_job(load_language, "en-GB")
    return Listener(await HomeWatcher(hass).get(language))


async def test_a_command_is_read_through_its_courtesies(listener):
    sentences = (
        "porch light on",
        "Um, switch the porch light back on, please.",
        "Hey Jarvis, could you just flick on the porch light for me?",
        "would you mind turning the porch light on?",
        "I'm home, so put the porch light on, thanks a lot",
        "the porch light is off, can you turn it on?",
        "make sure that the porch light is on",
    )
    listener.expect(dict.fromkeys(sentences, "turn_on light.porch"))


async def test_one_verb_suits_itself_to_its_target(listener):
    listener.expect(
        {
            "shut the garage": "close cover.garage",
            "shut the porch light": "turn_off light.porch",
            "lower the shades": "close cover.shades",
            "lower the volume": "set media_player.speaker 0.4",
            "stop the vacuum": "dock vacuum.deebot",
            "stop the music": "pause media_player.speaker",
            "stop watering": "close valve.sprinkler",
            "make me a coffee": "turn_on switch.espresso",
            "good night": "turn_on scene.good_night",
        }
    )


async def test_levels_colours_and_changes_are_read(home, listener):
    home.reset({"light.game": {"state": "on"}})
    listener.expect(
        {
            "game room light 75": "set light.game 75",
            "dim the game room light by ten percent": "set light.game 40",
            "turn the game room light all the way up": "set light.game 100",
            "make the family room light light blue": "set light.family lightblue",
            "set the family room light to red at 40%": "set light.family red 40",
            "set the family room light to 2,700 kelvin": "set light.family 2700",
            "make it 2 degrees colder": "set climate.ecobee 18.0",
            "close the shades a bit": "set cover.shades 75",
            "the music is too loud": "set media_player.speaker 0.4",
        }
    )


async def test_a_number_that_may_be_something_else_is_no_level(listener):
    listener.passes_over(
        "turn on the porch light at 7",
        "game room light at 10",
        "set the family room to 22",
        "set the game room light to 20% and 30%",
    )


async def test_clauses_and_exceptions_are_each_read(listener):
    listener.expect(
        {
            "open the garage and lock front door": "open cover.garage; lock lock.entry",
            "porch light off, chandelier on": "turn_off light.porch; turn_on light.dining",
            "turn on the TV and mute it": "turn_on media_player.tv; mute media_player.tv True",
            "in the bathroom, turn on the fan": "turn_on fan.exhaust",
            "turn the lights on outside except the deck": "turn_on light.porch",
            "turn off the bathroom light and fan": "turn_off light.vanity; turn_off fan.exhaust",
        }
    )


async def test_delays_lengths_and_conditions_are_read(listener):
    listener.expect(
        {
            "in half an hour turn off the TV": "turn_off media_player.tv in 1800",
            "water the lawn for ten minutes": "open valve.sprinkler for 600",
            "turn on the pump and turn it off in an hour": (
                "turn_on switch.pump; turn_off switch.pump in 3600"
            ),
            "if the pump is off, turn it on": "turn_on switch.pump",
            "turn off the pump if it's on": "declined",
            "turn on the pump unless Sam is home or the patio door is open": "declined",
            "turn on the pump if Sam isn't home": "turn_on switch.pump",
            "if the office temperature is above 21 start the purifier": "turn_on fan.purifier",
        }
    )


async def test_a_time_or_a_negation_of_unclear_reach_is_passed_over(listener):
    listener.passes_over(
        "turn off the pump and lock the side door in ten minutes",
        "turn on the pump for ten minutes and then turn it off",
        "don't turn on the pump and open the garage",
        "turn on the pump in a minute in an hour",
        "turn on the pump if the kettle is on",
        "set a timer for five minutes in an hour",
        "run the sprinkler for a few minutes",
    )


async def test_it_means_what_was_last_spoken_of(listener):
    listener.expect({"dim it to 20": "set light.hue 20"}, room="kitchen", recent=["light.hue"])
    listener.passes_over("turn it on", "close it", "set it to 50", room="family_room")


async def test_the_room_is_preferred_to_a_better_word_elsewhere(listener):
    listener.expect({"close the curtains": "close cover.shades"}, room="family_room")
    listener.expect({"close the curtains": "close cover.curtain"}, room="kitchen")
    listener.expect({"what's the temperature": "check climate.ecobee"}, room="family_room")


async def test_items_titles_and_messages_stay_text(listener):
    listener.expect(
        {
            "add No. 2 pencils to my groceries": "add todo.shopping No. 2 pencils",
            "add iPhone 15 Plus case to my groceries": "add todo.shopping iPhone 15 Plus case",
            "put some tea and mac and cheese on the shopping list": (
                "add todo.shopping tea; add todo.shopping mac and cheese"
            ),
            "add unlock the side door to my to-do list": "add todo.todo unlock the side door",
            "mark the apples as bought": "complete todo.shopping Apples completed",
            "play Lights Go Down in the kitchen": "play media_player.hub Lights Go Down",
            "tell everyone that dinner is ready": "HassBroadcast dinner is ready",
        }
    )


async def test_free_text_hides_no_time_negation_or_command(listener):
    listener.passes_over(
        "add milk but not eggs to the shopping list",
        "add milk, no, eggs to the shopping list",
        "add it to the shopping list",
        "remind me to call mom at five",
        "remind me to call mom on Friday",
        "play jazz in the attic",
        "play jazz and open the garage",
        "tell everyone to come home and unlock the side door",
        "announce dinner in five minutes",
        "let's play chess",
    )


async def test_timers_are_read(listener):
    listener.expect(
        {
            "set a pasta timer for an hour and a quarter": "HassStartTimer 1 15 pasta",
            "ten-minute timer": "HassStartTimer 10",
            "set a timer": "no_duration",
            "add two minutes to the pasta timer": "HassIncreaseTimer 2 pasta",
            "cancel all my timers": "HassCancelAllTimers",
            "how long is left on the timer?": "HassTimerStatus",
        }
    )


async def test_a_question_only_reads(listener):
    queries = {
        "is the side door locked?": Query("locked"),
        "are all the lights off": Query("off", "each"),
        "are there any doors open": Query("open", "some"),
        "which lights did I leave on": Query("on", "which"),
        "how many fans are on upstairs?": Query("on", "count"),
        "what's the weather like tomorrow?": Query(day="1"),
    }
    for sentence, query in queries.items():
        assert [(w.verb, w.query) for w in listener.wishes(sentence)] == [("check", query)]
    listener.passes_over("what is a thermostat", "what's the weather in Paris", "porch light off?")


async def test_only_a_plain_order_opens(listener):
    listener.expect(
        {
            "could you open the garage for me?": "open cover.garage",
            "unlock both locks": "unlock lock.entry; unlock lock.side",
            "unlock the door": "ambiguous",
            "open the door": "ambiguous",
            "please don't ever unlock the side door": "declined",
        }
    )
    listener.passes_over(
        "garage door open",
        "garage door 50%",
        "the garage door is open",
        "you can open the garage",
        "I need to unlock the side door",
        "can I unlock the side door",
        "can you unlock doors",
        "how do I unlock the side door",
        "Sam said unlock the side door",
        "unlock any door",
        "unlock the side door at one",
        "unlock the side door for Friday",
        "unlock the side door for the night",
        "unlock the side door as Sam arrives",
        "unlock the side door, not that",
        "unlock the side door or the front door",
    )


async def test_a_thing_that_the_home_lacks_is_named_and_none_stands_in(listener):
    lacking = ("unlock the shed", "turn on the aquarium pump", "turn off the lights in the attic")
    listener.expect(dict.fromkeys(lacking, "missing"), room="kitchen")
    listener.expect(
        {
            "turn on the kitchen ceiling light": "turn_on light.kitchen",
            "turn on the office ceiling light": "missing",
        }
    )


async def test_what_may_be_misheard_or_no_device_is_left_to_others(listener):
    listener.passes_over(
        "turn on the dinning room light", "turn off the alarm", "open my mail", "", "?", "please"
    )


async def test_a_sentence_of_many_readings_or_many_words_is_given_up(listener):
    listener.passes_over("dim lights, " * 24 + "oops", "porch light on" + " please" * 50)


@pytest.mark.parametrize("code", ["de", "tlh"])
async def test_no_other_language_is_read(hass, home, code):
    language = await hass.async_add_executor_job(load_language, code)
    Listener(await HomeWatcher(hass).get(language)).passes_over("turn on the porch light")
