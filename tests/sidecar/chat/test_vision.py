"""Pictures, on a real worker with a random-weight Gemma 3, against bare GenAI."""

import base64
import io
import json
import math

import numpy as np
import openvino as ov
import openvino_genai as genai
import pytest
import pytest_asyncio
from PIL import Image

from ovassist.chat.pictures import PictureFile
from ovassist.common.roles import Role
from ovassist.families import causal_lm, vision
from ovassist.families.registry import family_of, recipe_for
from ovassist.families.vision.pipeline import VisionPipeline
from ovassist.hosting.inventory import Inventory
from ovassist.hosting.ladder import ModelSpec
from ovassist.hosting.runner import Runner
from ovassist.workers.messages.llm import Decoding
from tests.support.random_model import random_vision_model_path

from .support import computed, home, message, turn, user
from .test_direct import EXACT

on_the_worker = pytest.mark.asyncio(loop_scope="module")

NOISE = [np.random.default_rng(n).integers(0, 256, (90, 120, 3), np.uint8) for n in range(2)]


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def data_url(content):
    return f"data:image/png;base64,{base64.b64encode(content).decode()}"


def part(value):
    if isinstance(value, np.ndarray):
        value = encoded(Image.fromarray(value))
    if isinstance(value, bytes):
        value = {"url": data_url(value)}
    kind = "text" if isinstance(value, str) else "image_url"
    return {"type": kind, kind: value}


def asking(*parts, **options):
    return {"messages": [user(list(map(part, parts)))], "max_tokens": 8, **options}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def runner(tmp_path_factory):
    runner = Runner(Role.LLM, tmp_path_factory.mktemp("state"), await Inventory.discover())
    path = random_vision_model_path()
    await runner.load(ModelSpec(family_of(path, "seer"), "seer", str(path), "CPU", EXACT))
    yield runner
    status = runner.status()
    await runner.unload()
    assert (status["restarts"], status["fallback"]) == (0, False)


@pytest.fixture(scope="module")
def bare():
    pipeline = genai.VLMPipeline(random_vision_model_path(), "CPU", **EXACT)

    def answer(prompt, *pictures):
        images = list(map(ov.Tensor, pictures))
        return pipeline.generate(prompt, images=images, max_new_tokens=8).texts[0].strip()

    return answer


@on_the_worker
async def test_answers_are_those_of_bare_genai(chat, bare):
    async def answer(*parts):
        return message(await chat.complete(asking(*parts)))["content"]

    answers = [await answer(picture, "Who is there?") for picture in (*NOISE, NOISE[0])]
    assert answers == [bare("<ov_genai_image_0>\nWho is there?", p) for p in (*NOISE, NOISE[0])]
    assert answers[0] != answers[1]
    assert await answer("Who is there?") == bare("Who is there?")
    assert await answer("Then", NOISE[1], "now", NOISE[0]) == bare(
        "Then\n<ov_genai_image_0>\nnow\n<ov_genai_image_1>", *NOISE[::-1]
    )


def test_the_fallback_to_sdpa_answers_alike(bare):
    path = str(random_vision_model_path())
    plan = causal_lm.LlmPlan(path=path, device="CPU", attention="sdpa", properties=EXACT)
    prompt = genai.Tokenizer(path).apply_chat_template([user("Hello")], True)
    pipeline = VisionPipeline(plan)
    tokens = pipeline.tokenizer.encode(prompt).input_ids.data[0].tolist()
    outcome = pipeline.run(tokens, Decoding(max_tokens=8), lambda *_: True)
    assert pipeline.tokenizer.decode(outcome.tokens).strip() == bare("Hello")
    assert pipeline.cached(tokens) == 0


@on_the_worker
async def test_a_prefix_is_reused_after_a_picture(chat):
    await chat.warm(home(60))
    await chat.complete(asking(NOISE[0], "What is this?"))
    reply = await chat.complete(turn(home(60), user("Desk lamp on"), max_tokens=2))
    assert computed(reply) < 50 < 300 < reply["usage"]["prompt_tokens"]


@on_the_worker
async def test_a_grammar_holds_and_one_token_is_scored(chat):
    def held_to(schema, **options):
        shape = {"type": "json_schema", "json_schema": {"schema": schema}}
        return asking(NOISE[0], "Is it a cat?", response_format=shape, **options)

    reply = await chat.complete(held_to({"enum": ["cat", "dog"]}))
    assert json.loads(message(reply)["content"]) in ("cat", "dog")
    reply = await chat.complete(held_to({"const": 7}, logprobs=True, max_tokens=1))
    (scored,) = reply["choices"][0]["logprobs"]["content"]
    assert scored["token"] == "7"
    assert scored["logprob"] < math.log(0.01)


@on_the_worker
@pytest.mark.parametrize("text", ["<ov_genai_image_3>", "<start_of_image><image_soft_token>"])
async def test_words_that_look_like_a_picture_stay_words(chat, text):
    assert (await chat.complete(asking(NOISE[0], text)))["usage"]["completion_tokens"]


@on_the_worker
@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ([{"url": "snapshot.jpg"}], "fetches no address"),
        ([{"url": "data:image/png;base64,A"}], "not valid base64"),
        ([b"Not a picture"], "damaged"),
        ([encoded(Image.fromarray(NOISE[0]), "JPEG")[:2000]], "damaged"),
        ([encoded(Image.new("1", (4001, 4000)))], "16,000,000 pixels"),
        ([NOISE[0]] * 9, "limit of 8 pictures"),
        ([*[NOISE[0]] * 8, "word " * 3000], "Send fewer tools, pictures"),
    ],
    ids=["address", "base64", "text", "cut", "large", "many", "context"],
)
async def test_a_bad_picture_gets_a_clear_error(chat, parts, words):
    assert words in (await chat.complete(asking(*parts), status=400))["error"]["message"]


async def test_a_text_model_says_that_it_cannot_see(scripted):
    error = (await scripted.complete(asking(NOISE[0]), status=400))["error"]
    assert (error["code"], scripted.runner.prompts) == ("no_vision", [])


def test_a_picture_is_shown_upright_on_white_and_within_bounds():
    def shown(image, kind="PNG", **options):
        return PictureFile.from_url(data_url(encoded(image, kind, **options))).decode()

    turned = Image.Exif()
    turned[0x0112] = 6
    photo = shown(Image.new("L", (1792, 1000)), "JPEG", exif=turned)
    assert (photo.width, photo.height) == (500, 896)
    assert shown(Image.new("RGBA", (1, 1))).rgb == b"\xff" * 3 * 64 * 64


def test_weights_with_an_encoder_of_pictures_are_converted_with_their_settings():
    folder = random_vision_model_path()
    assert "image-text-to-text" in recipe_for(folder, "seer", ()).options
    assert family_of(folder, "seer") is vision.FAMILY
    assert (folder / "preprocessor_config.json").exists()
