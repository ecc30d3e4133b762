import re
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from game.cli.build import build
from game.publish.web.build import is_current
from game.publish.web.packing import read_folder
from tests.browser.built import built_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built_site(tmp_path_factory)


def run_build(out):
    return CliRunner().invoke(build, ["--out", str(out)], catch_exceptions=False)


def test_the_upload_is_the_site_and_fits_itch(site):
    with ZipFile(site.with_suffix(".zip")) as upload:
        files = {name: upload.read(name) for name in upload.namelist()}
    assert files == read_folder(site)
    assert "index.html" in files
    assert len(files) <= 1000
    assert not [name for name in files if len(name) > 240 or name.endswith((".mjs", ".gz"))]
    assert not re.search(r"https?://|cookiecutter|\$[a-z]", files["index.html"].decode())


def names_in(site, pattern):
    archives = [ZipFile(path).read("assets/game.zip") for path in site.glob(pattern)]
    return [name for archive in archives for name in ZipFile(BytesIO(archive)).namelist()]


def test_only_the_game_is_shipped_each_file_once_and_only_as_bytecode(site):
    names = [name for pattern in ("*.apk", "stdlib*", "bundles/*") for name in names_in(site, pattern)]
    assert len(names) == len(set(names))
    assert {"main.pyc", "game/sim/world.pyc", "pytmx/pytmx.pyc", "json/__init__.pyc"} <= set(names)
    assert {"assets/locale/vi.mo", "assets/levels/1-1.tmx"} <= set(names)
    unwanted = r"\.py$|\.toml$|\.po$|\.ogg$|^game/(cli|publish|hosts/pygame)/|/sources/|^pytmx/util_"
    assert not [name for name in names if re.search(unwanted + "|^(unittest|pydoc)", name)]


def test_the_title_waits_for_no_level_and_each_world_comes_with_its_art_and_pars(site):
    later = r"\.tmx$|editor\.|^(pytmx|xml|game/(prover|editor|view/scenery|sim/enemies))/"
    assert not [
        name for name in names_in(site, "*.apk") + names_in(site, "stdlib*") if re.search(later, name)
    ]
    caves = set(names_in(site, "bundles/theme-caves-*"))
    assert {
        "assets/art/atlases/caves.png",
        "assets/levels/3-1.tmx",
        "assets/levels/pars/3-1.light.json",
    } <= caves
    assert "game/prover/prove.pyc" in names_in(site, "bundles/seldom-*")


def test_every_licence_that_the_notice_names_is_there(site):
    notice = (site / "licences/NOTICES.txt").read_text("utf-8")
    assert all(name in notice for name in ("Pyodide", "0.29.5", "CPython", "Emscripten", "pytmx", "fflate"))
    named = set(re.findall(r"[\w.-]+\.txt", notice))
    assert named == {path.name for path in site.glob("licences/*.txt")} - {"NOTICES.txt"}
    assert "pytmx/pytmx.py" in ZipFile(site / "licences/pytmx-source.zip").namelist()


def test_building_over_an_older_build_gives_the_same_bytes(site, tmp_path):
    again = tmp_path / "version 1.0"
    shutil.copytree(site, again)
    [scripts] = again.glob("scripts-*")
    scripts.rename(again / "scripts-old")
    record = again / "rainhop-build.json"
    record.write_text(
        record.read_text().replace(scripts.name, "scripts-old").replace('"sources": "', '"sources": "0')
    )
    assert not is_current(again)

    assert run_build(again).exit_code == 0
    assert (tmp_path / "version 1.0.zip").read_bytes() == site.with_suffix(".zip").read_bytes()
    assert not (again / "scripts-old").exists()
    assert is_current(again)
    (again / "index.html").unlink()
    assert not is_current(again)


@pytest.mark.parametrize("mine", ["out", "out/index.html", "out/deep/notes.txt", "out.zip"])
def test_a_file_that_no_build_wrote_is_left_alone(tmp_path, mine):
    (tmp_path / mine).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / mine).write_text("mine")
    result = run_build(tmp_path / "out")
    assert result.exit_code == 2
    assert str(tmp_path / "out") in result.stderr
    assert read_folder(tmp_path) == {mine: b"mine"}


def test_a_file_added_to_an_earlier_build_is_left_alone(site, tmp_path):
    shutil.copytree(site, tmp_path / "site")
    (tmp_path / "site/music/mine.ogg").write_text("mine")
    before = read_folder(tmp_path)
    result = run_build(tmp_path / "site")
    assert result.exit_code == 2
    assert "music/mine.ogg" in result.stderr
    assert read_folder(tmp_path) == before


def test_without_node_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = run_build(tmp_path / "site")
    assert result.exit_code == 2
    assert "needs Node.js 20 or later" in result.stderr
    assert not list(tmp_path.iterdir())


def test_all_that_the_page_loads_has_a_hash_in_its_path(site):
    plain = {name for name in read_folder(site) if not re.search(r"-[0-9a-f]{10}[./]", name)}
    assert {name for name in plain if not name.startswith("licences/")} == {
        "index.html",
        "service-worker.js",
        "rainhop-build.json",
    }
