"""What the Station's monsters say to themselves, on seeing you and before a blow, and voices with no body.

They are baked dry, since the mixer gives them a room. A wind-up peaks at 0.4 s, just before the quickest blow.
"""

from collections.abc import Sequence

import numpy as np

from art.sound.dsp import Signal, about, at, band, curve, mix, reverb, rng, saturate, unit, wander
from art.sound.foley import bubbles, burst, crackle, creak, flame, flutter, splash, throat, thud, whoosh, wood
from art.sound.hardware import plate, scrape, sequence
from art.sound.instruments import haegeum
from art.sound.monster_effects import haunt, laugh
from art.sound.notation import read
from art.sound.percussion import bells, buk, jing
from art.sound.recipes import effect

RISE = (0.15, 0.3, 0.55, 0.85, 1, 0)
HELD = (0, 1, 1, 0.85, 0.5, 0)
WINDUP_SECONDS = 0.5


def speech(count: int, pace: float, pitch: float, size: float, breath: float, rough: float = 0) -> Signal:
    """Syllables of no language, in a phrase that falls away. With all breath it is a whisper."""
    parts = []
    start = 0.0
    for i in range(count):
        seconds = about(pace, 0.4) * (2.2 if i == count - 1 else 1)
        hz = about(pitch, 0.08) * (1.1 - 0.25 * i / count)
        consonant = rng.choice(("s", "k", "m", "m"))
        if consonant == "s":
            parts.append((start, 0.35 * breath, whoosh(0.11, (about(5200, 0.25), 4600), (0, 1, 0.7, 0), 0.3)))
            start += 0.08
        elif consonant == "k":
            parts.append((start + 0.03, 0.4, burst(0.03, 1400, 4200)))
            start += 0.05
        vowels = ("m" if consonant == "m" else "") + "".join(rng.choice(list("aaeiou"), 2))
        voiced = throat(seconds, (hz, hz * 1.04, hz * 0.92), vowels, (0.2, 1, 0.8, 0.1), size, breath, rough)
        parts.append((start, about(0.75, 0.33), voiced))
        start += seconds * (0.9 if rng.random_sample() < 0.8 else 2)
    return unit(sequence(*parts))


def shriek(seconds: float, pitches: Sequence[float], vowels: str, size: float, rough: float) -> Signal:
    """A scream is told from a song by its roughness: its level shakes 40 to 120 times a second."""
    voice = throat(seconds, pitches, vowels, HELD, size, 0.3, rough, 0.012)
    return saturate(voice * (1 + 0.55 * wander(seconds, 150)), 2.4)


def death_rattle(seconds: float, rates: Sequence[float], levels: Sequence[float]) -> Signal:
    """Vocal folds so slack that each flap is heard."""
    swell = curve(seconds, *levels)
    return unit(creak(seconds, rates, 720) + 0.7 * creak(seconds, rates, 1180))[: len(swell)] * swell


def sniffs(count: int, pace: float, pitch: float) -> Signal:
    return sequence(
        *((about(pace, 0.1) * i, 1, whoosh(pace * 0.7, (pitch, pitch * 1.7), RISE, 0.4)) for i in range(count))
    )


@effect(3)
def mutter_dokkaebi() -> Signal:
    grumble = saturate(speech(rng.randint(5, 8), 0.17, 88, 1.25, 0.25, 0.65), 1.6)
    return sequence((0, 0.3, sniffs(2, 0.16, 1100)), (0.45, 1, grumble))


@effect(2)
def alert_dokkaebi() -> Signal:
    bellow = mix(*(shriek(0.85, (hz, hz * 1.7, hz * 1.55, hz), "oaaau", 1.25, 0.8) for hz in (105, 71)))
    return mix(bellow, 0.5 * flame(0.7, (250, 900, 400), (0, 1, 0.4, 0)))


@effect(2)
def windup_dokkaebi() -> Signal:
    heave = saturate(throat(WINDUP_SECONDS, (85, 115, 175), "muoa", RISE, 1.22, 0.3, 0.75), 2)
    return mix(heave, 0.4 * whoosh(WINDUP_SECONDS, (180, 700), RISE))


@effect(3)
def mutter_maiden() -> Signal:
    """She hums a lullaby, flat, and loses the thread."""
    tunes = ((440, 392, 440, 349, 330, 294), (294, 349, 330, 294, 220), (440, 587, 523, 440, 415))
    tune = [about(hz, 0.015) for hz in tunes[rng.randint(len(tunes))]]
    swell = (0, 1, 0.5, 0.9, 0.55, 1, 0.4, 0.7, 0)
    humming = throat(2.7, list(np.repeat(tune, 4)), "mumum", swell, 0.85, 0.3, 0.02, 0.014)
    return haunt(mix(humming, at(2.75, 0.25 * throat(0.4, (300, 300), "aei", RISE, 0.85, 1))))


@effect(2)
def alert_maiden() -> Signal:
    gasp = throat(0.25, (500, 800), "aei", RISE, 0.85, 0.8)
    wail = mix(*(shriek(1.1, (hz * 0.7, hz, hz * 1.06, hz, hz * 0.7), "eaaai", 0.8, 0.2) for hz in (1050, 1130)))
    return sequence((0, 0.6, gasp), (0.22, 1, wail))


