"""A new user's way through the frontend. Set SCREENSHOTS to a folder to keep pictures of it."""

import json
import os
import re
import shutil
from pathlib import Path

import psutil
import pytest
from playwright.async_api import Error, async_playwright, expect

from devkit.instance.process import ROOT

# Milliseconds: a busy machine has to load the models and warm up within them.
TIMEOUT = 240_000


@pytest.fixture
async def page(instance):
    browsers = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    tokens = instance.tokens | {"hassUrl": instance.url, "clientId": f"{instance.url}/"}
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=next(filter(None, browsers), None),
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic"],
        )
        page = await browser.new_page(
            base_url=instance.url,
            viewport={"width": 1280, "height": 760},
            locale="en-US",
            # Home Assistant's reloads the page when it takes over.
            service_workers="block",
        )
        await page.add_init_script(f"localStorage.hassTokens ??= {json.dumps(json.dumps(tokens))}")
        await page.add_init_script("""localStorage.dockedSidebar = '"always_hidden"'""")
        page.set_default_timeout(TIMEOUT)
        expect.set_options(timeout=TIMEOUT)
        yield page
        await picture(page, "last")
        await browser.close()


async def picture(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        await page.wait_for_timeout(1500)
        await page.screenshot(path=Path(folder, f"{name}.png"))


async def press(page, name):
    await page.get_by_role("button", name=name, exact=True).last.click()


async def leave_for(page, url):
    """A dialog that is closing steps back in the history, which aborts a navigation."""
    try:
        await page.goto(url)
    except Error as error:
        if "ERR_ABORTED" not in error.message:
            raise
        await page.goto(url)


async def ask_assist(page, text, reply):
    await leave_for(page, "/voice-health?conversation=1")
    await page.locator("ha-assist-chat input").fill(text)
    await page.keyboard.press("Enter")
    await expect(page.locator("ha-assist-chat").get_by_text(reply)).to_be_visible()


async def choose_for_the_entry(page, action):
    await leave_for(page, "/config/integrations/integration/openvino_assist")
    row = page.locator("ha-config-entry-row").first
    await row.get_by_role("button", name="Menu").first.click()
    await page.get_by_role("menuitem", name=action, exact=True).click()


def kill_language_model(sidecar):
    (worker,) = (
        child
        for child in psutil.Process(sidecar.process.pid).children()
        if any("smollm2" in mapped.path for mapped in child.memory_maps())
    )
    worker.kill()


async def test_from_nothing_to_a_command_a_live_dashboard_and_back(page, client, sidecar):
    await page.goto("/config/integrations/dashboard/add?domain=openvino_assist")
    await press(page, "OK")
    await page.locator("input[name=url]").fill(sidecar.url.removeprefix("http://"))
    await page.locator("input[name=token]").fill("wrong")
    await press(page, "Submit")
    await expect(page.get_by_text("rejected this token")).to_be_visible()
    await picture(page, "connect")
    await page.locator("input[name=token]").fill(sidecar.token)
    await press(page, "Submit")
    await expect(page.get_by_text("Hardware and models")).to_be_visible()
    await picture(page, "hardware")
    await press(page, "Submit")
    await expect(page.get_by_text("Your voice assistant is ready")).to_be_visible()
    await picture(page, "ready")

    await ask_assist(page, "Turn on the desk lamp so that I can read", "Turned on")
    assert (await client.states())["light.desk_lamp"]["state"] == "on"
    await picture(page, "assist")
    # This one reaches the language model, which gives the dashboard its figures.
    chat = {"text": "Tell me about owls", "agent_id": "conversation.openvino_conversation"}
    assert (await client.rest("/api/conversation/process", chat))["response"]["speech"]

    await page.keyboard.press("Escape")
    tiles = page.locator("hui-tile-card")
    await expect(tiles.filter(has_text="Generation")).to_contain_text(re.compile(r"\d\stokens/s"))
    await expect(tiles.filter(has_text="Language model")).to_contain_text("Ready")
    await expect(page.locator("hui-gauge-card")).to_be_visible()
    await expect(page.locator("hui-markdown-card")).to_contain_text("Load")
    await expect(page.locator("hui-warning, hui-error-card")).to_have_count(0)
    await picture(page, "dashboard")

    kill_language_model(sidecar)
    await expect(tiles.filter(has_text="Restarts")).to_contain_text("1")
    await expect(tiles.filter(has_text="Language model")).to_contain_text("Ready")
    fault = (await client.states())["sensor.openvino_assist_language_model_last_fault"]
    assert fault["attributes"]["kind"] == "killed"

    await page.goto("/config/integrations/integration/openvino_assist")
    await picture(page, "integration")
    await press(page, "Configure")
    await page.get_by_text("Language model", exact=True).click()
    await page.get_by_text("Advanced", exact=True).click()
    await picture(page, "options")
    await press(page, "Submit")
    await expect(page.get_by_text("The change is in effect")).to_be_visible()

    await choose_for_the_entry(page, "Rename")
    await page.locator("dialog-box input").fill("Cellar")
    await press(page, "OK")
    await expect(page.locator("ha-config-entry-row").first).to_contain_text("Cellar")
    await ask_assist(page, "Turn off the desk lamp", "Turned off")

    await choose_for_the_entry(page, "Delete")
    await press(page, "Delete")
    await expect(page.locator("ha-config-entry-row")).to_have_count(0)
    await ask_assist(page, "Turn on the desk lamp", "Turned on")
    assistants = (await client.command("assist_pipeline/pipeline/list"))["pipelines"]
    assert [assistant["name"] for assistant in assistants] == ["Home Assistant"]


async def test_a_home_is_turned_german_and_set_up(page, client, sidecar):
    german = ROOT / "custom_components/openvino_assist/translations/de.json"
    texts = json.loads(german.read_text())["config"]
    assert (await client.rest("/api/config"))["config_source"] == "storage"
    await client.command("config/core/update", language="de")
    await client.command("frontend/set_user_data", key="language", value={"language": "de"})

    await page.goto("/config/integrations/dashboard/add?domain=openvino_assist")
    await press(page, "OK")
    await expect(page.get_by_text(texts["step"]["user"]["title"])).to_be_visible()
    await page.locator("input[name=url]").fill(sidecar.url)
    await page.locator("input[name=token]").fill(sidecar.token)
    await press(page, "OK")
    await expect(page.get_by_text(texts["step"]["hardware"]["title"])).to_be_visible()
    await picture(page, "german")
    await press(page, "OK")
    await expect(page.get_by_text(texts["abort"]["ready"].partition(".")[0])).to_be_visible()

    assistant = await client.command("assist_pipeline/pipeline/get")
    assert (assistant["name"], assistant["language"]) == ("OpenVINO Assist", "de")
