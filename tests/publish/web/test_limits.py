import pytest

from game.publish.errors import PublishError
from game.publish.web.limits import check_limits
from game.publish.web.output import write_site
from game.publish.web.packing import Site, read_folder

MB = 1_000_000
PAGE = {"index.html": 0}


@pytest.mark.parametrize(
    ("fits", "too_much", "said"),
    [
        (dict.fromkeys(map(str, range(999)), 1), dict.fromkeys(map(str, range(1000)), 1), "1001 files"),
        ({"x" * 240: 1}, {"x" * 241: 1}, "240 characters"),
        ({"tune.ogg": 200 * MB}, {"tune.ogg": 200 * MB + 1}, "tune.ogg is over 200 MB"),
        (dict.fromkeys("abcd", 125 * MB), dict.fromkeys("abcd", 125 * MB + 1), "over 500 MB"),
    ],
)
def test_an_upload_may_reach_each_of_itchs_limits_but_not_pass_it(fits, too_much, said):
    check_limits(PAGE | fits)
    with pytest.raises(PublishError, match=said):
        check_limits(PAGE | too_much)


def test_a_refused_site_leaves_the_last_build_in_place(tmp_path):
    write_site(tmp_path / "site", {"index.html": b"first"}, "")
    before = read_folder(tmp_path)
    with pytest.raises(PublishError, match=r"no index\.html"):
        write_site(tmp_path / "site", {"game/index.html": b"second"}, "")
    assert read_folder(tmp_path) == before


def test_other_content_gets_another_name():
    site = Site()
    assert site.add("a.ogg", b"one") == Site().add("a.ogg", b"one") != site.add("a.ogg", b"two")
    assert site.add_folder("js", {"a": b"1", "b": b"2"}) != site.add_folder("js", {"a": b"1", "b": b"3"})
