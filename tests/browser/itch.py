"""Serves an upload as itch.io does: from a deep folder, in a frame of another origin, 403 for a miss."""

import gzip
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fnmatch import fnmatch
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

GZIPPED_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".wasm": "application/wasm",
    ".json": "application/json",
}
# The game fills the window, and the page goes on below it.
STORE_PAGE = """<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><body style="margin: 0">
<iframe src="{game}" allow="{allow}" style="display: block; border: 0; width: 100vw; height: 100vh"></iframe>
<div style="height: 3000px"><input id="comment"></div>"""

compressed = cache(lambda data: gzip.compress(data, compresslevel=6))


class Itch(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, upload: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        with ZipFile(upload) as archive:
            self.files = {name: archive.read(name) for name in archive.namelist()}
        self.folder = "/html/1234567/"
        self.allow = "autoplay; fullscreen; gamepad"
        self.sent: list[tuple[str, int]] = []  # each file served, and its bytes on the wire
        self.stalled: set[str] = set()  # these stop halfway, until they are taken out
        self.down = False  # the game's own origin cannot be reached
        self.store_url = f"http://store.itch.localhost:{self.server_port}/"
        self.game_origin = f"http://html.itch.localhost:{self.server_port}/"

    def make_cross_site(self) -> None:
        """Move the game to another site, not only another origin.

        That is the real arrangement, but test profiles refuse such a frame storage, and give it a process
        of its own that an emulated phone's pixel ratio does not reach.
        """
        self.game_origin = f"http://html.zone.localhost:{self.server_port}/"

    @property
    def game_url(self) -> str:
        return f"{self.game_origin}{self.folder[1:]}index.html"

    def find(self, pattern: str) -> str:
        [name] = (name for name in self.files if fnmatch(name, pattern))
        return name


class _Handler(BaseHTTPRequestHandler):
    server: Itch

    def do_GET(self) -> None:
        itch = self.server
        name = self.path.removeprefix(itch.folder)
        if self.path == "/":
            page = STORE_PAGE.format(game=itch.game_url, allow=itch.allow)
            self._answer(200, page.encode(), "text/html")
        elif itch.down:
            self.close_connection = True
        elif name in itch.files:
            kind = GZIPPED_TYPES.get(PurePosixPath(name).suffix)
            body = compressed(itch.files[name]) if kind else itch.files[name]
            itch.sent.append((name, len(body)))
            self._answer(200, body, kind or "application/octet-stream", kind is not None, name)
        else:
            self._answer(403, b"AccessDenied", "application/xml")

    def _answer(self, status: int, body: bytes, kind: str, gzipped: bool = False, name: str = "") -> None:
        with suppress(ConnectionError):  # the page was closed first
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            if gzipped:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(body[: len(body) // 2])
            while name in self.server.stalled:
                time.sleep(0.02)
            if not (name and self.server.down):
                self.wfile.write(body[len(body) // 2 :])

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(upload: Path) -> Iterator[Itch]:
    with Itch(upload) as itch:
        threading.Thread(target=itch.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield itch
        finally:
            itch.stalled.clear()
            itch.shutdown()
