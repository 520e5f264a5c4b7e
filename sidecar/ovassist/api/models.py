"""The routes that list models, change them and restart them."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from aiohttp import web

from ..common.errors import BadRequest
from ..common.roles import Role
from ..devices.placement import check_device
from ..hosting.host import ModelHost
from ..hosting.settings import choice_as_json, choice_fields
from .body import read_json
from .sidecar import Sidecar

# Other properties name files to write or libraries to load, so only start options may set them.
_TUNING_PROPERTIES = frozenset(
    {
        "ACTIVATIONS_SCALE_FACTOR",
        "DYNAMIC_QUANTIZATION_GROUP_SIZE",
        "ENABLE_CPU_PINNING",
        "ENABLE_HYPER_THREADING",
        "ENABLE_MMAP",
        "EXECUTION_MODE_HINT",
        "GENERATE_HINT",
        "GPU_ENABLE_SDPA_OPTIMIZATION",
        "GPU_HOST_TASK_PRIORITY",
        "GPU_QUEUE_PRIORITY",
        "GPU_QUEUE_THROTTLE",
        "INFERENCE_NUM_THREADS",
        "INFERENCE_PRECISION_HINT",
        "KEY_CACHE_PRECISION",
        "KV_CACHE_PRECISION",
        "MAX_PROMPT_LEN",
        "MIN_RESPONSE_LEN",
        "MODEL_DISTRIBUTION_POLICY",
        "MODEL_PRIORITY",
        "NPU_TURBO",
        "NUM_STREAMS",
        "PERFORMANCE_HINT",
        "PREFILL_HINT",
        "SCHEDULING_CORE_TYPE",
        "VALUE_CACHE_PRECISION",
    }
)
_PLAIN_VALUE = re.compile(r"[\w.+-]{1,40}")


def routes(sidecar: Sidecar) -> list[web.RouteDef]:
    """Return the routes under /api/models and /v1/models."""

    async def openai_list(request: web.Request) -> web.Response:
        models = [_openai_model(host.status()["name"]) for host in sidecar.configured]
        return web.json_response({"object": "list", "data": models})

    async def openai_model(request: web.Request) -> web.Response:
        # Any name reaches the loaded model, so every name exists.
        return web.json_response(_openai_model(request.match_info["name"]))

    async def overview(request: web.Request) -> web.Response:
        return web.json_response(_overview(sidecar, request.query.get("language")))

    async def change(request: web.Request) -> web.Response:
        host = sidecar.hosts[Role(request.match_info["role"])]
        fields = choice_fields(host.role, await read_json(request))
        _check_properties(fields.get("properties", {}), host.option.properties)
        for field in ("device", "draft_device"):
            if (device := fields.get(field)) not in (None, getattr(host.selection.choice, field)):
                check_device(str(device), sidecar.inventory.devices, field)
        host.change(fields)
        return web.json_response(host.change_status(), status=202)

    async def restart(request: web.Request) -> web.Response:
        host = sidecar.hosts[Role(request.match_info["role"])]
        host.restart(preferred=request.match_info["action"] == "retry")
        return web.json_response({}, status=202)

    one_role = f"/api/models/{{role:{'|'.join(Role)}}}"
    return [
        web.get("/v1/models", openai_list),
        web.get("/v1/models/{name:.+}", openai_model),
        web.get("/api/models", overview),
        web.put(one_role, change),
        web.post(one_role + "/{action:restart|retry}", restart),
    ]


def _openai_model(name: str) -> dict[str, Any]:
    return {"id": name, "object": "model", "created": 0, "owned_by": "ovassist"}


def _advice(host: ModelHost, language: str | None) -> str:
    fields = choice_fields(host.role, {"language": language}) if language else {}
    return host.candidates(replace(host.selection.choice, **fields))[0]


def _overview(sidecar: Sidecar, language: str | None) -> dict[str, Any]:
    hosts = sidecar.hosts.values()
    return {
        "catalogue": [
            {"name": name, "kind": role, "size": size, "installed": bool(model)}
            for name, (role, size, model) in sidecar.library.listing().items()
        ],
        "advised": {host.role: _advice(host, language) for host in hosts},
        "choices": {host.role: choice_as_json(host.role, host.selection.choice) for host in hosts},
        "changes": sidecar.changes(),
    }


def _check_properties(properties: Mapping[str, object], options: Mapping[str, object]) -> None:
    for name, value in properties.items():
        tuning = name in _TUNING_PROPERTIES and _PLAIN_VALUE.fullmatch(str(value))
        if not tuning and options.get(name) != value:
            raise BadRequest(
                f"properties.{name}: only tuning properties with plain values can be set over "
                "the network. Leave this one out, or give it as an option of `ovassist serve`",
                param=f"properties.{name}",
            )
