"""Writes small sources, builds them, and measures what comes out."""

import numpy as np
import pytest
import soundfile

from tools.sound.build import write_audio
from tools.sound.loudness import loudness

RATE = 44_100
INSTRUMENTS = """
[strokes]
[sine]
partials = [1]
[ringing]
partials = [1]
release = 1
[buzz]
partials = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
brightness = 99000
"""
EFFECT = """
[beep]
loudness = -18
layers = [{ on = "sine", glide = "A4", seconds = 0.1, breath = [0.2, 500] }]
"""
# One bar of four steps, each half a second long.
TUNE = """
tempo = {tempo}
beats = 4
steps = 4
swing = {swing}
room = {{ seconds = 0.1 }}
voices.lead = {{ on = "{on}", level = 0, wet = 0 }}
chords.Am = "A3 E4"
patterns.line = "{line}"
sections = [{{ chords = "Am", {part} }}]
"""


@pytest.fixture
def build(tmp_path):
    def build(line, on="sine", tempo=120, swing=0, part='lead = "line"'):
        sources = tmp_path / "sources"
        (sources / "tunes").mkdir(parents=True, exist_ok=True)
        (sources / "instruments.toml").write_text(INSTRUMENTS)
        (sources / "effects.toml").write_text(EFFECT)
        tune = TUNE.format(line=line, on=on, tempo=tempo, swing=swing, part=part)
        (sources / "tunes/air.toml").write_text(tune)
        write_audio(tmp_path)
        return soundfile.read(tmp_path / "music/air.ogg")[0][:, 0]

    return build


def spectrum(samples, start, end):
    """One bin to each hertz."""
    part = samples[int(start * RATE) : int(end * RATE)]
    return np.abs(np.fft.rfft(part * np.hanning(len(part)), RATE))


def built_files(folder):
    return {path: path.read_bytes() for path in folder.glob("*/*.ogg")}


@pytest.mark.parametrize(
    ("line", "hertz"),
    [
        ("A4 C5 F#5 Bb3", [440, 523, 740, 233]),
        ("A4 - >C5 -", [440, 440, 523, 523]),
        ("1 2 G4/A4 A4,A4", [220, 330, 440, 440]),
    ],
)
def test_notes_bends_and_chord_numbers_sound_at_concert_pitch(build, line, hertz):
    samples = build(line)
    heard = [spectrum(samples, step / 2 + 0.28, step / 2 + 0.44).argmax() for step in range(4)]
    assert heard == pytest.approx(hertz, abs=1)


def test_swing_makes_every_second_step_late(build):
    samples = build(". A4 . .", swing=0.2)
    assert np.argmax(np.abs(samples) > 0.02) / RATE == pytest.approx(0.6, abs=0.01)


def test_the_last_note_rings_on_into_the_start_of_the_loop(build):
    samples = build(". . . A4", on="ringing")
    assert samples[:2000].std() == pytest.approx(samples[-2000:].std(), rel=0.1)


def test_a_high_bright_note_does_not_alias(build):
    heard = spectrum(build("A7 - - -", on="buzz"), 0.5, 1.5)
    from_a_harmonic = np.abs((np.arange(len(heard)) + 1760) % 3520 - 1760)
    assert heard[from_a_harmonic > 200].max() < heard.max() / 100


def test_loudness_agrees_with_the_broadcast_standard():
    # ITU-R BS.1770: a full-scale sine at 997 Hz, in one channel, reads -3.01.
    sine = np.sin(2 * np.pi * 997 * np.arange(5 * RATE) / RATE).astype(np.float32)
    assert loudness(sine) - 0.691 == pytest.approx(-3.01, abs=0.2)


def test_building_again_gives_the_same_bytes(build, tmp_path):
    build("A4 . C5* -")
    first = built_files(tmp_path)
    build("A4 . C5* -")
    assert len(first) == 2
    assert built_files(tmp_path) == first


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"line": "A4 - -"}, "bar 1 of 'line' has 3 steps, not 4"),
        ({"line": "H4 - - -"}, "'H4' is not a pitch"),
        ({"line": ". - A4 -"}, "'-' at step 2 follows no note"),
        ({"line": "3 - - -"}, "has no note 3"),
        ({"line": ". . . ."}, "'lead' never plays"),
        ({"line": "A4 - - -", "tempo": 0}, "by zero"),
        ({"line": "A4 - - -", "part": "lead = 1"}, "'int'"),
        ({"line": "A4 - - -", "on": "kazoo"}, "'kazoo' is missing"),
        ({"line": "A4 - - -", "part": 'laed = "line"'}, "'laed', which is not a voice"),
        ({"line": "A4 - - -", "part": 'lead = "line line"'}, "is 2 bars long, and its section is 1"),
    ],
)
def test_a_mistake_is_named_and_the_last_good_files_are_kept(build, tmp_path, mistake, message):
    build("A4 - - -")
    good = built_files(tmp_path)
    with pytest.raises(ValueError, match=f"air.toml: .*{message}"):
        build(**mistake)
    assert built_files(tmp_path) == good
