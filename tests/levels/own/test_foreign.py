"""A level made for another game plays, unedited, through the names in the manifest."""

from game.levels.checks import check
from game.levels.load import read_file
from game.sim.level import ONE_WAY, SOLID, SPIKES
from tests.cli.terminal import run
from tests.levels.own.games import png, write_game
from tests.levels.own.sampler import HEIGHT, WIDTH, layer

MAP = f"""<map orientation="orthogonal" width="{WIDTH}" height="{HEIGHT}" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="World" tilewidth="16" tileheight="16"><image source="world.png"/>
 <tile id="1" type="Lava"/>
 <tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>
</tileset>
{layer("Sky", {(x, y): 1 for x in range(WIDTH) for y in range(HEIGHT)})}
{layer("Collision", {(x, 17): 1 for x in range(16)}, 'visible="0"')}
{layer("Main", {(9, 16): 2, (5, 10): 3, (6, 10): 1, (7, 10): 5, (8, 10): 6, (12, 15): 8})}
{layer("Pickups", {(14, 15): 1})}
{layer("Notes", {(3, 16): 1})}
<objectgroup name="Blockers"><object x="255" y="273" width="258" height="15"/>
 <object x="320" y="128"><polygon points="0,0 64,0 64,-64"/></object></objectgroup>
<objectgroup name="Stuff">
 <object name="Player Spawn" x="32" y="240" width="16" height="32"/>
 <object name="blob 1" type="Enemy" x="400" y="256" width="16" height="16">
  <properties><property name="hp" value="3"/></properties></object>
 <object type="Camera" x="9" y="9"/>
 <object name="ledge" x="160" y="64"><polyline points="0,0 48,0"/></object>
</objectgroup></map>"""

NAMES = """
theme = "own"
[names.layers]
Sky = "background"
Collision = "solid"
Pickups = "gem"
Notes = "ignore"
Blockers = "solid"
[names.tiles]
lava = "spikes"
collides = "solid"
"World:4-5" = "one_way"
"World:7" = "gem"
"*" = "decor"
[names.objects]
"Player Spawn" = "start"
"blob*" = { class = "patroller", facing = "right" }
ledge = "one_way"
"*" = "ignore"
[[add]]
level = "levels/a.tmx"
class = "exit"
x = 30
y = 16
"""


def foreign_game(folder, names=NAMES):
    return write_game(folder, names, {"levels/a.tmx": MAP, "levels/world.png": png(size=(64, 32))})


def test_names_say_what_layers_tiles_and_objects_are(tmp_path):
    draft = read_file(foreign_game(tmp_path))
    assert [fault for fault in check(draft) if "waits here" not in fault.message] == []
    things = [(thing.kind, thing.x, thing.y) for thing in draft.level.things]
    assert things == [
        ("start", 2.5, 1),
        ("patroller", 25.5, 1),
        ("gem", 12.5, 2.5),
        ("gem", 14.5, 2.5),
        ("exit", 30.5, 1),
    ]
    assert draft.level.things[1].facing == 1
    terrain = draft.level.tiles["balanced"].terrain
    cells = {
        (x, HEIGHT - 1 - y): cell for x in range(WIDTH) for y in range(HEIGHT) if (cell := terrain.at(x, y))
    }
    slope = {(x, y): SOLID for x in range(20, 24) for y in range(4, 8) if x + y > 27}
    ledges = dict.fromkeys([(7, 10), (8, 10), (10, 4), (11, 4), (12, 4)], ONE_WAY)
    assert cells == {(x, 17): SOLID for x in range(WIDTH)} | slope | ledges | {
        (9, 16): SPIKES,
        (5, 10): SOLID,
    }


def test_it_can_be_won_and_without_the_names_it_cannot_be_played(tmp_path):
    assert run(f"prove {foreign_game(tmp_path)} --first --jobs 1 --seconds 20").exit_code == 0
    assert run(f"check {foreign_game(tmp_path, '')}").exit_code == 1
