"""The heroes, their weapons and what they pick up. These are heard most, so they are short and soft at the top."""

from itertools import cycle

from art.sound.dsp import Signal, about, at, band, curve, decay, mix, modes, reverb, rng, saturate
from art.sound.foley import bubble, bubbles, burst, chime, crackle, flame, flutter, splash, throat, thud, whoosh, wood
from art.sound.instruments import gayageum
from art.sound.notation import read
from art.sound.percussion import bells, buk, deok, deong, jing, kkwaenggwari
from art.sound.recipes import effect

GEM_NOTES = cycle(((880, 1174.7), (1174.7, 1568), (1174.7, 1760), (784, 880)))


@effect(4)
def talisman() -> Signal:
    paper = flutter(whoosh(0.26, (1500, 3000, 1900), (0.3, 1, 0.45, 0.15, 0), 0.7), 0.26, (70, 38), 0.8)
    air = whoosh(0.2, (500, 1100, 700), (0, 1, 0.3, 0))
    return mix(0.6 * burst(0.03, 900, 4500), 0.8 * paper, 0.45 * air, at(0.02, 0.05 * chime(about(1760), 0.3)))


@effect(3)
def fan() -> Signal:
    ribs = mix(*(at(0.011 * i, (0.3 + 0.1 * i) * wood(about(1300 + 90 * i), 0.025)) for i in range(6)))
    gust = whoosh(0.55, (300, 950, 700, 380), (0, 1, 0.7, 0.3, 0.1, 0), 0.85)
    return mix(0.4 * ribs, at(0.065, 0.55 * burst(0.07, 250, 2200)), at(0.03, gust))


@effect(3)
def jakdu() -> Signal:
    cut = whoosh(0.17, (600, 1500, 3200, 1400), (0, 0.3, 1, 0), 0.5)
    steel = modes(about(1150), [(about(r, 0.02), r**-0.5, 0.45 / r**0.5) for r in (1, 1.43, 2.19, 2.24, 3.1, 4.3, 5.6)])
    edge = mix(0.3 * steel, 0.35 * burst(0.16, 2800, 8000, 0.006), 0.55 * thud(150, 0.1))
    return mix(cut, at(0.1, edge))


@effect(3)
def dokkaebi_fire() -> Signal:
    spirit = whoosh(0.6, (520, 900, 760, 600), (0, 0.7, 1, 0.3, 0), 0.06)
    return mix(flame(0.55, (160, 620, 380, 240), (0, 1, 0.55, 0.2, 0)), 0.35 * spirit, 0.3 * thud(95, 0.15))


@effect(3)
def moktak() -> Signal:
    """The slit and cavity give two close modes, which make the hollow note."""
    shell = [
        (1, 1, 0.26),
        (1.06, 0.3, 0.16),
        (about(1.9), 0.25, 0.09),
        (about(2.9), 0.2, 0.05),
        (about(4.4), 0.1, 0.03),
    ]
    knock = mix(modes(about(587.3, 0.004), shell, bend=0.015), 0.3 * burst(0.02, 700, 4000))
    return reverb(mix(knock, 0.22 * whoosh(0.35, (260, 120), (0.6, 1, 0.3, 0))), 0.7, 0.25)


@effect(2)
def water_throw() -> Signal:
    slosh = whoosh(0.3, (500, 1500, 1000), (0, 1, 0.4, 0))
    return mix(0.7 * slosh, 0.6 * bubbles(0.16, 8, 350, 1100), 0.12 * chime(about(1320), 0.25))


@effect(3)
def water_splash() -> Signal:
    return mix(splash(0.55), 0.5 * bubble(about(240, 0.15)), at(0.08, 0.12 * burst(0.6, 3500, 8000, 0.08)))


@effect(4)
def hit() -> Signal:
    tear = crackle(0.09, 900, 700, 3500) * decay(0.09)
    return mix(thud(about(150, 0.15), 0.13), 1.3 * burst(0.09, 450, about(2600, 0.2)), 0.9 * tear)


@effect(3)
def hit_critical() -> Signal:
    return saturate(mix(0.7 * thud(95, 0.26), 0.9 * deok(), 0.5 * kkwaenggwari(0.3), 0.5 * burst(0.12, 500, 4000)), 1.6)


def footfall(scuff: Signal, weight: float) -> Signal:
    """A straw sandal: heel, then toe."""
    return saturate(mix(weight * burst(0.07, 70, 320, 0.004), scuff, at(about(0.055, 0.2), 0.35 * scuff)), 1.8)


@effect(4)
def step_grass() -> Signal:
    blades = crackle(0.16, 1500, 1400, 6500) * curve(0.16, 0, 1, 0.45, 0.5, 0.15, 0)
    return footfall(mix(0.7 * blades, 0.3 * burst(0.16, 700, 3500, 0.015)), 0.6)


@effect(4)
def step_dirt() -> Signal:
    grit = crackle(0.13, 800, 700, 4200) * curve(0.13, 0.4, 1, 0.3, 0.35, 0.1, 0)
    return footfall(mix(0.45 * grit, 0.5 * burst(0.09, 220, 1300, 0.004)), 1)


@effect(4)
def step_snow() -> Signal:
    crunch = crackle(0.2, 2200, 450, 2600) * curve(0.2, 0.2, 0.8, 1, 0.7, 0.25, 0)
    return footfall(mix(0.8 * crunch, 0.25 * burst(0.12, 150, 700, 0.012)), 0.5)


