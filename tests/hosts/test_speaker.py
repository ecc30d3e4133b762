"""SDL's disk driver writes what the speakers would get to a file."""

import io
import time

import numpy as np
import pygame
import pytest
import soundfile

from game.hosts.pygame import speaker as module
from game.hosts.pygame.speaker import PygameSpeaker

RATE = 44100
TONE_HERTZ = 441
TONE_SAMPLES = 8800
LEVEL = 0.5


@pytest.fixture
def sounds(monkeypatch, tmp_path):
    tone = LEVEL * np.sin(2 * np.pi * TONE_HERTZ * np.arange(TONE_SAMPLES) / RATE)
    soundfile.write(tmp_path / "tone.ogg", tone, RATE, compression_level=0)
    monkeypatch.setattr(module, "EFFECTS", tmp_path)
    monkeypatch.setattr(module, "MUSIC", tmp_path)
    yield
    pygame.mixer.quit()


@pytest.fixture
def speaker(sounds, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "output"))
    return PygameSpeaker(512)


@pytest.fixture
def listen(tmp_path):
    def listen(samples):
        """The left channel for about this many samples more, without the silence at either end."""
        output = tmp_path / "output"
        enough = output.stat().st_size + 4 * samples
        while output.stat().st_size < enough:
            time.sleep(0.01)
        return np.trim_zeros(np.fromfile(output, np.int16)[::2] / 32768)

    return listen


def steepest_step(hertz):
    return LEVEL * 2 * np.pi * hertz / RATE


@pytest.mark.parametrize("pitch", [0.75, 1, 1.06, 2])
def test_pitch_changes_the_note_and_the_length_without_crackle(speaker, listen, pitch):
    speaker.play("tone", pitch)
    heard = listen(2 * TONE_SAMPLES)
    assert np.abs(np.fft.rfft(heard, RATE)).argmax() == pytest.approx(TONE_HERTZ * pitch, abs=2)
    assert len(heard) == pytest.approx(TONE_SAMPLES / pitch, rel=0.01)
    assert np.abs(np.diff(heard)).max() < 1.3 * steepest_step(TONE_HERTZ * pitch)


@pytest.mark.parametrize(("bits", "channels"), [(-16, 2), (-16, 1), (32, 2)])
def test_pitch_is_true_on_a_mixer_that_chose_its_own_format(speaker, tmp_path, bits, channels):
    pygame.mixer.quit()
    pygame.mixer.init(48000, bits, channels, allowedchanges=0)
    pitched = module.at_pitch(pygame.Sound(tmp_path / "tone.ogg"), 1.5)
    heard = np.frombuffer(pitched.get_raw(), np.float32 if bits == 32 else np.int16)[::channels]
    assert np.abs(np.fft.rfft(heard, 48000)).argmax() == pytest.approx(TONE_HERTZ * 1.5, abs=2)


@pytest.mark.parametrize("volume", [0, 0.25])
def test_a_new_tune_takes_the_volume_where_each_starts_at_full(speaker, monkeypatch, volume):
    music, load = pygame.mixer.music, pygame.mixer.music.load
    monkeypatch.setattr(music, "load", lambda path: (load(path), music.set_volume(1)))  # as pygbag's does
    speaker.set_volumes(volume, 1)
    speaker.loop("tone")
    assert music.get_volume() == volume


def test_music_loops_without_a_gap_and_asking_again_does_not_restart_it(speaker, listen):
    speaker.loop("tone")
    listen(TONE_SAMPLES // 2)
    speaker.loop("tone")
    heard = listen(3 * TONE_SAMPLES)
    assert np.array_equal(heard[:TONE_SAMPLES], heard[TONE_SAMPLES : 2 * TONE_SAMPLES])
    assert np.abs(np.diff(heard)).max() < 1.3 * steepest_step(TONE_HERTZ)


@pytest.mark.parametrize(("music", "effects", "peak"), [(0, 0.5, 0.25), (0.25, 0, 0.125)])
def test_music_and_effects_have_their_own_volumes(speaker, listen, music, effects, peak):
    speaker.set_volumes(music, effects)
    speaker.loop("tone")
    speaker.play("tone")
    assert listen(TONE_SAMPLES).max() == pytest.approx(peak, rel=0.1)


def test_a_missing_sound_is_silent(speaker, listen):
    speaker.play("nothing", 1.5)
    speaker.loop("nothing")
    assert len(listen(4096)) == 0


def test_with_no_audio_device_the_game_plays_on(sounds, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker = PygameSpeaker(512)
    speaker.set_volumes(1, 1)
    speaker.play("tone", 1.5)
    speaker.loop("tone")
    speaker.loop(None)
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("form", ["OGG", "WAV", "MP3"])
@pytest.mark.parametrize("how", ["play", "loop"])
def test_an_added_file_plays_as_an_effect_or_a_tune(speaker, listen, form, how):
    file = io.BytesIO()
    soundfile.write(file, LEVEL * np.sin(np.arange(4000) / 8), 22050, format=form)
    speaker.add("own", file.getvalue())
    getattr(speaker, how)("own")
    assert listen(9000).max() == pytest.approx(LEVEL, abs=0.08)
