import shutil
import socket
import threading
import webbrowser
from http.server import ThreadingHTTPServer
from urllib.request import ProxyHandler, build_opener

from click.testing import CliRunner

from game.cli.build import web
from tests.browser.built import built_site


def test_a_current_build_is_served_and_opened_as_it_is(tmp_path_factory, tmp_path, monkeypatch):
    site = shutil.copytree(built_site(tmp_path_factory), tmp_path / "build/site")
    wasm = next(site.rglob("*.wasm")).relative_to(site).as_posix()
    fetched = []

    def browse(address):
        for path in ("", wasm):
            with build_opener(ProxyHandler({})).open(address + path) as response:
                fetched.append((response.headers["Content-Type"], response.read(4)))
                response.read()
        done.set()

    def serve_two_requests(server):
        server.timeout = 60
        server.handle_request()
        server.handle_request()
        done.wait(60)
        raise KeyboardInterrupt

    done = threading.Event()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", "")  # so that a needless build would fail
    monkeypatch.setattr(webbrowser, "open", browse)
    monkeypatch.setattr(ThreadingHTTPServer, "serve_forever", serve_two_requests)
    result = CliRunner().invoke(web, ["--port", "0"], catch_exceptions=False)
    assert result.exit_code == 0
    assert "http://localhost:" in result.stdout
    assert fetched == [("text/html", b"<!do"), ("application/wasm", b"\0asm")]


def test_a_port_in_use_is_reported_before_any_build(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(web, ["--port", str(port)], catch_exceptions=False)
    assert result.exit_code == 2
    assert f"port {port}: another program is using it" in result.stderr
    assert not list(tmp_path.iterdir())
