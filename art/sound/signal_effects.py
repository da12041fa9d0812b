"""Warnings, stingers and menus, played on the same instruments and in the same mode as the music."""

from art.sound.dsp import Signal, about, at, mix, reverb, saturate
from art.sound.foley import burst, chime, crackle, creak, flutter, throat, thud, whoosh, wood
from art.sound.instruments import ajaeng, daegeum, gayageum, geomungo, taepyeongso
from art.sound.notation import read
from art.sound.percussion import bells, buk, deok, deong, jing, kkwaenggwari, kung
from art.sound.recipes import effect


@effect()
def wave_warning() -> Signal:
    """The watch's drum, and a conch."""
    drums = mix(*(at(start, buk()) for start in (0, 0.3, 0.45)))
    conch = throat(1.2, (196, 220, 220, 220, 205), "uoou", breath=0.12, quaver=0.002)
    return reverb(mix(drums, at(0.4, 0.55 * saturate(conch, 2))), 1.5, 0.5)


@effect()
def named_warning() -> Signal:
    starts = (0, 0.26, 0.46, 0.61, 0.73, 0.83, 0.91)
    alarm = mix(*(at(start, kkwaenggwari(0.35)) for start in starts))
    blow = mix(0.7 * buk(1.0), 0.7 * jing(3.6), 0.55 * taepyeongso(read("A5/~:6 F5>_:5", 0.14)))
    return reverb(mix(0.6 * alarm, 0.7 * buk(), at(1.02, blow)), 1.6, 0.45)


@effect()
def victory() -> Signal:
    """The theme's rise from A to D, for once without the break that follows it."""
    sobak = 0.15
    tune = "A4:2 D5:1 D5':2 G5:1 A5/:3 G5:1 A5:1 C6:1 | D6/:12"
    beats = (0, 2, 3, 5, 6, 8, 9, 10, 11)
    band = mix(*(at(beat * sobak, mix(deong(), 0.35 * kkwaenggwari(0.3))) for beat in beats))
    close = mix(0.7 * buk(), 0.7 * jing(3.6, 146.8), 0.25 * kkwaenggwari(1.2), 0.2 * bells(1.2, 30))
    strings = gayageum(read("D3:1 A3:1 D4:1 A4:1 D5:8 | A4:1 D5:11", 0.09))
    ending = at(12 * sobak, mix(close, 0.6 * strings))
    return reverb(mix(0.55 * taepyeongso(read(tune, sobak)), 0.45 * band, ending), 2, 0.5)


@effect()
def defeat() -> Signal:
    lament = daegeum(read("A5/:2 G5:1 F5>:4 D5:2 A4~:3 | D4_:6", 0.21))
    bass = ajaeng(read("A2~:12 | D2:7", 0.21))
    return reverb(mix(0.6 * jing(5), 0.6 * buk(), at(0.3, 0.6 * lament), at(0.3, 0.22 * bass)), 2.4, 0.7)


@effect(3)
def ui_move() -> Signal:
    return mix(wood(about(880, 0.015), 0.08), 0.3 * wood(440, 0.06), 0.15 * burst(0.04, 1500, 5000, 0.004))


@effect()
def ui_confirm() -> Signal:
    return mix(0.35 * deok(), gayageum(read("A4:1 D5:3", 0.065)))


@effect()
def ui_back() -> Signal:
    return mix(0.3 * wood(330), geomungo(read("D4:1 A3_:3", 0.07)))


@effect(2)
def card_show() -> Signal:
    """Mulberry paper, unrolled and laid down."""
    paper = flutter(whoosh(0.24, (1100, 2800, 2000), (0, 0.7, 1, 0), 0.8), 0.24, (35, 60), 0.5)
    fibres = crackle(0.2, 300, 1500, 6000)
    return mix(0.7 * paper, 0.2 * fibres, at(0.19, 0.7 * burst(0.07, 180, 1600)))


@effect()
def card_pick() -> Signal:
    """A seal pressed home."""
    stamp = mix(thud(120, 0.16), 0.6 * wood(390), 0.4 * kung())
    blessing = mix(gayageum(read("D4:1 A4:1 D5:8", 0.05)), 0.2 * bells(0.25, 10), at(0.1, 0.25 * chime(1174.7, 0.9)))
    return reverb(mix(0.8 * stamp, at(0.04, blessing)), 0.9, 0.3)


@effect()
def run_start() -> Signal:
    """The ghost gate swings open."""
    gate = mix(wood(190, 0.2), at(0.05, 1.1 * creak(0.7, (25, 70, 110, 45), 310)))
    draught = whoosh(1.6, (200, 800, 500, 250), (0, 0.6, 1, 0.3, 0), 0.8)
    return reverb(
        mix(gate, 0.35 * draught, at(0.7, mix(0.6 * buk(), 0.8 * jing(4.5), 0.15 * bells(0.7, 18)))), 1.6, 0.4
    )
