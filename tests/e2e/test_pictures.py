"""An automation asks about a camera's picture, of a vision model with random weights."""

import pytest
from PIL import Image

from devkit.sidecar import running_sidecar
from tests.support.random_model import random_vision_model_path

CAMERA = {"media_content_id": "media-source://camera/camera.porch", "media_content_type": "image/*"}
TASK = {"task_name": "porch", "entity_id": "ai_task.openvino_ai_task", "attachments": [CAMERA]}
CALLER = {"selector": {"select": {"options": ["cat", "postman"]}}, "required": True}
QUESTIONS = {
    "parcel": {"type": "noul", "instructions": "Is there a parcel?"},
    "who": {"type": "choice", "instructions": "Who?", "criteria": {"cat": "A cat", "no": "Nobody"}},
    "light": {"type": "score", "instructions": "How light?", "criteria": ["Dark", "Dim", "Bright"]},
}


@pytest.fixture(scope="module")
def sidecar():
    with running_sidecar(random_vision_model_path(), ready=False) as running:
        yield running


async def test_an_ai_task_looks_at_a_camera(client, sidecar, tmp_path):
    async def task(action, **data):
        call = {"domain": "ai_task", "service": action, "service_data": TASK | data}
        return (await client.command("call_service", return_response=True, **call))["response"]

    picture = tmp_path / "porch.jpg"
    Image.effect_noise((2560, 1440), 90).save(picture)
    await client.run_flow("local_file", {"file_path": str(picture)})
    address = {"url": sidecar.url, "token": sidecar.token}
    await client.run_flow("openvino_assist", address, {"create_assistant": False})
    await client.wait_for_state("sensor.openvino_assist_language_model_state", "ready")

    reply = await task("generate_data", instructions="Who is it?", structure={"caller": CALLER})
    assert reply["data"]["caller"] in ("cat", "postman")

    before = (await task("evaluate", questions=QUESTIONS))["answers"]
    assert 0 < before["parcel"]["noul"] < 1
    assert before["who"]["probabilities"][before["who"]["choice"]] >= 0.5
    assert sum(before["light"]["probabilities"]) == pytest.approx(1)

    Image.new("RGB", (640, 480), "red").save(picture)
    after = (await task("evaluate", questions=QUESTIONS))["answers"]
    assert after["light"]["score"] != pytest.approx(before["light"]["score"], abs=0.001)

    picture.write_bytes(b"The camera is starting")
    with pytest.raises(RuntimeError, match="not a picture"):
        await task("evaluate", questions=QUESTIONS)
