"""Zithers, flute, shawm and fiddles. Each plays a list of notes and returns one mono part."""

from collections.abc import Callable

import numpy as np
from scipy import ndimage, signal

from art.sound.dsp import (
    RATE,
    Signal,
    about,
    at,
    band,
    ease,
    fade,
    harmonics,
    hump,
    mix,
    modes,
    noise,
    phase,
    rng,
    samples,
    times,
    unit,
    wander,
)
from art.sound.foley import burst, wood
from art.sound.notation import Note, contour

Instrument = Callable[[list[Note]], Signal]
Tone = Callable[[Signal, Signal], Signal]  # From pitch and force to sound.


def string(note: Note, sustain: float, overhang: float, place: float, tilt: float) -> Signal:
    """A silk string plucked at `place` along its length. It rings `overhang` seconds past the note."""
    seconds = min(note.seconds + overhang, sustain * 1.2)
    t = times(seconds)
    pitch = contour(note, seconds) * (1 + 0.012 * note.accent * np.exp(-t / 0.04))  # The pluck stretches it.
    place = about(place, 0.15)

    def partial(k: int) -> Signal:
        loss = (3.5 + (k * note.pitch / 480) ** 1.35) / sustain
        return np.sin(np.pi * k * place) * k**-tilt * (0.55 * np.exp(-3.5 * loss * t) + 0.45 * np.exp(-loss * t))

    return unit(fade(harmonics(pitch, partial, 26, stiffness=4e-5), 0.0015, min(overhang, seconds / 2)))


def soundboard(part: Signal, lowest: float) -> Signal:
    """Colours a part with the many short resonances of a paulownia board."""
    grain = np.random.RandomState(3)
    response = modes(lowest, [(r, r**-0.4, 0.05 / r**0.5) for r in np.geomspace(1, 24, 30) * grain.normal(1, 0.04, 30)])
    body = signal.fftconvolve(part, response)
    return unit(mix(part, 0.4 * body * part.std() / body.std()))


def pluck_all(notes: list[Note], pluck: Callable[[Note], Signal], lowest: float) -> Signal:
    part = np.zeros(samples(notes[-1].start + notes[-1].seconds + 1))
    for note in notes:
        sound = note.accent * pluck(note)
        start = samples(note.start + rng.uniform(0, 0.008))
        part[start : start + len(sound)] += sound
    return soundboard(part, lowest)


def gayageum(notes: list[Note]) -> Signal:
    """Twelve strings, plucked with the flesh of the finger."""

    def pluck(note: Note) -> Signal:
        return mix(string(note, 3.2, 0.4, 0.13, 1.05), 0.2 * burst(0.025, 500, 3500))

    return pluck_all(notes, pluck, 150)


def geomungo(notes: list[Note]) -> Signal:
    """Thick strings, struck with a bamboo stick that also hits the board."""

    def pluck(note: Note) -> Signal:
        return mix(string(note, 2.2, 0.12, 0.1, 0.85), 0.45 * note.accent**3 * wood(about(480), 0.06))

    return pluck_all(notes, pluck, 95)


def one_breath(notes: list[Note], tone: Tone, attack: float) -> Signal:
    """Joins notes in one line: the pitch glides between them and the force only dips."""
    pitch = np.concatenate([contour(note, note.seconds) for note in notes])
    forces = []
    for note in notes:
        t = times(note.seconds)
        swell = 1 + 0.3 * min(note.seconds, 1) * np.sin(np.pi * (t / note.seconds) ** 1.3)
        forces.append(note.accent**0.5 * swell * (1 - 0.55 * np.exp(-t / 0.025)))
    seconds = len(pitch) / RATE
    pitch = ndimage.uniform_filter1d(pitch, samples(0.035), mode="nearest")
    force = ndimage.uniform_filter1d(np.concatenate(forces), samples(0.02), mode="nearest")
    # Vibrato is made with the whole body, so the loudness moves with the pitch.
    force *= 1 + np.clip(4 * (pitch / ndimage.uniform_filter1d(pitch, samples(0.22), mode="nearest") - 1), -0.25, 0.25)
    force = fade(force * (1 + 0.08 * wander(seconds, 9)), attack, min(0.45, notes[-1].seconds * 0.5))
    return tone(pitch * (1 + 0.004 * wander(seconds, 6) + 0.002 * wander(seconds, 70)), force)


def sustain_all(notes: list[Note], tone: Tone, attack: float) -> Signal:
    phrases = [[notes[0]]]
    for before, note in zip(notes, notes[1:], strict=False):
        if note.start > before.start + before.seconds + 0.01:
            phrases.append([])
        phrases[-1].append(note)
    return unit(mix(*(at(phrase[0].start, one_breath(phrase, tone, attack)) for phrase in phrases)))


def daegeum(notes: list[Note]) -> Signal:
    """The large bamboo flute. Its reed membrane starts to buzz when it is blown hard."""

    def tone(pitch: Signal, force: Signal) -> Signal:
        seconds = len(pitch) / RATE
        buzz = ease((force - 0.85) / 0.5) * (1 + 0.4 * wander(seconds, 60)) * np.clip(pitch / 700, 0.4, 1.3)

        def partial(k: int) -> Signal:
            return (1 if k % 2 else 0.6) * k**-1.9 * force ** min(k - 1, 2) + 0.07 * buzz * hump(k * pitch, 3400, 0.7)

        angle = phase(pitch)
        # Breath rings in the tube, so it gathers round the lowest partials.
        ringing = sum(wander(seconds, 260) * np.cos(k * angle) / k for k in (1, 2, 3))
        hiss = band(noise(seconds), 900, 6000) * (1 + 0.5 * np.sin(angle))
        return force * harmonics(pitch, partial, 16) + np.sqrt(force) * (0.1 * ringing + 0.075 * hiss)

    return sustain_all(notes, tone, 0.09)


def resonant_tone(peaks: tuple[tuple[float, float], ...], tilt: float, scrape: float) -> Tone:
    """A reed or a bow driving a body with resonances at (Hz, gain)."""
    grid = np.linspace(0, RATE / 2, 800)
    body = sum((gain * hump(grid, centre, 0.3) for centre, gain in peaks), 0.3 / (1 + (grid / 4500) ** 4))

    def tone(pitch: Signal, force: Signal) -> Signal:
        seconds = len(pitch) / RATE
        sharpness = 0.35 + 0.65 * np.minimum(force, 1.2)

        def partial(k: int) -> Signal:
            grit = 1 + 2.5 * scrape * wander(seconds, 55)
            return np.interp(k * pitch, grid, body) * k**-tilt * grit * (sharpness if k > 2 else 1)

        core = harmonics(pitch, partial, 30)
        rasp = band(noise(seconds), 800, 5500) * (1 + np.sin(phase(pitch)))
        return force * (core / core.std() + scrape * rasp)

    return tone


def taepyeongso(notes: list[Note]) -> Signal:
    """The conical shawm of farmers' bands and processions."""
    return sustain_all(notes, resonant_tone(((1250, 1.3), (2700, 0.9), (4200, 0.25)), 0.75, 0.08), 0.03)


def haegeum(notes: list[Note]) -> Signal:
    """The nasal two-string fiddle."""
    return sustain_all(notes, resonant_tone(((950, 1.4), (2100, 1.1), (3300, 0.5)), 1.0, 0.14), 0.07)


def ajaeng(notes: list[Note]) -> Signal:
    """The bass zither, scraped with a rosined stick."""
    return sustain_all(notes, resonant_tone(((210, 0.8), (560, 1.1), (1400, 0.8)), 0.95, 0.17), 0.12)
