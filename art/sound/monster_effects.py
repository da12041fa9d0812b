"""The seven families, the named and the White Tiger. A family's voice and its death share one throat."""

from collections.abc import Sequence

from art.sound.dsp import Signal, about, at, band, curve, mix, reverb, rng, saturate, unit
from art.sound.foley import bubbles, burst, crackle, creak, flame, flutter, scatter, splash, throat, thud, whoosh, wood
from art.sound.percussion import bells, buk, jing
from art.sound.recipes import effect

CUT_OFF = (0.6, 1, 0.6, 0.25, 0)


def laugh(count: int, pace: float, first: float, last: float, vowels: str, size: float, rough: float) -> Signal:
    """Syllables that each start on a puff of breath. The last is drawn out."""
    syllables = []
    for i in range(count):
        pitch = first * (last / first) ** (i / (count - 1))
        seconds = pace * (2.4 if i == count - 1 else 0.8)
        voiced = throat(seconds, (pitch, pitch * 1.14, pitch * 0.85), vowels, (0, 1, 0.6, 0), size, 0.3, rough)
        puff = throat(pace * 0.5, (pitch, pitch), vowels, size=size, breath=1)
        syllables.append(at(pace * (i + rng.uniform(0, 0.12)), about(1, 0.2) * mix(0.35 * puff, at(0.03, voiced))))
    return unit(mix(*syllables))


def haunt(sound: Signal) -> Signal:
    """Puts a faint echo before the sound as well as after it."""
    return reverb(reverb(sound[::-1], 0.5, 0.7)[::-1], 1.2, 0.6)


def debris(seconds: float, count: int, low: float, high: float) -> Signal:
    return scatter(seconds, count, lambda: wood(rng.uniform(low, high), 0.07))


@effect(3)
def die_dokkaebi() -> Signal:
    grunt = throat(about(0.26, 0.15), (175, 150, 85), rng.choice(("aou", "eou")), CUT_OFF, 1.15, 0.2, 0.6)
    return mix(grunt, 0.5 * thud(100, 0.16), at(0.1, 0.4 * flame(0.25, (700, 250), (0, 1, 0.3, 0))))


@effect(3)
def die_maiden() -> Signal:
    sob = throat(about(0.42, 0.15), (640, 720, 520, 380), "iaou", CUT_OFF, 0.85, 0.4, 0.05, 0.03)
    return mix(0.8 * sob, 0.5 * whoosh(0.45, (2600, 1400, 700), (0.5, 1, 0.3, 0)))


@effect(3)
def die_evil_spirit() -> Signal:
    hiss = throat(0.38, (130, 95, 55), "eau", CUT_OFF, 1.1, 0.7, 0.8)
    return mix(hiss, 0.6 * whoosh(0.35, (2200, 600, 160), (0.6, 1, 0.4, 0), 0.4), 0.3 * thud(75, 0.2))


@effect(3)
def die_mask() -> Signal:
    yelp = throat(0.16, (380, 460, 290), "eo", CUT_OFF, 0.95, 0.25, 0.2)
    crack = mix(wood(about(640, 0.15)), 0.7 * burst(0.04, 1200, 6000))
    return mix(crack, 0.4 * yelp, at(0.07, 0.6 * debris(0.24, 6, 700, 1700)))


@effect(3)
def die_fox() -> Signal:
    yelp = throat(about(0.24, 0.15), (720, 1080, 760, 470), "iau", CUT_OFF, 0.7, 0.25, 0.25)
    return mix(0.8 * yelp, 0.4 * thud(130, 0.1), at(0.06, 0.35 * flame(0.26, (1300, 450), (0, 1, 0.3, 0))))


@effect(3)
def die_totem() -> Signal:
    splinters = crackle(0.2, 350, 600, 4500) * curve(0.2, 1, 0.5, 0)
    log = mix(wood(about(165), 0.25), 0.7 * thud(80, 0.22), 0.4 * debris(0.2, 5, 280, 700))
    return mix(0.9 * splinters, 0.7 * wood(about(310)), 0.4 * creak(0.16, (90, 35), 330), at(0.15, log))


@effect(3)
def die_water_ghost() -> Signal:
    gargle = flutter(throat(0.3, (210, 170, 100), "aou", CUT_OFF, 1.05, 0.2, 0.4), 0.3, (30, 18), 0.9)
    return mix(0.7 * gargle, 0.6 * splash(0.35), at(0.05, 0.7 * bubbles(0.28, 9, 200, 650)))


