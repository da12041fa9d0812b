"""Weather, room tone, running machines, and the noises of an empty building."""

import numpy as np

from art.sound.building_effects import steel_leaf
from art.sound.dsp import RATE, Signal, about, band, fade, mix, modes, phase, reverb, rng, saturate, times, unit, wander
from art.sound.foley import bubble, bubbles, burst, chime, crackle, flutter, throat, thud, whoosh, wood
from art.sound.hardware import clack, engine, hinge, hum, motor, plate, rattle, rush, scrape, sequence, sprinkle, tube
from art.sound.haunting_effects import speech
from art.sound.master import LOOP_OVERLAP
from art.sound.recipes import effect


def lap(seconds: int) -> float:
    """What a loop of whole seconds must be made to last, so that its end can be laid over its start."""
    return seconds + LOOP_OVERLAP


@effect()
def rain_glass_loop() -> Signal:
    s = lap(10)
    taps = sprinkle(s, 55, lambda: mix(plate(rng.uniform(700, 1900), 7000, 0.03, 6), 0.6 * burst(0.03, 180, 600)))
    gusts = 1 + 0.45 * wander(s, 0.6)
    return (taps + 0.35 * sprinkle(s, 500, lambda: burst(0.008, 1800, 8000))) * gusts + 0.3 * rush(s, 180, 1500, 0.2)


@effect()
def rain_open_loop() -> Signal:
    s = lap(9)
    drops = sprinkle(s, 900, lambda: burst(0.012, rng.uniform(700, 3500), 11000))
    puddles = sprinkle(s, 45, lambda: bubble(rng.uniform(1200, 4200)))
    return drops + 0.22 * puddles + 0.5 * rush(s, 600, 7000, 0.15, 0.7) + 0.3 * rush(s, 90, 600, 0.3, 0.5)


@effect()
def room_tone_loop() -> Signal:
    """Air in dead ducts, and rain on a roof far above."""
    s = lap(12)
    duct = whoosh(s, (190, 215, 180, 205, 190), (1, 0.5, 1, 0.4, 1), 0.05)
    return rush(s, 38, 130, 0.3, 0.5) + 0.2 * duct + 0.12 * rush(s, 200, 1100, 0.3, 0.3)


@effect()
def fluorescent_loop() -> Signal:
    s = lap(5)
    sputter = crackle(s, 260, 2500, 9000) * np.maximum(wander(s, 3) - 0.3, 0)
    return hum(s, 0.03) * (1 + 0.1 * wander(s, 9)) + 0.7 * sputter


@effect()
def cable_loop() -> Signal:
    """Mains hum driven hard, under the snap of arcs and water that spits."""
    s = lap(3)
    snaps = crackle(s, 420, 900, 9000) * (0.35 + np.maximum(wander(s, 11), 0))
    buzz = np.tanh(5 * hum(s, 0.2)) * (1 + 0.4 * wander(s, 17))
    return 0.7 * buzz + 1.6 * snaps + 0.25 * rush(s, 3000, 9000, 0.6, 20)


@effect()
def boiler_loop() -> Signal:
    s = lap(8)
    burner = flutter(rush(s, 45, 260), s, (9, 9), 0.3)
    ticks = sprinkle(s, 1.5, lambda: tube(rng.uniform(700, 1500), 0.1))
    return (
        burner
        + 0.05 * rush(s, 2500, 8000, 0.6, 0.8)
        + 0.14 * ticks
        + 0.12 * sprinkle(s, 9, lambda: bubble(about(170, 0.4)))
    )


@effect()
def radio_loop() -> Signal:
    """Static through a small speaker, with a voice that never quite comes through."""
    s = lap(11)
    whistle = np.sin(phase(1150 + 420 * wander(s, 0.7))) * np.maximum(wander(s, 0.8), 0) ** 2
    static = rush(s, 400, 4200, 0.4, 5) + 1.2 * crackle(s, 45, 600, 4000) + 0.07 * whistle
    calls = sequence(*((start, 1, saturate(speech(8, 0.13, 135, 1, 0.3, 0.2), 4)) for start in (1.4, 6.6)))
    return band(mix(static, 0.4 * calls * (0.6 + 0.6 * wander(s, 7)[: len(calls)])), 450, 3200)


@effect()
def clock_loop() -> Signal:
    """Tick and tock, in a wooden case. The escapement limps."""
    s = lap(4)
    beats = [mix(clack(pitch, 0.03), 0.6 * wood(pitch / 3, 0.09)) for pitch in (2300, 1750, 2350, 1700)]
    ticks = sequence(*((0.6 + i + 0.06 * (i % 2), 1, beat) for i, beat in enumerate(beats)))
    return mix(ticks, 0.012 * rush(s, 200, 900))


