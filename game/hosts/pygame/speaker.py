"""Effects and music through SDL's mixer."""

import io
import sys
import wave
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame

from game.paths import EFFECTS, MUSIC

RATE = 44100
SAMPLE_BYTES = 2
STEREO = 2
VOICES = 24
CACHED_SOUNDS = 256


def at_pitch(sound: pygame.Sound, pitch: float) -> pygame.Sound:
    """Relabel the samples with another rate, and SDL resamples them as it loads."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((STEREO, SAMPLE_BYTES, round(RATE * pitch), 0, "NONE", ""))
        writer.writeframes(sound.get_raw())
    if sys.platform == "emscripten":  # pygame takes no file objects there, but the disk is memory
        Path("/tmp/pitched.wav").write_bytes(file.getvalue())
        return pygame.Sound("/tmp/pitched.wav")
    file.seek(0)
    return pygame.Sound(file=file)


class PygameSpeaker:
    """With no audio device every mixer call raises pygame.error, and so the game is silent."""

    def __init__(self, buffer_samples: int) -> None:
        self._tune: str | None = None
        self._effects_volume = 1.0
        self._sound = lru_cache(CACHED_SOUNDS)(self._load)
        with suppress(pygame.error):
            pygame.mixer.init(RATE, -8 * SAMPLE_BYTES, STEREO, buffer_samples, allowedchanges=0)
            pygame.mixer.set_num_channels(VOICES)

    def play(self, effect: str, pitch: float = 1.0) -> None:
        with suppress(pygame.error, OSError):
            sound = self._sound(effect, round(pitch, 2))
            sound.set_volume(self._effects_volume)
            sound.play()

    def loop(self, tune: str | None) -> None:
        if tune == self._tune:
            return
        self._tune = tune
        with suppress(pygame.error, OSError):
            pygame.mixer.music.stop()
            if tune:
                pygame.mixer.music.load(MUSIC / f"{tune}.ogg")
                pygame.mixer.music.play(loops=-1)

    def set_volumes(self, music: float, effects: float) -> None:
        self._effects_volume = effects
        with suppress(pygame.error):
            pygame.mixer.music.set_volume(music)

    def _load(self, effect: str, pitch: float) -> pygame.Sound:
        if pitch == 1:
            return pygame.Sound(EFFECTS / f"{effect}.ogg")
        return at_pitch(self._sound(effect, 1.0), pitch)
