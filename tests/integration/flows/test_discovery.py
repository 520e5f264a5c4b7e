from ipaddress import ip_address

import pytest
from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers.service_info.hassio import HassioServiceInfo
from homeassistant.helpers.service_info.zeroconf import ZeroconfServiceInfo
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.openvino_assist.const import DOMAIN


async def announce(hass, sidecar, host="127.0.0.1", **properties):
    info = ZeroconfServiceInfo(
        ip_address=ip_address(host),
        ip_addresses=[ip_address(host)],
        port=sidecar.port,
        hostname="minipc.local.",
        type="_ovassist._tcp.local.",
        name="minipc._ovassist._tcp.local.",
        properties={"id": sidecar.status["id"], "name": "minipc"} | properties,
    )
    flows = hass.config_entries.flow
    return await flows.async_init(DOMAIN, context={"source": "zeroconf"}, data=info)


async def announce_app(hass, sidecar):
    config = {"host": "127.0.0.1", "port": sidecar.port, "token": sidecar.token}
    info = HassioServiceInfo(config=config, name="OpenVINO Assist", slug="app", uuid="1234")
    flows = hass.config_entries.flow
    return await flows.async_init(DOMAIN, context={"source": "hassio"}, data=info)


async def complete(hass, result, values):
    await hass.config_entries.flow.async_configure(result["flow_id"], values)
    done = await hass.config_entries.flow.async_configure(
        result["flow_id"], {"create_assistant": False}
    )
    return done["result"]


async def test_the_app_needs_no_typing(hass, sidecar):
    entry = await complete(hass, await announce_app(hass, sidecar), {})
    assert entry.data == {"url": sidecar.url, "token": sidecar.token}


async def test_an_app_that_is_still_starting_is_offered(hass, sidecar):
    await sidecar.stop()
    result = await announce_app(hass, sidecar)
    assert not result["errors"]
    result = await hass.config_entries.flow.async_configure(result["flow_id"], {})
    assert result["errors"] == {"base": "cannot_connect"}

    await sidecar.start()
    assert (await complete(hass, result, {})).unique_id == sidecar.status["id"]


async def test_a_reinstalled_app_brings_its_new_token(hass, sidecar, config_entry):
    sidecar.token, sidecar.status["id"] = "new", "new"
    await hass.config_entries.async_setup(config_entry.entry_id)
    assert (await announce_app(hass, sidecar))["reason"] == "already_configured"
    await hass.async_block_till_done()
    assert config_entry.state is ConfigEntryState.LOADED


async def test_an_announced_sidecar_needs_only_its_token(hass, sidecar):
    result = await announce(hass, sidecar)
    entry = await complete(hass, result, {"token": sidecar.token})
    assert entry.data == {"url": sidecar.url, "token": sidecar.token}


async def test_an_announcement_without_an_id_is_dropped(hass, sidecar):
    assert (await announce(hass, sidecar, id=None))["reason"] == "incomplete_discovery"


async def test_an_announcement_cannot_redirect_a_working_entry(hass, sidecar, entry):
    assert (await announce(hass, sidecar, "192.0.2.9"))["reason"] == "already_configured"
    assert entry.data["url"] == sidecar.url


async def test_a_known_address_is_not_offered_under_a_new_id(hass, sidecar, entry):
    assert (await announce(hass, sidecar, id="reinstalled"))["reason"] == "already_configured"


async def test_a_new_address_gets_the_token_only_when_confirmed(hass, sidecar, config_entry):
    data = {**config_entry.data, "url": "http://192.0.2.5:10870"}
    hass.config_entries.async_update_entry(config_entry, data=data)
    result = await announce(hass, sidecar)
    assert (result["step_id"], config_entry.data, sidecar.requests) == ("moved", data, [])
    assert (await announce(hass, sidecar))["reason"] == "already_in_progress"

    await hass.config_entries.flow.async_configure(result["flow_id"], {})
    await hass.async_block_till_done()
    assert (config_entry.data["url"], config_entry.state) == (sidecar.url, ConfigEntryState.LOADED)


@pytest.mark.parametrize("url", ["http://minipc:10870", "https://192.0.2.5", "http://[::1]:10870"])
async def test_only_an_ip_address_can_go_stale(hass, sidecar, config_entry, url):
    hass.config_entries.async_update_entry(config_entry, data={**config_entry.data, "url": url})
    assert (await announce(hass, sidecar))["reason"] == "already_configured"


async def test_an_ignored_sidecar_stays_ignored(hass, sidecar):
    MockConfigEntry(domain=DOMAIN, source="ignore", unique_id=sidecar.status["id"]).add_to_hass(
        hass
    )
    assert (await announce(hass, sidecar))["reason"] == "already_configured"
