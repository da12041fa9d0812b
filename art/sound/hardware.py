"""The raw materials of a modern building: steel, springs, hinges, motors, mains hum and cloth."""

from collections.abc import Callable, Sequence

import numpy as np

from art.maths import TAU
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
    noise,
    phase,
    rng,
    saturate,
    times,
    unit,
    wander,
)
from art.sound.foley import burst, crackle, scatter, whoosh

MAINS_HZ = 60


def sequence(*parts: tuple[float, float, Signal]) -> Signal:
    """Rows are (start in seconds, gain, sound)."""
    return mix(*(at(start, gain * sound) for start, gain, sound in parts))


def plate(lowest: float, highest: float, seconds: float, count: int = 24, tilt: float = 0.4) -> Signal:
    """Struck metal of no simple shape, whose modes lie anywhere between two pitches."""
    ratios = [1.0, *(highest / lowest) ** (rng.uniform(0, 1, count - 1) ** 0.75)]
    table = [(r, about(r**-tilt, 0.6), about(seconds, 0.4) / r**0.35) for r in ratios]
    return modes(about(lowest, 0.03), table, attack=0.0002)


def tube(pitch: float, seconds: float) -> Signal:
    """A bar or pipe that is free to ring. Being slightly oval splits each mode in two."""
    ratios = (1, 2.756, 5.404, 8.933, 13.34)
    return modes(pitch, [(r * split, about(r**-0.4, 0.4), seconds / r**0.4) for r in ratios for split in (1, 1.007)])


def clack(pitch: float, seconds: float = 0.07) -> Signal:
    """Two machined parts meeting. They bounce once."""
    strike = mix(plate(pitch, 11000, seconds, 18, 0.25), 0.9 * burst(0.014, pitch, 12000, 0.0001))
    weight = burst(seconds * 0.7, pitch * 0.2, pitch * 0.8, 0.0003)
    return saturate(sequence((0, 1, strike), (0, 0.45, weight), (about(0.009, 0.4), 0.35, strike)), 1.6)


def scrape(seconds: float, low: float, high: float, levels: Sequence[float] = (0, 0.7, 1, 0.2)) -> Signal:
    """Steel sliding on steel."""
    friction = mix(0.25 * unit(noise(seconds)), crackle(seconds, 2500, low, high)) * curve(seconds, *levels)
    return unit(band(np.convolve(friction, plate(low, high, 0.025, 16, 0)), low, high))


def rattle(seconds: float, count: int, low: float, high: float, ring: float = 0.06) -> Signal:
    return scatter(seconds, count, lambda: plate(rng.uniform(low, high), 9000, ring, 6))


def cloth(seconds: float, levels: Sequence[float] = (0, 1, 0.4, 0.7, 0)) -> Signal:
    """It peaks at a half, since noise that lasts would drown the clicks that it is mixed with."""
    rub = whoosh(seconds, (900, 2100, 1300), levels, 1.0) * (1 + 0.6 * wander(seconds, 35))
    return 0.5 * unit(rub + 0.3 * crackle(seconds, 700, 1500, 7000) * curve(seconds, *levels))


def hinge(seconds: float, rates: Sequence[float], pitch: float) -> Signal:
    """A dry pin that sticks and slips `rates` times a second: a groan when slow, a squeal when fast."""
    rate = curve(seconds, *rates) * about(1, 0.15) * (1 + 0.07 * wander(seconds, 14) + 0.02 * wander(seconds, 110))
    slips = np.diff(np.floor(phase(rate) / TAU), prepend=0) * (1 + 0.7 * wander(seconds, 11)) / np.sqrt(rate)
    return unit(np.convolve(fade(slips, seconds * 0.15, seconds * 0.35), plate(pitch, pitch * 6, 0.045, 9, 0.6)))


def rush(seconds: float, low: float, high: float, unrest: float = 0, rate: float = 1) -> Signal:
    """Steady noise, which swells by `unrest` about `rate` times a second."""
    return unit(band(noise(seconds), low, high) * (1 + unrest * wander(seconds, rate)))


def hum(seconds: float, bright: float) -> Signal:
    """Iron that the mains shakes twice in each cycle. `bright` is the level of the buzz above the note."""

    def partial(k: int) -> float:
        return about(1, 0.6) * (1 if k % 2 == 0 else 0.2) * (k**-1.5 + bright * float(hump(k * MAINS_HZ, 2800, 0.9)))

    return unit(harmonics(np.full(len(times(seconds)), float(MAINS_HZ)), partial, 110))


def motor(seconds: float, turns: Sequence[float], levels: Sequence[float]) -> Signal:
    """An electric motor at `turns` a second, with the whine of its gears."""
    rate = curve(seconds, *turns) * (1 + 0.004 * wander(seconds, 5))
    drone = harmonics(rate, lambda k: about(k**-0.9, 0.6) * (1 + 0.3 * wander(seconds, 7)), 14)
    whine = np.sin(phase(17 * rate)) * (1 + 0.5 * np.sin(phase(rate / 4)))
    return unit((unit(drone) + 0.06 * whine + 0.6 * rush(seconds, 70, 600, 0.3, 9)) * curve(seconds, *levels))


def engine(seconds: float, firings: Sequence[float], levels: Sequence[float]) -> Signal:
    """A diesel: each firing thumps in the exhaust and knocks in the block, and no two cylinders are alike."""
    count = np.floor(phase(curve(seconds, *firings)) / TAU)
    pulses = np.diff(count, prepend=0) * np.array((1, 0.62, 0.85, 0.5))[count.astype(int) % 4]
    pulses *= 1 + 0.2 * wander(seconds, 40)
    exhaust = np.convolve(pulses, modes(68, ((1, 1, 0.16), (1.9, 0.7, 0.1), (3.3, 0.5, 0.06))))[: len(pulses)]
    knock = np.convolve(pulses, decay(0.05))[: len(pulses)] * band(noise(seconds), 280, 3200)
    body = saturate(0.6 * unit(exhaust) + 1.3 * unit(knock) + 0.12 * rush(seconds, 300, 5000), 1.8)
    return body * curve(seconds, *levels)


def sprinkle(seconds: float, per_second: float, grain: Callable[[], Signal]) -> Signal:
    """Grains at random moments and an even rate. Most are faint, as raindrops are."""
    length = len(times(seconds))
    total = np.zeros(length)
    grains = [grain() for _ in range(40)]
    for start in rng.randint(0, length, int(seconds * per_second)):
        piece = grains[rng.randint(len(grains))][: length - start]
        total[start : start + len(piece)] += rng.uniform(0.3, 1) ** 4 * piece
    return unit(total)
