"""However Tiled itself saves a map, it plays as the clean file does."""

import os
import subprocess
from unicodedata import normalize

import pytest
from click.testing import CliRunner

from game.cli.main import rainhop
from game.levels.load import load_level
from tests.levels.maps import CLEAN, INPUTS, VARIANTS, copy_palette, variant
from tests.programs import need

FLATTENED = ("--embed-tilesets", "--detach-templates", "--resolve-types-and-properties", "--minimize")


@pytest.fixture
def folder(tmp_path):
    copy_palette(tmp_path)
    return tmp_path


def export(source, name="level.tmx", options=()):
    target, home = source.with_name(name), str(source.parent / "home")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8", "XDG_CONFIG_HOME": home}
    kind = "json" if name.endswith(".tmj") else "tmx"
    command = [need("tiled"), *options, "--export-map", kind, source, target]
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)
    assert b"tiledversion" in target.read_bytes()
    return target


def trace(path):
    return CliRunner().invoke(rainhop, ["trace", str(path), "--inputs", INPUTS], catch_exceptions=False)


def assert_plays_as_clean(path):
    clean = path.with_name("clean.tmx")
    clean.write_text(CLEAN, "utf-8")
    expected = trace(clean).output
    assert all(f'"{event}"' in expected for event in ("gem", "key", "door", "jump"))
    assert trace(path).output == expected
    assert load_level(path)._replace(name="clean") == load_level(clean)


@pytest.mark.parametrize("options", [(), FLATTENED], ids=["linked", "flattened"])
@pytest.mark.parametrize("name", VARIANTS)
def test_a_map_that_tiled_saved_plays_as_the_clean_one(name, options, folder):
    assert_plays_as_clean(export(variant(name, folder), options=options))


def test_a_class_valued_property_is_ignored_as_a_project_would_save_it(folder):
    assert_plays_as_clean(variant("custom properties", folder))


def test_tiled_1_9_writes_class_for_type(folder):
    path = export(variant("palette objects", folder), options=["--embed-tilesets"])
    text = path.read_text("utf-8")
    for kind in ("solid", "one_way", "spikes", "crumble", "start", "exit", "gem", "mover", "door"):
        assert f'type="{kind}"' in text
        text = text.replace(f'type="{kind}"', f'class="{kind}"')
    path.write_text(text, "utf-8")
    assert_plays_as_clean(path)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_windows_line_ends_and_vietnamese_in_either_form_change_nothing(form, folder):
    text = export(variant("own tileset", folder)).read_text("utf-8")
    path = folder / normalize(form, "màn một.tmx")
    path.write_text(normalize(form, text), "utf-8-sig", newline="\r\n")
    assert_plays_as_clean(path)
    assert load_level(path).name == "màn một"


@pytest.mark.parametrize(
    ("old", "new", "name", "words"),
    [
        ("orthogonal", "isometric", "a.tmx", ("isometric", "Orientation to Orthogonal")),
        ("", "", "a.tmj", ("JSON", "Save As")),
        ("rainhop.tsx", "gone.tsx", "a.tmx", ("'gone.tsx' is missing", "Embed Tileset")),
    ],
)
def test_what_cannot_be_played_names_the_setting_to_change(old, new, name, words, folder):
    (folder / "draft.tmx").write_text(CLEAN.replace(old, new), "utf-8")
    result = trace(export(folder / "draft.tmx", name))
    assert result.exit_code == 2
    assert all(word in result.stderr for word in words)


def test_zstd_names_the_setting_to_change(folder):
    path = variant("zlib", folder)
    path.write_bytes(path.read_bytes().replace(b"zlib", b"zstd"))
    assert "saved as zstd. In Map Properties, set Tile Layer Format to CSV" in trace(path).stderr
