"""A fault in a manifest, a picture or a sound gets a message with the file and the cause."""

import struct
import zlib
from random import Random

import pytest

from game.levels.load import read_file
from game.levels.own.manifest import read_manifest
from game.levels.own.png import check_png, measure_png
from game.levels.own.sound import read_sound
from game.sim.level import LevelError
from tests.levels.own.games import png, sheet, sound, write_game

GEM = '[sprites]\ngem = "a.png"'


def only_fault(path):
    [fault] = read_file(path).faults
    assert fault.severity == "error"
    return fault.message


def resized(data, width, height):
    header = b"IHDR" + struct.pack(">2I", width, height) + data[24:29]
    return data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:]


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ('titel = "A"', "unknown key 'titel': did you mean 'title'?"),
        ("[hero.toad]\nrun_sped = 9", "hero.toad: unknown key 'run_sped': did you mean 'run_speed'?"),
        ('[[opening]]\n[[opening]]\ntxt = "A"', "opening 2: unknown key 'txt': did you mean 'text'?"),
        ("[hero.rabbit]", "hero.rabbit: unknown name 'rabbit': use one of toad, balanced, fox"),
        ('heroes = ["baer"]', "heroes: unknown name 'baer': did you mean 'bear'?"),
        ("[hero.fox]\njump_height = 40", "hero.fox.jump_height: it must be a number from 2 to 7.5"),
        ("[hero.fox]\njump_height = nan", "hero.fox.jump_height: it must be a number from 2 to 7.5"),
        ("[hero.fox]\nair_jumps = 1.5", "hero.fox.air_jumps: it must be a whole number from 0 to 2"),
        ('logo = "../secret.png"', "logo: '../secret.png' is outside the game's folder"),
        ('levels = ["a/../../b.tmx"]', "levels: 'a/../../b.tmx' is outside the game's folder"),
        ("[music]\ntitle = 'C:\\a.ogg'", "music.title: 'C:\\\\a.ogg' is outside the game's folder"),
        ('[sprites]\ngem = "/etc/a.png"', "sprites.gem: '/etc/a.png' is outside the game's folder"),
        ('logo = "art\\title.png"', "logo: write a path with / between its folders"),
        ("title = 3", 'title: write it in quotes, as title = "..."'),
        ('sprites = "a.png"', "sprites: it must be a table"),
        ('title = "A', "it is not TOML in UTF-8: Unterminated string"),
        ('[names.objects]\ncoin = "gme"', "names.objects.coin: unknown name 'gme': did you mean 'gem'?"),
        ('[translations.en]\n"Play" = "{0.__class__}"', "translations.en.Play: unknown name '{0.__class__}'"),
        ('[translations.en]\n"{a}" = "{a:>99999999}"', "unknown name '{a:>99999999}'"),
        ('[translations."../x"]', "a language is two or three small letters"),
        ("a" + ".a" * 40_000 + " = 1", "it is over the limit of 200 full stops in a line"),
        ("a = " + "[" * 9_000, "it is not TOML"),
        ("#" * 100_001, "it is over the limit of 100,000 bytes"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_in_the_manifest_is_named(tmp_path, manifest, message):
    with pytest.raises(LevelError, match=r"^rainhop\.toml: ") as refusal:
        read_file(write_game(tmp_path, manifest))
    assert message in str(refusal.value)


def test_a_manifest_saved_by_notepad_reads_the_same():
    text = 'title = "Thỏ"\nauthors = "Me"\n'
    assert read_manifest(text.replace("\n", "\r\n").encode("utf-8-sig")) == read_manifest(text.encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "there is no such file"),
        (b"", "it is not a PNG file"),
        (png(mode="RGB", format="JPEG"), "it is not a PNG file"),
        (png()[:-20], "it is damaged or cut short"),
        (png()[:50] + b"?" + png()[51:], "it is damaged or cut short"),
        (resized(png(), 16, 17), "it is damaged or cut short"),
        (resized(png(), 60_000, 60_000), "at 60,000 x 60,000 it is over the limit of 8,192 pixels each way"),
        (png(size=(200, 16)), "it is over the limit of 192 pixels each way in a frame"),
        (png() + bytes(10_000_000), "it is over the limit of 10 MB"),
    ],
    ids=range(9),
)
def test_a_bad_picture_is_named(tmp_path, data, cause):
    path = write_game(tmp_path, GEM, {} if data is None else {"a.png": data})
    assert only_fault(path).startswith(f"'../a.png': {cause}")


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB"])
def test_every_kind_of_png_passes(mode):
    check_png(measure_png(png(size=(13, 7), mode=mode)))


