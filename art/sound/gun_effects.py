"""The five guns: their reports, their actions and their casings."""

import numpy as np

from art.sound.dsp import (
    Signal,
    about,
    at,
    band,
    curve,
    decay,
    mix,
    modes,
    moving_filter,
    noise,
    phase,
    reverb,
    rng,
    saturate,
    times,
    unit,
)
from art.sound.foley import bubble, burst, splash, thud, whoosh, wood
from art.sound.hardware import clack, cloth, plate, rattle, scrape, sequence, tube
from art.sound.recipes import effect


def pressure_wave(milliseconds: float) -> Signal:
    """Friedlander's wave: an instant rise, then a fall that overshoots into suction."""
    t = times(milliseconds * 0.01) * 1000 / milliseconds
    return (1 - t) * np.exp(-t)


def gas(seconds: float, first: float, last: float) -> Signal:
    """Turbulence whose treble dies first, from a cut-off of `first` Hz to one of `last`."""
    corner = last + (first - last) * np.exp(-9 * times(seconds) / seconds)
    roar = moving_filter(noise(seconds), lambda hz, i: 1 / np.hypot(1, (hz / corner[i]) ** 2) / np.sqrt(1 + hz / 350))
    return unit(roar * decay(seconds, 0.0003))


def thump(pitch: float, seconds: float) -> Signal:
    return np.sin(phase(about(pitch) * (1 + 1.8 * np.exp(-times(seconds) / 0.014)))) * decay(seconds, 0.0008)


def report(bore: float, crack: float, seconds: float, tail: float) -> Signal:
    """A shot indoors. `bore` is 1 for a pistol, and a larger one is deeper."""
    snap = mix(pressure_wave(0.5 * bore), crack * burst(0.05, 1800, 13000, 0.0001))
    bark = burst(seconds * 0.7, 520 / bore, 1900 / bore, 0.0003)
    near = saturate(
        mix(snap, 1.5 * gas(seconds, 9000, 1300 / bore), 1.3 * bark, 0.45 * thump(105 / bore**0.7, seconds)), 3.2
    )
    walls = sequence(*((about(delay, 0.2), gain, near) for delay, gain in ((0.021, 0.3), (0.043, -0.2), (0.074, 0.13))))
    shot = mix(near, band(walls, 200, 4500), 0.9 * snap)
    return reverb(shot, tail, 0.55)


@effect(4)
def fire_pistol() -> Signal:
    slide = sequence((0.028, 0.16, clack(2100, 0.06)), (0.072, 0.24, clack(1500, 0.08)))
    return mix(report(1, 1.2, 0.24, 0.6), slide)


@effect(5)
def fire_rifle() -> Signal:
    carrier = sequence((0.03, 0.2, clack(1300)), (0.078, 0.22, clack(950)), (0.04, 0.04, tube(about(610), 0.3)))
    return mix(report(1.3, 1.9, 0.27, 0.7), carrier)


@effect(3)
def fire_shotgun() -> Signal:
    return mix(report(2.3, 1.0, 0.6, 1.1), 0.25 * thump(46, 0.5), at(0.05, 0.08 * rattle(0.1, 4, 900, 1800)))


@effect(3)
def fire_sniper() -> Signal:
    roll = burst(1.9, 110, 900, 0.07)
    return mix(report(1.8, 2.6, 0.62, 1.6), 0.12 * thump(42, 0.6), 0.3 * roll, 0.035 * tube(about(1180, 0.02), 0.9))


@effect(2)
def fire_launcher() -> Signal:
    """A small charge in a wide tube, which sounds its odd harmonics like a bottle uncorked."""
    pipe = modes(about(205, 0.03), ((1, 1, 0.26), (3, 0.55, 0.15), (5, 0.25, 0.08), (7, 0.1, 0.05)), bend=-0.3)
    pop = saturate(mix(pipe, 1.8 * gas(0.26, 6000, 900), 0.45 * thump(62, 0.35), 0.4 * clack(1100)), 2.2)
    return reverb(mix(pop, at(0.04, 0.14 * whoosh(0.5, (1700, 700), (1, 0.4, 0), 0.35))), 0.7, 0.4)


