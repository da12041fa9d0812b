"""Endless: its supply crates, and what announces each round."""

from art.sound.dsp import Signal, about, band, curve, decay, harmonics, mix, reverb, saturate
from art.sound.foley import bubbles, burst, crackle, splash, thud, whoosh
from art.sound.hardware import clack, cloth, hinge, hum, motor, plate, rattle, rush, scrape, sequence, tube
from art.sound.percussion import buk, jing
from art.sound.recipes import effect


def tolled(sound: Signal) -> Signal:
    """Every round opens with the drum and the large gong."""
    return reverb(sequence((0, 0.8, buk()), (0.3, 1, buk()), (0.3, 0.5, jing(3.5, 98)), (0.7, 1, sound)), 1.6, 0.4)


@effect()
def crate_lands() -> Signal:
    """The radio's squelch, and a heavy case that scrapes down a duct and lands somewhere in the building."""
    squelch = saturate(rush(0.22, 900, 3400, 0.6, 30), 3) * curve(0.22, 1, 0.7, 1, 0)
    fall = band(scrape(0.7, 300, 2200), 150, 1800)
    crash = saturate(mix(thud(54, 0.7), 0.6 * plate(110, 1700, 0.6), 0.4 * rattle(0.4, 10, 500, 1800)), 2)
    far = reverb(sequence((0, 0.3, fall), (0.62, 1, crash), (0.86, 0.35, crash)), 1.5, 0.6)
    return sequence((0, 0.35, squelch), (0.3, 0.2, squelch), (0.45, 1, far))


@effect()
def crate_open() -> Signal:
    return sequence(
        (0, 0.9, clack(about(1300))),
        (0.11, 1, clack(about(1100))),
        (0.16, 0.35, hinge(0.35, (120, 420, 260), 900)),
        (0.5, 0.7, mix(thud(120, 0.2), 0.4 * plate(240, 2400, 0.25))),
        (0.4, 0.5, mix(cloth(0.5), 0.5 * rattle(0.4, 12, 1800, 4200))),
    )


@effect(2)
def flare_sputter() -> Signal:
    hiss = rush(1.6, 1800, 9000, 0.5, 9) + 0.5 * rush(1.6, 250, 1100, 0.7, 14)
    return mix(0.4 * hiss, 0.6 * crackle(1.6, 70, 1200, 7000))[: len(hiss)] * curve(1.6, 0, 1, 1, 1, 1, 0)


@effect()
def round_blackout() -> Signal:
    """An arc, the breakers tripping, and the generator's load running down."""
    arc = crackle(0.4, 1100, 1200, 9000) * decay(0.4)
    breaker = saturate(mix(clack(340, 0.25), thud(44, 0.8)), 2)
    dying = motor(2.4, (60, 40, 16, 5), (1, 0.8, 0.4, 0)) + hum(2.4, 0.03) * curve(2.4, 1, 0.3, 0, 0)
    return tolled(sequence((0, 0.6, arc), (0.2, 1, breaker), (0.55, 0.5, breaker), (0.2, 0.35, dying)))


@effect()
def round_flood() -> Signal:
    """Pipes knock and burst."""
    knocks = ((0.17 * i, 0.3 + 0.15 * i, tube(about(170), 0.5)) for i in range(3))
    torrent = whoosh(3, (500, 1400, 900, 420), (0.3, 1, 0.8, 0.4, 0), 1.6)
    bursting = mix(burst(0.4, 90, 4000), splash(1.2), 0.7 * torrent, 0.4 * bubbles(2.8, 60, 160, 900))
    return tolled(sequence(*knocks, (0.55, 1, bursting)))


@effect()
def round_alarms() -> Signal:
    """A motor siren winds up and dies away."""
    pitch = curve(3.2, 140, 520, 690, 600, 380, 210)
    horn = mix(*(harmonics(pitch * ratio, lambda n: 1 / n, 7) for ratio in (1, 1.2)))
    wail = band(saturate(horn * 0.5, 2), 200, 3200) * curve(3.2, 0, 0.8, 1, 0.8, 0.4, 0)
    return tolled(sequence((0, 0.7, clack(520, 0.15)), (0.05, 0.5, wail)))
