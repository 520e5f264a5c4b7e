import os

import pytest

from ovassist.api.identity import load_identity, stored_token
from ovassist.common.roles import Role
from ovassist.common.storage import Store
from ovassist.hosting.choices import Choices, Selection
from ovassist.hosting.settings import Choice


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failure_while_writing_leaves_the_last_settings(tmp_path, monkeypatch, step):
    def fail(*args):
        raise OSError("No space left on device")

    store = Store(tmp_path / "settings.json")
    store.save({"model": "old"})
    monkeypatch.setattr(os, step, fail)

    with pytest.raises(OSError):
        store.save({"model": "new"})

    assert store.load() == {"model": "old"}
    assert list(tmp_path.iterdir()) == [store.path]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"version": 1, "da',
        b"\0\xff\0",
        b"[]",
        b'{"version": 1, "data": {"llm": 5}}',
    ],
)
def test_a_damaged_file_is_set_aside_with_a_message(tmp_path, caplog, content):
    (tmp_path / "choices.json").write_bytes(content)

    assert Choices(tmp_path, {Role.LLM: Choice()}).recall(Role.LLM) == Selection(Choice())
    assert (tmp_path / "choices.json.damaged").read_bytes() == content
    assert "choices.json.damaged" in caplog.text


def test_the_token_is_made_once_and_kept_private(tmp_path):
    made = load_identity(tmp_path)
    given = load_identity(tmp_path, "given")

    assert load_identity(tmp_path) == made
    assert (given.id, given.token) == (made.id, "given")
    assert made.token not in repr(made)
    assert (tmp_path / "identity.json").stat().st_mode & 0o777 == 0o600


def test_values_edited_by_hand_are_cleaned(tmp_path):
    entry = {"changed": {"pool_tokens": "4096"}, "replaced": {}, "model": None, "origin": {}}
    Store(tmp_path / "choices.json").save({"llm": entry})
    Store(tmp_path / "identity.json").save({"token": " mine\n"})

    assert Choices(tmp_path, {Role.LLM: Choice()}).recall(Role.LLM).choice.pool_tokens == 4096
    assert stored_token(tmp_path) == load_identity(tmp_path).token == "mine"


def test_the_later_of_a_change_and_a_start_option_wins_field_by_field(tmp_path):
    def start(change=None, **options):
        choices = Choices(tmp_path, {Role.LLM: Choice(**options)})
        selection = choices.recall(Role.LLM).with_fields(change or {})
        choices.remember(Role.LLM, selection)
        return selection.choice

    start(model="a", change={"model": "b", "device": "GPU"})

    assert start(model="a") == Choice(model="b", device="GPU")
    assert start(model="a", pool_tokens=512) == Choice(model="b", device="GPU", pool_tokens=512)
    assert start(model="c") == Choice(model="c", device="GPU")
    assert start(model="a") == Choice(model="a", device="GPU")


def test_what_auto_took_stays_until_the_model_or_the_device_changes(tmp_path):
    Choices(tmp_path, {Role.LLM: Choice()}).remember(Role.LLM, Selection(Choice(), "taken"))

    def recalled(**options):
        return Choices(tmp_path, {Role.LLM: Choice(**options)}).recall(Role.LLM).model

    assert recalled() == recalled(pool_tokens=512) == "taken"
    assert recalled(device="GPU") is None
