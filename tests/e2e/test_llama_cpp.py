"""Home Assistant's built-in llama.cpp integration, as a client of the sidecar."""


async def test_the_built_in_integration_converses(client, sidecar):
    # Every kind of device adds tools, and the whole home's take a small CPU a minute to read.
    hidden = [entity for entity in await client.states() if not entity.startswith("light.")]
    await client.command(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=hidden,
        should_expose=False,
    )
    sidecar.wait()
    model = sidecar.request("GET", "/v1/models")["data"][0]["id"]
    address = {"base_url": f"{sidecar.url}/v1", "api_key": sidecar.token}
    step = await client.run_flow("llama_cpp", address, {"chat_model": model})
    assert step["type"] == "create_entry", step
    agents = await client.command("conversation/agent/list")
    (agent,) = {agent["id"] for agent in agents["agents"]} - {"conversation.home_assistant"}

    conversation = {"agent_id": agent}
    for text in ("Say hello.", "Say it again."):
        result = await client.rest("/api/conversation/process", conversation | {"text": text})
        assert result["response"]["response_type"] != "error", result
        assert result["response"]["speech"]["plain"]["speech"]
        conversation["conversation_id"] = result["conversation_id"]
    assert sidecar.request("GET", "/api/status")["models"]["llm"]["metrics"]["cache_reuse"] > 90
