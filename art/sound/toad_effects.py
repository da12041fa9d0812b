"""The exploding toad. Its croak is like nothing else in the game, so that it is known before it is seen."""

from collections.abc import Sequence

import numpy as np

from art.sound.dsp import Signal, about, at, curve, mix, modes, phase, reverb, rng, saturate, unit
from art.sound.foley import bubbles, burst, crackle, creak, flame, flutter, scatter, splash, throat, thud, whoosh
from art.sound.recipes import effect


def croak(seconds: float, rates: Sequence[float], pitch: float) -> Signal:
    """A train of clicks, `rates` a second, each of which rings the throat sac."""
    clicks = np.diff(np.floor(phase(curve(seconds, *rates)) / (2 * np.pi)), prepend=0)
    sac = modes(about(pitch), ((1, 1, 0.05), (2.1, 0.7, 0.035), (3.4, 0.5, 0.025), (6.2, 0.25, 0.012)), bend=0.2)
    rattle = unit(np.convolve(clicks * curve(seconds, 0.3, 1, 1, 0.8, 0), sac))
    return saturate(mix(rattle, 0.45 * throat(seconds, (70, 88, 62), "oaou", size=1.3, rough=0.7)), 1.8)


def slap(pitch: float) -> Signal:
    return mix(thud(pitch, 0.14), 0.7 * burst(0.06, 500, 3800), at(0.02, 0.3 * bubbles(0.1, 4, 350, 1100)))


@effect(3)
def mutter_toad() -> Signal:
    first = croak(about(0.2), (30, 44, 34), 270)
    return mix(0.75 * first, at(about(0.29), croak(about(0.46, 0.15), (26, 42, 36, 19), 225)))


@effect(2)
def voice_toad() -> Signal:
    calls = [at(0.3 * i, croak(0.22 + 0.3 * (i == 2), (28, 46, 24), 280 - 30 * i)) for i in range(3)]
    return reverb(mix(*calls), 0.9, 0.35)


@effect(2)
def alert_toad() -> Signal:
    return mix(croak(0.42, (30, 55, 72, 40), 330), at(0.3, 0.35 * bubbles(0.2, 7, 250, 800)))


@effect(3)
def toad_hop() -> Signal:
    return mix(0.5 * slap(about(150, 0.15)), at(0.035, slap(about(95, 0.15))))


@effect(2)
def windup_toad() -> Signal:
    """Three gulps, under hide that stretches and a whistle that climbs to the burst."""
    gulps = [at(0.36 * i, (0.6 + 0.15 * i) * croak(0.26, (40 + 22 * i, 70 + 30 * i), 260 + 110 * i)) for i in range(3)]
    stretch = creak(1.2, (25, 50, 110, 260), 520)
    steam = flutter(whoosh(1.2, (700, 1100, 2000, 4200), (0.05, 0.2, 0.55, 1), 0.12), 1.2, (7, 12, 30), 0.5)
    return mix(*gulps, 0.45 * stretch, 0.8 * steam, 0.25 * crackle(1.2, 160, 1500, 6000) * curve(1.2, 0, 0.2, 1))


@effect(3)
def toad_burst() -> Signal:
    bang = saturate(mix(thud(52, 0.9), 0.9 * burst(0.3, 150, 5000), 0.8 * thud(110, 0.25)), 3.5)
    gobbets = scatter(1.0, 16, lambda: slap(rng.uniform(130, 320)))
    fire = flame(1.2, (900, 420, 180), (0.3, 1, 0.4, 0.1, 0))
    return reverb(mix(bang, at(0.015, 0.7 * splash(0.6)), 0.4 * fire, at(0.28, 0.35 * gobbets)), 1.1, 0.3)


@effect(2)
def die_toad() -> Signal:
    """The gas leaks out harmlessly."""
    leak = flutter(whoosh(0.9, (2400, 1100, 380), (0.2, 1, 0.5, 0), 0.45), 0.9, (42, 24, 9), 0.9)
    return mix(croak(0.4, (44, 24, 9), 240), at(0.12, 0.5 * leak), at(0.5, 0.3 * bubbles(0.45, 8, 180, 520)))
