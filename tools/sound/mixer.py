"""Plays a score into a stereo loop. Every tail wraps round, so the end runs into the beginning."""

from math import cos, pi, sin
from random import Random

import numpy as np

from tools.sound.band import Band
from tools.sound.loudness import loudness, loudness_while_playing
from tools.sound.samples import Samples, add_wrapping, gain, sample_count
from tools.sound.score import Score, Voice
from tools.sound.synth import Instrument

# About 6 dB under the effects.
LOUDNESS = -24
# Each note is randomly a little late, and a little louder or softer, so that it sounds played by hand.
LATE_SECONDS = 0.006
UNEVEN_DECIBELS = 0.9


def render_tune(score: Score, band: Band) -> Samples:
    sides = np.zeros((2, score.length), np.float32)
    to_room = np.zeros(score.length, np.float32)
    for voice in score.voices.values():
        track = render_voice(voice, score, band)
        angle = (voice.pan + 1) * pi / 4
        sides[0] += track * cos(angle)
        sides[1] += track * sin(angle)
        to_room += track * voice.wet
    for side in (0, 1):
        add_wrapping(sides[side], score.room.reverb(to_room, side), 0)
    sides -= sides.mean(axis=1, keepdims=True)
    return sides.T * gain(LOUDNESS - loudness(sides.T))


def render_voice(voice: Voice, score: Score, band: Band) -> Samples:
    instrument = band.instruments[voice.on] if voice.on else Instrument()
    notes = [note.moved(12 * voice.octave) for note in voice.notes]
    random = Random(len(notes))
    track = np.zeros(score.length, np.float32)
    for start, sound in band.perform(notes, instrument, score.seconds_at):
        force = gain(UNEVEN_DECIBELS * (2 * random.random() - 1))
        add_wrapping(track, sound * force, start + sample_count(LATE_SECONDS * random.random()))
    return track * gain(voice.level - loudness_while_playing(track))
