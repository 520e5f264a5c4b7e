"""Bad requests against a real sidecar with a model in every role."""

import os
import subprocess

import pytest

from devkit.hub import running_hub
from devkit.malformed import exchange, malformed_requests
from devkit.models import OVASSIST, model_path
from devkit.sidecar import running_sidecar

from .conftest import refusal

CHAT = ("POST", "/v1/chat/completions")
USER = {"role": "user", "content": "Hello"}


@pytest.fixture(scope="module")
def sidecar():
    models = map(model_path, ("smollm2-135m", "whisper-tiny", "en_US-ljspeech-medium"))
    with running_hub() as hub, running_sidecar(*models, env=hub.env) as sidecar:
        yield sidecar


def assert_undisturbed(sidecar):
    models = sidecar.request("GET", "/api/status")["models"].values()
    assert [(model["state"], model["restarts"]) for model in models] == [("ready", 0)] * 4


def test_a_thousand_malformed_requests_give_no_5xx_and_no_restart(sidecar):
    for request in malformed_requests(sidecar.token, 1000):
        status, answer = exchange(sidecar.url, request)
        assert 200 <= status < 500, (request[:2000], answer)
    assert_undisturbed(sidecar)
    assert "Traceback" not in sidecar.log.read_text()


@pytest.mark.parametrize(
    "messages",
    [
        [USER, {"role": "assistant"}, USER],
        [USER, {"role": "assistant", "content": None}],
        [{"role": "tool", "tool_call_id": "never made", "content": "ok"}],
    ],
)
def test_an_odd_history_is_answered(sidecar, messages):
    assert sidecar.request(*CHAT, {"messages": messages, "max_tokens": 2})["choices"]
    assert_undisturbed(sidecar)


def test_a_bad_request_names_its_field(sidecar):
    status, error = refusal(sidecar, *CHAT, {"messages": [USER, {"role": "wizard"}]})
    assert (status, error["param"]) == (400, "messages[1].role")
    assert_undisturbed(sidecar)


def test_ask_is_answered_and_neither_words_nor_token_reach_the_log(sidecar):
    def ask(token):
        command = [OVASSIST, "ask", "--url", sidecar.url, "Name the capital of France in one word."]
        env = os.environ | {"OVASSIST_TOKEN": token}
        return subprocess.run(command, env=env, capture_output=True, text=True)

    assert "Paris" in ask(sidecar.token).stdout
    assert "token is missing or wrong" in ask("mistaken").stderr
    for secret in (sidecar.token, "mistaken", "France", "Paris"):
        assert secret not in sidecar.log.read_text()
