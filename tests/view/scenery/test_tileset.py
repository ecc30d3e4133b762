from xml.etree import ElementTree

from PIL import Image

from game.studio.art.tileset import write_tileset


def test_tiles_keep_their_ids_and_each_has_its_own_picture(tmp_path):
    write_tileset(tmp_path)
    tileset = ElementTree.parse(tmp_path / "rainhop.tsx").getroot()
    kinds = {int(tile.get("id")): tile.get("type") for tile in tileset.iter("tile")}
    assert kinds == {0: "solid", 1: "one_way", 2: "spikes", 3: "crumble"} | dict.fromkeys(
        range(8, 20), "decor"
    )
    assert [int(entry.get("value")) for entry in tileset.iter("property")] == list(range(12))

    sheet = Image.open(tmp_path / tileset.find("image").get("source"))
    corners = [divmod(number, int(tileset.get("columns"))) for number in kinds]
    pictures = [sheet.crop((x * 16, y * 16, x * 16 + 16, y * 16 + 16)) for y, x in corners]
    assert len({picture.tobytes() for picture in pictures if picture.getbbox()}) == 16
