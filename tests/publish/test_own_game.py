"""A maker's own game, compiled and played. tests/browser/test_own_game.py builds one for the web."""

import asyncio
import json
import shutil
from io import BytesIO

import pytest
from PIL import Image

from game.app import at_title
from game.hosts.protocol import Input
from game.language import _, languages
from game.levels.packs import current_pack
from game.modes.courses import par_of
from game.paths import ROOT
from game.publish.desktop.build import program_name
from game.publish.errors import PublishError
from game.publish.own import sheet_template
from game.publish.own.assets import compile_game, in_place_of_ours
from game.publish.own.atlases import wearers
from game.publish.own.watching import Watcher
from game.publish.web.notices import makers_notice
from tests.cli.terminal import run
from tests.levels.own.games import ENDS, png, sheet, sound, write_game
from tests.playing import flat, tmx
from tests.stand_in_host import Player, StandInHost

MOON_RABBIT = ROOT / "examples" / "moon-rabbit"
FIELD = tmx(flat(32, 18), *ENDS)
RED, BLUE = (255, 0, 0), (0, 0, 255)


def playing(folder):
    return in_place_of_ours(compile_game(folder, for_release=False))


def labels(player):
    return [item.label for item in player.ui.top.items()]


@pytest.fixture(scope="module")
def moon_rabbit():
    return compile_game(MOON_RABBIT, for_release=False)


def test_moon_rabbit_plays_from_its_title_to_its_ending(moon_rabbit):
    with in_place_of_ours(moon_rabbit):
        player = Player(languages=("vi",))
        assert _("Heroes") not in labels(player)
        player.tap("Enter")
        assert player.screen == "story"
        player.tap("Enter")
        for listing in current_pack().levels:
            assert (player.level, player.host.tune[:4]) == (listing.name, "own-")
            player.perform(par_of(listing.number, "balanced").inputs)
            player.wait(1.5)
            assert player.ui.stack[0].outcome.medal == "gold"
            player.choose(_("Next"))
        assert player.screen == "story"
        player.tap("Enter")
        assert (player.screen, _("Lotuses")) == ("tally", "Bánh trung thu")
    assert _("Lotuses") != "Bánh trung thu"


def test_a_game_holds_only_the_art_and_music_that_it_uses(moon_rabbit):
    def clips(atlas):
        return json.loads(moon_rabbit[f"art/atlases/{atlas}.json"])

    names = " ".join(moon_rabbit)
    assert not [word for word in ("paddies", "caves", "river", "flood_story", "1-1.tmx") if word in names]
    assert [name[:16] for name in moon_rabbit if "music" in name] == ["audio/music/own-"]
    assert [name for name in moon_rabbit if "/jump." in name] == ["audio/effects/jump.wav"]
    assert all(name.startswith("toad.") and clip["own"] for name, clip in clips("heroes").items())
    assert not [name for name in clips("enemies") if name.startswith(("brute", "rooster", "charger"))]
    assert not {"logo", "icon"} & clips("ui").keys()
    assert set(clips("maps")) == {"stop", "stop.cleared", "stop.locked"}


def test_the_maker_is_credited_first_and_other_levels_are_refused(moon_rabbit):
    with in_place_of_ours(moon_rabbit):
        player = Player()
        player.choose("Extras")
        assert "Custom levels" not in labels(player)
        player.choose("Credits")
        assert player.ui.top.words().startswith("Moon Rabbit, by the Rainhop developers\nAfter")
        assert makers_notice().startswith("Moon Rabbit is by")
        player.drop("a.tmx", FIELD.encode())
        assert "only its own levels" in player.ui.top.words()


def test_a_plain_folder_still_plays_custom_levels_in_a_theme_that_it_lacks(tmp_path):
    write_game(tmp_path)
    with playing(tmp_path):
        player = Player()
        player.drop("b.tmx", tmx(flat(), *ENDS, ("boss", 30, 2), theme="caves").encode())
        player.wait(0.5)
        assert (player.level, player.host.tune) == ("b", "title")


