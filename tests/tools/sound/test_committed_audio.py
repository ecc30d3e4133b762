"""Measures the Ogg files that ship, as a player's machine decodes them."""

import tomllib
from functools import cache

import numpy as np
import pytest
import soundfile

from game.levels.vocabulary import TUNES
from game.paths import EFFECTS, MUSIC
from game.publish.web.packing import files_in
from tools.sound import build
from tools.sound.loudness import loudness, momentary_loudness
from tools.sound.mixer import render_tune
from tools.sound.score import read_score

RATE = 44_100
AUDIO = EFFECTS.parent
EFFECT_FILES = files_in(EFFECTS, "*.ogg")
TUNE_FILES = files_in(MUSIC, "*.ogg")
# Vorbis leaves an error at least this far under the sound, in decibels. It makes noise afresh, so
# effects get more room.
TUNE_ERROR = -12
EFFECT_ERROR = -10


def each(files):
    return pytest.mark.parametrize("path", files, ids=[path.stem for path in files])


@cache
def decoded(path):
    samples, rate = soundfile.read(path, dtype="float32")
    assert rate == RATE
    return samples


def worst_error(rendered, heard, window):
    """The largest difference in any window, in decibels against the sound there."""
    assert rendered.shape == heard.shape
    starts = np.arange(0, len(heard) - window + 1, window)
    error, sound = (np.add.reduceat(part**2, starts) for part in (rendered - heard, heard))
    return 10 * np.log10((error / (sound + sound.mean() / 4)).max())


def test_every_tune_that_a_level_may_name_is_there():
    assert {path.stem for path in TUNE_FILES} >= set(TUNES)


def test_the_download_is_small():
    assert sum(path.stat().st_size for path in EFFECT_FILES) < 520_000
    assert (
        max(path.stat().st_size for path in TUNE_FILES) < 650_000
    )  # each is fetched when it is first played


@each(EFFECT_FILES + TUNE_FILES)
def test_peaks_stay_3_db_short_of_clipping(path):
    assert -20 < 20 * np.log10(np.abs(decoded(path)).max()) < -3


@each(EFFECT_FILES + TUNE_FILES)
def test_there_is_no_dc_offset(path):
    assert np.abs(decoded(path).mean(axis=0)).max() < 0.002


@each(EFFECT_FILES)
def test_an_effect_is_mono_and_starts_within_10_ms(path):
    samples = decoded(path)
    assert samples.ndim == 1
    assert np.abs(samples[: RATE // 100]).max() > np.abs(samples).max() / 20


@each(EFFECT_FILES)
def test_an_effect_starts_and_ends_without_a_click(path):
    samples = decoded(path)
    assert abs(samples[0]) < 0.02
    assert np.abs(samples[-10:]).max() < 0.003


@pytest.mark.parametrize(
    "name", ["jump", "air_jump", "wall_jump", "land", "slide", "stomp", "shot", "pop", "menu_move"]
)
def test_frequent_effects_last_under_150_ms(name):
    assert len(decoded(EFFECTS / f"{name}.ogg")) < 0.15 * RATE


@each(TUNE_FILES)
def test_music_sits_about_6_db_under_the_effects(path):
    typical_effect = np.median([momentary_loudness(decoded(effect)) for effect in EFFECT_FILES])
    assert typical_effect - loudness(decoded(path)) == pytest.approx(6, abs=1)


@each(TUNE_FILES)
def test_a_loop_lasts_45_to_90_seconds_and_whole_samples_at_48_khz(path):
    length = len(decoded(path))
    assert 45 <= length / RATE <= 90
    assert length * 48_000 % RATE == 0


@each(TUNE_FILES)
def test_a_loop_joins_with_no_jump_and_no_gap(path):
    samples = decoded(path)
    # Ordinary neighbouring samples differ by up to about two standard deviations.
    assert np.abs(samples[0] - samples[-1]).max() < 2 * np.diff(samples, axis=0).std()
    for edge in (samples[-RATE // 200 :], samples[: RATE // 200]):
        assert edge.std() > samples.std() / 10


def test_effects_match_their_sources():
    rendered = dict(build.effects(AUDIO))
    assert rendered.keys() == {path.stem for path in EFFECT_FILES}
    for path in EFFECT_FILES:
        error = worst_error(rendered[path.stem], decoded(path), RATE // 20)
        assert error < EFFECT_ERROR, f"{path.name} is stale: run `rainhop assets audio`"


def test_tunes_match_their_sources():
    errors = {
        name: worst_error(samples, decoded(MUSIC / f"{name}.ogg"), RATE // 4)
        for name, samples in build.tunes(AUDIO)
    }
    assert errors.keys() == {path.stem for path in TUNE_FILES}
    assert max(errors.values()) < TUNE_ERROR, f"stale: run `rainhop assets audio` ({errors})"


def test_one_changed_note_of_a_counter_line_makes_a_tune_stale():
    source = tomllib.loads((AUDIO / "sources/tunes/title.toml").read_text("utf-8"))
    source["patterns"]["counter"] = source["patterns"]["counter"].replace("E4", "G4", 1)
    edited = render_tune(read_score(source), build.read_band(AUDIO))
    assert worst_error(edited, decoded(MUSIC / "title.ogg"), RATE // 4) > TUNE_ERROR
