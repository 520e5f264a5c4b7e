"""`ovassist serve`: run the sidecar."""

import argparse
import asyncio
import logging
import re
from contextlib import suppress

import voluptuous as vol

from ..common.errors import BadRequest
from ..common.roles import Role
from ..common.validation import validate
from ..hosting.settings import (
    AUTO,
    DEFAULT_HOST,
    DEFAULT_PORT,
    Choice,
    Settings,
    choice_fields,
    environment_token,
    whole_number,
)
from .connection import listening_address
from .options import Subparsers, add_data_dir, add_option
from .signals import until_stopped

_JOBS = {
    Role.LLM: "the language model",
    Role.STT: "speech to text",
    Role.TTS: "the voice",
    Role.PARSER: "the parser, which understands commands",
}
# Synthesis stalls on GPUs and a parse is too short to gain, so each moves only by its own option.
_FOLLOW_DEVICE = (Role.LLM, Role.STT)
_OWN_OPTIONS = {
    "pool_tokens": ("N", "tokens of prompts to keep computed"),
    "draft_model": ("M", "a small model of the same family, to draft tokens"),
    "draft_device": ("D", "its device (default: the language model's)"),
    "draft_tokens": ("N", "tokens to draft at a time"),
}
_LOG_LEVELS = ("debug", "info", "warning", "error")
_SERVER_OPTIONS = vol.Schema(
    {
        "--port": whole_number(0, 65535),
        "--wyoming-port": vol.Maybe(whole_number(1, 65535), msg="expected a port from 1 to 65535"),
        "--log-level": vol.All(vol.Lower, vol.In(_LOG_LEVELS)),
    }
)


def register(subparsers: Subparsers) -> None:
    """Add the command."""
    parser = subparsers.add_parser(
        "serve",
        help="run the sidecar",
        epilog="M is a catalogue name, a hub repository, a folder, auto or none. D is auto, CPU, "
        "GPU, a GPU's name or PCI address, NPU or HETERO:... Every option also comes from a "
        "variable: --data-dir from OVASSIST_DATA_DIR, and so on. OVASSIST_TOKEN sets the token.",
    )
    add_option(parser, "--host", DEFAULT_HOST, help="the address to listen on; 0.0.0.0 for all")
    add_option(parser, "--port", DEFAULT_PORT, help="the port to listen on")
    add_option(
        parser,
        "--wyoming-port",
        metavar="PORT",
        help="also serve speech over the Wyoming protocol, which has no token (default: off)",
    )
    add_data_dir(parser)
    add_option(parser, "--device", AUTO, metavar="D", help="where --llm and --stt run")
    add_option(parser, "--language", metavar="CODE", help="the home's, for auto to go by")
    add_option(parser, "--log-level", "info", metavar="LEVEL", help=", ".join(_LOG_LEVELS))
    for role, job in _JOBS.items():
        group = parser.add_argument_group(job)
        add_option(group, f"--{role}", AUTO, metavar="M", help="the model")
        add_option(group, f"--{role}-device", metavar="D", help="its device")
        add_option(group, f"--{role}-properties", metavar="KEY=VALUE,...", help="for OpenVINO")
        for field in role.own_settings:
            metavar, text = _OWN_OPTIONS[field]
            add_option(
                group, _flag(role, field), getattr(Choice, field), metavar=metavar, help=text
            )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    host, port = listening_address(args.host)
    given = {"--port": args.port if port is None else port, "--log-level": args.log_level}
    options = validate(_SERVER_OPTIONS, given | {"--wyoming-port": args.wyoming_port})
    settings = Settings(
        host=host,
        port=options["--port"],
        wyoming_port=options["--wyoming-port"],
        data_dir=args.data_dir,
        token=environment_token(),
        choices={role: _choice(role, args) for role in Role},
    )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%F %T")
    logging.getLogger("ovassist").setLevel(options["--log-level"].upper())

    # Imported here, so that the other commands start without it.
    from ..api.serving import serve

    asyncio.run(until_stopped(serve(settings)))
    return 0


def _choice(role: Role, args: argparse.Namespace) -> Choice:
    options = vars(args)
    try:
        fields = {
            "model": options[role],
            "device": options[f"{role}_device"]
            or (args.device if role in _FOLLOW_DEVICE else AUTO),
            "language": args.language,
            "properties": _properties(options[f"{role}_properties"] or ""),
            **{field: options[field] for field in role.own_settings},
        }
        return Choice(**choice_fields(role, fields))
    except BadRequest as error:
        field = str(error.param).partition(".")[0]
        raise BadRequest(error.message.replace(field, _flag(role, field), 1)) from None


def _flag(role: Role, field: str) -> str:
    if field in ("language", *role.own_settings):
        return f"--{field.replace('_', '-')}"
    return f"--{role}" if field == "model" else f"--{role}-{field}"


def _properties(text: str) -> dict[str, str | int | float | bool]:
    pairs = [pair.partition("=") for pair in re.split(r",(?=\s*\w+\s*=)", text.strip(", ")) if pair]
    if not all(equals for _, equals, _ in pairs):
        raise BadRequest("properties: expected KEY=VALUE,KEY=VALUE", param="properties")
    return {key.strip(): _typed(value.strip()) for key, _, value in pairs}


def _typed(text: str) -> str | int | float | bool:
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    with suppress(ValueError):
        return float(text) if "." in text else int(text)
    return text
