"""Where the newest Home Assistant leaves the end of an utterance to us."""

from devkit.instance.assistant import add_assistant
from devkit.instance.voice import play, recording, silence

RATE = 16000


async def say(client, *parts):
    """Play words, and seconds of silence between them."""
    sounds = (recording(p)[1] if isinstance(p, str) else silence(RATE, p) for p in parts)
    return await play(client, RATE, b"".join(sounds), "Kitchen Satellite")


async def test_a_command_is_heard_across_its_pause_and_a_short_word_ends(client, sidecar):
    await add_assistant(client, sidecar)
    lights = ["light.kitchen_light", "light.office_light"]
    await client.rest("/api/services/light/turn_on", {"entity_id": lights})

    turn = await say(client, 0.3, "turn off the lights", 0.6, "in the office")
    states = await client.states()
    assert [states[light]["state"] for light in lights] == ["on", "off"], turn.transcript

    turn = await say(client, 0.3, "turn on the", 1.2, "desk lamp")
    assert (await client.states())["light.desk_lamp"]["state"] == "on", turn.transcript

    turn = await say(client, 0.1, "stop")
    assert "stop" in turn.transcript.lower()
    assert turn.listened < 14