@effect()
def generator_loop() -> Signal:
    s = lap(4)
    return engine(s, (24, 24), (1, 1)) + 0.15 * hum(s, 0.004)


@effect()
def lift_loop() -> Signal:
    s = lap(4)
    return motor(s, (48, 48), (1, 1)) + 0.25 * sprinkle(s, 5, lambda: plate(about(220, 0.4), 2000, 0.2, 10))


@effect()
def shutter_loop() -> Signal:
    s = lap(3)
    slats = sequence(
        *((i / 9, about(0.7, 0.4), plate(about(230, 0.2), 5000, 0.22, 14, 0.2)) for i in range(int(s * 9)))
    )
    return unit(slats)[: len(times(s))] + 0.6 * motor(s, (58, 58), (1, 1)) + 0.2 * rush(s, 900, 5000, 0.7, 18)


@effect()
def seal_loop() -> Signal:
    """A cursed shrine drones on two notes that will not agree, so that it can be found by ear."""
    s = lap(7)
    drone = sum(throat(s, (hz, hz), "muomuom", (1, 0.6, 1, 0.7, 1), 1.3, 0.25, 0.3, 0) for hz in (73.4, 103.8))
    return drone + 0.25 * crackle(s, 14, 1200, 7000) + 0.08 * np.sin(phase(1245 + 9 * wander(s, 2)))


@effect()
def fire_loop() -> Signal:
    s = lap(4)
    return rush(s, 90, 900, 0.6, 22) + 0.8 * crackle(s, 60, 1200, 8000)


@effect()
def warp_loop() -> Signal:
    """The inside of a bell that does not die away."""
    s = lap(4)
    t = times(s)
    partials = ((73.5, 1), (74.5, 0.7), (147, 0.5), (149, 0.4), (220, 0.25), (587, 0.06), (590.5, 0.06), (1174, 0.02))
    return unit(sum(gain * np.sin(2 * np.pi * hz * t) for hz, gain in partials)) + 0.5 * rush(s, 60, 420, 0.5, 2)


@effect(3)
def thunder() -> Signal:
    """Each stretch of the bolt is further off than the last, so it comes later and duller."""
    starts = np.sort(rng.uniform(0, 1, 26) ** 1.6) * 4
    claps = (
        (
            start,
            about(1, 0.7) * np.exp(-start / 2),
            burst(1 + start / 2, 35, 200 + 1500 * np.exp(-start * 2), 0.01 + start / 15),
        )
        for start in starts
    )
    roll = sequence(*claps)
    return reverb(saturate(roll * (1 + 0.5 * wander(len(roll) / RATE, 16)), 1.8), 2.0, 0.6)


@effect(5)
def drip() -> Signal:
    return sequence(
        (0, 0.3, burst(0.006, 2500, 9000)),
        (0.012, 1, bubble(rng.uniform(750, 1900))),
        (0.09, 0.12, bubbles(0.06, 2, 1800, 3200)),
    )


@effect(3)
def pipe_knock() -> Signal:
    """Water hammer. It could as well be someone who wants to be let out."""
    pitch = about(150, 0.25)
    starts = np.cumsum([0, *(about(0.42, 0.35) for _ in range(rng.randint(2, 5)))])
    return sequence(
        *((start, about(0.7, 0.4), mix(tube(pitch, 0.7), 0.6 * thud(90, 0.12), 0.3 * clack(700))) for start in starts)
    )


@effect(2)
def building_groan() -> Signal:
    return band(hinge(2.6, (14, about(38, 0.3), 60, about(33, 0.3), 11), about(120, 0.2)), 60, 1800)


@effect(2)
def far_crash() -> Signal:
    """A chair is dragged, and a cabinet goes over."""
    drag = mix(hinge(0.7, (70, 150, 110), 330), 0.3 * scrape(0.7, 500, 3000))
    return sequence((0, 0.35, drag), (about(1.2), 1, steel_leaf(1.0)), (1.3, 0.5, rattle(0.8, 16, 500, 2500, 0.15)))


@effect()
def phone() -> Signal:
    """A desk telephone in the Korean cadence: one second on, two off. Something picks it up."""

    def ring(seconds: float) -> Signal:
        gongs = [modes(hz, ((1, 1, 0.9), (2.31, 0.7, 0.5), (3.9, 0.3, 0.25))) for hz in (1040, 1290)]
        return sequence(*((about(i / 40, 0.002), about(0.8, 0.25), gongs[i % 2]) for i in range(int(seconds * 40))))

    lifted = mix(clack(600), 0.4 * chime(1040, 0.6))
    cut = fade(ring(0.5)[: len(times(0.55))], 0.001, 0.03)
    return sequence((0, 1, unit(ring(1))), (3, 1, unit(ring(1))), (6, 1, unit(cut)), (6.52, 0.6, lifted))
