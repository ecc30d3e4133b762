"""A map can be read, changed and written, and loses nothing."""

from xml.etree.ElementTree import SubElement, canonicalize

import pytest

from game.levels.documents import Documents, folder_reader
from game.levels.limits import Budget
from game.levels.load import load_level, make_draft
from game.levels.map_document import MapDocument
from game.work import finish
from tests.levels.maps import VARIANTS, variant


def level_of(document, folder):
    return finish(make_draft(document, Documents(folder_reader(folder), Budget()))).playable()


@pytest.mark.parametrize("name", VARIANTS)
def test_a_map_is_written_as_it_was_read_even_after_a_level_was_made_from_it(name, tmp_path):
    path = variant(name, tmp_path)
    document = MapDocument.read(path.name, folder_reader(tmp_path))
    assert level_of(document, tmp_path) == load_level(path)
    assert canonicalize(document.to_bytes()) == canonicalize(path.read_bytes())


def test_a_change_reaches_the_level_and_the_file(tmp_path):
    path = variant("groups", tmp_path)
    document = MapDocument.read(path.name, folder_reader(tmp_path))
    layer = document.root.find(".//group[@name='inner']/objectgroup")
    sign = SubElement(layer, "object", id="50", type="sign", x="47.5", y="144")
    SubElement(SubElement(sign, "properties"), "property", name="text", value='Mưa <"&>\nrơi')
    path.write_bytes(document.to_bytes())
    level = load_level(path)
    assert level == level_of(document, tmp_path)
    assert (level.things[-1].x, level.things[-1].y, level.things[-1].text) == (5, 2, (("", 'Mưa <"&>\nrơi'),))
