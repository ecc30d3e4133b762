"""One player's visit to the game's page on the store, in Chromium."""

import ast
import base64
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from io import BytesIO
from pathlib import Path
from textwrap import dedent
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Frame, Request, sync_playwright

from game.hosts.protocol import Input
from tests.browser.itch import Itch
from tests.programs import need
from tools.programs import find

HERE = Path(__file__).parent
PATIENCE_MILLISECONDS = 45_000
CHROMIUM_FLAGS = [
    "--autoplay-policy=document-user-activation-required",
    "--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND",
    "--disable-gpu",
    "--disable-quic",
]

FIND_THE_HOST = """
import asyncio
from game.paths import ATLASES, ROOT

[game_task] = [task for task in asyncio.all_tasks() if task.get_coro().__name__ == "main"]
host = game_task.get_coro().cr_frame.f_locals["host"]
"""
# Puts a probe in the game's place: it notes its inputs, runs what is in `chores` and shows `draws`.
TAKE_OVER = """
from array import array

heard, chores, draws = [], [], array("i")

def probe(seconds, inputs):
    heard.extend(inputs)
    while chores:
        chores.pop(0)()
    return draws

host.next_frame = lambda frame: type(host).next_frame(host, probe)
"""


@contextmanager
def launched_chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        has_its_own = Path(playwright.chromium.executable_path).exists()
        path = find("chromium") if has_its_own else need("chromium")
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


class Visit:
    def __init__(self, context: BrowserContext, itch: Itch, script: str, real_time: bool) -> None:
        self.itch = itch
        self.real_time = real_time
        self.complaints: list[str] = []  # console errors and warnings, and uncaught exceptions
        self.failed = False
        self.strays: list[str] = []  # requests to other hosts
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        context.add_init_script(path=HERE / "runtime.js")
        context.add_init_script(script or ";")
        if not real_time:
            context.add_init_script(path=HERE / "clock.js")
        context.on("request", self._note_request)
        self._open_tab(context)

    def _open_tab(self, context: BrowserContext) -> None:
        self.page = context.new_page()
        self.page.on("console", self._note_message)
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.keyboard = self.page.keyboard

    @property
    def frame(self) -> Frame:
        [frame] = self.page.main_frame.child_frames
        return frame

    def another_tab(self) -> "Visit":
        """In the same browser profile, so with the same storage. Its complaints count as this visit's."""
        other = copy(self)
        other._open_tab(self.page.context)
        return other

    def open(self) -> "Visit":
        self.page.goto(self.itch.store_url)
        return self

    def to_title(self) -> "Visit":
        """And wait for the rest of the game, so that nothing that follows depends on when it arrives."""
        self.to_title_alone()
        while not self.python("next(host.downloads.fetch([ROOT]), None) is None"):
            self.page.wait_for_timeout(20)
        return self

    def to_title_alone(self) -> "Visit":
        ready = "performance.getEntriesByName('title').length" if self.real_time else "clock.waiting"
        self.wait_for(f"{ready} || !document.querySelector('[role=alert]').hidden")
        assert not self.frame.get_by_role("alert").is_visible(), self.alert()
        if not self.real_time:
            self.tick()
            self.wait_for("clock.waiting")
        self.python(FIND_THE_HOST)
        return self

    def wait_for(self, condition: str) -> None:
        self.frame.wait_for_function(f"() => {condition}", polling=25)

    def alert(self) -> str:
        """Wait for the failure notice. A page that has failed is expected to complain."""
        self.failed = True
        alert = self.frame.get_by_role("alert")
        alert.wait_for()
        return alert.inner_text()

    def state(self) -> dict[str, Any]:
        return self.frame.evaluate("rainhop.state()")

    def tick(self, frames: int = 1, milliseconds: float = 20) -> None:
        self.frame.evaluate(
            f"async () => {{ for (let n = {frames}; n--; ) await clock.tick({milliseconds}) }}"
        )

    def tick_until(self, condition: str, frames: int = 5000, required: bool = True) -> bool:
        """`condition` is JavaScript that reads `state`. Frames are half a step long, so none is skipped."""
        met = self.frame.evaluate(
            f"""async () => {{
                const met = (state) => {condition};
                for (let n = {frames}; n && !met(rainhop.state()); n--) await clock.tick(10);
                return met(rainhop.state());
            }}"""
        )
        assert met or not required, f"{condition} never held. The state is {self.state()}"
        return met

    def python(self, code: str) -> Any:
        """Run code in the page's own Python, and return its last expression, which must be a literal."""
        answer = self.frame.evaluate(
            """(code) => {
                const { globals, runPython } = pyodideInternals.public_api;
                globals.set("code", code);
                return runPython("import pyodide.code; ascii(pyodide.code.eval_code(code, globals()))");
            }""",
            dedent(code),
        )
        return ast.literal_eval(answer)

    def take_over(self) -> "Visit":
        """Test the host alone: `host`, `draws` and `chores` become names in `python`."""
        self.wait_for("clock.waiting")
        self.python(TAKE_OVER)
        self.tick(2)
        self.heard()
        return self

    def heard(self) -> list[Input]:
        """After `take_over`: run a frame, and return the inputs since the last call."""
        self.tick()
        return [Input(*fields) for fields in self.python("[tuple(heard.pop(0)) for _ in heard[:]]")]

    def buttons(self) -> list[str]:
        """`heard`, in short: "down KeyA", "lost"."""
        return [f"{heard.kind} {heard.name}".strip() for heard in self.heard()]

    def picture(self) -> Image.Image:
        self.wait_for("window.clock?.waiting ?? true")  # an image may be decoding
        url = self.frame.evaluate("document.getElementById('view').toDataURL()")
        return Image.open(BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGB")

    def screenshot(self) -> Image.Image:
        self.wait_for("window.clock?.waiting ?? true")
        return Image.open(BytesIO(self.page.screenshot())).convert("RGB")

    def _note_message(self, message: ConsoleMessage) -> None:
        if message.type in ("error", "warning"):
            self.complaints.append(message.text)

    def _note_request(self, request: Request) -> None:
        if not request.url.removeprefix("blob:").startswith((self.itch.store_url, self.itch.game_origin)):
            self.strays.append(request.url)
