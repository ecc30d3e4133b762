"""What is committed is what its sources make. If not, run `rainhop assets`. Audio has its own tests."""

import re
from gettext import GNUTranslations

import pytest
from PIL import Image

from game.paths import ASSETS, ATLASES, LOCALE
from tools.catalogues import messages, read_catalogue
from tools.targets import targets


def content(path):
    """A picture by its pixels, since versions of zlib pack them differently."""
    if path.suffix == ".png":
        with Image.open(path) as picture:
            return picture.size, picture.convert("RGBA").tobytes()
    return path.read_bytes()


@pytest.mark.parametrize("name", [name for name in targets() if not name.startswith(("audio", "locale"))])
def test_a_committed_picture_is_not_stale(name, tmp_path):
    for folder in ("art/atlases", "levels"):
        (tmp_path / folder).mkdir(parents=True)
    targets()[name](tmp_path)
    made = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert made
    for path in made:
        assert content(path) == content(ASSETS / path.relative_to(tmp_path)), path.name


def test_no_atlas_has_lost_its_sources():
    assert {path.stem for path in ATLASES.iterdir()} <= set(targets())


@pytest.mark.parametrize("path", sorted(LOCALE.glob("*.po")), ids=lambda path: path.stem)
def test_a_translation_is_complete_and_compiled(path):
    with path.with_suffix(".mo").open("rb") as file:
        compiled = GNUTranslations(file)
    with path.with_suffix(".editor.mo").open("rb") as file:
        compiled.add_fallback(GNUTranslations(file))
    catalogue = read_catalogue(path)
    for message in filter(lambda message: message.id, messages()):
        source, written = message.id, catalogue[message.id].string
        if message.pluralizable:
            source, written, shown = source[0], written[0], compiled.ngettext(*source, 1)
        else:
            shown = compiled.gettext(source)
        assert shown == written != "", source
        assert sorted(re.findall("{.*?}", shown)) == sorted(re.findall("{.*?}", source))
