"""Effects and music through SDL's mixer."""

import io
import struct
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame

from game.paths import EFFECTS, MUSIC, in_game

RATE = 44100
SIGNED_16_BIT = -16
STEREO = 2
VOICES = 24
CACHED_SOUNDS = 256


def as_wav(samples: bytes, rate: int, bits: int, channels: int) -> bytes:
    """pygbag's runtime has no `wave` module."""
    frame = channels * bits // 8
    encoding = 3 if bits == 32 else 1  # floats or integers
    layout = struct.pack("<4sIHHIIHH", b"fmt ", 16, encoding, channels, rate, rate * frame, frame, bits)
    body = b"WAVE" + layout + struct.pack("<4sI", b"data", len(samples)) + samples
    return struct.pack("<4sI", b"RIFF", len(body)) + body


def at_pitch(sound: pygame.Sound, pitch: float) -> pygame.Sound:
    """Relabel the samples with another rate, and SDL resamples them as it loads."""
    mixer = pygame.mixer.get_init()  # a browser picks its own format, whatever we asked for
    assert mixer is not None
    rate, bits, channels = mixer
    wav = as_wav(sound.get_raw(), round(rate * pitch), abs(bits), channels)
    return pygame.Sound(file=_as_file("pitched", wav))


def _as_file(name: str, data: bytes) -> io.BytesIO | Path:
    if sys.platform == "emscripten":  # pygame takes no file objects there, but the disk is memory
        Path("/tmp", name).write_bytes(data)
        return Path("/tmp", name)
    return io.BytesIO(data)


class PygameSpeaker:
    """With no audio device every mixer call raises pygame.error, and so the game is silent."""

    def __init__(self, buffer_samples: int) -> None:
        self._tune: str | None = None
        self._music_volume = self._effects_volume = 1.0
        self._added: dict[str, bytes] = {}
        self._sound = lru_cache(CACHED_SOUNDS)(self._load)
        with suppress(pygame.error):
            pygame.mixer.init(RATE, SIGNED_16_BIT, STEREO, buffer_samples, allowedchanges=0)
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
                pygame.mixer.music.load(self._file(MUSIC, tune))
                pygame.mixer.music.play(loops=-1)
                pygame.mixer.music.set_volume(self._music_volume)  # pygbag keeps one for each tune

    def add(self, name: str, data: bytes) -> None:
        self._added[name] = data

    def set_volumes(self, music: float, effects: float) -> None:
        self._music_volume, self._effects_volume = music, effects
        with suppress(pygame.error):
            pygame.mixer.music.set_volume(music)

    def _file(self, folder: Path, name: str) -> io.BytesIO | Path:
        if name in self._added:
            return _as_file(name, self._added[name])
        return next(in_game(folder).glob(f"{name}.*"), folder / "none")  # a maker's may be WAV or MP3

    def _load(self, effect: str, pitch: float) -> pygame.Sound:
        if pitch == 1:
            return pygame.Sound(file=self._file(EFFECTS, effect))
        return at_pitch(self._sound(effect, 1.0), pitch)