def pull_magazine(pitch: float, seconds: float) -> Signal:
    slip = scrape(seconds, pitch * 0.7, 6500, (0.3, 1, 0.6, 0))
    return sequence(
        (0, 0.8, clack(pitch * 1.5, 0.04)),
        (0.025, 0.55, slip),
        (seconds, 0.3, plate(pitch * 0.6, 5000, 0.12, 10)),
        (seconds * 0.7, 0.2, cloth(0.25)),
    )


def seat_magazine(pitch: float) -> Signal:
    home = mix(clack(pitch, 0.09), 0.55 * thud(pitch / 7, 0.09))
    return sequence((0, 0.35, scrape(0.05, pitch, 6000)), (0.045, 1, home), (0.066, 0.5, clack(pitch * 2, 0.04)))


def slam(pitch: float) -> Signal:
    """A spring drives the action shut."""
    shut = mix(clack(pitch, 0.13), 0.4 * thud(pitch / 6, 0.08), 0.08 * tube(pitch * 0.45, 0.3))
    return sequence((0, 0.45, clack(pitch * 1.9, 0.03)), (0.008, 0.4, scrape(0.04, pitch, 8000)), (0.042, 1, shut))


@effect(2)
def magazine_out_pistol() -> Signal:
    return pull_magazine(1900, 0.11)


@effect(2)
def magazine_in_pistol() -> Signal:
    return seat_magazine(1400)


@effect(2)
def chamber_pistol() -> Signal:
    return slam(1600)


@effect(2)
def magazine_out_rifle() -> Signal:
    return pull_magazine(1200, 0.17)


@effect(2)
def magazine_in_rifle() -> Signal:
    return mix(seat_magazine(850), at(0.06, 0.15 * rattle(0.08, 5, 2200, 3600)))


@effect(2)
def chamber_rifle() -> Signal:
    return sequence((0, 0.5, scrape(0.09, 900, 6000)), (0.085, 0.6, clack(1300)), (0.15, 1, slam(900)))


@effect(2)
def magazine_out_sniper() -> Signal:
    return pull_magazine(950, 0.12)


@effect(2)
def magazine_in_sniper() -> Signal:
    return mix(seat_magazine(700), at(0.045, 0.35 * wood(about(330), 0.08)))


@effect(2)
def chamber_sniper() -> Signal:
    """The bolt: up, back, forward, down."""
    return sequence(
        (0, 0.6, clack(1500, 0.05)),
        (0.05, 0.45, scrape(0.11, 1100, 7000)),
        (0.16, 0.8, clack(1150, 0.11)),
        (0.25, 0.5, scrape(0.1, 800, 5500)),
        (0.35, 0.8, clack(850)),
        (0.42, 1, mix(clack(1050, 0.09), 0.4 * wood(300, 0.07))),
    )


@effect(3)
def chamber_shotgun() -> Signal:
    """The pump: back, then forward."""
    back = mix(clack(900, 0.09), 0.5 * wood(about(420), 0.07))
    forward = mix(clack(680, 0.12), 0.55 * thud(135, 0.1))
    strokes = ((0, 0.6, scrape(0.08, 700, 5500)), (0.075, 0.9, back), (0.16, 0.6, scrape(0.07, 550, 4500)))
    return sequence(*strokes, (0.228, 1, forward), (0.245, 0.4, clack(1900, 0.04)))


@effect(3)
def shell_in() -> Signal:
    push = mix(wood(about(520), 0.06), 0.6 * clack(1250, 0.05), 0.05 * tube(about(480), 0.2))
    return sequence((0, 0.35, clack(2300, 0.03)), (0.01, 0.4, scrape(0.07, 600, 3500)), (0.075, 1, push))


@effect()
def magazine_out_launcher() -> Signal:
    """The barrel breaks open, and the case slides out."""
    hollow = whoosh(0.2, (380, 620), (0, 1, 0.6, 0), 0.12)
    parts = ((0, 0.7, clack(1300)), (0.09, 1, clack(520, 0.16)), (0.17, 0.4, scrape(0.16, 500, 3500)))
    return sequence(*parts, (0.19, 0.35, hollow))


@effect()
def magazine_in_launcher() -> Signal:
    seat = mix(modes(235, ((1, 1, 0.16), (3, 0.4, 0.08))), 0.6 * clack(700))
    return sequence(
        (0, 0.5, whoosh(0.1, (700, 300), (0, 1, 0.7), 0.15)), (0, 0.3, scrape(0.1, 500, 3000)), (0.09, 1, seat)
    )


