"""Home Assistant shows a bare key where a translation is missing."""

import json
import re
from pathlib import Path

import pytest

from custom_components import openvino_assist
from custom_components.openvino_assist import binary_sensor, issues, sensor

FOLDER = Path(openvino_assist.__file__).parent
TEXTS = json.loads((FOLDER / "translations/en.json").read_text())


def keys_in_source(pattern):
    keys = {key for path in FOLDER.rglob("*.py") for key in re.findall(pattern, path.read_text())}
    assert keys
    return keys


def test_every_error_has_a_message():
    keys = keys_in_source(r'(?:SidecarError\(|super\(\).__init__\(|translation_key=)"(\w+)"')
    assert keys <= TEXTS["exceptions"].keys() | TEXTS["issues"].keys()


def test_every_way_out_of_a_flow_has_a_message():
    keys = keys_in_source(r'async_abort\(reason="(\w+)"')
    flows = TEXTS["config"], TEXTS["options"], TEXTS["issues"]["language_changed"]["fix_flow"]
    assert keys <= {key for flow in flows for key in flow["abort"]}


def test_every_sensor_has_a_name():
    tables = {
        "sensor": (*sensor.MODEL_SENSORS, sensor.DOWNLOAD, *sensor.PROCESSOR_SENSORS),
        "binary_sensor": (*binary_sensor.MODEL_FLAGS, *binary_sensor.PROCESSOR_FLAGS),
    }
    for platform, table in tables.items():
        names = TEXTS["entity"][platform].keys() - {"connected"}
        assert {description.key for description in table} == names


def test_every_kind_of_issue_has_a_title():
    assert issues.SEVERITIES.keys() <= TEXTS["issues"].keys()


def placeholders(texts, prefix=""):
    """Return the placeholders of each text, by its dotted key."""
    found = {}
    for key, value in texts.items():
        if isinstance(value, dict):
            found |= placeholders(value, f"{prefix}{key}.")
        else:
            found[prefix + key] = set(re.findall(r"\{(\w+)\}", value))
    return found


@pytest.mark.parametrize("language", ["de", "fr", "es", "it", "nl", "pl", "pt", "sv", "ru"])
def test_a_translation_has_the_keys_and_placeholders_of_english(language):
    texts = json.loads((FOLDER / f"translations/{language}.json").read_text(encoding="utf-8"))
    assert placeholders(texts) == placeholders(TEXTS)


@pytest.mark.parametrize("variant", ["es-419", "pt-BR"])
def test_a_region_has_a_copy_since_home_assistant_would_fall_back_to_english(variant):
    own, parent = (FOLDER / f"translations/{code}.json" for code in (variant, variant[:2]))
    assert own.read_bytes() == parent.read_bytes()
