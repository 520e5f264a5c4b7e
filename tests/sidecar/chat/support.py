"""A chat service behind its routes, and requests such as the integration sends."""

import asyncio
import json
from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiohttp.test_utils import TestClient, TestServer

from ovassist.api.app import create_app
from ovassist.api.chat import routes
from ovassist.chat.service import ChatService

TOKEN = "a-token"


def tool(name, description="", optional=None, **required):
    properties = {key: {"type": kind} for key, kind in (required | (optional or {})).items()}
    parameters = {"type": "object", "properties": properties, "required": list(required)}
    function = {"name": name, "description": description, "parameters": parameters}
    return {"type": "function", "function": function}


def user(text):
    return {"role": "user", "content": text}


def calling(name, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"role": "assistant", "tool_calls": [{"type": "function", "function": function}]}


TOOLS = [
    tool("turn_on", "Switch on", target="string"),
    tool("turn_off", "Switch off", target="string"),
    tool("dim", "Set the brightness", {"color": "string"}, target="string", percent="integer"),
]


def home(devices=30, name="Lamp"):
    listed = ", ".join(f"{name} {number}" for number in range(devices))
    messages = [
        {"role": "system", "content": f"You control: Desk Lamp, Kitchen Light, {listed}."},
        user("Switch on the kitchen light"),
        calling("turn_on", target="Kitchen Light"),
        user("Desk lamp off"),
        calling("turn_off", target="Desk Lamp"),
    ]
    return {"messages": messages, "tools": TOOLS, "call_format": "compact"}


def turn(prefix, *messages, **options):
    return {
        **prefix,
        "messages": [*prefix["messages"], *messages],
        "prefix_messages": len(prefix["messages"]),
        "priority": "voice",
        "max_tokens": 12,
        **options,
    }


def computed(reply):
    usage = reply["usage"]
    return usage["prompt_tokens"] - usage["prompt_tokens_details"]["cached_tokens"]


def message(reply):
    return reply["choices"][0]["message"]


def calls(reply):
    functions = [call["function"] for call in message(reply).get("tool_calls", [])]
    return [(function["name"], json.loads(function["arguments"])) for function in functions]


async def until(condition):
    async with asyncio.timeout(240):
        while not condition():
            await asyncio.sleep(0.005)


@dataclass
class Chat:
    service: ChatService
    runner: object
    client: TestClient

    async def send(self, method, path, body=None, status=200):
        async with self.client.request(method, path, json=body) as response:
            answer = await response.json()
        assert response.status == status, answer
        return answer

    async def complete(self, body, status=200):
        return await self.send("POST", "/v1/chat/completions", body, status)

    async def stream(self, body):
        body = body | {"stream": True}
        async with self.client.post("/v1/chat/completions", json=body) as response:
            lines = (await response.text()).split("\n\n")
        return [json.loads(line[6:]) for line in lines if line.startswith("data: {")]

    async def register(self, prefix, name="home", **fields):
        return await self.send("PUT", f"/api/prefixes/{name}", prefix | fields)

    @property
    def is_warm(self):
        return self.service.cache_status()["warm"]

    async def warm(self, prefix, **fields):
        tokens = (await self.register(prefix, **fields))["tokens"]
        await until(lambda: self.is_warm)
        return tokens


@asynccontextmanager
async def serving(runner, state_dir):
    service = ChatService(runner, state_dir)
    await service.start()
    server = TestServer(create_app(TOKEN, routes(service)))
    try:
        async with TestClient(server, headers={"Authorization": f"Bearer {TOKEN}"}) as client:
            yield Chat(service, runner, client)
    finally:
        await service.close()
