"""Signals, envelopes and filters. Generators return a peak of 1, so that a recipe's gains read as a balance."""

import zlib
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from scipy import interpolate, signal

from art.maths import TAU, ramp

RATE = 32000
TOP = 0.47 * RATE  # Partials above this are left out, since they would alias.

Signal = np.ndarray
Hz = float | Signal

rng = np.random.RandomState(0)


def reseed(name: str) -> None:
    """Makes each file independent of what was baked before it."""
    rng.seed(zlib.crc32(name.encode()))


def about(value: float, spread: float = 0.06) -> float:
    return value * rng.uniform(1 - spread, 1 + spread)


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(samples(seconds)) / RATE


def unit(sound: Signal) -> Signal:
    return sound / (np.abs(sound).max() + 1e-12)


def at(seconds: float, sound: Signal) -> Signal:
    return np.pad(sound, (samples(seconds), 0))


def mix(*sounds: Signal) -> Signal:
    total = np.zeros(max(len(sound) for sound in sounds))
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def curve(seconds: float, *values: float) -> Signal:
    """A smooth line through evenly spaced values."""
    through = interpolate.PchipInterpolator(np.linspace(0, 1, len(values)), values)
    return through(np.linspace(0, 1, samples(seconds)))


def wander(seconds: float, rate: float) -> Signal:
    """A random line in -1..1 that turns about `rate` times a second."""
    return curve(seconds, *rng.uniform(-1, 1, int(seconds * rate) + 2))


def fade(sound: Signal, attack: float, release: float) -> Signal:
    t = np.arange(len(sound)) / RATE
    return sound * ease(t / attack) * ease(t[::-1] / release)


def ease(x: Signal) -> Signal:
    return ramp(x, 0, 1)


def decay(seconds: float, attack: float = 0.001) -> Signal:
    """Falls by 60 dB over its length."""
    return fade(np.exp(-6.9 * times(seconds) / seconds), attack, seconds * 0.1)


def phase(pitch: Signal) -> Signal:
    return TAU * np.cumsum(pitch) / RATE


def noise(seconds: float) -> Signal:
    return rng.standard_normal(samples(seconds))


def band(sound: Signal, low: float, high: float) -> Signal:
    return signal.sosfilt(signal.butter(2, (low, min(high, TOP)), "bandpass", fs=RATE, output="sos"), sound)


def saturate(sound: Signal, drive: float) -> Signal:
    """Soft clipping, done at twice the rate to keep aliases down."""
    return unit(signal.resample_poly(np.tanh(drive * signal.resample_poly(unit(sound), 2, 1)), 1, 2))


def hump(hz: Hz, centre: Hz, octaves: float) -> Signal:
    """A bell-shaped gain on a musical frequency scale."""
    return np.exp(-0.5 * (np.log2(np.maximum(hz, 1) / centre) / octaves) ** 2)


def moving_filter(sound: Signal, gain: Callable[[Signal, Signal], Signal]) -> Signal:
    """`gain` gets a column of frequencies and a row of sample positions."""
    hz, when, spectrum = signal.stft(np.pad(sound, (0, 512)), RATE, nperseg=512, noverlap=384)
    positions = np.minimum((when * RATE).astype(int), len(sound) - 1)
    return signal.istft(spectrum * gain(hz[:, None], positions), RATE, nperseg=512, noverlap=384)[1][: len(sound)]


def harmonics(pitch: Signal, gain: Callable[[int], Hz], count: int, stiffness: float = 0) -> Signal:
    """Sums partials of a moving pitch. Stiffness stretches the upper ones, as in a thick string."""
    angle = phase(pitch)
    total = np.zeros(len(pitch))
    for k in range(1, count + 1):
        ratio = k * np.sqrt(1 + stiffness * k * k)
        if ratio * pitch.max() > TOP:
            break
        total += gain(k) * np.sin(ratio * angle)
    return total


def modes(pitch: float, table: Iterable[Sequence[float]], bend: float = 0, attack: float = 0.0006) -> Signal:
    """A struck body. Rows are (frequency ratio, gain, seconds to die); it starts `bend` sharp and settles."""
    partials = []
    for ratio, gain, seconds in table:
        if pitch * ratio < TOP:
            glide = pitch * ratio * (1 + bend * np.exp(-times(seconds) / 0.03))
            partials.append(rng.choice((-1, 1)) * gain * np.sin(phase(glide)) * decay(seconds, attack))
    return unit(mix(*partials))


def room(seconds: float) -> Signal:
    """An impulse response of unit energy whose treble dies first."""
    bands = ((90, 600, 1.0, 1.0), (600, 2500, 0.8, 0.7), (2500, 9000, 0.4, 0.35))
    parts = (gain * band(noise(seconds * k), low, high) * decay(seconds * k, 0.02) for low, high, k, gain in bands)
    response = at(0.018, mix(*parts))
    return response / np.linalg.norm(response)


def reverb(sound: Signal, seconds: float, wet: float) -> Signal:
    return unit(mix(sound, 0.5 * wet * signal.fftconvolve(sound, room(seconds))))
