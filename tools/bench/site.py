"""The web build beside a bare Pyodide, served with itch.io's compression."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

from game.publish.web.build import build_site
from game.publish.web.packing import Files, read_folder
from game.publish.web.tools import npm_project

GZIPPED = (".html", ".js", ".css", ".wasm", ".json")
BARE_FILES = ("pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
BARE_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.js";
await loadPyodide();
performance.mark("title");
</script>"""

requests: list[tuple[float, str]] = []  # when each file was asked for, and its name


@cache
def _bodies() -> Files:
    with TemporaryDirectory() as scratch:
        build_site(Path(scratch, "site"))
        files = read_folder(Path(scratch, "site"))
    pyodide = npm_project() / "node_modules" / "pyodide"
    files |= {f"bare/{name}": (pyodide / name).read_bytes() for name in BARE_FILES}
    files |= {"bare/pyodide.js": (pyodide / "pyodide.mjs").read_bytes(), "bare/index.html": BARE_PAGE}
    return {name: gzip.compress(data, 6) if name.endswith(GZIPPED) else data for name, data in files.items()}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        name = self.path[1:]
        requests.append((time.time(), name))
        if name not in _bodies():
            self.send_error(404)
            return
        with suppress(ConnectionError):  # the page was closed first
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
            self.send_header("Content-Length", str(len(_bodies()[name])))
            if name.endswith(GZIPPED):
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(_bodies()[name])

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def served() -> Iterator[str]:
    """The address under which index.html is the game, and bare/index.html the baseline."""
    _bodies()
    with _Server(("127.0.0.1", 0), _Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