def test_only_the_games_heroes_are_offered_by_their_own_names(tmp_path):
    write_game(tmp_path, '[hero.fox]\nname = "Cat"\n[hero.bear]\nname = "<b>{0}"\nrun_speed = 12')
    with playing(tmp_path):
        player = Player()
        player.choose("Heroes")
        assert labels(player)[:-1] == ["Cat", "<b>{0}"]
        player.wait(0.1)
        player.choose("<b>{0}", "Play")
        player.frame(Input("down", "ArrowRight"))
        player.wait(0.7)
        assert (player.world.character, player.world.body.vx) == ("heavy", 12)


def test_worlds_set_the_order_and_the_pages_of_the_map(tmp_path):
    long = [f"more/{number}.tmx" for number in range(7, 0, -1)]
    manifest = (
        '[[worlds]]\ntitle = "One"\nlevels = ["levels/a.tmx"]\nmap_picture = "map.png"\n'
        f"[[worlds]]\nlevels = {json.dumps(long)}"
    )
    write_game(tmp_path, manifest, dict.fromkeys(long, FIELD) | {"map.png": png("blue", (1024, 1024))})
    with playing(tmp_path):
        pages = [[listing.name for listing in world.road] for world in current_pack().worlds]
        assert pages == [["a"], list("765432"), ["1"]]
        player = Player()
        player.choose("Levels")
        player.wait(0.5)
        assert player.picture().getpixel((20, 100)) == BLUE


def test_a_game_can_add_a_language(tmp_path):
    write_game(tmp_path, 'title = "A"\n[translations.fr]\nEnglish = "Français"\nPlay = "Jouer"')
    with playing(tmp_path):
        assert labels(Player(languages=("fr",)))[:2] == ["Jouer", "Levels"]
    assert "fr" not in languages()


@pytest.mark.parametrize(
    ("manifest", "words"),
    [
        ('logo = "none.png"', "'none.png': there is no such file"),
        ('[[ending]]\npicture = "a.ogg"', "'a.ogg': its name must end in .png"),
        ('[music]\ntitle = "bad.ogg"', "'bad.ogg': it is not an Ogg Vorbis, WAV or MP3 file"),
        ('[sprites]\ngme = "a.png"', "sprites: unknown name 'gme': did you mean 'gem'"),
        ('[effects]\njupm = "a.ogg"', "effects: unknown name 'jupm': did you mean 'jump'"),
        ('levels = ["b.tmx"]', "b.tmx: there is no such file"),
        ('levels = ["a/b/c/d.tmx"]', "at most two folders down"),
        ('levels = ["link.tmx"]', "'link.tmx' is outside the game's folder"),
        ('icon = "link.png"', "'link.png': it is outside the game's folder"),
    ],
)
def test_check_and_build_name_the_file_and_the_cause(tmp_path, manifest, words):
    folder = tmp_path / "game"
    write_game(folder, manifest, {"a.png": png(), "a.ogg": sound(), "bad.ogg": "?", "a/b/c/d.tmx": FIELD})
    for name, data in (("link.tmx", FIELD.encode()), ("link.png", png())):
        (tmp_path / name).write_bytes(data)
        if name in manifest:
            (folder / name).symlink_to(tmp_path / name)
    with pytest.raises(PublishError, match=words):
        compile_game(folder)
    result = run("check", folder)
    assert (result.exit_code != 0, words in result.output) == (True, True)


def test_a_misspelt_tag_or_message_gets_a_warning(tmp_path):
    manifest = '[sprites]\ntoad = "art/a.json"\n[translations.en]\nOptoins = "Settings"'
    write_game(tmp_path, manifest, sheet("a", ["red"], runn=(0, 0)))
    warnings = run("check", tmp_path).stderr
    assert "toad has no clip called 'runn'. Did you mean 'run'?" in warnings
    assert "never says 'Optoins'. Did you mean 'Options'?" in warnings


@pytest.mark.parametrize(
    ("title", "name"), [("Thỏ Ngọc Đỏ", "ThoNgocDo"), ('../"; rm $x', "rmx"), ("月", "Game"), ("Con", "Game")]
)
def test_a_title_is_made_safe_as_a_programs_name(title, name):
    assert program_name(title) == name


