"""Serves a built site to this machine alone."""

import errno
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from game.publish.errors import PublishError

# Browsers insist on these, and Windows' registry often says otherwise.
TYPES = {".js": "text/javascript", ".wasm": "application/wasm"}


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = TYPES

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # the page asks for all its modules at once
    allow_reuse_address = sys.platform != "win32"  # there, it would share a port that is in use

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab closed in mid-download
            sys.excepthook(*sys.exc_info())


def site_server(site: Path, port: int) -> ThreadingHTTPServer:
    try:
        return _Server(("127.0.0.1", port), partial(_Handler, directory=str(site.absolute())))
    except OSError as error:
        reason = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
        raise PublishError(f"Cannot serve on port {port}: {reason}. Choose another with --port.") from error
