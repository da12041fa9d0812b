"""The bag and what comes out of it: suppressed shots, fitting, crafting, dressing a wound and warding a door."""

from art.sound.body_effects import panting
from art.sound.dsp import Signal, about, at, curve, mix, modes, reverb, saturate
from art.sound.foley import bubbles, burst, chime, crackle, flame, flutter, thud, whoosh, wood
from art.sound.gun_effects import gas, thump
from art.sound.hardware import clack, cloth, plate, rattle, rush, scrape, sequence, tube
from art.sound.recipes import effect

D, A = 587.3, 880.0  # of the music's key


def cough(bore: float, seconds: float) -> Signal:
    """A shot whose gas leaves through baffles: no crack, a soft onset, and the can's own ring."""
    can = modes(about(820 / bore), ((1, 1, 0.07), (2.1, 0.5, 0.05), (3.4, 0.3, 0.03)), bend=0.25)
    hiss = burst(seconds * 1.3, 2600, 7500, 0.012)
    puff = mix(gas(seconds, 3200, 600 / bore), 0.5 * thump(150 / bore, seconds * 0.7), 0.3 * can, 0.13 * hiss)
    return reverb(saturate(puff, 1.8), 0.3, 0.18)


@effect(3)
def suppressed_pistol() -> Signal:
    return sequence((0, 1, cough(1, 0.13)), (0.024, 0.4, clack(2100, 0.05)), (0.07, 0.55, clack(1500, 0.07)))


@effect(4)
def suppressed_rifle() -> Signal:
    carrier = (0.028, 0.42, clack(1300)), (0.076, 0.45, clack(950)), (0.04, 0.08, tube(about(610), 0.25))
    return sequence((0, 1, cough(1.3, 0.16)), (0, 0.3, burst(0.02, 2500, 9000)), *carrier)


@effect(2)
def suppressed_shotgun() -> Signal:
    return sequence((0, 1, cough(2.3, 0.34)), (0, 0.3, clack(1100, 0.04)), (0.05, 0.12, rattle(0.1, 4, 900, 1800)))


@effect(2)
def suppressed_sniper() -> Signal:
    flight = whoosh(0.45, (3800, 1700, 900), (1, 0.35, 0), 0.4)
    return sequence((0, 1, cough(1.8, 0.28)), (0, 0.4, clack(1900, 0.03)), (0.02, 0.2, flight))


def zip_fastener(seconds: float, rates: tuple[float, ...]) -> Signal:
    return flutter(rush(seconds, 1800, 8000) * curve(seconds, 0, 1, 1, 0), seconds, rates, 0.9)


def tear(seconds: float, low: float) -> Signal:
    return crackle(seconds, 2200, low, 8000) * curve(seconds, 0.3, 1, 0.6, 1, 0)


def thread(turns: int) -> Signal:
    """A part is screwed on, a twist of the wrist at a time."""
    return sequence(*((0.15 * turn, 1, scrape(0.11, 1500 + 250 * turn, 7000)) for turn in range(turns)))


@effect(3)
def bag_move() -> Signal:
    return sequence(
        (0, 0.8, cloth(0.22, (0, 1, 0.4, 0.7, 0.15, 0))),
        (0.07, 0.6, thud(about(190), 0.07)),
        (0.07, 0.35, wood(about(640), 0.05)),
    )


@effect(2)
def bag_split() -> Signal:
    return sequence((0, 0.7, cloth(0.2)), (0.03, 0.5, wood(about(760), 0.04)), (0.13, 0.5, wood(about(930), 0.04)))


@effect(2)
def bag_drop() -> Signal:
    bounce = (0.2, 1, thud(about(120), 0.13)), (0.2, 0.4, wood(about(380))), (0.33, 0.3, wood(about(450), 0.06))
    return sequence((0, 0.5, cloth(0.2)), *bounce, (0.21, 0.2, rattle(0.2, 4, 1200, 2800)))


@effect()
def wear_vest() -> Signal:
    fastened = (0.22, 0.6, zip_fastener(0.3, (70, 150, 120))), (0.56, 0.7, clack(1400, 0.04))
    return sequence((0, 1, cloth(0.4)), (0.1, 0.6, thud(95, 0.14)), *fastened)


