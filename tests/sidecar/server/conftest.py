import json
import time
import urllib.error

import pytest

from devkit.hub import running_hub


@pytest.fixture
def hub():
    with running_hub() as hub:
        yield hub


def until(condition):
    deadline = time.monotonic() + 300
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def refusal(sidecar, *request):
    with pytest.raises(urllib.error.HTTPError) as raised:
        sidecar.request(*request)
    with raised.value as response:
        return response.status, json.load(response)["error"]
