import pytest

from tests.cli.terminal import run
from tests.playing import tmx

ROOM = """
    ..........#...................
    ..........#...................
    ..........#...................
    ..........#...................
    ..............................
    ..............................
    .........................###..
    ####################...#######
    ####################...#######
"""
ENDS = (("start", 2, 2), ("exit", 29, 2))
KEY = ("key", 4, 3)


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def check(text, command="check"):
        (tmp_path / "a.tmx").write_text(text, "utf-8")
        return run(command, "a.tmx")

    return check


def test_a_sound_level_has_no_faults(check):
    result = check(tmx(ROOM, *ENDS, KEY, ("door", 10.5, 2), ("patroller", 15, 2), ("checkpoint", 6, 2)))
    assert (result.exit_code, result.output) == (0, "a.tmx: no faults\n")


@pytest.mark.parametrize(
    ("things", "severity", "report"),
    [
        ([("patroler", 15.5, 2)], "error", "tile 15,6: unknown class 'patroler': did you mean 'patroller'?"),
        (
            [("key", 4, 3, {"colour": "jdae"})],
            "error",
            "tile 4,5: unknown colour 'jdae': did you mean 'jade'?",
        ),
        ([("solid", 4, 3)], "error", "tile 4,5: solid is a tile"),
        ([("gem", 5.5, 0.5)], "error", "tile 5,8: this gem is buried in terrain"),
        ([("checkpoint", 5.5, 0)], "error", "tile 5,8: this checkpoint is buried or outside the map"),
        ([("gem", 31, 4)], "error", "tile 31,4: this gem is outside the map"),
        ([("start", 4, 2)], "error", "tile 4,6: this is a second start"),
        ([("mover", 4, 4)], "error", "tile 4,4: a mover needs a path"),
        ([("door", 10.5, 2)], "error", "tile 10,6: this door has no key: add a gold one"),
        ([("door", 15.5, 2), KEY], "warning", "tile 15,6: this door can be jumped over"),
        ([("door", 10.5, 2, {"size": (1, 1)}), KEY], "warning", "tile 10,6: this door can be jumped over"),
        ([("cannon", 21.5, 5, {"facing": "right"})], "warning", "tile 21,3: this cannon has no floor"),
        ([("checkpoint", 21.5, 2)], "warning", "tile 21,6: this checkpoint is over a pit"),
        (
            [("checkpoint", 17, 2), ("box", 12, 2), ("patroller", 14, 2)],
            "warning",
            "tile 17,6: this checkpoint is in a patroller's reach",
        ),
        (
            [("checkpoint", 18, 2), ("cannon", 12, 2, {"facing": "right"})],
            "warning",
            "tile 18,6: this checkpoint is in a cannon's reach",
        ),
    ],
)
def test_a_fault_is_reported_once_with_its_place(check, things, severity, report):
    result = check(tmx(ROOM, *ENDS, *things))
    [line] = result.output.splitlines()
    assert line.startswith(f"{severity}: a.tmx: layer 'things', object 3, {report}")
    assert result.exit_code == (severity == "error")


def test_every_fault_is_listed_even_with_no_start_or_exit(check):
    result = check(tmx(ROOM, ("gem", 5.5, 0.5)))
    assert result.exit_code == 1
    assert all(words in result.output for words in ("no start", "no exit", "buried"))


def test_a_fault_that_one_character_meets_says_so(check):
    result = check(tmx(ROOM, *ENDS, ("door", 10.5, 2), ("key", 4, 3, {"only": "light"})))
    assert "has no key: add a gold one (for balanced and heavy)" in result.output


@pytest.mark.parametrize(
    ("old", "new", "report"),
    [
        ("</map>", '<objectgroup name="old" visible="0"/></map>', "layer 'old': it is hidden"),
        (
            'source="rainhop.tsx"',
            'name="mine"',
            "tile 10,0: the game does not draw the pictures of the tileset 'mine'",
        ),
        (
            "</objectgroup>",
            '<object id="9" name="Gem"/></objectgroup>',
            "object 9: it is named gem but has no class",
        ),
    ],
)
def test_what_the_game_leaves_out_is_a_warning(check, old, new, report):
    result = check(tmx(ROOM, *ENDS).replace(old, new))
    assert (result.exit_code, report in result.output) == (0, True)


def test_an_unknown_class_is_only_a_warning_to_other_commands(check):
    result = check(tmx(ROOM, *ENDS, ("dragon", 5, 2)), "trace --inputs R")
    assert result.exit_code == 0
    assert "unknown class 'dragon'" in result.stderr


def test_a_file_that_is_no_map_is_bad_input_and_the_others_are_still_checked(check):
    result = check(tmx(ROOM, *ENDS), "check gone.tmx")
    assert result.exit_code == 2
    assert "gone.tmx: there is no such file" in result.stderr
    assert result.stdout == "a.tmx: no faults\n"