@effect(2)
def voice_dokkaebi() -> Signal:
    return reverb(saturate(laugh(rng.randint(4, 7), about(0.19), 155, 92, "oao", 1.22, 0.55), 1.8), 0.9, 0.35)


@effect(2)
def voice_maiden() -> Signal:
    sobs = laugh(3, 0.17, 560, 520, "uu", 0.85, 0.03)
    keen = throat(1.15, (470, about(700), 680, 620, 450, 400), "uiiuu", size=0.85, breath=0.3, quaver=0.035)
    return haunt(mix(0.55 * sobs, at(0.5, keen)))


@effect(2)
def voice_evil_spirit() -> Signal:
    moan = mix(*(throat(1.4, (hz, hz * 1.2, hz * 0.8), "uoaou", size=1.25, rough=0.45) for hz in (72, 101)))
    words = "".join(rng.choice(list("aeiou"), 10))
    whisper = throat(1.4, (100, 100), words, (0, 1, 0.2, 0.9, 0.1, 1, 0.3, 0.8, 0), 0.9, 1)
    sibilants = mix(*(at(about(t, 0.2), whoosh(0.16, (4500, 5500), (0, 1, 0), 0.3)) for t in (0.1, 0.55, 0.95)))
    return haunt(mix(0.55 * moan, 0.6 * whisper, 0.16 * sibilants))


@effect(2)
def voice_mask() -> Signal:
    count = rng.randint(6, 9)
    jaw = mix(*(at(0.125 * i, wood(about(760), 0.05)) for i in range(count)))
    return reverb(mix(laugh(count, 0.125, 430, 270, "ie", 0.92, 0.2), 0.4 * jaw), 1.0, 0.5)


@effect(2)
def voice_fox() -> Signal:
    bark = throat(0.17, (620, 900, 560), "eau", CUT_OFF, 0.72, 0.35, 0.4)
    scream = throat(0.95, (520, about(930), 980, 900, 560), "uaaau", size=0.72, breath=0.3, rough=0.22, quaver=0.02)
    return reverb(mix(0.7 * bark, at(0.3, scream)), 1.3, 0.7)


@effect(2)
def voice_totem() -> Signal:
    chant = throat(1.4, (58, 66, 64, 50), "mooum", size=1.35, breath=0.1, rough=0.3)
    return reverb(mix(0.7 * chant, creak(1.3, (14, about(55, 0.3), 30, 75, 12), about(240, 0.15))), 0.9, 0.35)


@effect(2)
def voice_water_ghost() -> Signal:
    moan = throat(1.4, (170, about(250), 225, 140), "uoaou", size=1.05, rough=0.2, quaver=0.04)
    drowned = unit(band(flutter(moan, 1.4, (13, 24, 11), 0.85), 120, 1300))
    return reverb(mix(drowned, at(0.1, 0.55 * bubbles(1.3, 30, 180, 900))), 1.1, 0.5)


@effect(3)
def lunge() -> Signal:
    snarl = throat(0.24, (120, 170, 130), "eaa", size=1.05, breath=0.6, rough=0.8)
    return mix(whoosh(0.3, (280, 1200, 500), (0, 0.6, 1, 0.3, 0)), 0.55 * snarl, 0.3 * burst(0.06, 100, 900))


@effect(3)
def flame_shot() -> Signal:
    return mix(flame(0.4, (1500, 750, 350), (0.5, 1, 0.4, 0.15, 0)), 0.55 * thud(120, 0.13))


@effect(2)
def flame_ring() -> Signal:
    ring = flutter(flame(0.95, (220, 1100, 700, 320), (0.2, 1, 0.7, 0.35, 0.12, 0)), 0.95, (15, 7), 0.4)
    return mix(ring, 0.7 * thud(66, 0.45))


@effect()
def named_death() -> Signal:
    howl = mix(*(throat(1.3, (hz, hz * 1.25, hz, hz * 0.45), "aaou", CUT_OFF, 1.15, 0.3, 0.55) for hz in (140, 207)))
    release = mix(0.6 * jing(3, 146.8), 0.2 * bells(0.9, 24), 0.35 * whoosh(1.3, (400, 3600), (0, 1, 0.3, 0)))
    return reverb(mix(thud(55, 0.8), 0.6 * burst(0.3, 300, 5000), 0.55 * howl, at(0.5, release)), 1.6, 0.5)


