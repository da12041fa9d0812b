"""Measures loudness, sets levels and writes Ogg files."""

import subprocess
from pathlib import Path

import numpy as np
from scipy import ndimage, signal

from art.sound.dsp import RATE, Signal, ease, fade, samples, unit

EFFECT_LOUDNESS = -16.0  # Of the loudest 0.2 s.
CEILING = 0.79  # Leaves room for the encoder's overshoot.
LOOP_LOUDNESS = -20.0  # Of the whole loop.
LOOP_OVERLAP = 0.5  # Seconds.


def weighted_power(sound: Signal) -> Signal:
    """Power per frame, weighted nearly as for LUFS: less deep bass, and 4 dB more treble."""
    body = signal.sosfilt(signal.butter(2, 55, "highpass", fs=RATE, output="sos"), sound, axis=0)
    treble = signal.sosfilt(signal.butter(1, 1700, "highpass", fs=RATE, output="sos"), body, axis=0)
    return ((body + 0.6 * treble) ** 2).reshape(len(sound), -1).sum(axis=1)


def decibels(power: float) -> float:
    return float(10 * np.log10(power + 1e-12) - 0.7)


def mean_loudness(sound: Signal) -> float:
    return decibels(weighted_power(sound).mean())


def peak_loudness(sound: Signal) -> float:
    return decibels(ndimage.uniform_filter1d(weighted_power(sound), samples(0.2), mode="constant").max())


def limit(sound: Signal, mode: str) -> Signal:
    """Turns down just the peaks above the ceiling. `mode` is "wrap" for a loop."""
    peaks = np.abs(sound).reshape(len(sound), -1).max(axis=1)
    window = samples(0.012) | 1
    gain = CEILING / ndimage.maximum_filter1d(np.maximum(peaks, CEILING), window, mode=mode)
    return (sound.T * ndimage.uniform_filter1d(gain, window, mode=mode)).T


def set_loudness(loop: Signal, loudness: float) -> Signal:
    return limit(loop * 10 ** ((loudness - mean_loudness(loop)) / 20), "wrap")


def finish_effect(sound: Signal) -> Signal:
    sound = unit(signal.sosfilt(signal.butter(2, 32, "highpass", fs=RATE, output="sos"), sound))
    audible = np.flatnonzero(np.abs(sound) > 0.003)
    sound = sound[audible[0] : audible[-1]]
    sound = fade(sound, 0.0004, 0.12 * len(sound) / RATE)
    # A click cannot reach the target without being crushed, so the limiter may take 4 dB at most.
    gain = min(10 ** ((EFFECT_LOUDNESS - peak_loudness(sound)) / 20), CEILING * 1.6)
    # The encoder smears a late attack forwards in time, which would click at the end without this margin.
    return np.pad(limit(sound * gain, "nearest"), (0, samples(0.008)))


def finish_loop(sound: Signal) -> Signal:
    """Lays the end over the start. Noise needs a fade of equal power and a steady note one of equal gain."""
    sound = signal.sosfilt(signal.butter(2, 32, "highpass", fs=RATE, output="sos"), sound)
    overlap = samples(LOOP_OVERLAP)
    head, tail = sound[:overlap], sound[-overlap:]
    likeness = max(np.corrcoef(head, tail)[0, 1], 0)
    share = ease(np.linspace(0, 1, overlap))
    joint = (share * head + (1 - share) * tail) / np.sqrt(1 - 2 * (1 - likeness) * share * (1 - share))
    return set_loudness(np.concatenate((joint, sound[overlap:-overlap])), LOOP_LOUDNESS)


def write_ogg(path: Path, sound: Signal, quality: float) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    raw = ["--raw", f"--raw-chan={sound.ndim}", f"--raw-rate={RATE}"]
    command = ["oggenc", "--quiet", *raw, "--serial=1", f"--quality={quality}", f"--output={path}", "-"]
    subprocess.run(command, input=np.round(sound * 32767).astype("<i2").tobytes(), check=True)