@effect()
def wear_charm() -> Signal:
    return sequence((0, 0.6, cloth(0.3)), (0.08, 0.5, rattle(0.2, 6, 2600, 4400, 0.04)), (0.2, 0.45, chime(2 * A, 0.9)))


@effect()
def take_off() -> Signal:
    return sequence((0, 0.6, tear(0.2, 1500)), (0.14, 1, cloth(0.38)))


@effect(2)
def part_fit() -> Signal:
    home = mix(clack(1250, 0.1), 0.4 * thud(180, 0.07))
    return sequence((0, 0.4, clack(2300, 0.03)), (0.05, 0.4, thread(3)), (0.52, 1, home))


@effect(2)
def part_remove() -> Signal:
    return sequence((0, 1, clack(1700, 0.05)), (0.07, 0.4, thread(2)), (0.38, 0.3, tube(about(1300), 0.3)))


@effect(2)
def craft_by_hand() -> Signal:
    """Something is torn, poured, pressed home and tied."""
    poured = crackle(0.3, 5000, 3000, 9000) * curve(0.3, 0, 1, 0.7, 0)
    pressed = (0.48, 0.7, wood(about(520), 0.06)), (0.6, 0.9, clack(1600, 0.05)), (0.6, 0.5, thud(170, 0.08))
    return sequence((0, 0.6, tear(0.16, 1100)), (0.16, 0.45, poured), (0.3, 0.6, cloth(0.3)), *pressed)


@effect(2)
def craft_at_bench() -> Signal:
    """Two strokes of a file, and three of a hammer on the vice."""
    filed = [(start, 0.45, scrape(0.2, 1300, 6500)) for start in (0, 0.23)]
    blows = ((0.52, 0.7), (0.7, 0.75), (0.92, 1))
    struck = [(start, gain, mix(plate(880, 8000, 0.2 + 0.4 * start), 0.6 * thud(130, 0.1))) for start, gain in blows]
    return sequence(*filed, *struck)


@effect()
def incense_light() -> Signal:
    match = sequence((0, 0.8, scrape(0.09, 2000, 8000)), (0.07, 1, flame(0.6, (2600, 1100, 600), (0, 1, 0.3, 0))))
    return sequence((0, 0.9, match), (0.45, 0.5, chime(D, 1.8)), (0.62, 0.25, chime(A, 1.5)))


@effect()
def dress_begin() -> Signal:
    return sequence((0, 0.6, cloth(0.25)), (0.1, 0.9, tear(0.24, 1300)), (0.3, 0.2, bubbles(0.2, 5, 500, 1100)))


@effect(3)
def dress_wind() -> Signal:
    """One turn of the roll."""
    return mix(cloth(0.42, (0, 0.5, 1, 0.4, 0)), at(0.12, 0.12 * tear(0.2, 2400)))


@effect()
def dress_done() -> Signal:
    knot = (0, 1, cloth(0.16, (0, 0.6, 1, 0))), (0.13, 0.4, thud(210, 0.06))
    return sequence(*knot, (0.2, 0.5, panting(0.7, "aao", (0, 1, 0.4, 0), 0.05)))


@effect()
def ward_set() -> Signal:
    """Paper is slapped on a door, and a bowl answers."""
    paper = flutter(whoosh(0.18, (2200, 4200), (0, 1, 0.6), 0.9), 0.18, (35, 60), 0.7)
    slap = mix(burst(0.06, 700, 6000), 0.9 * thud(105, 0.2), 0.4 * wood(230))
    return sequence((0, 0.4, paper), (0.16, 1, slap), (0.19, 0.45, chime(D / 2, 2.2)), (0.19, 0.25, chime(A, 1.6)))


@effect()
def ward_burn() -> Signal:
    fire = flame(2.2, (400, 1500, 1100, 700), (0, 0.8, 1, 0.7, 0))
    return sequence((0, 1, fire), (0.1, 0.5, crackle(2, 60, 1500, 8000) * curve(2, 0.4, 1, 0.7, 0)))
