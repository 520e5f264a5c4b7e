"""Chat templates as model folders hold them."""

import json

import pytest

from ovassist.common.chat_template import Template, Turn
from ovassist.common.errors import BadRequest

TURNS = [Turn("system", "Rules."), Turn("user", "Hi"), Turn("assistant", "Yes"), Turn("user", "On")]
LOOP = "{% for m in messages %}<{{ m.role }}>{{ m.content }}{% endfor %}"
SPELLED = "<system>Rules.<user>Hi<assistant>Yes<user>On"


@pytest.fixture
def template(tmp_path):
    def make(source, **config):
        config["chat_template"] = source
        (tmp_path / "tokenizer_config.json").write_text(json.dumps(config))
        return Template(tmp_path, ["<system>", "<user>", "<assistant>"])

    return make


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("{% generation %}\n{{ 'a' }}\n  {% endgeneration %}\n", "a\n"),
        (
            "{% for n in range(9) %}{% if n == 1 %}{% continue %}{% elif n == 3 %}{% break %}"
            "{% endif %}{{ n }}{% endfor %}",
            "02",
        ),
        ("{{ {'b': 'ü<', 'a': 1} | tojson }}", '{"b": "ü<", "a": 1}'),
        ("{{ {'b': 1, 'a': 1} | tojson(sort_keys=true, separators=(',', ':')) }}", '{"a":1,"b":1}'),
        ("{{ ['ü'] | tojson(true, 1) }}", '[\n "\\u00fc"\n]'),
        ("{{ bos_token }}{{ eos_token }}{{ pad_token }}{{ image_token }}", "<s></s><img>"),
        ("{{ additional_special_tokens | join }}", "<a><b>"),
    ],
)
def test_the_dialect_of_transformers_is_understood(template, source, text):
    made = template(
        source + LOOP,
        bos_token={"content": "<s>"},
        eos_token="</s>",
        pad_token=None,
        extra_special_tokens={"image_token": "<img>"},
        additional_special_tokens=["<a>", {"content": "<b>"}],
    )
    assert made.render(TURNS) == text + SPELLED


def test_a_file_wins_and_a_named_template_serves_tools(template, tmp_path):
    named = [{"name": name, "template": name + LOOP} for name in ("tool_use", "default")]
    assert template(named).render(TURNS) == f"default{SPELLED}"
    assert template(named).render(TURNS, [{}]) == f"tool_use{SPELLED}"
    (tmp_path / "chat_template.jinja").write_text(f"file{LOOP}")
    assert template(named).render(TURNS) == f"file{SPELLED}"


@pytest.mark.parametrize(
    "date",
    [
        "{{ strftime_now('%d %B %Y') }}",
        "{{ date_string if date_string is defined else '26 Jul 2024' }}",
        "the day after the {{ strftime_now('%d') | int - 1 }}th",
    ],
)
@pytest.mark.parametrize("end", ["\n", ""])
def test_no_date_is_stated_so_that_midnight_changes_nothing(template, date, end):
    made = template(f"Be kind.\nToday: {date}{end}{LOOP}")
    assert made.render(TURNS) == f"Be kind.\n{SPELLED}"


def test_a_preamble_is_switched_off_where_the_template_allows(template):
    made = template(
        "{% if '/system_override' not in messages[0].content %}Preamble{% endif %}"
        + LOOP.replace("m.content", "m.content.replace('/system_override', '')")
    )
    assert made.render(TURNS) == SPELLED


def test_without_a_system_role_its_text_opens_the_first_message(template):
    check = "{% if messages[0].role != 'user' %}{{ raise_exception('User first') }}{% endif %}"
    made = template(check + LOOP)
    assert made.render(TURNS) == "<user>Rules.\n\nHi<assistant>Yes<user>On"
    with pytest.raises(BadRequest, match="User first"):
        made.render(TURNS[2:])
