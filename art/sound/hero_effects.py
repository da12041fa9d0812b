"""The heroes' own rules."""

from art.sound.dsp import Signal, about, at, mix, modes, reverb
from art.sound.foley import burst, chime, creak, thud, whoosh, wood
from art.sound.percussion import bells, deok, deong, jing, kkwaenggwari
from art.sound.recipes import effect


@effect(2)
def trance_begins() -> Signal:
    drums = mix(deong(), at(0.12, 0.6 * deok()), at(0.2, 0.7 * deok()), at(0.3, deong()))
    return reverb(mix(drums, at(0.3, 0.5 * kkwaenggwari(0.6)), at(0.1, 0.45 * bells(0.8, 24))), 1.0, 0.3)


@effect(2)
def ward_rises() -> Signal:
    hum = modes(220, ((1, 1, 1.1), (1.008, 0.7, 1.1), (2.71, 0.4, 0.7)), attack=0.12)
    return reverb(mix(0.7 * wood(about(520, 0.02), 0.1), at(0.04, 0.6 * hum), at(0.1, 0.3 * chime(880, 0.9))), 1.1, 0.3)


@effect(2)
def ward_breaks() -> Signal:
    gust = whoosh(0.5, (1400, 600, 250), (1, 0.5, 0))
    return mix(jing(1.4, 196), 0.8 * thud(80, 0.2), 0.5 * burst(0.1, 900, 7000), 0.6 * gust)


@effect(3)
def ambush_sprung() -> Signal:
    return mix(0.7 * creak(0.1, (90, 210), 760), at(0.05, 0.5 * chime(about(1760, 0.02), 0.3)))
