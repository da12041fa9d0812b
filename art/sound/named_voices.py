"""The seven named: an entrance, a call, a cry of pain, a rage and a death for each.

Each keeps to one register, one material and one instrument, so that any of its cries is enough to know it by.
"""

from collections.abc import Sequence

import numpy as np

from art.sound.dsp import Signal, about, band, curve, harmonics, mix, reverb, rng, saturate, unit, wander
from art.sound.foley import bubbles, burst, chime, crackle, creak, flutter, scatter, splash, throat, thud, whoosh, wood
from art.sound.hardware import plate, rattle, scrape, sequence
from art.sound.haunting_effects import HELD, RISE, shriek, speech
from art.sound.instruments import ajaeng, daegeum, gayageum
from art.sound.monster_effects import CUT_OFF, debris, haunt, laugh, quake
from art.sound.notation import read
from art.sound.percussion import bells, buk, jing, kkwaenggwari
from art.sound.recipes import effect

SWELL = (0, 1, 0.5, 0.15, 0)


def bellow(seconds: float, pitches: Sequence[float], vowels: str, levels: Sequence[float] = HELD) -> Signal:
    """Hongkakchu: a bull's chest, with iron and the buk."""
    chest = throat(seconds, [pitch / 2 for pitch in pitches], vowels, levels, 1.7, 0.1, 0.5)
    return saturate(mix(throat(seconds, pitches, vowels, levels, 1.25, 0.15, 0.45), 0.6 * chest), 3.2)


def snort() -> Signal:
    return flutter(whoosh(0.26, (1500, 900, 500), (0.3, 1, 0.5, 0), 0.7), 0.26, (55, 34), 0.8)


def iron(seconds: float) -> Signal:
    return saturate(mix(plate(about(310), 5200, seconds), 0.7 * thud(70, 0.25)), 1.8)


@effect()
def entrance_hongkakchu() -> Signal:
    blows = [(0.3 * i, 0.6 + 0.1 * i, mix(iron(0.5), buk())) for i in range(2)]
    return reverb(sequence(*blows, (0.55, 1, bellow(1.3, (95, 150, 158, 150, 90), "moaaou"))), 1.2, 0.35)


@effect(2)
def call_hongkakchu() -> Signal:
    chuckle = saturate(laugh(rng.randint(3, 5), 0.25, 112, 78, "oo", 1.4, 0.6), 2.6)
    return sequence((0, 0.6, snort()), (0.3, 1, chuckle), (0.2, 0.2, scrape(1.0, 400, 2600)))


@effect(2)
def pain_hongkakchu() -> Signal:
    return sequence((0, 0.45, iron(0.2)), (0.02, 1, bellow(about(0.34, 0.2), (150, 132, 88), "eou", CUT_OFF)))


@effect()
def rage_hongkakchu() -> Signal:
    drums = [(0.3 + 0.17 * i, 0.5, buk(0.4)) for i in range(7)]
    roar = bellow(1.35, (100, 165, 190, 205, 190), "oaaae")
    return reverb(sequence((0, 0.7, snort()), (0.25, 1, roar), (0.25, 0.6, iron(0.8)), *drums), 1.1, 0.3)


@effect()
def death_hongkakchu() -> Signal:
    """He goes to his knees, then down, and his club rolls away."""
    groan = bellow(1.4, (185, 160, 110, 95, 48), "aaouu", (0.7, 1, 0.6, 0.4, 0))
    fall = mix(quake(0.9), 0.7 * iron(1.0))
    club = rattle(0.7, 7, 280, 520, 0.25)
    return reverb(
        sequence((0, 0.8, iron(0.6)), (0, 0.9, groan), (0.8, 0.6, buk()), (1.4, 1, fall), (1.6, 0.3, club)), 1.2, 0.3
    )


def keen(seconds: float, pitches: Sequence[float], levels: Sequence[float] = HELD) -> Signal:
    """Hanwolryeong: a voice nearly as pure as glass, with ice and the daegeum."""
    voice = throat(seconds, pitches, "uii", levels, 0.55, 0.1, 0, 0.022)
    wind = whoosh(seconds, [pitch * 3 for pitch in pitches], levels, 0.1)
    return unit(band(voice, 650, 7000) + 0.2 * wind)


def icicles(seconds: float, count: int) -> Signal:
    return scatter(seconds, count, lambda: chime(rng.uniform(2600, 6400), rng.uniform(0.15, 0.5)))


