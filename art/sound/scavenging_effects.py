"""Rummaging, by what the furniture is made of, and the spending of embers."""

from art.sound.building_effects import latch
from art.sound.dsp import Signal, about, mix, reverb, rng
from art.sound.foley import chime, crackle, creak, flame, flutter, scatter, thud, whoosh, wood
from art.sound.hardware import clack, cloth, plate, rattle, scrape, sequence, tube
from art.sound.percussion import bells, jing
from art.sound.recipes import effect


def leafing(seconds: float) -> Signal:
    return flutter(cloth(seconds), seconds, (about(11, 0.3), about(19, 0.3)), 0.8)


@effect(4)
def rummage_metal() -> Signal:
    """A drawer runs out to its stop, and a hand goes through it."""
    run = about(0.17, 0.25)
    stop = mix(plate(about(150, 0.2), 3200, 0.25, 24, 0.3), 0.6 * clack(about(700, 0.2)))
    loose = rattle(0.3, 7, 900, 3000)
    return sequence(
        (0, 0.4, scrape(run, 300, 3500)), (run, 0.8, stop), (run + 0.05, 0.4, loose), (0.25, 0.7, leafing(0.35))
    )


@effect(3)
def rummage_wood() -> Signal:
    knocks = scatter(0.4, 5, lambda: wood(rng.uniform(180, 520), 0.08))
    board = creak(about(0.26, 0.2), (25, about(90, 0.3), 45), about(330, 0.15))
    return sequence((0, 0.5, board), (0.14, 0.9, knocks), (0.25, 0.3, rattle(0.25, 6, 2000, 4200)))


@effect(3)
def rummage_glass() -> Signal:
    phials = scatter(0.45, 8, lambda: tube(rng.uniform(1500, 3200), 0.12))
    return sequence((0, 0.4, scrape(0.14, 900, 5000)), (0.08, 0.8, phials), (0.3, 0.4, wood(about(620), 0.05)))


@effect(3)
def rummage_cloth() -> Signal:
    frame = creak(0.2, (40, about(120, 0.3)), about(900, 0.15))
    return sequence((0, 1, cloth(about(0.5))), (about(0.15, 0.5), 0.12, frame), (0.3, 0.15, clack(about(2100), 0.04)))


@effect(2)
def stash_found() -> Signal:
    return sequence((0, 0.7, latch(about(900))), (0.1, 0.8, leafing(0.3)), (0.2, 0.6, thud(about(140), 0.1)))


@effect(2)
def stash_empty() -> Signal:
    """Knuckles on a bare bottom."""
    knock = mix(thud(about(110), 0.2), 0.6 * wood(about(210), 0.16))
    return sequence((0, 1, knock), (0.16, 0.6, knock))


@effect(2)
def bench_tools() -> Signal:
    spanner = tube(about(1250), 0.3)
    return sequence((0, 1, wood(about(190), 0.1)), (0.01, 0.5, rattle(0.3, 8, 1100, 3400)), (0.16, 0.4, spanner))


@effect(2)
def embers_paid() -> Signal:
    return mix(whoosh(0.55, (500, 1500, 2600), (0, 1, 0.3, 0)), 0.5 * crackle(0.55, 70, 1500, 8000))


@effect()
def offering() -> Signal:
    """The brazier flares, and something answers."""
    fire = flame(1.5, (250, 1200, 600, 350), (0, 1, 0.6, 0.3, 0))
    answer = sequence((0, 0.5, jing(2.2)), (0.15, 0.3, bells(0.5, 12)), (0.3, 0.3, chime(587.3, 1.8)))
    return reverb(sequence((0, 0.8, fire), (0.05, 0.6, thud(55, 0.5)), (0.1, 1, answer)), 1.2, 0.25)


@effect()
def talismans_burn() -> Signal:
    fire = flame(1.2, (400, 1900, 900, 500), (0, 1, 0.8, 0.3, 0))
    return sequence(
        (0, 1, fire),
        (0.05, 0.4, crackle(0.9, 90, 1200, 8000)),
        (0.3, 0.6, wood(300, 0.07)),
        (0.35, 0.25, bells(0.3, 6)),
    )
