import gc
import weakref
from random import Random

import numpy as np

from game.view.canvas import Canvas
from game.view.scenery.chunks import Chunks

FRAME_SHARE = "game.view.scenery.chunks.FRAME_SHARE"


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
        counts.append(studio.images.bakes - before)
    return counts


def test_chunks_add_up_to_the_picture_painted_whole(studio, theme):
    scenery = studio.scenery(rough_land(48), theme)
    whole = studio.cells(scenery, range(48), range(32))
    chunks = Chunks(studio.art, (48 * 16, 32 * 16), scenery.painter.paint_behind)
    for left, top in ((0, 0), (101, 77), (256, 224)):
        photo = studio.photo(lambda canvas, x=left, y=top: chunks.draw(canvas, x, y))
        assert np.array_equal(photo, whole[top : top + 288, left : left + 512])


def test_bakes_that_pause_at_every_chance_give_the_same_picture(studio, theme, monkeypatch):
    monkeypatch.setattr(FRAME_SHARE, -1.0)
    scenery = studio.scenery(rough_land(64), theme)
    whole = studio.cells(scenery, range(64), range(32))
    chunks = Chunks(studio.art, (64 * 16, 32 * 16), scenery.painter.paint_behind)
    for left in range(500):
        chunks.draw(Canvas(studio.art), left, 100)
    photo = studio.photo(lambda canvas: chunks.draw(canvas, 500, 100))
    assert np.array_equal(photo, whole[100:388, 500:1012])


def test_a_cut_leaves_nothing_to_bake_once_the_hero_moves_again(studio):
    scenery = studio.scenery(corridor(200), "paddies")
    _, at_cut, *later = bakes_by_frame(studio, scenery, [2500, 640] + [640] * 40)
    assert at_cut >= 2 * 6  # the floor's two rows of chunks, across the view and one each side
    assert not any(later)


def test_a_running_camera_bakes_at_most_one_chunk_a_frame(studio, monkeypatch):
    monkeypatch.setattr(FRAME_SHARE, 60.0)  # so that this machine's speed does not matter
    scenery = studio.scenery(corridor(200), "paddies")
    bakes_by_frame(studio, scenery, [0] * 20)
    assert max(bakes_by_frame(studio, scenery, range(0, 2000, 4))) == 1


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
