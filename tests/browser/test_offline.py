"""Playing with no network, updates, and installing."""

import json
from io import BytesIO

import pytest
from PIL import Image

from game.publish.web.offline import FILE_LIST, WORKER, with_offline_files
from tests.browser.hands import start_first_level

KEPT = """async () => {
    const cache = await caches.open(`rainhop ${new URL(".", location)}`);
    return (await cache.keys()).map(({ url }) => url.slice(new URL(".", location).href.length));
}"""
KEPT_PAGE_IS_THIS_ONE = """async () => {
    const page = await (await caches.match(new URL(".", location)))?.text();
    return page?.includes(document.body.dataset.files);
}"""


def wait_until(player, script, holds=bool):
    for _ in range(900):
        if holds(player.frame.evaluate(script)):
            return
        player.page.wait_for_timeout(50)
    pytest.fail(f"Gave up waiting for {script}")


def update(itch, version):
    """Upload a version whose caves have another name. Returns that name."""
    old, listing = itch.find("bundles/theme-caves-*"), itch.find("files-*.json")
    new = f"bundles/theme-caves-{version:010}.zip"
    itch.files[new] = itch.files.pop(old)
    page = itch.files["index.html"].replace(old.encode(), new.encode())
    itch.files["index.html"] = page.replace(listing.encode(), FILE_LIST.encode())
    unlisted = ("licences/", "rainhop-build", WORKER, listing)
    itch.files = with_offline_files(
        {name: data for name, data in itch.files.items() if not name.startswith(unlisted)}
    )
    return new


def test_after_one_visit_only_the_page_is_asked_for_and_it_plays_with_no_network(visit, itch):
    player = visit(offline=True).open().to_title()
    tunes = {name for name in itch.files if name.startswith("music/")}
    wait_until(player, KEPT, tunes.issubset)
    names = [name for name, _ in itch.sent]
    assert names.count(itch.find("*.wasm")) == 1
    assert itch.find("vorbis*") not in names

    itch.sent.clear()
    player.open().to_title()
    assert {name for name, _ in itch.sent} - {WORKER} == {"index.html"}

    itch.down = True
    player.open().to_title()
    start_first_level(player, lambda: player.keyboard.press("Enter"))


def test_an_update_waits_until_it_is_whole_and_spares_an_open_game_and_other_games(visit, itch):
    first = visit(offline=True).open().to_title()
    others = ["another game", f"rainhop {itch.game_origin}html/999/"]
    for name in others:
        first.frame.evaluate("async (name) => (await caches.open(name)).put('/a', new Response())", name)
    wait_until(first, KEPT_PAGE_IS_THIS_ONE)
    old_version, old_caves = itch.find("files-*.json"), itch.find("bundles/theme-caves-*")
    start_first_level(first, lambda: first.keyboard.press("Enter"))

    # Half an update is never the one that plays offline.
    new_caves = update(itch, 2)
    itch.stalled.add(new_caves)
    second = first.another_tab().open().to_title_alone()
    assert second.frame.evaluate("document.body.dataset.files") == itch.find("files-*.json") != old_version
    itch.down = True
    itch.stalled.clear()
    second.failed = first.failed = True  # the broken download complains
    assert second.open().to_title().frame.evaluate("document.body.dataset.files") == old_version

    itch.down = False
    second.open().to_title()
    wait_until(second, KEPT_PAGE_IS_THIS_ONE)
    assert {old_caves, new_caves} <= set(second.frame.evaluate(KEPT))
    first.tick(5)
    assert first.state()["level"] == "1-1"

    first.page.close()
    wait_until(second.open().to_title(), KEPT, lambda kept: old_caves not in kept and new_caves in kept)
    for name in others:
        assert (
            second.frame.evaluate("async (name) => (await (await caches.open(name)).keys()).length", name)
            == 1
        )


def test_where_service_workers_are_refused_the_game_plays_and_keeps_nothing(visit):
    refuse = (
        "navigator.serviceWorker.register = async () => { window.refused = true; throw new DOMException() }"
    )
    player = visit(refuse, offline=True).open().to_title()
    player.wait_for("window.refused")
    start_first_level(player, lambda: player.keyboard.press("Enter"))
    assert player.frame.evaluate("caches.keys()") == []


def test_chromium_finds_the_game_installable_with_its_icons(visit, itch):
    page = visit().page
    page.goto(itch.game_url)
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}  # which a test's profile is
    fields = json.loads(manifest["data"])
    assert fields["name"] == "Rainhop"
    for icon in fields["icons"]:
        assert "{}x{}".format(*Image.open(BytesIO(itch.files[icon["src"]])).size) == icon["sizes"]
