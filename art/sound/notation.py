"""Reads melodies, and turns their ornaments into pitch curves.

A note is `A4~:3`: pitch, ornaments, and length in sobak (twelve to a bar). `-:3` is a rest and `|` ends a bar.
The mode is gyemyeonjo on D, where A trembles, D is held plain and F breaks down to E.

    ~  nonghyeon, the wide vibrato     >  break down a semitone     '  flick from the note above
    /  slide up into the note          ^  push up at the end        _  let fall at the end
"""

import re
from dataclasses import dataclass

import numpy as np

from art.sound.dsp import Signal, about, ease, phase, times

SOBAK_PER_BAR = 12
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0}
TOKEN = re.compile(r"(?:([ACDEFG])(\d)([~>'/^_]*)|-):([\d.]+)")


@dataclass
class Note:
    start: float  # seconds
    seconds: float
    pitch: float  # Hz
    ornaments: str
    accent: float


def read(melody: str, sobak: float, octave: int = 0) -> list[Note]:
    """`sobak` is the length of one in seconds. Every bar but the last must be full."""
    notes = []
    position = 0.0
    for number, bar in enumerate(melody.split("|")):
        if position != number * SOBAK_PER_BAR:
            raise ValueError(f"The bar before '{bar.strip()}' does not hold {SOBAK_PER_BAR} sobak")
        for token in bar.split():
            match = TOKEN.fullmatch(token)
            if not match:
                raise ValueError(f"'{token}' is not a note")
            letter, register, ornaments, length = match.groups()
            if letter:
                pitch = 440 * 2 ** (SEMITONES_FROM_A[letter] / 12 + int(register) + octave - 4)
                accent = about(1 if position % 3 == 0 else 0.78, 0.08)
                notes.append(Note(position * sobak, float(length) * sobak, pitch, ornaments, accent))
            position += float(length)
    return notes


def contour(note: Note, seconds: float) -> Signal:
    """The note's pitch in Hz over `seconds`, which may outlast it."""
    t = times(seconds)
    length = note.seconds
    semitones = np.zeros(len(t))
    if "~" in note.ornaments:
        rate = about(4.2) + 1.4 * ease(t / length)
        semitones += 0.8 * ease((t - 0.1 * length) / (0.45 * length)) * np.sin(phase(rate))
    if ">" in note.ornaments:
        semitones += 0.2 - 1.2 * ease((t - min(0.16, 0.35 * length)) / 0.06)
    if "'" in note.ornaments:
        semitones += 2 * (1 - ease((t - 0.045) / 0.025))
    if "/" in note.ornaments:
        semitones -= 2 * (1 - ease(t / min(0.25, 0.4 * length)))
    if "^" in note.ornaments:
        semitones += 2 * ease((t - 0.55 * length) / (0.3 * length))
    if "_" in note.ornaments:
        semitones -= 2 * ease((t - 0.75 * length) / (0.35 * length))
    return note.pitch * 2 ** (semitones / 12)