def shatter(seconds: float) -> Signal:
    shards = crackle(seconds, 700, 2500, 11000) * curve(seconds, 1, 0.4, 0.1, 0)
    return unit(mix(0.8 * burst(0.09, 1200, 10000), shards, 0.7 * icicles(seconds, int(40 * seconds))))


@effect()
def entrance_hanwolryeong() -> Signal:
    flute = daegeum(read("A5/~:5 F5>_:4", 0.13))
    lament = keen(1.3, (880, 1175, 1175, 1100, 880))
    return haunt(sequence((0, 0.5, icicles(1.2, 16)), (0, 0.5, flute), (0.5, 1, lament)))


@effect(2)
def call_hanwolryeong() -> Signal:
    sighs = [(0.5 * i, 1 - 0.25 * i, keen(0.6, (hz, hz * 1.05, hz * 0.84), SWELL)) for i, hz in enumerate((1175, 990))]
    return reverb(sequence(*sighs, (0.1, 0.3, icicles(1.0, 7))), 1.1, 0.6)


@effect(2)
def pain_hanwolryeong() -> Signal:
    return mix(shriek(about(0.34, 0.2), (820, 1150, 700), "eai", 0.62, 0.25), 0.8 * shatter(0.25))


@effect()
def rage_hanwolryeong() -> Signal:
    wail = mix(*(keen(1.35, (hz, hz * 1.4, hz * 1.5, hz * 1.55)) for hz in (930, 985)))
    blizzard = whoosh(1.6, (1800, 5200, 3400, 5600), (0, 0.8, 0.6, 1, 0), 0.35)
    return reverb(mix(saturate(wail, 1.6), 0.6 * blizzard, 0.6 * shatter(0.5)), 1.2, 0.45)


@effect()
def death_hanwolryeong() -> Signal:
    """She freezes in the middle of her cry, and breaks."""
    cry = keen(0.9, (1100, 1480, 1400, 1320), (0.6, 1, 0.9, 0.8, 0.7))
    freezing = crackle(0.9, 500, 3000, 10000) * curve(0.9, 0.1, 0.4, 1)
    flute = daegeum(read("A5:2 F5>:3 D5_:4", 0.13))
    return reverb(
        sequence((0, 0.7, cry), (0, 0.5, freezing), (0.95, 1.4, shatter(1.1)), (1.35, 0.25, flute)), 1.4, 0.45
    )


def whispers(count: int, syllables: int, pace: float) -> Signal:
    """Amhonryeong: a crowd with no voices, heard backwards over a drone, with the ajaeng."""
    crowd = mix(*(speech(syllables, pace, 100, about(0.8, 0.2), 1) for _ in range(count)))
    return unit(band(reverb(crowd, 0.4, 0.9)[::-1], 1500, 9000))


def drone(seconds: float, pitches: Sequence[float], levels: Sequence[float] = HELD) -> Signal:
    """Two notes near enough to throb."""
    pitch = curve(seconds, *pitches)
    pair = sum(harmonics(pitch * ratio, lambda k: k**-1.1, 5) for ratio in (1, 1.07))
    return unit(pair * curve(seconds, *levels))


def indraw(seconds: float) -> Signal:
    return whoosh(seconds, (1800, 3000, 6000), (0, 0.1, 0.3, 0.6, 1), 0.6)


@effect()
def entrance_amhonryeong() -> Signal:
    bow = band(ajaeng(read("D2/~:9", 0.14)), 50, 500)
    pit = mix(drone(1.5, (73, 55, 49), (1, 1, 0.7, 0)), 0.5 * unit(bow))
    return reverb(sequence((0, 0.6, indraw(0.5)), (0.5, 0.9, pit), (0.2, 0.8, whispers(4, 6, 0.13))), 1.0, 0.3)


@effect(2)
def call_amhonryeong() -> Signal:
    return mix(whispers(2, 5, 0.14), 0.55 * drone(1.5, (52, about(58), 49), (0, 0.6, 1, 0.7, 0)))


@effect(2)
def pain_amhonryeong() -> Signal:
    hiss = flutter(whoosh(0.36, (6000, 4200, 2600), CUT_OFF, 0.4), 0.36, (24, 15), 0.6)
    return mix(hiss, 0.8 * drone(0.4, (about(95), 60, 48), CUT_OFF))


