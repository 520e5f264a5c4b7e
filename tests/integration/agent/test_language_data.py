"""Every language has all of English's replies, in forms that the code can fill in."""

import ast
from pathlib import Path
from string import Formatter

import pytest

from custom_components.openvino_assist import agent
from custom_components.openvino_assist.agent.language import load_language, read_data

SOURCE = Path(agent.__file__).parent
LANGUAGES = ("en", "de", "fr", "es", "it", "nl", "pl", "pt", "sv", "ru")
WITH_THREE_FORMS = ("pl", "ru")
# What the code supplies although English has no use for it.
VARIANTS = {"clock": {"hour"}, "date": {"month"}}
NUMBERS = dict.fromkeys(("count", "hour", "hour12", "minute"), 2)
TAKING_A_KEY = ("say", "_say", "wording", "Unmet", "Problem", "Failure")


def entries(code):
    """Return the texts of a language by table and key. An effect has two, the others one."""
    files = (SOURCE / "language" / "data" / code).glob("*.yaml")
    return {
        (name, key): texts if isinstance(texts, list) else [texts]
        for file in files
        if file.stem not in ("things", "values")
        for name, table in read_data(file).items()
        if isinstance(table, dict) and name != "templates"
        for key, texts in table.items()
    }


def placeholders(*texts):
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name is not None}


def named_keys(file):
    """Yield the keys that a module names literally, on either side of a condition too."""
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [key, *_]) if (
                name in TAKING_A_KEY
            ):
                options = (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,)
                yield from (each.value for each in options if isinstance(each, ast.Constant))


ENGLISH = entries("en")


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_has_the_entries_of_english(code):
    sizes = {key: len(texts) for key, texts in entries(code).items() if key[0] != "stated"}
    assert sizes == {key: len(texts) for key, texts in ENGLISH.items()}


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_text_asks_only_for_what_the_code_supplies(code):
    for (table, key), texts in entries(code).items():
        english = ENGLISH["phrases" if table == "stated" else table, key]
        supplied = placeholders(*english) | VARIANTS.get(key, set()) | {"count"}
        assert placeholders(*texts) <= supplied, (table, key)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_form_can_be_filled_in(code):
    for key, texts in entries(code).items():
        for text in texts:
            forms = text.split("|")
            values = dict.fromkeys(placeholders(text), "word") | NUMBERS
            assert all(form.format(**values) for form in forms), key
            assert len(forms) in (1, 3 if code in WITH_THREE_FORMS else 2), key


def test_every_phrase_that_the_source_names_exists():
    named = {key for file in SOURCE.rglob("*.py") for key in named_keys(file)}
    english = load_language("en")
    assert named
    # One of Home Assistant's own errors may stand for a phrase.
    assert named - english.data["phrases"].keys() - english.errors.keys() == set()
