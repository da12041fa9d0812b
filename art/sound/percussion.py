"""The four instruments of samulnori, and the shaman's bells. Those with a clear pitch are tuned to D and A."""

import numpy as np

from art.maths import TAU
from art.sound.dsp import Signal, about, at, decay, mix, modes, phase, rng, saturate, times, unit
from art.sound.foley import burst, scatter, wood

# Modes of an ideal circular membrane.
MEMBRANE = (1, 1.59, 2.14, 2.30, 2.65, 2.92, 3.16, 3.5, 4.06, 4.6)


def skin(pitch: float, seconds: float, brightness: float, bend: float) -> Signal:
    table = [(r, about(r ** (brightness - 2), 0.3), seconds / r**1.1) for r in MEMBRANE]
    return modes(about(pitch, 0.008), table, bend, attack=0.0015)


def kung() -> Signal:
    """The janggu's low head, under a round mallet."""
    return unit(mix(skin(110, 0.55, 1.2, 0.16), 0.35 * burst(0.05, 150, 1400)))


def deok() -> Signal:
    """The janggu's high head, slapped with a flat bamboo stick."""
    slap = mix(burst(0.085, 1200, 7500), 0.4 * wood(about(1500), 0.06))
    return saturate(mix(0.7 * skin(294, 0.22, 1.7, 0.06), slap), 1.6)


def deong() -> Signal:
    """Both heads at once."""
    return unit(mix(kung(), at(0.004, deok())))


def buk(seconds: float = 0.7) -> Signal:
    return saturate(mix(skin(73.4, seconds, 1.5, 0.35), 0.7 * burst(0.12, 140, 1400), 0.2 * wood(420, 0.06)), 1.7)


def buk_rim() -> Signal:
    return unit(mix(wood(about(820, 0.02), 0.09), 0.3 * skin(147, 0.12, 1, 0)))


def jing(seconds: float = 6, pitch: float = 110) -> Signal:
    """The large gong: its overtones bloom after the blow, its pitch lifts, and it swells in slow waves."""
    t = times(seconds)
    angle = phase(pitch * (1 - 0.03 * np.exp(-t / 0.35)))
    partials = ((1, 0.8), (2, 1), (3.01, 0.9), (3.62, 0.25), (4.03, 0.55), (5.05, 0.3), (5.8, 0.2), (7.1, 0.15))
    ring = np.zeros(len(t))
    for ratio, gain in partials:
        bloom = 1 - np.exp(-t / (0.004 + 0.07 * (ratio - 1)))
        waves = 1 + 0.45 * np.cos(TAU * about(1.1 + 0.45 * ratio, 0.1) * t)
        ring += gain * bloom * waves * np.exp(-t * 0.7 * (ratio - 1) / seconds) * np.sin(ratio * angle)
    shimmer = modes(pitch, [(rng.uniform(6, 24), 1, about(seconds / 4, 0.5)) for _ in range(24)], attack=0.05)
    return unit(mix(unit(ring * decay(seconds, 0.006)), 0.13 * shimmer, 0.3 * burst(0.1, 70, 500, 0.003)))


def kkwaenggwari(seconds: float = 0.55) -> Signal:
    """The small lead gong. A short length is the stroke damped by the fingers."""
    gong = np.random.RandomState(7)  # The same piece of brass for every stroke.
    ratios = [1, 1.51, 2.02, 2.44, *gong.uniform(2.6, 11, 38)]
    table = [(r, about(r**-0.85, 0.5), about(seconds, 0.2) / r**0.25) for r in ratios]
    return saturate(mix(modes(880, table, bend=0.012), 0.35 * burst(0.04, 2000, 9000)), 1.5)


def bells(seconds: float = 0.3, count: int = 14) -> Signal:
    """One shake of a bunch of brass pellet bells."""

    def jingle() -> Signal:
        pitch = rng.choice((2350, 2640, 2790, 3140, 3520, 3950, 4190))
        return modes(about(pitch, 0.004), ((1, 1, 0.3), (1.47, 0.5, 0.2), (2.09, 0.35, 0.12), (2.9, 0.2, 0.06)))

    return scatter(seconds, count, jingle)