@effect(4)
def step_planks() -> Signal:
    hollow = mix(burst(0.16, 170, 260, 0.002), 0.6 * burst(0.1, 430, 560, 0.002))
    return footfall(mix(hollow, 0.2 * burst(0.03, 900, 2600, 0.001)), 0.8)


@effect(4)
def step_water() -> Signal:
    wake = whoosh(0.3, (700, 1400, 800), (0, 1, 0.4, 0))
    return mix(0.7 * splash(0.26), 0.4 * wake, at(0.04, 0.5 * bubbles(0.15, 4, 300, 750)))


@effect(3)
def dash() -> Signal:
    silk = flutter(whoosh(0.32, (500, 1900, 900, 450), (0.1, 1, 0.5, 0.15, 0), 0.8), 0.32, (42, 24), 0.45)
    return mix(silk, 0.45 * burst(0.09, 90, 600, 0.003), at(0.04, 0.13 * bells(0.14, 6)))


@effect()
def dash_ready() -> Signal:
    return mix(0.5 * bells(0.04, 3), at(0.05, chime(1760, 0.35)), 0.3 * whoosh(0.08, (1200, 3000), (0, 1, 0)))


@effect(3)
def hurt() -> Signal:
    cry = throat(0.24, (330, 390, 300, 230), rng.choice(("aao", "eao", "aeu")), (0.5, 1, 0.5, 0), 0.88, 0.35, 0.25)
    return mix(0.75 * thud(80, 0.3), 0.7 * burst(0.1, 500, 4500), at(0.025, 0.8 * cry))


@effect(3)
def hurt_man() -> Signal:
    cry = throat(0.24, (150, 178, 135, 100), rng.choice(("aao", "eao", "oau")), (0.6, 1, 0.5, 0), 1.05, 0.3, 0.4)
    return mix(0.75 * thud(80, 0.3), 0.7 * burst(0.1, 500, 4500), at(0.025, 0.8 * cry))


@effect()
def heartbeat() -> Signal:
    return band(mix(thud(56, 0.3), at(0.21, 0.7 * thud(68, 0.22))), 40, 330)


@effect(2)
def chill() -> Signal:
    frost = crackle(0.8, 240, 3000, 9000) * curve(0.8, 0.3, 1, 0.5, 0.2, 0)
    ice = mix(*(at(0.06 * i, chime(about(3100 - 330 * i, 0.04), 0.4)) for i in range(4)))
    gasp = throat(0.5, (200, 200), "aiu", size=0.85, breath=1)
    return mix(0.6 * frost, 0.22 * ice, 0.5 * gasp, 0.5 * whoosh(0.8, (2400, 1300, 800), (0, 1, 0.4, 0), 0.15))


@effect()
def player_death() -> Signal:
    cry = throat(1.0, (430, 480, 390, 290, 200), "aaaou", (0.6, 1, 0.7, 0.3, 0), 0.88, 0.35, 0.15, 0.025)
    fall = mix(0.8 * thud(62, 0.5), 0.3 * bells(0.8, 20), 0.3 * burst(0.3, 300, 2500, 0.01))
    return reverb(mix(buk(), 0.6 * burst(0.15, 400, 4000), at(0.03, 0.7 * cry), at(0.75, fall)), 1.8, 0.5)


@effect()
def player_death_man() -> Signal:
    cry = throat(1.0, (190, 215, 172, 128, 88), "aaaou", (0.6, 1, 0.7, 0.3, 0), 1.05, 0.3, 0.35, 0.02)
    fall = mix(0.8 * thud(56, 0.5), 0.3 * wood(620, 0.05), at(0.13, 0.2 * wood(700, 0.04)), 0.3 * burst(0.3, 300, 2500))
    return reverb(mix(buk(), 0.6 * burst(0.15, 400, 4000), at(0.03, 0.7 * cry), at(0.75, fall)), 1.8, 0.5)


@effect(4)
def gem() -> Signal:
    """Two jade beads touching, on notes of the music's mode."""
    low, high = next(GEM_NOTES)
    return mix(0.4 * chime(low, 0.12), 0.2 * wood(about(2100), 0.02), at(about(0.035, 0.2), chime(high, 0.32)))


@effect()
def potion() -> Signal:
    gulps = mix(*(at(0.13 * i, mix(bubble(210 + 45 * i), 0.4 * bubbles(0.06, 3, 500, 1100))) for i in range(3)))
    warmth = mix(chime(587.3, 1.0), at(0.09, 0.7 * chime(880, 1.0)))
    sigh = throat(0.45, (250, 200), "aao", size=0.88, breath=0.9)
    return mix(0.5 * wood(520, 0.05), at(0.05, gulps), at(0.42, 0.4 * warmth), at(0.45, 0.15 * sigh))


@effect()
def level_up() -> Signal:
    run = gayageum(read("D4:1 G4:1 A4:1 D5:1 G5:1 A5~:7", 0.065))
    crown = mix(0.4 * chime(1174.7, 1.6), 0.25 * bells(0.6, 20), 0.3 * jing(2, 146.8))
    return reverb(mix(0.5 * deong(), run, at(0.33, crown)), 1.4, 0.4)
