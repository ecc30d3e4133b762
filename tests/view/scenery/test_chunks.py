import gc
import weakref
from itertools import count, cycle
from random import Random

import numpy as np
import pytest

from game.view.canvas import Canvas
from game.view.scenery.chunks import Chunks
from game.view.viewport import Box


@pytest.fixture
def pace(monkeypatch):
    """Sets how long each stretch of a bake seems to take, so that this machine's speed does not matter."""

    def set_pace(seconds):
        monkeypatch.setattr("game.view.scenery.chunks.perf_counter", count(0.0, seconds).__next__)

    return set_pace


def corridor(length):
    return ["." * length] * 14 + ["#" * length] * 4


def rough_land(length):
    random = Random(1)
    return [
        "".join(random.choice("####=" if y % 7 == 2 else "." * 40 + "#::^157") for _ in range(length))
        for y in range(32)
    ]


def bakes_by_frame(studio, scenery, lefts):
    counts = []
    for left in lefts:
        before = studio.images.bakes
        scenery.draw_behind(Canvas(studio.art), left, 0, 0)
        scenery.draw_in_front(Canvas(studio.art), left, 0, 0)
        scenery.bake_ahead(0.0)
        counts.append(studio.images.bakes - before)
    return counts


def test_chunks_add_up_to_the_picture_painted_whole(studio, theme):
    scenery = studio.scenery(rough_land(48), theme)
    whole = studio.cells(scenery, range(48), range(32))
    chunks = Chunks(studio.art, (48 * 16, 32 * 16), scenery.painter.paint_behind)
    for left, top in ((0, 0), (101, 77), (256, 224)):
        photo = studio.photo(lambda canvas, x=left, y=top: chunks.draw(canvas, x, y))
        assert np.array_equal(photo, whole[top : top + 288, left : left + 512])


def test_bakes_that_are_spread_over_frames_give_the_same_picture(studio, theme, pace):
    pace(0.001)
    scenery = studio.scenery(rough_land(64), theme)
    whole = studio.cells(scenery, range(64), range(32))
    chunks = Chunks(studio.art, (64 * 16, 32 * 16), scenery.painter.paint_behind)
    for left in range(500):
        chunks.draw(Canvas(studio.art), left, 100)
        chunks.bake_ahead(0.0)
    photo = studio.photo(lambda canvas: chunks.draw(canvas, 500, 100))
    assert np.array_equal(photo, whole[100:388, 500:1012])


def baked_too_late(studio, scenery, corners, overruns=(0.0,)):
    """How many chunks had to be baked in the frame that first showed them."""
    scenery.prepare(Box(*corners[0], 512, 288), 1.0)
    late = 0
    for (left, top), overrun in zip(corners, cycle(overruns)):
        before = studio.images.bakes
        scenery.draw_behind(Canvas(studio.art), left, top, 0)
        late += studio.images.bakes - before
        scenery.bake_ahead(overrun)
    return late


@pytest.mark.parametrize(
    "corners",
    [
        [(left, 300) for left in range(0, 1000, 4)],
        [(200, top) for top in range(0, 2000, 10)],  # the heaviest hero's top speed
        [(200, top) for top in range(0, 500, 17)],  # the camera, as it gets ahead of a falling hero
        [(left, 300) for left in range(126, 400, 3)],  # a chunk comes into view at once
    ],
    ids=["run", "long fall", "drop", "start at an edge"],
)
def test_a_slow_machine_keeps_ahead_of_the_view(studio, pace, corners):
    pace(0.00018)  # about 6 ms a chunk, as in Chromium slowed four times
    scenery = studio.scenery(["##..#..." * 12, "########" * 12] * 80, "caves")
    assert baked_too_late(studio, scenery, corners, overruns=(0.0, 0.0, 0.0, 0.001)) == 0


def test_a_frame_that_is_long_already_bakes_nothing_ahead(studio, pace):
    pace(0.000001)
    scenery = studio.scenery(corridor(200), "paddies")
    scenery.draw_behind(Canvas(studio.art), 10, 0, 0)
    before = studio.images.bakes
    scenery.bake_ahead(0.004)
    assert studio.images.bakes == before
    scenery.bake_ahead(0.0)
    assert studio.images.bakes > before


def test_a_machine_too_slow_to_keep_ahead_bakes_what_it_must_show(studio, pace):
    pace(1.0)
    scenery = studio.scenery(corridor(200), "paddies")
    assert baked_too_late(studio, scenery, [(left, 0) for left in range(0, 1000, 4)]) > 0


def test_nothing_is_baked_beyond_the_level_s_edges(studio):
    scenery = studio.scenery(["#" * 32] * 18, "plain")  # as large as the view: four chunks by three
    assert sum(bakes_by_frame(studio, scenery, [0] * 40)) == 12


def test_a_long_level_starts_with_no_more_work_than_a_short_one(studio):
    short, long = (bakes_by_frame(studio, studio.scenery(corridor(n), "plain"), [0] * 40) for n in (64, 4000))
    assert short == long


def test_chunks_left_behind_are_freed_and_closing_frees_the_rest(studio):
    scenery = studio.scenery(corridor(600), "plain")
    bakes_by_frame(studio, scenery, range(0, 9000, 8))
    assert studio.images.bakes >= 2 * 9000 // 128  # the floor lies across two rows of chunks
    assert 0 < len(studio.images.alive) < 40
    scenery.close()
    assert not studio.images.alive


def test_closed_scenery_is_freed_without_a_collection(studio):
    scenery = studio.scenery(corridor(40), "paddies")
    studio.view(scenery)
    terrain = weakref.ref(scenery.painter)
    gc.collect()
    gc.disable()
    try:
        scenery.close()
        del scenery
        assert terrain() is None
        assert gc.collect() == 0
    finally:
        gc.enable()