@effect(2)
def windup_maiden() -> Signal:
    drawn_in = throat(WINDUP_SECONDS, (420, 620, 1150), "aaei", RISE, 0.82, 0.6, 0.3)
    return mix(drawn_in, 0.7 * death_rattle(WINDUP_SECONDS, (22, 75), RISE))


@effect(3)
def mutter_evil_spirit() -> Signal:
    voices = sequence(*((0.25 * i, 0.6, speech(7, 0.14, 100, size, 1)) for i, size in enumerate((0.85, 1.0, 1.2))))
    return haunt(mix(voices, 0.4 * throat(2, (52, 58, 46), "uou", size=1.4, rough=0.6)))


@effect(2)
def alert_evil_spirit() -> Signal:
    choir = mix(*(shriek(0.95, (hz, hz * 1.5, hz * 1.3, hz * 0.7), "iaaou", 1.1, 0.7) for hz in (96, 203, 431)))
    return sequence((0, 0.9, whoosh(0.3, (900, 5000), RISE, 0.5)), (0.24, 0.6, choir))


@effect(2)
def windup_evil_spirit() -> Signal:
    hiss = throat(WINDUP_SECONDS, (70, 130), "uoaei", RISE, 1.0, 0.85, 0.9)
    return mix(
        hiss, 0.5 * whoosh(WINDUP_SECONDS, (1500, 6000), RISE, 0.3), 0.5 * whoosh(WINDUP_SECONDS, (70, 160), RISE)
    )


def chatter(seconds: float, first: float, last: float) -> Signal:
    """A wooden jaw, whose gaps go from `first` to `last` seconds."""
    starts = [0.0]
    while starts[-1] < seconds:
        starts.append(starts[-1] + about(first + (last - first) * starts[-1] / seconds, 0.15))
    return unit(sequence(*((start, about(0.7, 0.4), wood(about(800, 0.08), 0.05)) for start in starts)))


@effect(3)
def mutter_mask() -> Signal:
    titter = laugh(rng.randint(3, 6), 0.11, 520, 400, "ii", 0.85, 0.1)
    return sequence((0, 0.7, chatter(0.7, 0.2, 0.05)), (1.0, 0.6, titter), (1.9, 0.5, chatter(0.2, 0.07, 0.1)))


@effect(2)
def alert_mask() -> Signal:
    cackle = saturate(laugh(7, 0.095, 480, 820, "ea", 0.9, 0.4), 2.2)
    return sequence((0, 1, wood(700, 0.1)), (0.06, 0.9, cackle), (0.06, 0.45, chatter(0.7, 0.05, 0.05)))


@effect(2)
def windup_mask() -> Signal:
    return mix(0.8 * chatter(0.42, 0.07, 0.018), throat(WINDUP_SECONDS, (300, 420, 760), "ieei", RISE, 0.9, 0.35, 0.3))


@effect(3)
def mutter_fox() -> Signal:
    whine = throat(0.7, (900, about(1250), 1050, 780), "miu", size=0.65, breath=0.2, quaver=0.03)
    growl = flutter(throat(0.9, (105, 120, 92), "uou", size=0.85, rough=0.9), 0.9, (26, 32), 0.7)
    return sequence((0, 0.5, sniffs(rng.randint(3, 6), 0.11, 2200)), (0.7, 0.45, whine), (1.3, 0.9, growl))


@effect(2)
def alert_fox() -> Signal:
    bark = shriek(0.16, (560, 880, 520), "eau", 0.72, 0.6)
    return sequence((0, 0.8, bark), (0.22, 1, shriek(0.7, (600, 1250, 1150, 620), "uaaau", 0.7, 0.55)))


@effect(2)
def windup_fox() -> Signal:
    snarl = throat(WINDUP_SECONDS, (130, 190, 340), "ueea", RISE, 0.75, 0.45, 1)
    return saturate(flutter(snarl, WINDUP_SECONDS, (28, 48), 0.7), 2)


@effect(3)
def mutter_totem() -> Signal:
    sutra = band(speech(6, 0.26, 56, 1.4, 0.1, 0.35), 50, 1100)
    return mix(unit(sutra), 0.6 * creak(2, (9, about(30, 0.4), 12, 42, 7), about(190, 0.15)))


@effect(2)
def alert_totem() -> Signal:
    horn = mix(*(shriek(1.1, (hz, hz * 1.25, hz * 1.2, hz), "moaou", 1.45, 0.45) for hz in (58, 87)))
    split = crackle(0.25, 500, 500, 5000) * curve(0.25, 1, 0.5, 0)
    return sequence(
        (0, 1.2, split), (0, 1, wood(170, 0.3)), (0.1, 0.7, horn), (0.1, 0.6, creak(0.9, (30, 110, 40), 260))
    )


