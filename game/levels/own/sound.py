"""Checks a sound file and finds its length from its headers. Decoding it is a host's job."""

import hashlib
from struct import error as too_short
from struct import unpack_from

from game.language import _
from game.levels.limits import over_limit
from game.levels.own.media import Sound
from game.sim.level import LevelError

RATES = range(8_000, 192_001)
WAV_ENCODINGS = (1, 3, 0xFFFE)  # integers, floats, and either with a longer header
# By the version bits of an MP3 frame: its rates, its bit rates in thousands, and the samples that it holds.
_FULL = (32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320)
_HALF = (8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160)
MP3_VERSIONS = {
    3: ((44_100, 48_000, 32_000), _FULL, 1152),
    2: ((22_050, 24_000, 16_000), _HALF, 576),
    0: ((11_025, 12_000, 8_000), _HALF, 576),
}


def read_sound(data: bytes, most_seconds: int) -> Sound:
    """Its format is known by its bytes, whatever the file is called."""
    if data.startswith(b"OggS"):
        form, measure = "ogg", _ogg
    elif data.startswith(b"RIFF") and data[8:12] == b"WAVE":
        form, measure = "wav", _wav
    elif data.startswith((b"ID3", b"\xff")):
        form, measure = "mp3", _mp3
    else:
        raise LevelError(_("it is not an Ogg Vorbis, WAV or MP3 file"))
    try:
        channels, rate, samples = measure(data)
    except (too_short, LookupError, ValueError, ZeroDivisionError):
        channels = rate = samples = 0
    if samples <= 0 or rate not in RATES:
        raise LevelError(_("it is damaged or cut short"))
    if channels not in (1, 2):
        raise over_limit(2, _("channels"))
    if samples > most_seconds * rate:
        raise over_limit(most_seconds, _("seconds"))
    return Sound(f"own-{hashlib.sha256(data).hexdigest()[:12]}", f".{form}", data)


def _ogg(data: bytes) -> tuple[int, int, int]:
    header = 27 + data[26]
    if not data.startswith(b"\x01vorbis", header):
        raise LevelError(_("it is an Ogg file, but not Vorbis. Export it as Ogg Vorbis"))
    at = samples = 0
    while data.startswith(b"OggS", at):
        body = at + 27 + data[at + 26]
        samples = max(samples, *unpack_from("<q", data, at + 6))
        at, is_last = body + sum(data[at + 27 : body]), data[at + 5] & 4
    whole = at == len(data) or (is_last and at < len(data))
    channels, rate = unpack_from("<BI", data, header + 11)
    return channels, rate, samples if whole else 0


def _wav(data: bytes) -> tuple[int, int, int]:
    chunks, at = {}, 12
    while b"data" not in chunks:
        kind, length = unpack_from("<4sI", data, at)
        chunks[kind] = data[at + 8 : at + 8 + length]
        at += 8 + length + length % 2
    encoding, channels, rate, _speed, frame = unpack_from("<HHIIH", chunks[b"fmt "])
    if encoding not in WAV_ENCODINGS:
        raise LevelError(_("it is a compressed WAV file. Export it as 16-bit PCM"))
    return channels, rate, len(chunks[b"data"]) // frame


def _mp3(data: bytes) -> tuple[int, int, int]:
    at = 0
    while data.startswith(b"ID3", at):  # tags, whose length is in bytes of seven bits
        at += 10 + sum(byte << 7 * place for place, byte in enumerate(reversed(data[at + 6 : at + 10])))
    rate = samples = 0
    # Players skip what is not a frame, so its length counts every frame that one might find.
    while 0 <= (at := data.find(b"\xff", at)) <= len(data) - 4:
        version, speed, which = data[at + 1] >> 3 & 3, data[at + 2] >> 4, data[at + 2] >> 2 & 3
        if data[at + 1] & 0xE6 != 0xE2 or version == 1 or speed in (0, 15) or which == 3:
            if not samples:
                break
            at += 1
            continue
        rates, speeds, count = MP3_VERSIONS[version]
        rate, samples = rate or rates[which], samples + count
        at += count * 125 * speeds[speed - 1] // rates[which] + (data[at + 2] >> 1 & 1)
    return 2, rate, samples
