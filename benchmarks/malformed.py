"""Memory under malformed requests: `scripts/bench malformed [ROUNDS]`."""

import argparse
import json
from collections import Counter

import psutil

from tests.support.hub import running_hub
from tests.support.malformed import exchange, malformed_requests
from tests.support.models import model_path
from tests.support.sidecar import running_sidecar

REQUESTS = 1000


def main() -> None:
    """Print statuses, restarts and resident memory after each thousand requests."""
    parser = argparse.ArgumentParser(prog="scripts/bench malformed")
    parser.add_argument("rounds", nargs="?", type=int, default=5)
    rounds = parser.parse_args().rounds
    models = map(model_path, ("smollm2-135m", "whisper-tiny", "en_US-ljspeech-medium"))
    with running_hub() as hub, running_sidecar(*models, env=hub.env) as sidecar:
        server = psutil.Process(sidecar.process.pid)
        print("requests  server MB  workers MB  descriptors  restarts  statuses")
        for done in range(rounds + 1):
            requests = malformed_requests(sidecar.token, REQUESTS if done else 0, seed=done)
            statuses = Counter(exchange(sidecar.url, request)[0] for request in requests)
            status = sidecar.request("GET", "/api/status")
            restarts = sum(model["restarts"] for model in status["models"].values())
            workers = sum(worker.memory_info().rss for worker in server.children())
            print(
                f"{done * REQUESTS:8}  {server.memory_info().rss / 1e6:9.1f}  {workers / 1e6:10.1f}"
                f"  {server.num_fds():11}  {restarts:8}  {json.dumps(statuses, sort_keys=True)}",
                flush=True,
            )


if __name__ == "__main__":
    main()
