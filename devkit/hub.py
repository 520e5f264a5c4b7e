"""A stand-in for the model hub on loopback, which can refuse, cut off and damage downloads."""

import hashlib
import json
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit


class Hub(ThreadingHTTPServer):
    """Serves what was published, and answers 403 to the rest."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.env = {
            "HF_ENDPOINT": f"http://127.0.0.1:{self.server_port}",
            "HF_HUB_DISABLE_IMPLICIT_TOKEN": "1",
        }
        self.revisions: dict[tuple[str, str], dict[str, bytes]] = {}
        self.heads: dict[str, str] = {}
        self.requests: list[str] = []
        self.down = False
        self.damage = False
        self.cut_at: int | None = None
        self.bytes_sent = 0
        self.flowing = threading.Event()
        self.flowing.set()

    def publish(self, repository: str, files: dict[str, bytes] | Path) -> str:
        """Add a revision of a repository, and return its name."""
        if isinstance(files, Path):
            files = {file.name: file.read_bytes() for file in files.iterdir()}
        revision = self.heads[repository] = f"{len(self.revisions) + 1:040x}"
        self.revisions[repository, revision] = files
        return revision


class _Handler(BaseHTTPRequestHandler):
    server: Hub

    def do_GET(self) -> None:
        hub, path = self.server, unquote(urlsplit(self.path).path)
        hub.requests.append(path)
        if hub.down:
            return
        info = re.fullmatch(r"/api/models/([^/]+/[^/]+)(?:/revision/(\w+))?()", path)
        match = info or re.fullmatch(r"/([^/]+/[^/]+)/resolve/(\w+)/(.+)", path)
        repository, revision, name = match.groups() if match else ("", "", "")
        revision = hub.heads.get(repository, "") if revision in (None, "main") else revision
        if (files := hub.revisions.get((repository, revision))) is None:
            self.send_error(403)
        elif info:
            siblings = [{"rfilename": name} for name in files]
            body = json.dumps({"id": repository, "sha": revision, "siblings": siblings}).encode()
            self._head(200, len(body))
            self.wfile.write(body)
        elif name in files:
            self._send_file(files[name], revision)
        else:
            self.send_error(404)

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, format: str, *args: object) -> None:
        pass

    def _send_file(self, content: bytes, revision: str) -> None:
        hub = self.server
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        facts = {"ETag": f'"{hashlib.sha256(content).hexdigest()}"', "X-Repo-Commit": revision}
        self._head(206 if start else 200, len(content) - start, **facts)
        if self.command == "GET":
            hub.flowing.wait()
            body = (content[::-1] if hub.damage else content)[start : hub.cut_at]
            hub.bytes_sent += len(body)
            self.wfile.write(body)

    def _head(self, status: int, length: int, **headers: str) -> None:
        self.send_response(status)
        for name, value in {"Content-Length": str(length), **headers}.items():
            self.send_header(name, value)
        self.end_headers()


@contextmanager
def running_hub() -> Iterator[Hub]:
    """Run a hub during the block."""
    with Hub() as hub:
        threading.Thread(target=hub.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield hub
        finally:
            hub.flowing.set()
            hub.shutdown()
