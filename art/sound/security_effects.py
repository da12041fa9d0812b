"""Security cameras and their alarm, breaking glass, and gas cylinders."""

import numpy as np

from art.sound.ambience_effects import lap
from art.sound.dsp import Signal, about, band, curve, decay, fade, mix, phase, rng, saturate, times, unit, wander
from art.sound.foley import burst, crackle, flame, scatter, thud, whoosh
from art.sound.hardware import clack, hum, motor, plate, rattle, rush, sequence, sprinkle, tube
from art.sound.recipes import effect


def tinkle(seconds: float, count: int, lowest: float = 2400) -> Signal:
    return scatter(seconds, count, lambda: plate(rng.uniform(lowest, 7000), 14000, rng.uniform(0.05, 0.2), 4))


def horn(pitch: Signal) -> Signal:
    """A rotor that chops air through two rings of ports, a minor third apart."""
    turns = phase(pitch)
    return unit(band(saturate(np.sin(turns) + 0.7 * np.sin(1.2 * turns) + 0.4 * np.sin(2 * turns), 2.5), 300, 3800))


@effect(2)
def window_break() -> Signal:
    return sequence(
        (0, 1, burst(0.12, 1200, 13000, 0.0001)),
        (0, 0.8, plate(420, 9000, 0.35, 36)),
        (0, 0.4, thud(120, 0.12)),
        (0.02, 0.6, tinkle(0.5, 36, 1500)),
        (0.42, 0.75, mix(tinkle(1.1, 70), 0.5 * burst(0.4, 2500, 11000, 0.02))),
    )


@effect(5)
def step_glass() -> Signal:
    grind = crackle(0.24, 420, 1800, 10000) * curve(0.24, 0.6, 1, 0.5, 0.7, 0)
    snap = plate(about(2300, 0.25), 11000, 0.06, 6)
    return sequence((0, 1, unit(grind)), (about(0.05, 0.6), 0.8, snap), (0.06, 0.3, tinkle(0.2, 5)))


@effect()
def draught_loop() -> Signal:
    s = lap(6)
    gusts = 1 + 0.6 * wander(s, 0.6)
    moan = whoosh(s, (430, 620, 510, 700, 430), (1, 1), 0.08)
    drops = sprinkle(s, 500, lambda: burst(0.012, rng.uniform(700, 3500), 10000))
    return (rush(s, 120, 1100, 0.4, 0.8) + 0.3 * unit(moan)) * gusts + 0.8 * drops


@effect()
def camera_motor_loop() -> Signal:
    s = lap(3)
    return mix(motor(s, (70, 74, 68, 70), (1, 1)), 0.3 * sprinkle(s, 9, lambda: clack(2600, 0.02)))


@effect()
def camera_spots() -> Signal:
    """A relay drops, and the lens runs in to its stop."""
    return sequence(
        (0, 1, clack(1700)), (0.03, 0.8, motor(0.4, (120, 260, 330), (0.4, 1, 0.8))), (0.43, 0.7, clack(2400))
    )


@effect()
def camera_whine_loop() -> Signal:
    s = lap(2)
    coil = np.sin(phase(2300 + 260 * (times(s) * 3 % 1) + 25 * wander(s, 30)))
    return mix(0.5 * coil * (0.7 + 0.3 * wander(s, 60)), motor(s, (250, 270, 250), (1, 1)), 0.3 * hum(s, 0.8))


@effect()
def camera_break() -> Signal:
    arc = saturate(hum(0.5, 1) * (wander(0.5, 40) > 0), 4) * decay(0.5)
    return sequence(
        (0, 1, mix(clack(900), burst(0.08, 900, 9000))),
        (0.01, 0.7, mix(arc, crackle(0.5, 160, 2500, 11000) * decay(0.5))),
        (0.05, 0.4, motor(0.7, (200, 90, 15), (1, 0.6, 0))),
        (0.26, 0.5, clack(520, 0.12)),
        (0.7, 0.25, rattle(0.4, 7, 1400, 3600)),
    )


@effect()
def alarm_trips() -> Signal:
    bell = sequence(*((0.055 * i, 1 - i / 16, tube(880, 0.5)) for i in range(13)))
    return sequence((0, 1, mix(clack(420, 0.14), thud(70, 0.3))), (0.05, 0.6, unit(bell)))


@effect()
def siren_loop() -> Signal:
    s = lap(4)
    return horn(590 - 170 * np.cos(np.pi * times(s))) + 0.1 * rush(s, 600, 3000)


@effect()
def siren_dies() -> Signal:
    return fade(horn(curve(2.4, 600, 400, 270, 180, 120)) * curve(2.4, 1, 0.7, 0.35, 0.12, 0), 0.3, 0.2)


@effect(2)
def feed_switch() -> Signal:
    return sequence(
        (0, 1, clack(1100)), (0.02, 0.5, burst(0.35, 700, 8000, 0.01)), (0.02, 0.3, hum(0.3, 1) * decay(0.3))
    )


@effect()
def feed_loop() -> Signal:
    s = lap(2)
    return mix(rush(s, 500, 9000, 0.1, 25), 0.25 * hum(s, 0.6))


@effect()
def gas_jet() -> Signal:
    hiss = whoosh(1, (3200, 4200, 6500), (1, 0.8, 0.9, 1, 0.6), 0.7)
    whistle = whoosh(1, (1500, 2000, 3600), (0, 0.3, 0.6, 1), 0.05)
    roar = flame(0.9, (250, 500, 900), (0, 1, 0.8, 1, 0.6))
    return fade(
        sequence((0, 1, tube(330, 0.5)), (0, 0.8, unit(hiss)), (0, 0.4, unit(whistle)), (0.1, 0.7, roar)), 0.001, 0.06
    )


@effect(2)
def gas_burst() -> Signal:
    """What it adds to an explosion: steel that rips, a fireball, and scraps coming down."""
    return sequence(
        (0, 1, saturate(plate(about(140), 5000, 1.1, 40, 0.25), 2.5)),
        (0.03, 0.8, flame(1.4, (700, 300, 120), (1, 0.7, 0.3, 0))),
        (0.7, 0.3, rattle(1, 9, 300, 1500, 0.25)),
    )