@effect()
def rage_amhonryeong() -> Signal:
    swarm = flutter(whoosh(1.3, (2400, 4200, 5600), HELD, 0.45), 1.3, (9, 16, 27), 0.8)
    throb = saturate(drone(1.4, (49, 66, 82, 87)), 1.6)
    return reverb(
        sequence((0, 0.7, indraw(0.3)), (0.3, 0.7, throb), (0.3, 0.6, swarm), (0, 0.9, whispers(5, 9, 0.08))), 0.9, 0.3
    )


@effect()
def death_amhonryeong() -> Signal:
    """It is sucked into a point, and its souls go free."""
    sinking = drone(1.0, (98, 73, 41), (1, 0.9, 0.7, 0.6, 0))
    freed = whispers(4, 5, 0.13)
    freed *= np.linspace(1, 0, len(freed)) ** 1.5
    pop = mix(thud(42, 0.8), 0.6 * drone(1.2, (41, 36), (1, 0.4, 0.1, 0)))
    return reverb(
        sequence(
            (0, 0.7, sinking),
            (0, 0.6, whispers(3, 4, 0.08)),
            (0.1, 0.9, indraw(0.9)),
            (1.1, 1, pop),
            (1.15, 0.8, freed),
        ),
        1.2,
        0.35,
    )


def cackle(count: int, pace: float, first: float, last: float) -> Signal:
    """Heuiguryeong: a laugh in a wooden jaw that claps on each syllable, with the kkwaenggwari."""
    jaw = sequence(*((pace * i, 1, wood(about(1050), 0.04)) for i in range(count)))
    return unit(mix(saturate(laugh(count, pace, first, last, "ea", 0.8, 0.35), 2.2), 0.55 * jaw))


def gong_strokes(*starts: float) -> Signal:
    return unit(sequence(*((start, 1, kkwaenggwari(0.5 if start == starts[-1] else 0.16)) for start in starts)))


@effect()
def entrance_heuiguryeong() -> Signal:
    whoop = throat(0.3, (260, 380, 720), "uoi", RISE, 0.8, 0.2, 0.2)
    return reverb(
        sequence((0, 0.55, gong_strokes(0, 0.2, 0.3)), (0.35, 0.7, whoop), (0.72, 1, cackle(8, 0.125, 560, 290))),
        0.9,
        0.3,
    )


@effect(2)
def call_heuiguryeong() -> Signal:
    """He hums a skipping tune, since his laugh must mean only the ambush."""
    tune = zip((0, 0.26, 0.39, 0.65, 0.78), rng.choice((294, 349, 392, 440), 5), strict=True)
    notes = [
        (start, 1, mix(throat(0.14, (hz, hz * 1.1), "ea", CUT_OFF, 0.8, 0.2, 0.3), 0.7 * wood(1050, 0.04)))
        for start, hz in tune
    ]
    return sequence(*notes, (1.04, 0.4, kkwaenggwari(0.2)))


@effect(2)
def pain_heuiguryeong() -> Signal:
    hiccup = saturate(throat(0.12, (380, about(640, 0.15)), "ei", CUT_OFF, 0.8, 0.2, 0.3), 2)
    return sequence(
        (0, 0.8, wood(about(1050), 0.06)), (0.01, 1, hiccup), (0.19, 0.6, hiccup), (0.19, 0.5, wood(980, 0.05))
    )


@effect()
def rage_heuiguryeong() -> Signal:
    frenzy = gong_strokes(*np.cumsum(np.linspace(0.17, 0.07, 11)) - 0.17)
    return reverb(mix(cackle(13, 0.095, 300, 760), 0.45 * frenzy), 0.9, 0.3)


@effect()
def death_heuiguryeong() -> Signal:
    """The laugh runs down like a toy, and the mask spins to rest on the floor."""
    starts = np.cumsum(np.geomspace(0.1, 0.34, 7)) - 0.1
    gasps = [
        (start, 1 - 0.09 * i, cackle(2, 0.04 + 0.008 * i, 620 * 0.83**i, 560 * 0.83**i))
        for i, start in enumerate(starts)
    ]
    wobble = [
        (1.45 + start, 0.7 * 0.88**i, wood(720, 0.06)) for i, start in enumerate(np.cumsum(0.2 * 0.78 ** np.arange(13)))
    ]
    return reverb(sequence((0, 0.8, kkwaenggwari(0.7)), *gasps, *wobble), 0.9, 0.3)