def test_a_new_game_has_no_faults_can_be_won_and_has_a_store_kit(tmp_path):
    folder = tmp_path / 'trò "mới" $id'
    assert run("new --game", folder).exit_code == 0
    assert [line.endswith("no faults") for line in run("check", folder).output.splitlines()] == [True] * 2
    assert run("new --game", folder).exit_code == 2
    (folder / "levels/2-going-up.tmx").unlink()
    result = run("store-kit --levels", folder, "--out", tmp_path / "kit")
    assert result.exit_code == 0, result.output
    assert len({path.read_bytes() for path in (tmp_path / "kit").iterdir()}) == 7
    assert run("verify", folder).exit_code == 0
    with playing(folder / "levels"):
        assert current_pack().title == 'Trò "mới" $id'


def test_a_template_puts_its_collider_where_the_game_has_it(tmp_path):
    path = write_game(tmp_path, '[sprites]\ntoad = "toad.json"')
    assert run("template balanced --out", tmp_path).exit_code == 0
    assert run("template toad --out", tmp_path).exit_code == 2
    assert run("check", tmp_path).output == f"{path}: no faults\n"
    with playing(tmp_path):
        player = Player()
        player.tap("Enter")
        player.wait(1)
        pink = (
            player.picture().point(lambda value: 255 * (value == 0)).getchannel("G").crop((0, 200, 99, 288))
        )
    assert pink.getbbox() == (48 - 10, 56 - 27, 48 + 10, 56)  # 1.2 by 1.7 tiles, with its feet at 3,2


def test_everything_that_can_take_sprites_has_a_template(tmp_path, monkeypatch):
    known = wearers()
    monkeypatch.setattr(sheet_template, "wearers", lambda: known)
    for name in known:
        picture, index = sheet_template.template_of(name, "a.png")
        assert max(json.loads(index)["frames"][0]["frame"][side] for side in "wh") <= 192, name
        assert Image.open(BytesIO(picture)).getbbox()


def test_watching_shows_a_new_picture_in_the_level_and_then_on_the_title(tmp_path):
    folder = shutil.copytree(MOON_RABBIT, tmp_path / "game")
    host, seen = StandInHost(), []

    def wait(seconds):
        yield from [()] * round(seconds * 20)

    def press(*keys):
        for key in keys:
            yield Input("down", key), Input("up", key)
            yield from wait(0.6)

    def script():
        yield from press("Enter", "Enter")
        yield (Input("down", "ArrowRight"),)
        yield from wait(0.3)
        yield (Input("up", "ArrowRight"),)
        yield from wait(0.5)
        place = host.state()["x"]
        (folder / "art/sky.png").write_bytes(png("red", (512, 288)))
        (folder / "art/title.png").write_bytes(png("blue", (512, 288)))
        yield from wait(1.5)
        assert (seen[-1], host.state()["x"]) == (RED, pytest.approx(place))
        yield from press("Escape", "ArrowUp", "Enter")  # Leave
        yield from wait(1.5)
        assert (seen[-1], host.state()["screen"]) == (BLUE, "title")
        yield (Input("quit"),)

    frames = script()

    async def next_frame(frame):
        draws = frame(len(seen) / 20, next(frames))
        seen.append(tuple(host.images.pixels(draws, 512, 4)[3 * 1324 :][:3]))

    host.next_frame = next_frame
    with playing(folder):
        asyncio.run(Watcher(folder).play(host, at_title))
    assert next(frames, None) is None


@pytest.mark.parametrize(("folder", "noticed"), [("art/buildings", True), ("build", False), (".git", False)])
def test_a_watched_game_ignores_only_builds_and_hidden_folders(tmp_path, folder, noticed):
    (tmp_path / folder).mkdir(parents=True)
    (tmp_path / folder / "tower.png").write_bytes(png("red", (16, 16)))
    assert bool(Watcher(tmp_path)._stamps()) == noticed
