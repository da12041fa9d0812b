"""The Field's later weapons, its evolutions and its finds."""

from art.sound import player_effects as first
from art.sound.dsp import Signal, about, at, curve, decay, mix, modes, reverb, saturate
from art.sound.foley import (
    bubbles,
    burst,
    chime,
    crackle,
    creak,
    flame,
    flutter,
    scatter,
    splash,
    throat,
    thud,
    whoosh,
    wood,
)
from art.sound.instruments import gayageum
from art.sound.notation import read
from art.sound.percussion import bells, buk, deong, jing, kkwaenggwari
from art.sound.recipes import effect


def _spark(seconds: float) -> Signal:
    return saturate(mix(crackle(seconds, 1400, 900, 7000) * decay(seconds), 0.5 * burst(0.04, 1500, 8000)), 2.5)


def _twang(pitch: float) -> Signal:
    return modes(about(pitch), [(k, 1 / k, 0.3 / k**0.6) for k in range(1, 9)], bend=0.25)


def _wings(seconds: float) -> Signal:
    return flutter(whoosh(seconds, (700, 1500, 900), (0.2, 1, 0.5, 0), 0.8), seconds, (26, 18), 0.95)


@effect(3)
def bells_ring() -> Signal:
    return mix(bells(0.16, 10), at(0.03, 0.7 * _spark(0.25)))


@effect(3)
def beans_throw() -> Signal:
    rattle = scatter(0.22, 22, lambda: wood(about(2300, 0.3), 0.025))
    return mix(0.6 * whoosh(0.16, (700, 2000, 1200), (0, 1, 0)), at(0.04, rattle))


@effect(3)
def sword_sweep() -> Signal:
    ring = modes(about(1760, 0.02), ((1, 1, 0.5), (1.51, 0.5, 0.4), (2.33, 0.3, 0.3)), attack=0.03)
    return mix(whoosh(0.3, (350, 1100, 2200, 700), (0, 0.6, 1, 0), 0.45), at(0.08, 0.16 * ring))


@effect(3)
def rope_tie() -> Signal:
    straw = crackle(0.18, 1100, 1200, 5500) * curve(0.18, 0, 1, 0.4, 0)
    return mix(straw, at(0.04, 0.5 * creak(0.14, (70, 130), 520)))


@effect(3)
def bow_shot() -> Signal:
    return mix(_twang(147), 0.5 * wood(about(700), 0.05), at(0.02, 0.5 * whoosh(0.3, (3200, 1500), (1, 0.4, 0), 0.2)))


@effect(2)
def sotdae_plant() -> Signal:
    return mix(0.8 * thud(110, 0.18), wood(about(330), 0.2), at(0.1, 0.5 * _wings(0.4)))


@effect(2)
def seal_throw() -> Signal:
    return mix(first.talisman(), 0.5 * _spark(0.2))


@effect(3)
def arms_blast() -> Signal:
    return mix(thud(85, 0.3), 0.7 * burst(0.3, 200, 2500), 0.4 * _spark(0.3))


@effect(2)
def gale() -> Signal:
    return mix(first.fan(), 0.6 * whoosh(0.9, (500, 1100, 800, 600), (0, 1, 0.6, 0), 0.12))


@effect(2)
def generals_cut() -> Signal:
    return mix(first.jakdu(), at(0.1, 0.35 * kkwaenggwari(0.3)))


@effect(2)
def revel() -> Signal:
    chuckle = mix(*(at(0.12 * i, throat(0.1, (260 - 20 * i, 220 - 20 * i), "ea", rough=0.3)) for i in range(3)))
    return mix(first.dokkaebi_fire(), at(0.15, 0.3 * chuckle))


@effect()
def temple_toll() -> Signal:
    hum = ((1, 1, 1.7), (1.012, 0.7, 1.7), (2, 0.7, 1.3), (2.76, 0.6, 0.9), (4.1, 0.35, 0.6), (5.4, 0.2, 0.4))
    return mix(modes(146.8, hum), 0.5 * thud(90, 0.15))


@effect(2)
def whirlpool() -> Signal:
    return mix(0.7 * splash(0.4), whoosh(0.9, (900, 450, 700, 260), (0, 1, 0.7, 0)), 0.5 * bubbles(0.7, 16, 180, 600))


@effect(2)
def stars_ring() -> Signal:
    return mix(bells_ring(), 0.4 * chime(1174.7, 0.6), at(0.05, 0.4 * burst(0.5, 90, 500, 0.02)))


@effect(2)
def porridge_throw() -> Signal:
    return mix(beans_throw(), 0.7 * bubbles(0.25, 7, 220, 600))


@effect(2)
def cleaver_sweep() -> Signal:
    return mix(sword_sweep(), 0.8 * whoosh(0.42, (160, 480, 200), (0, 1, 0)), at(0.1, 0.2 * chime(587.3, 0.6)))


@effect(2)
def guardian_tie() -> Signal:
    return mix(rope_tie(), 0.6 * _wings(0.22), 0.2 * bells(0.08, 3))


@effect(2)
def rocket_shot() -> Signal:
    return mix(0.6 * _twang(110), flame(0.5, (900, 2600, 1800), (0.3, 1, 0.4, 0)))


@effect(2)
def crow_plant() -> Signal:
    return mix(sotdae_plant(), at(0.12, 0.6 * throat(0.3, (520, 560, 430), "aaa", size=0.8, rough=0.7)))


@effect(3)
def jar_break() -> Signal:
    sherds = scatter(0.4, 14, lambda: wood(about(1900, 0.4), 0.07))
    return mix(0.7 * wood(about(420), 0.16), 0.7 * burst(0.08, 600, 6000), at(0.03, 0.8 * sherds))


@effect()
def chest_open() -> Signal:
    lid = mix(0.6 * wood(900, 0.05), at(0.04, 0.5 * creak(0.25, (40, 90), 380)))
    return reverb(
        mix(lid, at(0.2, gayageum(read("A4:1 D5:1 G5:1 A5~:5", 0.07))), at(0.4, 0.25 * bells(0.5, 14))), 1.2, 0.35
    )


@effect()
def evolution() -> Signal:
    roll = mix(*(at(0.09 * i, (0.4 + 0.15 * i) * deong()) for i in range(4)))
    crown = mix(buk(), 0.8 * jing(2.4, 146.8), 0.7 * gayageum(read("D5:1 A5:1 D6~:8", 0.08)), 0.3 * bells(0.9, 26))
    return reverb(mix(roll, at(0.4, crown)), 1.5, 0.4)


@effect()
def blessing() -> Signal:
    bowls = mix(*(at(0.14 * i, chime(pitch, 1.4)) for i, pitch in enumerate((440, 587.3, 880))))
    return reverb(mix(0.5 * wood(640, 0.08), bowls, 0.3 * whoosh(1, (400, 1400), (0, 1, 0))), 1.3, 0.4)


@effect()
def card_banish() -> Signal:
    return mix(
        0.7 * crackle(0.18, 2200, 900, 6000) * decay(0.18), at(0.05, flame(0.55, (300, 900, 400), (0, 1, 0.4, 0)))
    )
