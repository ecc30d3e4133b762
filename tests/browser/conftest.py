from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser

from tests.browser.built import built_site
from tests.browser.itch import Itch, serving
from tests.browser.visit import Visit, launched_chromium
from tests.desktop.conftest import display  # noqa: F401 (a fixture, for what goes between the hosts)


@pytest.fixture(scope="session")
def upload(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return built_site(tmp_path_factory).with_suffix(".zip")


# Not for the whole session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def chromium() -> Iterator[Browser]:
    with launched_chromium() as browser:
        yield browser


@pytest.fixture
def itch(upload: Path) -> Iterator[Itch]:
    with serving(upload) as server:
        yield server


@pytest.fixture
def visit(chromium: Browser, itch: Itch) -> Iterator[Callable[..., Visit]]:
    """Prepares a visit. The test fails if the page complains in the console or asks another host.

    `script` runs before the page's own, and other keywords go to Playwright's `new_context`.
    Decoding sound and keeping the game for play offline take time, so each must be asked for.
    """
    visits: list[Visit] = []

    def prepare(
        script: str = "", real_time: bool = False, offline: bool = False, sound: bool = False, **options: Any
    ) -> Visit:
        script += "" if offline else ";delete Navigator.prototype.serviceWorker"
        script += "" if sound else ";BaseAudioContext.prototype.decodeAudioData = () => new Promise(() => {})"
        context = chromium.new_context(**{"viewport": {"width": 1024, "height": 576}, **options})
        visits.append(Visit(context, itch, script, real_time))
        return visits[-1]

    yield prepare
    for made in visits:
        made.page.context.close()
    assert [url for made in visits for url in made.strays] == []
    assert [text for made in visits if not made.failed for text in made.complaints] == []


@pytest.fixture
def title(visit: Callable[..., Visit]) -> Visit:
    """The game at its title, on the tests' clock."""
    return visit().open().to_title()


@pytest.fixture
def probe(title: Visit) -> Visit:
    """The host with a probe in place of the game."""
    return title.take_over()
