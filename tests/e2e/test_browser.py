"""A new user's way through the frontend. Set SCREENSHOTS to a folder to keep pictures of it."""

import json
import os
import re
import shutil
from pathlib import Path

import psutil
import pytest
from playwright.async_api import async_playwright, expect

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


def kill_language_model(sidecar):
    (worker,) = (
        child
        for child in psutil.Process(sidecar.process.pid).children()
        if any("smollm2" in mapped.path for mapped in child.memory_maps())
    )
    worker.kill()


async def test_from_nothing_to_a_command_and_a_live_dashboard(page, client, sidecar):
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

    await page.goto("/voice-health?conversation=1")
    await page.locator("ha-assist-chat input").fill("Turn on the desk lamp so that I can read")
    await page.keyboard.press("Enter")
    await expect(page.locator("ha-assist-chat").get_by_text("Turned on")).to_be_visible()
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
