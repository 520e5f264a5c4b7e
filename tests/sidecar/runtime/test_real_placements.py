"""HETERO and a draft model with real weights, on the CPU."""

import json

from tests.support.models import model_path
from tests.support.sidecar import running_sidecar

from .test_reports import ask, explanation

SMALL, LARGE = "smollm2-135m", "smollm2-1.7b"
CAPITAL = {
    "type": "object",
    "properties": {"city": {"enum": ["Rome", "Paris", "Oslo"]}, "letters": {"type": "integer"}},
    "required": ["city", "letters"],
    "additionalProperties": False,
}


def answer(sidecar, country):
    reply = ask(sidecar, "Answer briefly.", f"What is the capital of {country}?", max_tokens=12)
    return reply["choices"][0]["message"]["content"]


def test_hetero_answers_rightly():
    with running_sidecar(llm=model_path(SMALL), options=["--device=HETERO:CPU"]) as sidecar:
        assert "Paris" in answer(sidecar, "France")
        model, _ = explanation(sidecar)

    assert (model["device"], model["fallback"]) == ("HETERO:CPU", False)


def test_a_draft_model_answers_rightly_and_keeps_to_a_grammar():
    options = ["--device=CPU", f"--draft-model={model_path(SMALL)}", "--pool-tokens=2048"]
    with running_sidecar(model_path(LARGE), options=options) as sidecar:
        assert "Paris" in answer(sidecar, "France")
        body = {
            "model": "any",
            "messages": [{"role": "user", "content": "Write a poem about the capital of Italy."}],
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "a", "schema": CAPITAL},
            },
            "max_tokens": 40,
        }
        reply = sidecar.request("POST", "/v1/chat/completions", body)
        model, _ = explanation(sidecar)

    held = json.loads(reply["choices"][0]["message"]["content"])
    assert (held["city"], type(held["letters"])) == ("Rome", int)
    assert (model["fallback"], model["restarts"]) == (False, 0)