def croon(seconds: float, pitches: Sequence[float], vowels: str, levels: Sequence[float] = HELD) -> Signal:
    """Hyeolmihowang: a woman who sings as three, and screams as a fox, with the gayageum and bells."""
    voices = (
        throat(seconds, [pitch * ratio for pitch in pitches], vowels, levels, 0.86, 0.12, 0, 0.03)
        for ratio in (1, 1, 1.5)
    )
    return unit(mix(*(gain * voice for gain, voice in zip((1, 0.7, 0.5), voices, strict=True))))


def vixen(seconds: float, pitches: Sequence[float]) -> Signal:
    return shriek(seconds, pitches, "eaau", 0.66, 0.3)


@effect()
def entrance_hyeolmihowang() -> Signal:
    strings = gayageum(read("D4:1 A4:1 D5:1 F5>:5", 0.08))
    song = croon(1.2, (294, 294, 392, 392, 440, 440, 349, 330), "moaao")
    return reverb(
        sequence((0, 0.7, strings), (0.3, 1, song), (1.35, 0.6, vixen(0.5, (600, 900, 640))), (1.35, 0.3, bells())),
        1.2,
        0.45,
    )


@effect(2)
def call_hyeolmihowang() -> Signal:
    tune = np.repeat(rng.permutation((294, 349, 392, 440))[:3], 2)
    return reverb(mix(croon(1.25, (*tune, 294), "muoum"), 0.4 * gayageum(read("A4~:6", 0.1))), 0.9, 0.45)


@effect(2)
def pain_hyeolmihowang() -> Signal:
    return sequence(
        (0, 1, croon(about(0.36, 0.15), (520, 590, 370), "aao", CUT_OFF)),
        (0, 0.5, vixen(0.12, (760, 900))),
        (0.02, 0.25, bells(0.1, 4)),
    )


@effect()
def rage_hyeolmihowang() -> Signal:
    strings = gayageum(read("D4:1 F4:1 G4:1 A4:1 D5:1 F5:1 A5~:6", 0.045))
    pack = [
        (0.4 + 0.16 * i, 0.9 - 0.2 * i, vixen(0.9, (hz, hz * 1.5, hz * 1.55, hz * 1.2)))
        for i, hz in enumerate((520, 440, 590))
    ]
    return reverb(sequence((0, 0.7, strings), (0, 0.8, croon(0.55, (294, 392, 587), "moa", RISE)), *pack), 1.1, 0.4)


@effect()
def death_hyeolmihowang() -> Signal:
    """Her scream falls back into the song, and her nine tails go out one by one."""
    tails = gayageum(read("A5:1 G5:1 F5:1 D5:1 A4:1 G4:1 F4:1 D4:1 A3~:4", 0.15))
    song = croon(1.4, (587, 440, 440, 349, 330, 220), "aaoum", (0.6, 1, 0.7, 0.4, 0))
    return reverb(
        sequence((0, 0.9, vixen(0.6, (820, 980, 620))), (0.4, 0.8, song), (0.5, 0.7, tails), (0, 0.3, bells(0.6, 16))),
        1.3,
        0.45,
    )


def chant(seconds: float, pitches: Sequence[float], vowels: str, levels: Sequence[float] = HELD) -> Signal:
    """Gomokjang: timber so slow that each slip is heard, in a hollow trunk, with leaves and a temple block."""
    grain = creak(seconds, [pitch / 2 for pitch in pitches], 190)
    voice = throat(seconds, pitches, vowels, levels, 1.6, 0.03, 0.1, 0)
    return unit(mix(0.7 * voice, grain))


def knock(pitch: float = 392) -> Signal:
    return unit(mix(wood(pitch, 0.3), 0.5 * wood(pitch / 2.6, 0.3)))


def leaves(seconds: float) -> Signal:
    return crackle(seconds, 1500, 2200, 7000) * curve(seconds, 0, 1, 0.5, 0.8, 0)


def splinter(seconds: float) -> Signal:
    fibres = crackle(seconds, 260, 500, 4200) * curve(seconds, 1, 0.8, 0.3, 0)
    return saturate(mix(fibres, 0.8 * wood(about(260), 0.2), 0.5 * burst(0.04, 900, 6000)), 2)


@effect()
def entrance_gomokjang() -> Signal:
    knocks = [(start, 0.9 - 0.6 * start, knock()) for start in np.cumsum(0.3 * 0.7 ** np.arange(7)) - 0.3]
    return reverb(
        sequence(*knocks, (0.6, 1, chant(1.45, (36, 49, 49, 49, 33), "mooaum")), (0.7, 0.15, leaves(1.2))), 1.0, 0.3
    )


