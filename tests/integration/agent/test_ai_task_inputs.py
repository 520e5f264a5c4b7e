"""The AI task entity's pictures and evaluations."""

import base64
import io
import math
from types import SimpleNamespace

import pytest
from aiohttp import web
from homeassistant.components import ai_task
from homeassistant.const import Platform
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from PIL import Image

ENTITY = "ai_task.openvino_ai_task"
PATH = "/v1/chat/completions"


@pytest.fixture
def platforms():
    return [Platform.AI_TASK]


@pytest.fixture
async def media(hass, tmp_path):
    hass.config.media_dirs = {"local": str(tmp_path)}
    return tmp_path


async def describe(hass, name):
    attachment = {"media_content_id": f"media-source://media_source/local/{name}"}
    return await ai_task.async_generate_data(
        hass, task_name="t", entity_id=ENTITY, instructions="Who?", attachments=[attachment]
    )


async def test_a_picture_is_sent_scaled_down_ahead_of_the_words(hass, media, model, entry):
    Image.new("P", (3840, 2160)).save(media / "porch.png")
    model.will_reply("A cat.")
    assert (await describe(hass, "porch.png")).data == "A cat."
    picture, words = model.requests[0]["messages"][-1]["content"]
    sent = base64.b64decode(picture["image_url"]["url"].removeprefix("data:image/jpeg;base64,"))
    assert (Image.open(io.BytesIO(sent)).size, words["text"]) == ((896, 504), "Who?")


async def test_a_file_that_is_no_picture_is_named(hass, media, model, entry):
    (media / "bell.mp3").write_bytes(b"ID3")
    with pytest.raises(ServiceValidationError, match=r"bell\.mp3 is damaged or is not a picture"):
        await describe(hass, "bell.mp3")
    assert not model.requests


@pytest.fixture
def evaluate(hass, entry, monkeypatch):
    """Stand in for the types that the oldest supported release lacks."""
    for name in ("NoulAnswer", "ChoiceAnswer", "ScoreAnswer", "EvaluationTaskResult"):
        monkeypatch.setattr(ai_task, name, dict, raising=False)

    async def run(kind, **fields):
        questions = {"q": {"type": kind, "instructions": "How is it?", **fields}}
        task = SimpleNamespace(state={"Küche": 21}, attachments=None, questions=questions)
        entity = hass.data[ai_task.DATA_COMPONENT].get_entity(ENTITY)
        return (await entity._async_evaluate(task))["q"]

    return run


@pytest.mark.parametrize(
    ("kind", "criteria", "likely", "expected"),
    [
        ("noul", None, {"True": 0.3, "False": 0.1}, {"noul": 0.75}),
        ("choice", {"a": "Cold", "b": "Warm"}, {"1": 0.1, "2": 0.4}, {"choice": "b"}),
        ("score", ["Low", "Fair", "High"], {"1": 0.1, "2": 0.1, "3": 0.2}, {"score": 1.25}),
        ("score", list("abcdefghij"), {str(n): 0.01 for n in range(10, 20)}, {"score": 4.5}),
    ],
)
async def test_answers_follow_the_models_probabilities(
    evaluate, sidecar, kind, criteria, likely, expected
):
    async def score(request):
        reply = (await request.json())["response_format"]["json_schema"]["schema"]["const"]
        scores = {"content": [{"logprob": math.log(likely[str(reply)])}]}
        return web.json_response({"choices": [{"logprobs": scores}]})

    sidecar.route("POST", PATH, score)
    answer = await evaluate(kind, criteria=criteria)
    assert {key: answer[key] for key in expected} == pytest.approx(expected)
    (words,) = sidecar.bodies("POST", PATH)[0]["messages"][0]["content"]
    assert words["text"].startswith('{"Küche": 21}\n\nHow is it?')


@pytest.mark.parametrize(
    ("reply", "words"), [({"choices": [{"logprobs": None}]}, "no probabilities"), ({}, "not that")]
)
async def test_probabilities_are_never_made_up(evaluate, sidecar, reply, words):
    sidecar.reply("POST", PATH, reply)
    with pytest.raises(HomeAssistantError, match=words):
        await evaluate("noul")
