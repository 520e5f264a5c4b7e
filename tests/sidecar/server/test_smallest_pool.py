import re
from pathlib import Path

from tests.support.random_model import random_model_path

from ..without_parser import running_sidecar
from .conftest import refusal

FLOWS = Path(__file__).parents[3] / "custom_components/openvino_assist/flows"


def test_the_smallest_pool_that_the_form_offers_is_the_smallest_that_the_sidecar_serves():
    # As text, since this environment has no Home Assistant.
    forms = "".join(file.read_text() for file in FLOWS.glob("*.py"))
    [smallest] = map(int, re.findall(r'"pool_tokens"\): _number\((\d+)', forms))
    question = {"messages": [{"role": "user", "content": "Hello"}], "max_tokens": 2}

    with running_sidecar(random_model_path(), options=[f"--pool-tokens={smallest}"]) as sidecar:
        assert sidecar.request("POST", "/v1/chat/completions", question)["choices"]
        assert not sidecar.request("GET", "/api/status")["problems"]
        status, error = refusal(sidecar, "PUT", "/api/models/llm", {"pool_tokens": smallest - 1})

    assert (status, error["param"]) == (400, "pool_tokens")
