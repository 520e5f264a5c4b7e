"""HETERO and a draft model with real weights, on the CPU."""

import json

import jsonschema

from devkit.models import model_path
from tests.support.random_model import random_model_path

from ..without_parser import running_sidecar
from .test_reports import ask, explanation

SMALL, LARGE = "smollm2-135m", "smollm2-1.7b"
CAPITAL = {
    "type": "object",
    "properties": {"city": {"enum": ["Rome", "Paris", "Oslo"]}, "letters": {"enum": [4, 5]}},
    "required": ["city", "letters"],
    "additionalProperties": False,
}


def answer(sidecar, country, **options):
    question = f"What is the capital of {country}?"
    reply = ask(sidecar, "Answer briefly.", question, max_tokens=12, **options)
    return reply["choices"][0]["message"]["content"]


def answer_by_grammar(sidecar, **options):
    form = {"type": "json_schema", "json_schema": {"name": "a", "schema": CAPITAL}}
    question = "Write a poem about the capital of Italy."
    reply = ask(sidecar, "Be brief.", question, max_tokens=48, response_format=form, **options)
    held = json.loads(reply["choices"][0]["message"]["content"])
    jsonschema.validate(held, CAPITAL)
    return held


def test_hetero_answers_rightly():
    with running_sidecar(llm=model_path(SMALL), options=["--device=HETERO:CPU"]) as sidecar:
        assert "Paris" in answer(sidecar, "France")
        model, _ = explanation(sidecar)

    assert (model["device"], model["fallback"]) == ("HETERO:CPU", False)


def test_a_draft_model_answers_rightly_and_keeps_to_a_grammar():
    options = ["--device=CPU", f"--draft-model={model_path(SMALL)}", "--pool-tokens=2048"]
    with running_sidecar(model_path(LARGE), options=options) as sidecar:
        assert "Paris" in answer(sidecar, "France")
        assert answer_by_grammar(sidecar)["city"] == "Rome"
        model, _ = explanation(sidecar)

    assert (model["fallback"], model["restarts"]) == (False, 0)


def test_a_draft_that_guesses_wrong_spoils_nothing_at_any_temperature():
    options = ["--device=CPU", f"--draft-model={random_model_path()}", "--pool-tokens=2048"]
    with running_sidecar(model_path(SMALL), options=options) as sidecar:
        for temperature in (0, 1):
            assert "Paris" in answer(sidecar, "France", temperature=temperature)
            answer_by_grammar(sidecar, temperature=temperature)
        model, _ = explanation(sidecar)

    assert (model["fallback"], model["restarts"]) == (False, 0)