@effect(2)
def windup_totem() -> Signal:
    strain = crackle(WINDUP_SECONDS, 160, 600, 4000) * curve(WINDUP_SECONDS, *RISE)
    groan = throat(WINDUP_SECONDS, (52, 84), "muo", RISE, 1.4, 0.1, 0.5)
    return mix(creak(WINDUP_SECONDS + 0.05, (18, 50, 170), 250), 0.6 * groan, 0.5 * strain)


def drown(voice: Signal, seconds: float) -> Signal:
    return mix(flutter(voice, seconds, (14, 27, 17), 0.85), 0.5 * bubbles(seconds, int(26 * seconds), 170, 900))


@effect(3)
def mutter_water_ghost() -> Signal:
    wheeze = throat(0.9, (150, 190), "oae", RISE, 1.0, 0.85, 0.6)
    plea = throat(1.2, (210, about(240), 170, 120), "aoau", size=1.05, rough=0.3, quaver=0.04)
    return sequence((0, 0.55, drown(wheeze, 0.9)), (1.0, 1, band(drown(plea, 1.2), 110, 1500)))


@effect(2)
def alert_water_ghost() -> Signal:
    retch = shriek(0.95, (190, 420, 380, 170), "oaaou", 1.0, 0.7)
    return sequence((0, 0.7, splash(0.4)), (0.06, 1, drown(retch, 0.95)))


@effect(2)
def windup_water_ghost() -> Signal:
    return drown(throat(WINDUP_SECONDS, (130, 200, 360), "uoaa", RISE, 1.05, 0.4, 0.6), WINDUP_SECONDS)


@effect(2)
def vent_crawl() -> Signal:
    """Something heavy drags itself along a duct and drops out of it."""
    knees = ((about(0.19 * i, 0.15), 0.4 + 0.1 * i, plate(about(85, 0.2), 1500, 0.4, 20)) for i in range(6))
    return sequence(
        *knees, (0.1, 0.25, scrape(1.0, 600, 4000)), (1.2, 0.6, plate(300, 5000, 0.5)), (1.3, 0.8, thud(70, 0.25))
    )


@effect(2)
def tiger_mist() -> Signal:
    swell = (0, 0.6, 1, 0.5, 0.2, 0)
    sigh = throat(2.2, (50, 62, 40), "aou", swell, 1.6, 0.75, 0.9)
    return haunt(mix(sigh, 0.7 * whoosh(2.2, (150, 700, 2400), swell, 0.6), 0.5 * whoosh(2.2, (60, 90), swell)))


@effect(4)
def scream() -> Signal:
    """A person, somewhere else in the building. A fall ends it."""
    size, hz = ((0.85, about(880, 0.12)), (1.02, about(430, 0.12)))[rng.randint(2)]
    seconds = about(1.7, 0.25)
    first = shriek(0.45, (hz * 0.7, hz, hz * 0.8), "eaa", size, 0.3)
    line = (0.7, 1.05, 1.2, about(1.15), about(1.0), about(1.3), about(1.1), 0.95, 0.7)
    long = shriek(seconds, [hz * step for step in line], "eaaeaao", size, 0.4)
    gasp = throat(0.2, (hz / 2, hz), "aei", RISE, size, 0.9)
    return sequence(
        (0, rng.choice((0.0, 0.8)), first), (0.5, 0.25, gasp), (0.72, 1, long), (0.6 + seconds, 0.6, thud(70, 0.3))
    )


@effect(2)
def sobbing() -> Signal:
    parts = []
    for start in (0, about(1.7), about(3.5)):
        hz = about(470, 0.1)
        parts.append((start, 0.3, throat(0.3, (hz, hz * 1.5), "aei", RISE, 0.85, 0.85)))
        parts.append((start + 0.36, about(0.8, 0.25), laugh(rng.randint(3, 6), 0.16, hz, hz * 0.72, "um", 0.85, 0.08)))
    return sequence(*parts)


@effect(4)
def whisper() -> Signal:
    return band(speech(rng.randint(6, 10), 0.13, 200, about(0.88), 1), 500, 10000)


@effect(2)
def sting() -> Signal:
    """Fiddles a semitone apart, scraped together over the drum and the gong."""
    cluster = mix(*(haegeum(read(f"{note}/~_:12", about(0.11))) for note in ("E6", "F6", "A5", "D6", "E5")))
    shock = unit(cluster) * np.exp(-np.linspace(0, 3, len(cluster)))
    hit = mix(buk(1.2), 0.6 * thud(40, 1.2), 0.5 * plate(310, 7000, 1.6, 40, 0.2), 0.5 * jing(2.6, 77.8))
    return reverb(mix(0.6 * hit, 1.2 * shock), 2.0, 0.5)


@effect(3)
def shaman_bells() -> Signal:
    return sequence((0, 1, bells(0.14, 12)), (about(0.2), 0.6, bells(0.3, 14)))


@effect()
def shaman_freed() -> Signal:
    shakes = ((0.19 * i, 0.5 + 0.1 * i, bells(0.12, 10)) for i in range(6))
    return reverb(sequence(*shakes, (1.1, 0.9, bells(0.9, 30)), (1.1, 0.9, jing(3, 146.8))), 1.2, 0.3)