@pytest.mark.parametrize("way", ["../../secret.png", "{root}/secret.png", "link.png"])
def test_a_picture_outside_the_games_folder_is_not_read(tmp_path, way):
    (tmp_path / "secret.png").write_bytes(png())
    path = write_game(tmp_path / "game", theme="own")
    (path.parent / "link.png").symlink_to(tmp_path / "secret.png")
    image = f'<imagelayer><image source="{way.format(root=tmp_path)}"/></imagelayer></map>'
    path.write_text(path.read_text().replace("</map>", image))
    assert ".png': it is outside the game's folder" in only_fault(path)
    assert read_file(path).level.theme == "plain"  # so it still plays


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:-9], "'../art/a.json': it is not JSON"),
        (lambda text: "[]", "'../art/a.json': it is not the JSON Data of Aseprite's"),
        (lambda text: text.replace("a.png", "b.png"), "'../art/b.png': there is no such file"),
        (lambda text: text.replace('"x": 20', '"x": 30'), "its frames do not fit its picture"),
        (lambda text: text.replace('"to": 1', '"to": 2'), "a tag names frames that it does not have"),
        (lambda text: text.replace('"duration": 100', '"duration": NaN'), "it is not the JSON Data"),
    ],
)
def test_a_bad_sheet_is_named(tmp_path, change, cause):
    files = sheet("a", ["red", "blue"], idle=(0, 1))
    files["art/a.json"] = change(files["art/a.json"])
    assert cause in only_fault(write_game(tmp_path, '[sprites]\ngem = "art/a.json"', files))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"<html>", "it is not an Ogg Vorbis, WAV or MP3 file"),
        (lambda: sound()[:-50], "it is damaged or cut short"),
        (lambda: sound("WAV")[:30], "it is damaged or cut short"),
        (lambda: b"ID3" + bytes(500), "it is damaged or cut short"),
        (lambda: sound(rate=48000, subtype="OPUS"), "it is an Ogg file, but not Vorbis"),
        (lambda: sound("WAV", subtype="IMA_ADPCM"), "it is a compressed WAV file"),
        (lambda: sound("WAV", channels=6), "it is over the limit of 2 channels"),
        (lambda: sound("WAV", 301, 8000), "it is over the limit of 300 seconds"),
    ],
)
def test_a_bad_sound_is_named(tmp_path, make, cause):
    assert only_fault(write_game(tmp_path, "", {"levels/a.ogg": make()}, music="a.ogg")).startswith(
        f"'a.ogg': {cause}"
    )


@pytest.mark.parametrize("form", ["OGG", "WAV", "MP3"])
@pytest.mark.parametrize("rate", [8000, 22050, 48000])
def test_a_sounds_length_is_known_from_its_headers(form, rate):
    read_sound(sound(form, 1.6, rate), 2)
    with pytest.raises(LevelError, match="2 seconds"):
        read_sound(sound(form, 2.1, rate), 2)


def test_damaged_files_are_taken_or_refused_and_never_crash():
    random = Random(0)
    readers = [(png(), lambda data: check_png(measure_png(data)))]
    readers += [(sound(form, 0.05), lambda data: read_sound(data, 10)) for form in ("OGG", "WAV", "MP3")]
    refused = 0
    for data, read in readers * 400:
        at = random.randrange(min(len(data), 120))
        try:
            read(data[:at] + random.randbytes(random.randrange(4)) + data[at + random.choice((1, 2, 9999)) :])
        except LevelError:
            refused += 1
    assert refused > 800
