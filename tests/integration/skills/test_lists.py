"""Lists and calendars."""

import pytest

GROCERIES = [{"summary": "Milk", "status": "completed"}, "Milk", "Eggs", "Red wine", "White wine"]


@pytest.fixture
def extra_entities():
    return [
        {"id": "todo.groceries", "name": "Groceries", "attributes": {"todo_items": GROCERIES}},
        {"id": "todo.chores", "name": "Chores", "attributes": {"todo_items": ["Call Liza"]}},
        {"id": "todo.jobs", "name": "Garden Jobs"},
    ]


def items(home):
    return [(i.uid, i.summary, i.status) for i in home.entities["todo.groceries"].todo_items]


@pytest.mark.parametrize("intent", ["complete", "remove"])
async def test_the_open_one_of_two_alike_is_meant(home, user, intent):
    before = items(home)
    await user.mean(f"{intent}: we are done with the [text milk]")
    assert [item for item in before if item not in items(home)] == [before[1]]
    assert (await user.mean("undo: undo that")).reply == "Put Milk back on Groceries."
    assert sorted(item[1:] for item in items(home)) == sorted(item[1:] for item in before)


async def test_undoing_removes_only_what_was_added(home, user):
    before = items(home)
    said = await user.mean("add: we need [text Eggs], [text milk] and [text jam]")
    assert said.reply == "Added Eggs, milk and jam to Groceries."
    await user.mean("undo: undo that")
    assert items(home) == before


async def test_a_further_item_goes_on_the_same_list(user):
    await user.mean("add: put [text weeding] on [target the garden jobs]")
    assert (await user.mean("also: and [text mowing]")).changes == {"todo.jobs": "2"}
    said = await user.mean("read_list: what's on [target the list] now")
    assert said.reply == "Garden Jobs has 2 items: weeding and mowing."


async def test_it_asks_between_lists_and_between_items(user):
    said = await user.mean("add form=tasks: I have to [text sweep]")
    assert (said.reply, said.changes) == ("Which one: Chores or Garden Jobs?", {})
    assert (await user.mean("also: [target chores]")).changes == {"todo.chores": "2"}
    said = await user.mean("remove: we don't need [text wine]")
    assert said.reply == "Which one: Red wine or White wine?"
    assert (await user.mean("also: [text the white]")).reply == "Took White wine off Groceries."


@pytest.mark.parametrize(
    "agent_options", [{"llm_hass_api": ["assist"], "default_list": "todo.jobs"}]
)
async def test_the_default_list_is_taken_unless_the_wording_tells_another(user):
    assert (await user.mean("add: note [text string] down")).changes == {"todo.jobs": "1"}
    said = await user.mean("add form=shopping: we're out of [text tea]")
    assert said.changes == {"todo.groceries": "5"}


async def test_lists_and_calendars_are_read(user):
    wanted = {
        "read_list: are [text eggs] on [target the list]": "Yes, Eggs is on Groceries.",
        "read_list form=shopping: do we need [text jam]": "No, Groceries doesn't have jam.",
        "check: look at [target the garden jobs]": "Garden Jobs is empty.",
        "remove: we don't need [text jam]": "Sorry, I can't find jam on the list.",
        "agenda: what have we got [time tomorrow]": (
            "There is 1 event tomorrow: Swimming lesson at 4:30 PM."
        ),
        "agenda: am I free [time on Friday]": "There is nothing in the calendar on Friday.",
        "agenda form=next: what's next": "Swimming lesson is tomorrow at 4:30 PM.",
        "agenda: when is [text the wedding]": "Wedding in Leeds is on June 20.",
        "agenda: when is [text the dentist]": "I can't find the dentist in the calendar.",
        "agenda: who do I [text call]": "Call Liza is on Chores.",
        "read_list: when do I [text swim]": "Swimming lesson is tomorrow at 4:30 PM.",
    }
    assert await user.replies_to_readings(wanted) == wanted


@pytest.mark.parametrize(
    ("when", "start", "end"),
    [
        ("[time on June 3 at 6]", "2026-06-03 18:00", "2026-06-03 19:00"),
        ("[time tomorrow at 9] [length for 2 hours]", "2026-05-12 09:00", "2026-05-12 11:00"),
        ("[time on Saturday]", "2026-05-16", "2026-05-17"),
    ],
)
async def test_an_event_is_added(home, user, when, start, end):
    said = await user.mean(f"event_add: put [text yoga] in [target the calendar] {when}")
    (event,) = home.entities["calendar.family"].created
    assert (event.summary, str(event.start)[:16], str(event.end)[:16]) == ("yoga", start, end)
    assert said.reply.startswith("Added yoga to Family Calendar")


async def test_an_event_needs_one_time(home, user):
    assert (await user.mean("event_add: book [text yoga] [time every Monday at 6]")).is_question
    assert not home.entities["calendar.family"].created
    await user.mean("also: [time on Friday at 6]")
    assert len(home.entities["calendar.family"].created) == 1


async def test_a_correction_adds_no_second_event(home, user):
    await user.mean("event_add: book [text yoga] [time on Friday at 6]")
    assert (await user.mean("instead: no, [time at 7]")).reply.startswith("Sorry")
    assert len(home.entities["calendar.family"].created) == 1


async def test_an_item_that_only_begins_alike_gets_no_yes(user):
    await user.mean("add form=shopping: we need a [text toothbrush]")
    said = await user.mean("read_list form=shopping: is [text toothpaste] on the list")
    assert said.reply.startswith("Toothbrush is on")


async def test_what_was_just_added_is_taken_off_without_its_name(user):
    await user.mean("add form=shopping: we need [text sweets]")
    assert (await user.mean("remove: take them off again")).reply.startswith("Took sweets off")


async def test_an_item_is_checked_off_though_it_is_tagged_as_a_list(user):
    said = await user.mean("complete: cross [target the eggs] off")
    assert said.changes == {"todo.groceries": "3"}


@pytest.mark.parametrize(
    ("reading", "added"),
    [
        ("add [text Dr]. [text Pepper]", ["Dr. Pepper"]),
        ("oh, we need [text sour] [text cream]", ["sour cream"]),
        ("add [text rice] [text jam]", ["rice", "jam"]),
        ("oh, we need [text rice] [text jam] and [text tea]", ["rice", "jam", "tea"]),
    ],
)
async def test_an_item_that_is_tagged_in_two_parts_is_one(home, user, reading, added):
    await user.mean(f"add: {reading}")
    assert [summary for _, summary, _ in items(home)[len(GROCERIES) :]] == added
