"""The raw materials of effects: air, earth, wood, fire, water and throats."""

from collections.abc import Callable, Sequence

import numpy as np

from art.sound.dsp import (
    Signal,
    about,
    at,
    band,
    curve,
    decay,
    fade,
    harmonics,
    hump,
    mix,
    modes,
    moving_filter,
    noise,
    phase,
    rng,
    saturate,
    times,
    unit,
    wander,
)

# The first three formants of an adult's vowels, and of a closed-mouth hum.
VOWELS = {
    "a": (780, 1250, 2600),
    "e": (520, 1900, 2600),
    "i": (300, 2300, 3050),
    "o": (450, 800, 2650),
    "u": (320, 720, 2450),
    "m": (250, 1050, 2300),
}


def burst(seconds: float, low: float, high: float, attack: float = 0.0006) -> Signal:
    return unit(band(noise(seconds), low, high) * decay(seconds, attack))


def whoosh(seconds: float, centres: Sequence[float], levels: Sequence[float], octaves: float = 0.6) -> Signal:
    """Moving air. A narrow band whistles and a wide one rushes."""
    centre = curve(seconds, *centres) * about(1, 0.1)
    air = moving_filter(noise(seconds), lambda hz, i: hump(hz, centre[i], octaves) / np.sqrt(np.maximum(hz, 40)))
    return unit(fade(air * curve(seconds, *levels), 0.004, 0.02))


def flutter(sound: Signal, seconds: float, rates: Sequence[float], depth: float) -> Signal:
    """Chops a sound as flapping paper or cloth does."""
    flaps = np.sin(phase(curve(seconds, *rates) * (1 + 0.2 * wander(seconds, 30))))
    return unit(sound * (1 + depth * flaps))


def thud(pitch: float, seconds: float) -> Signal:
    """A blow on something soft. Saturation gives it overtones that small speakers can play."""
    body = modes(about(pitch), ((1, 1, seconds), (1.7, 0.45, seconds * 0.6), (2.6, 0.3, seconds * 0.4)), bend=0.8)
    return saturate(mix(0.8 * body, burst(seconds * 0.7, pitch * 2, pitch * 12)), 2.0)


def wood(pitch: float, seconds: float = 0.12) -> Signal:
    ratios = (1, 1.58, 2.71, 3.9, 5.3)
    table = [(about(r, 0.03 * (r > 1)), r**-0.8, seconds / r**0.7) for r in ratios]
    return unit(mix(modes(pitch, table), 0.4 * burst(0.02, pitch * 1.5, 6000)))


def chime(pitch: float, seconds: float) -> Signal:
    """A small brass bowl. Its modes come in close pairs, which beat."""
    table = ((1, 1, 1), (1.004, 0.45, 0.9), (2.76, 0.3, 0.5), (2.775, 0.15, 0.45), (5.2, 0.1, 0.25), (8.3, 0.04, 0.1))
    ring = modes(pitch, [(ratio, gain, seconds * life) for ratio, gain, life in table])
    return unit(mix(ring, 0.15 * burst(0.012, 2500, 9000)))


def scatter(seconds: float, count: int, grain: Callable[[], Signal]) -> Signal:
    """Grains that thin out and weaken, like falling debris."""
    starts = [0.0, *rng.uniform(0, 1, count - 1) ** 1.7]
    return unit(mix(*(at(start * seconds, grain() * rng.uniform(0.3, 1) * (1 - 0.85 * start)) for start in starts)))


def crackle(seconds: float, per_second: float, low: float, high: float) -> Signal:
    white = noise(seconds)
    pops = white * (rng.random_sample(len(white)) < per_second * seconds / len(white))
    grains = np.convolve(pops, noise(0.006) * decay(0.006, 0.0001))[: len(white)]
    return unit(band(grains, low, high))


def flame(seconds: float, centres: Sequence[float], levels: Sequence[float]) -> Signal:
    roar = whoosh(seconds, centres, levels, 1.15) * (1 + 0.55 * wander(seconds, 45))
    sparks = crackle(seconds, 70, 1200, 7000) * np.sqrt(np.maximum(curve(seconds, *levels), 0))
    return unit(saturate(roar, 1.6) + 0.3 * sparks)


def bubble(pitch: float) -> Signal:
    """Small bubbles ring higher and shorter, and all rise in pitch as they surface."""
    seconds = 0.03 + 45 / pitch
    return np.sin(phase(pitch * (1 + 0.9 * times(seconds) / seconds))) * decay(seconds, 0.002)


def bubbles(seconds: float, count: int, low: float, high: float) -> Signal:
    return scatter(seconds, count, lambda: bubble(low * (high / low) ** rng.random_sample()))


def splash(seconds: float) -> Signal:
    spray = burst(seconds, 700, 7000, 0.012) * (1 + 0.7 * wander(seconds, 90))
    drops = bubbles(seconds * 0.8, int(70 * seconds), 600, 3400)
    return unit(mix(0.7 * spray, 0.5 * burst(0.08, 200, 1500, 0.003), at(0.025, 0.6 * drops)))


def creak(seconds: float, rates: Sequence[float], pitch: float) -> Signal:
    """Timber that sticks and slips, `rates` times a second."""
    turns = np.floor(phase(curve(seconds, *rates) * (1 + 0.25 * wander(seconds, 25))) / (2 * np.pi))
    slips = np.diff(turns, prepend=0) * (1 + 0.6 * wander(seconds, 40))
    return unit(np.convolve(fade(slips, seconds * 0.2, seconds * 0.3), wood(pitch, 0.06)))


def throat(
    seconds: float,
    pitches: Sequence[float],
    vowels: str,
    levels: Sequence[float] = (0, 1, 0.9, 0.6, 0),
    size: float = 1,
    breath: float = 0.2,
    rough: float = 0,
    quaver: float = 0.01,
) -> Signal:
    """A voice. A larger `size` lowers the formants; `rough` adds jitter and the period doubling of a growl."""
    pitch = curve(seconds, *pitches) * about(1, 0.04)
    pitch *= 1 + quaver * np.sin(phase(6 + wander(seconds, 3))) + 0.012 * wander(seconds, 18)
    pitch *= 1 + (0.004 + 0.11 * rough) * wander(seconds, 170)
    angle = phase(pitch)
    folds = harmonics(pitch, lambda k: k**-0.9, 48)
    folds *= 1 + rough * (0.6 * np.sin(angle / 2) + 0.7 * wander(seconds, 70))
    air = band(noise(seconds), 250, 6500) * (1 + 0.5 * np.cos(angle))
    source = (1 - breath) * folds / folds.std() + breath * air / air.std()
    formants = [curve(seconds, *(VOWELS[vowel][n] / size for vowel in vowels)) for n in range(3)]

    def tract(hz: Signal, i: Signal) -> Signal:
        peaks = zip(formants, (1, 0.8, 0.45), (70, 90, 130), strict=True)
        return sum((gain / (1 + ((hz - f[i]) / width) ** 2) for f, gain, width in peaks), 0.08 * hump(hz, 500, 1.6))

    return unit(fade(moving_filter(source, tract) * curve(seconds, *levels), 0.006, 0.02))
