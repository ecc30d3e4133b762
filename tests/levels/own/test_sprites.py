"""A maker's sprites and sounds, in a level that is dropped on the game."""

import json

import pytest

from game.hosts.protocol import Input
from game.hosts.pygame.images import PygameImages
from game.levels import level_bundle
from game.levels.checks import errors
from game.levels.load import load_level
from game.paths import ATLASES
from game.publish.pictures import level_picture
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.view.art import Art
from game.view.level_view import StageView
from game.view.own.sprites import WORN, wearer_and_tag
from tests.levels.own.games import png, sheet, sound, write_game
from tests.levels.own.sampler import zipped
from tests.playing import everything_room
from tests.stand_in_host import Player

RED, GREEN, BLUE, PINK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 255)
HERO = '[sprites]\ntoad = "art/hero.json"'


def playing(folder):
    player = Player()
    player.drop("game.zip", zipped(folder))
    player.wait(1.0)
    assert player.screen == "play"
    return player


def hero_colour(player):
    view = player.ui.top.playback.view
    x, y = view.lens.point(*view.moment.player())
    return player.picture().getpixel((x, y - 12))


def art_of(path):
    return StageView(Art(PygameImages()), Stage(load_level(path), Setup())).art


def test_tags_name_the_clips_and_a_missing_one_takes_the_nearest(tmp_path):
    write_game(tmp_path, HERO, sheet("hero", [PINK, GREEN, BLUE], Idle=(0, 0), walk=(1, 1), jump=(2, 2)))
    player = playing(tmp_path)
    assert (20 * 24, PINK) in player.picture().crop((38, 232, 58, 256)).getcolors()  # on its feet at 3,2
    for key, colour in (("ArrowRight", GREEN), ("Space", BLUE)):
        player.frame(Input("down", key))
        player.wait(0.2)
        assert hero_colour(player) == colour


@pytest.mark.parametrize(
    ("direction", "order"), [("forward", [0, 1, 2]), ("reverse", [2, 1, 0]), ("pingpong", [0, 1, 2, 1])]
)
def test_a_tag_plays_in_its_direction(tmp_path, direction, order):
    path = write_game(tmp_path, HERO, sheet("hero", [RED, GREEN, BLUE], run=(0, 2, direction)))
    frames = load_level(path).media.sheets["toad"].tags["run"]
    assert [frame.cut.box[0] // 20 for frame in frames] == order
    assert art_of(path)["heroes/toad.run"].seconds == pytest.approx(0.1 * len(order))


def test_an_array_of_trimmed_frames_with_a_pivot_is_placed_as_in_aseprite(tmp_path):
    files = sheet("hero", [RED])
    document = json.loads(files["art/hero.json"])
    [frame] = document["frames"].values()
    frame |= {"spriteSourceSize": {"x": 7, "y": 5, "w": 20, "h": 24}, "sourceSize": {"w": 40, "h": 40}}
    key = {"frame": 0, "bounds": {"x": 10, "y": 10, "w": 9, "h": 9}, "pivot": {"x": 2, "y": 20}}
    meta = {"image": "C:\\Users\\me\\hero.png", "slices": [{"name": "feet", "keys": [key]}]}
    text = json.dumps({"frames": [frame], "meta": meta})
    write_game(tmp_path, HERO, files | {"art/hero.json": text.encode("utf-8-sig")})
    left, top = 48 - 12 + 7, 256 - 30 + 5
    assert playing(tmp_path).picture().crop((left, top, left + 20, top + 24)).getcolors() == [(480, RED)]


@pytest.mark.parametrize("size", [(1, 1), (16, 16), (100, 7)])
def test_one_picture_of_any_size_can_stand_for_everything(tmp_path, size):
    clips = [
        f"{atlas}/{clip}" for atlas in WORN for clip in json.loads((ATLASES / f"{atlas}.json").read_bytes())
    ]
    wearers = {wearer_and_tag(clip)[0] for clip in clips}
    manifest = "[sprites]\n" + "".join(f'{wearer} = "a.png"\n' for wearer in wearers)
    path = write_game(tmp_path, manifest, {"a.png": png(size=size)})
    art = art_of(path)
    assert not {art[clip].ticks[0].image for clip in clips} & {
        Art(art.images)[c].ticks[0].image for c in clips[::40]
    }

    level = everything_room()._replace(media=load_level(path).media)
    assert RED in {colour for count, colour in level_picture(Stage(level, Setup())).getcolors(9999)}


def test_a_makers_exit_is_not_called_a_drum(tmp_path, monkeypatch):
    write_game(tmp_path, '[sprites]\nexit = "a.png"', {"a.png": png()}, [("gem", 20, 9)])
    said = []
    monkeypatch.setattr("game.view.things.exit.draw_bubble", lambda canvas, text, *rest: said.append(text))
    player = playing(tmp_path)
    player.frame(Input("down", "ArrowRight"))
    player.wait(1.2)
    assert set(said) == {"Still to find: 1"}


@pytest.mark.parametrize("form", ["OGG", "WAV", "MP3"])
def test_own_tunes_and_effects_are_played(tmp_path, form):
    tune, hop, suffix = sound(form, 0.5), sound(form, 0.1), form.lower()
    files = {f"tune.{suffix}": tune, f"hop.{suffix}": hop}
    write_game(tmp_path, f'[effects]\njump = "hop.{suffix}"', files, music=f"../tune.{suffix}")
    player = playing(tmp_path)
    player.tap("Space")
    assert [player.host.added[name] for name in (player.host.tune, player.host.sounds[-1])] == [tune, hop]


def test_large_files_are_kept_for_the_visit_and_then_the_level_says_what_it_lacks(tmp_path):
    write_game(tmp_path, '[music]\nlevels = "tune.wav"', {"tune.wav": sound("WAV", 20)})
    player = playing(tmp_path)
    [kept] = player.profile.library.levels()
    assert len(kept.code) < 2000
    assert kept.open().level.music == player.host.tune != "paddies"
    level_bundle._set_aside.clear()
    [warning] = errors(kept.open())
    assert "'../tune.wav': it was too large to keep" in warning
