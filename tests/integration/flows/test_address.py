import pytest

from custom_components.openvino_assist.client.errors import SidecarError
from custom_components.openvino_assist.flows.address import clean_url

TYPED = {
    "minipc": "http://minipc:10870",
    " 192.168.1.20:9000/ ": "http://192.168.1.20:9000",
    "HTTP://MiniPC.local/v1/": "http://minipc.local:10870",
    "http://minipc:80": "http://minipc:80",
    "minipc:10870/health?x=1": "http://minipc:10870",
    "fd00::5": "http://[fd00::5]:10870",
    "[fd00::5]:9000/v1": "http://[fd00::5]:9000",
    "my_sidecar": "http://my_sidecar:10870",
    "https://example.com/": "https://example.com",
    "http://example.com/voice/v1": "http://example.com/voice",
}


def test_addresses_are_taken_as_people_type_them():
    assert {typed: clean_url(typed) for typed in TYPED} == TYPED
    assert all(clean_url(url) == url for url in TYPED.values())


def test_what_is_no_address_is_refused():
    for typed in ("", "http://", "ftp://minipc", "mini pc", "pc:99999", "a:b@pc", "[::1", "a..b"):
        with pytest.raises(SidecarError):
            clean_url(typed)