def big_cat(seconds: float, pitches: Sequence[float], vowels: str, levels: Sequence[float]) -> Signal:
    """Slack vocal folds that flap, a chest an octave below them, and a rasp of air above."""
    folds = throat(seconds, pitches, vowels, levels, 1.45, 0.25, 1)
    chest = throat(seconds, [pitch / 2 for pitch in pitches], vowels, levels, 2.6, 0.1, 0.7)
    rasp = throat(seconds, pitches, vowels, [level**2 for level in levels], 0.95, 0.85, 1)
    return saturate(flutter(mix(folds, 0.7 * chest, 0.5 * rasp), seconds, (22, 36, 29, 17), 0.5), 2.6)


def quake(seconds: float) -> Signal:
    ground = mix(thud(44, seconds * 0.7), 0.8 * burst(seconds, 60, 450, 0.01), 0.9 * burst(0.45, 250, 3000))
    return saturate(ground, 2)


@effect(2)
def tiger_roar() -> Signal:
    roar = big_cat(1.9, (85, about(185), 175, 150, 105, 62), "oaaaou", (0.1, 1, 1, 0.8, 0.5, 0.2, 0))
    return reverb(roar, 1.5, 0.45)


@effect(2)
def tiger_growl() -> Signal:
    growl = big_cat(1.3, (48, about(66), 55, 62, 42), "uooou", (0, 0.8, 0.55, 1, 0.5, 0))
    return flutter(growl, 1.3, (15, 21, 13), 0.6)


@effect()
def tiger_arrive() -> Signal:
    steps = mix(*(at(start, gain * buk(1.0)) for start, gain in ((0, 0.7), (0.45, 0.7), (0.75, 0.8), (0.95, 0.9))))
    storm = whoosh(1.3, (150, 300, 1300), (0, 0.2, 0.5, 1, 0), 0.9)
    arrival = mix(0.8 * quake(1.6), 0.7 * jing(4), at(0.1, tiger_roar()))
    return reverb(mix(steps, 0.5 * storm, at(1.15, arrival)), 1.8, 0.3)


@effect(3)
def tiger_fireball() -> Signal:
    cough = big_cat(0.28, (150, 125, 80), "aao", CUT_OFF)
    return mix(0.6 * cough, 0.6 * thud(70, 0.3), at(0.03, flame(0.7, (350, 950, 480, 220), (0.3, 1, 0.5, 0.2, 0))))


@effect(2)
def tiger_leap() -> Signal:
    snarl = big_cat(0.45, (95, 170, 140), "oae", (0.2, 1, 0.6, 0))
    return mix(0.6 * thud(62, 0.25), 0.65 * snarl, whoosh(0.75, (160, 520, 1200, 700), (0, 0.7, 1, 0.4, 0), 0.8))


@effect(2)
def tiger_land() -> Signal:
    gravel = crackle(0.9, 260, 600, 4500) * curve(0.9, 1, 0.6, 0.2, 0)
    return mix(
        quake(1.2), at(0.06, 0.5 * thud(72, 0.3)), at(0.08, 0.55 * gravel), at(0.1, 0.35 * debris(0.6, 9, 250, 900))
    )


@effect(3)
def fire_fall() -> Signal:
    blast = mix(0.9 * thud(64, 0.45), flame(0.8, (1100, 480, 260), (1, 0.55, 0.25, 0.1, 0)))
    return mix(0.45 * whoosh(0.14, (2800, 900), (0, 0.6, 1), 0.35), at(0.11, blast))


@effect()
def tiger_death() -> Signal:
    cry = big_cat(2.5, (150, 215, 180, 130, 120, 70, 40), "aaaoouu", (0.5, 1, 0.9, 0.5, 0.6, 0.25, 0))
    spirit = mix(0.55 * jing(3.5), 0.15 * bells(1.4, 30), 0.25 * whoosh(2, (300, 900, 3200), (0, 1, 0.4, 0), 0.3))
    return reverb(mix(0.7 * quake(0.8), cry, at(2.0, 0.9 * quake(1.3)), at(2.15, spirit)), 2, 0.45)
