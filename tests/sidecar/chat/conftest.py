import shutil
from pathlib import Path

import pytest
import pytest_asyncio
from tokenizers import AddedToken, Tokenizer

from devkit.models import model_path
from ovassist.common.roles import Role
from ovassist.hosting.inventory import Inventory
from ovassist.hosting.runner import Runner
from tests.support.random_model import random_model_path

from ..specs import spec
from .scripted import ScriptedRunner
from .support import serving

# As the Qwen family's do, this template lists tools after the system text, and writes an empty
# thought before a new reply but not before an old one.
HERMES_TEMPLATE = r"""
{%- for message in messages %}
{{- '<|im_start|>' + message.role + '\n' + message.content }}
{%- if loop.first and tools %}
{{- '\n\nOWN WORDS FOR TOOLS\n' + tools | tojson + '\nUse <tool_call>.' }}
{%- endif %}
{{- '<|im_end|>\n' }}
{%- endfor %}
{{- '<|im_start|>assistant\n' }}
{%- if enable_thinking is false %}{{ '<think>\n\n</think>\n\n' }}{% endif %}"""


@pytest.fixture
async def scripted(tmp_path):
    """A chat service whose model says what the test tells it to."""
    async with serving(ScriptedRunner(random_model_path()), tmp_path) as chat:
        yield chat


@pytest.fixture
def hermes_folder(tmp_path):
    folder = Path(shutil.copytree(random_model_path(), tmp_path / "hermes"))
    (folder / "chat_template.jinja").write_text(HERMES_TEMPLATE)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tags = ("<tool_call>", "</tool_call>", "<think>", "</think>")
    tokenizer.add_tokens([AddedToken(tag, normalized=False) for tag in tags])
    tokenizer.save(str(folder / "tokenizer.json"))
    return folder


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def runner(tmp_path_factory):
    """A real worker with a real model, shared by a module's tests."""
    runner = Runner(Role.LLM, tmp_path_factory.mktemp("state"), await Inventory.discover())
    path = str(model_path("smollm2-135m"))
    await runner.load(spec(path, name="small", pool_tokens=1536))
    yield runner
    await runner.unload()


@pytest_asyncio.fixture(loop_scope="module")
async def chat(runner, tmp_path):
    async with serving(runner, tmp_path) as chat:
        yield chat
