"""What the Firefox and WebKit drivers share. Playwright can drive neither browser as Debian ships it."""

import json
import time
from collections.abc import Callable
from typing import Any

PATIENCE_SECONDS = 90
DROP = """(() => {{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([{text}], {name}));
    dispatchEvent(new DragEvent("drop", {{ dataTransfer }}));
}})()"""


class Driver:
    errors: list[str]  # in the console, or uncaught

    def evaluate(self, expression: str) -> Any:
        """In the game's frame. The result must be JSON."""
        raise NotImplementedError

    def press(self, *keys: str, release: bool = True) -> None:
        raise NotImplementedError

    def state(self) -> dict[str, Any]:
        return self.evaluate("window.rainhop?.state()") or {}

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert not self.errors, self.errors
            assert time.monotonic() < deadline, f"Gave up waiting, at {self.state()}"
            time.sleep(0.05)

    def wait_for(self, screen: str) -> None:
        self.wait_until(lambda: self.state().get("screen") == screen)

    def wait_for_title(self) -> None:
        self.wait_until(lambda: self.evaluate("performance.getEntriesByName('title').length"))

    def drop(self, name: str, text: str) -> None:
        self.evaluate(DROP.format(name=json.dumps(name), text=json.dumps(text)))

    def race(self, replay: dict[str, Any]) -> bool:
        """Says whether it could. The game offers a race once it has verified the run, to its digest."""
        self.drop("run.json", json.dumps(replay))
        self.wait_for("run")
        behind = self.state()["level"]
        if not self.evaluate("rainhop.targets().some((target) => target.label === 'Race')"):
            self.press("ArrowDown", "Enter")  # Back
            self.wait_until(lambda: self.state()["screen"] != "run")
            return False
        self.press("ArrowDown", "Enter")
        self.wait_until(lambda: self.state()["screen"] == "play" and self.state()["level"] != behind)
        return True

    def run_right(self) -> None:
        start = self.state()["x"]
        self.press("ArrowRight", release=False)
        self.wait_until(lambda: self.state()["x"] > start + 1)
        self.press("ArrowRight")