@effect()
def chamber_launcher() -> Signal:
    return mix(slam(560), at(0.042, 0.4 * thud(95, 0.14)))


@effect(2)
def dry_fire() -> Signal:
    return sequence((0, 0.25, clack(3200, 0.02)), (0.02, 1, clack(2000, 0.06)), (0.02, 0.07, tube(about(1400), 0.18)))


@effect(2)
def draw_pistol() -> Signal:
    leather = whoosh(0.14, (500, 1400), (0.2, 1, 0), 0.6)
    return sequence(
        (0, 0.5, clack(2600, 0.02)), (0.02, 0.7, leather), (0, 0.4, cloth(0.25)), (0.22, 0.7, clack(2300, 0.09))
    )


@effect(3)
def draw_long_gun() -> Signal:
    grip = mix(0.7 * thud(170, 0.07), clack(about(1100, 0.2), 0.06))
    return sequence((0, 0.6, cloth(0.38)), (0.06, 0.45, rattle(0.22, 6, 1700, 3200)), (0.3, 0.8, grip))


@effect(3)
def gun_handle() -> Signal:
    """Sleeves and sling, as a gun is raised to the eye or turned for a reload."""
    return mix(cloth(0.22, (0, 1, 0.6, 0)), at(0.07, 0.35 * rattle(0.09, 3, 1500, 2800, 0.04)))


def bounces(strike: Signal, count: int, gap: float) -> Signal:
    """One end of a case lands, then the other, sooner and softer each time."""
    starts = np.cumsum([0, *(about(gap, 0.35) * 0.72**i for i in range(count - 1))])
    return sequence(*((start, about(0.62**i, 0.3), strike) for i, start in enumerate(starts)))


def brass(seconds: float) -> Signal:
    table = [(about(r, 0.02), about(1, 0.6), seconds / r) for r in (1, 1.012, 1.52, 2.06, 2.6)]
    return mix(modes(rng.uniform(3700, 4900), table, attack=0.0001), 0.5 * burst(0.008, 2000, 12000, 0.0001))


@effect(4)
def casing_hard() -> Signal:
    return bounces(brass(0.22), 4, 0.06)


@effect(3)
def casing_soft() -> Signal:
    return bounces(mix(burst(0.035, 250, 1600), 0.12 * brass(0.04)), 2, 0.06)


@effect(3)
def casing_metal() -> Signal:
    return bounces(mix(brass(0.18), 0.7 * plate(about(900, 0.2), 6000, 0.22, 12)), 4, 0.05)


@effect(3)
def casing_water() -> Signal:
    quench = burst(0.22, 4500, 11000, 0.02)
    return sequence((0, 0.4, splash(0.1)), (0.015, 1, bubble(about(1150, 0.25))), (0.02, 0.12, quench))


@effect(3)
def casing_shell() -> Signal:
    """A hollow plastic hull."""
    hull = modes(about(1250, 0.1), ((1, 1, 0.07), (2.1, 0.4, 0.04), (3, 0.5, 0.03)))
    return bounces(mix(hull, 0.5 * burst(0.015, 900, 6000), 0.1 * brass(0.05)), 4, 0.075)


@effect(3)
def grenade_bounce() -> Signal:
    return mix(clack(about(620, 0.12), 0.14), 0.7 * thud(150, 0.09), 0.2 * tube(about(1300), 0.25))


@effect(2)
def explosion() -> Signal:
    fireball = mix(pressure_wave(5), 1.6 * gas(1.5, 9000, 260), 0.8 * thump(38, 1.1), 0.8 * burst(0.12, 900, 9000))
    plaster = sequence(
        *((rng.uniform(0.3, 1.7), about(0.6, 0.6), wood(rng.uniform(500, 2600), 0.05)) for _ in range(34))
    )
    dust = band(noise(2), 2000, 8000) * curve(2, 0, 1, 0.5, 0.2, 0)
    blast = mix(saturate(fireball, 3.5), 0.35 * burst(2.6, 35, 190, 0.1), 0.08 * plaster, 0.012 * dust)
    return reverb(blast, 1.5, 0.45)