@effect(2)
def call_gomokjang() -> Signal:
    return sequence(
        (0, 0.6, knock()), (0.2, 1, chant(1.3, (22, about(42, 0.2), 30, 20), "moum")), (0.3, 0.12, leaves(1.1))
    )


@effect(2)
def pain_gomokjang() -> Signal:
    return mix(0.8 * knock(about(330, 0.1)), 0.5 * splinter(0.12), chant(0.45, (70, 44, 24), "oum", CUT_OFF))


@effect()
def rage_gomokjang() -> Signal:
    splits = [(0.42 * i, 0.6 + 0.1 * i, mix(splinter(0.25), knock(294))) for i in range(3)]
    return reverb(
        sequence(*splits, (0.1, 1.1, chant(1.55, (33, 49, 66, 82, 74), "mooaa")), (0.4, 0.3, leaves(1.3))), 1.0, 0.3
    )


def timber(seconds: float) -> Signal:
    """A trunk splits, leans for `seconds`, and comes down."""
    crash = mix(thud(58, 0.5), 0.7 * debris(0.5, 10, 200, 700), 0.3 * leaves(0.6))
    return sequence((0, 0.9, splinter(0.3)), (0.05, 0.6, creak(seconds, (12, 22, 45, 90), 250)), (seconds, 1, crash))


@effect()
def death_gomokjang() -> Signal:
    last_breath = chant(1.3, (62, 49, 33, 16), "aoum", CUT_OFF)
    return reverb(
        sequence((0, 1, timber(1.35)), (0, 0.7, last_breath), (1.35, 0.6, quake(0.8)), (2.2, 0.4, knock())), 1.1, 0.3
    )


def drowned(seconds: float, pitches: Sequence[float], levels: Sequence[float] = HELD) -> Signal:
    """Simyeongaek: long slides heard through deep water, with bubbles and a gong that is dipped as it rings."""
    voice = throat(seconds, pitches, "uou", levels, 1.0, 0.04, 0, 0.05)
    return unit(band(band(flutter(voice, seconds, (7, 12, 6), 0.7), 150, 620), 150, 800))


def dipped_gong(seconds: float) -> Signal:
    ring = jing(seconds, 220)
    rates = curve(seconds, 1, 0.95, 0.76, 0.72) * (1 + 0.015 * wander(seconds, 7))
    return unit(band(np.interp(np.cumsum(rates), np.arange(len(ring)), ring), 120, 800))


def gulps(seconds: float, count: int) -> Signal:
    return bubbles(seconds, count, 220, 950)


@effect()
def entrance_simyeongaek() -> Signal:
    song = drowned(1.5, (150, 210, 420, 440, 250, 190))
    return reverb(sequence((0, 0.8, dipped_gong(1.8)), (0.4, 1, song), (0, 0.45, gulps(1.7, 30))), 1.3, 0.5)


@effect(2)
def call_simyeongaek() -> Signal:
    return reverb(mix(drowned(1.3, (190, about(380, 0.2), 300, 160)), 0.5 * gulps(1.2, 12)), 1.0, 0.5)


@effect(2)
def pain_simyeongaek() -> Signal:
    return mix(drowned(about(0.38, 0.15), (390, 300, 170), CUT_OFF), 0.9 * gulps(0.3, 12))


@effect()
def rage_simyeongaek() -> Signal:
    howl = saturate(mix(*(drowned(1.4, (hz, hz * 1.4, hz * 2.4, hz * 2.5)) for hz in (147, 196))), 1.5)
    surge = whoosh(1.5, (180, 420, 900, 400), (0, 0.6, 1, 0), 0.6)
    return reverb(
        sequence((0, 1, howl), (0, 0.5, surge), (0, 0.8, gulps(1.4, 90)[::-1]), (0, 0.6, dipped_gong(1))), 1.1, 0.4
    )


@effect()
def death_simyeongaek() -> Signal:
    """He bursts, drains away, and leaves three drips."""
    drips = [(start, 0.5, bubbles(0.02, 1, 900, 1300)) for start in (1.9, 2.2, 2.6)]
    sinking = drowned(1.6, (470, 420, 250, 150, 95), (0.7, 1, 0.7, 0.4, 0))
    return reverb(
        sequence(
            (0, 0.5, splash(0.5)), (0, 1, sinking), (0.1, 0.7, gulps(1.7, 60)), (0.2, 0.5, dipped_gong(2)), *drips
        ),
        1.2,
        0.45,
    )
