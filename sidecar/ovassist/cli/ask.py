"""`ovassist ask`: one question to a running sidecar."""

import argparse
import asyncio
import json

from ..common.errors import BadRequest, SidecarError
from . import connection, waiting
from .options import Subparsers


def register(subparsers: Subparsers) -> None:
    """Add the command."""
    parser = subparsers.add_parser("ask", help="ask the language model of a running sidecar")
    parser.add_argument("question", nargs="+", help="what to ask")
    connection.add_arguments(parser)
    parser.set_defaults(run=lambda args: asyncio.run(_ask(args)))


async def _ask(args: argparse.Namespace) -> int:
    if not (question := " ".join(args.question).strip()):
        raise BadRequest("The question is empty.")
    body = {"messages": [{"role": "user", "content": question}], "stream": True}
    async with connection.connect(args) as session:
        await waiting.language_model(session)
        async with session.post("/v1/chat/completions", json=body) as response:
            async for line in response.content:
                if not line.startswith(b"data: {"):
                    continue
                event = json.loads(line.removeprefix(b"data: "))
                if "error" in event:
                    print()
                    raise SidecarError(event["error"]["message"])
                print(event["choices"][0]["delta"].get("content", ""), end="", flush=True)
    print()
    return 0
