"""The tracks. All grow from one theme: a trembling A, a rise to D, and the break from F to E."""

from collections.abc import Callable

from art.sound.arrangement import BELLS, BUK, JANGGU, KKWAENGGWARI, Loop
from art.sound.dsp import Signal, at, mix
from art.sound.foley import throat
from art.sound.instruments import ajaeng, daegeum, gayageum, geomungo, haegeum, taepyeongso
from art.sound.percussion import bells, jing
from art.sound.station_music import station

# Four phrases of two bars: question, answer, cry, return.
THEME = """
    A4~:6 D5/:6                        | F5>:4 D5:1 E5:1 D5':2 A4~_:3 -:1 |
    A4~:3 D5:2 F5:1 G5/:4 F5>:2        | D5:2 A4:1 F5>:3 D5:5 -:1 |
    A5/~:8 G5:1 A5:1 C6:1 A5:1         | G5':3 A5:1 G5:2 F5>:5 -:1 |
    D5:2 F5:1 G5:2 F5>:1 D5:2 A4~:4    | A4:1 D5:1 F5>:3 D5'_:6 -:1"""

GUTGEORI = "D.gkr.k.gkr. "
JAJINMORI = "D..k.tk.Tkt. "
HWIMORI = "D.tD.tkTtk.t "


def title() -> list[Signal]:
    """A slow gutgeori: the gayageum asks, and the daegeum sings the theme over it."""
    loop = Loop(bars=12, sobak=0.35)
    strings = """
        A2:1 A3~:5 D4:2 F4>:3 D4:1     | G4/:2 F4>:1 D4:2 E4:1 D4':2 A3~:4 |
        D3:3 A3~:3 D3:1 D4:2 A3:3      | D3:3 -:3 D4:2 A3~:2 G3:1 A3:1 |
        A2:3 A3:2 D4:1 G3:3 C4^:3      | D4:2 A3:1 A2:3 D3:2 A3:1 D4:1 F4>:1 D4:1 |
        A2:1 A3:2 A4~:3 A3:1 D4:1 G4:1 A4~:3 | G3:1 G4:2 D4:3 A3~:3 D4:1 E4:1 A3:1 |
        D3:3 G3:3 A2:1 A3~:5           | A2:3 A3~:3 D3:1 D4:5 |
        -:2 A4:1 D5:2 F5>:1 D5':2 A4~:4 | G4:1 A4:1 G4:1 F4>:3 D3:1 D4:5"""
    loop.play(0, gayageum, strings, 0.85, -0.35, 0.35)
    loop.play(2, daegeum, THEME, 0.38, 0.2, 0.6)
    loop.play(6, ajaeng, "A2~:12 | G2:6 A2~:5 -:1 | D3:6 A2~:6 | A2:6 D2:6 | D2:9", 0.2, 0.4, 0.4)
    rhythm = "k.....k..r.. k.....k.gkr. " + GUTGEORI * 4 + "D.gkr.kttkT. " + GUTGEORI + "D.gkr.D..... k........r.."
    loop.drum(1, JANGGU, rhythm, 0.6, 0.3, 0.3)
    loop.drum(6, BUK, "B.....b..... B.....b..b.b B.....b..... B.....B.....", 0.42, 0, 0.3)
    for bar in (0, 6):
        loop.place(bar, jing(9), 0.45, 0, 0.4)
    for upbeat in (1.75, 5.75, 9.75):
        loop.place(upbeat, bells(0.9, 26), 0.13, -0.6, 0.9)
    loop.wind(0.075)
    return [loop.finish(-20, 3.2)]


def scops_owl() -> Signal:
    """The sojjeoksae, whose three notes mean grief in Korean verse."""
    hoots = ((0, 0.13, 1175), (0.42, 0.09, 1050), (0.58, 0.17, 1175))
    return mix(*(at(t, throat(length, (hz, hz * 1.03, hz * 0.95), "uu", size=0.3)) for t, length, hz in hoots))


def field_night(loop: Loop) -> Signal:
    first = """
        D3:1 D4:5 A3~:6 | -:6 D4:2 F4>:4 | D4':3 A3~:9 | -:9 G3:2 A3:1 |
        D4:3 G4/:3 F4>:6 | -:3 D4:2 E4:1 D4':2 A3~:4 | A2:1 A3~:5 F4>:3 D4:3 | D3:9"""
    second = """
        A3:1 A4~:8 G4:2 A4:1 | D5/:6 A4~:6 | -:6 G4:2 A4:1 G4':3 | F4>:9 -:3 |
        G3:1 G4:5 D4:3 C4^:3 | A3~:9 -:3 | D4:2 F4:1 G4^:3 F4>:3 D4:3 | A2:1 A3~:11"""
    for bar, melody in ((0, first), (16, second)):
        loop.play(bar, gayageum, melody, 0.8, -0.3, 0.5)
    low_theme = """
        A4~:9 D5/:3 | D5:3 F5>:3 D5':5 -:1 | A4~_:9 -:3 | -:12 |
        G4:3 A4~:3 D5/:3 F5>:3 | D5:2 E5:1 D5':3 A4~:5 -:1 | F4>:3 D4:9 | -:12"""
    loop.play(8, daegeum, low_theme, 0.24, 0.3, 0.8)
    loop.play(24, daegeum, THEME, 0.24, 0.3, 0.8)
    for bar, melody in ((11, "D4:2 A3:1 D4:2 F4>:1 D4:6"), (15, "A3:2 D4:1 G4:2 F4>:1 D4:3 G4^:3")):
        loop.play(bar, gayageum, melody, 0.55, -0.3, 0.5)
    for bar in range(0, 32, 8):
        loop.place(bar, jing(9), 0.22, 0.1, 0.8)
    for lull in (3.1, 7.2, 14.6, 19.5, 21.4):
        loop.place(lull, scops_owl(), 0.06, -0.7, 1.5)
    loop.wind(0.1)
    loop.crickets(0.036)
    return loop.finish(-25, 3.0)


def field_pulse(loop: Loop) -> Signal:
    home = "D2:3 D3:2 A2:1 D3:2 F3>:1 D3:2 A2:1 | D2:3 D3:2 A2:1 G2:2 A2~:4 |"
    turn = "D2:3 D3:2 F3:1 G3:2 F3>:1 D3:2 A2:1 | G2:2 A2:1 C3^:3 D3:2 A2:1 A2~:3 |"
    away = "A2:3 A2:2 D3:1 A2~:3 G2:2 A2:1 | G2:3 G3:2 D3:1 A2~:3 A2:1 C3:1 A2:1 |"
    cadence = "D3:2 D3:1 G2:2 G2:1 A2~:3 A2:2 G2:1 | A2:2 D3:1 F3>:3 D3:2 A2:1 D2:3"
    sections = (home + home + turn, home + turn + home, away + home + away, home + turn + away)
    plain = GUTGEORI + "D.gkr.k.Tkt. " + GUTGEORI
    busy = "D...t.k.t.t.k...T.k.ttt. " + GUTGEORI + "D.tt..k.t.t.k.tt..k.T... "
    half_close, close = "D.gkr.kTtkT. ", "D.t.t.k.t.t.D...D...Dttt "
    for index, section in enumerate(sections):
        bar = 8 * index
        loop.play(bar, geomungo, section + cadence, 0.68, -0.15, 0.15)
        loop.drum(bar, JANGGU, plain + half_close + (busy if index else plain) + close, 0.8, 0.3)
        loop.drum(bar, BUK, "B.....b..... B.....b..x.. " * 3 + "B.....b..... B.....b.b.b.", 0.45, 0)
    return loop.finish(-24, 1.8)


def field_danger(loop: Loop) -> Signal:
    fiddle = """
        D5/:3 D5':2 A4:1 A4~:5 -:1 | A4:2 D5:1 D5':2 E5:1 D5:2 F5>:3 -:1 | D5':2 F5>:1 D5:2 A4:1 A4~:6 |
        G4:1 A4:1 D5:1 A4~_:6 -:3 | D5:2 F5:1 G5/:3 F5>:5 -:1 | G5:1 A5:1 G5:1 F5>:2 D5:1 D5':2 A4~:4 |
        A4~:5 D5:1 F5>:3 D5:3 | D5'_:8"""
    runs = """
        A3:1 A4:.5 A4:.5 A4:1 G4:1 A4:1 D5:1 A4~:3 D4:1 D5:1 D5:1 | D4:1 D5:1 A4:1 F5>:2 D5:1 D5':1 A4:1 G4:1 A4~:3 |
        A3:1 A4:1 G4:1 A4:1 D5:1 A4:1 G4:.5 A4:.5 G4:1 F4>:1 D4:3 | A4:1 D5:1 F5:1 G5:1 F5>:1 D5:1 A4~:6 |
        G3:1 G4:.5 G4:.5 G4:1 A3:1 A4:.5 A4:.5 A4:1 D4:1 D5:.5 D5:.5 D5:1 F5>:3 |
        D5:1 E5:1 D5:1 A4:1 D5:1 A4:1 G4:1 A4~:5 | A4:1 G4:1 F4>:1 D4:1 A3:1 D4:1 F4>:2 D4:1 D4':3 |
        D4:1 G4:1 A4:1 D5:1 A4:1 D5:1 F5:.5 G5:.5 F5>:1 D5:1 G5^:3"""
    shawm = """
        A5/~:9 G5:2 A5:1 | D6/:4 C6:1 A5:1 A5~:5 -:1 | G5:2 A5:1 C6:2 A5:1 G5:2 A5:1 G5':3 | F5>:6 D5_:3 -:3 |
        G5/:5 A5:1 G5':2 F5>:1 D5:3 | A4~:3 D5:1 F5:1 G5:1 A5~:5 -:1 | D5:2 F5:1 G5^:3 F5>:3 D5:3 | A4~_:9"""
    loop.play(0, haegeum, fiddle, 0.34, 0.35, 0.4)
    loop.play(8, gayageum, runs, 0.62, -0.4)
    loop.play(16, taepyeongso, shawm, 0.34, -0.1, 0.55)
    loop.play(24, haegeum, THEME, 0.36, -0.4, 0.4, octave=-1)
    loop.play(28, taepyeongso, "|".join(THEME.split("|")[4:]), 0.29, -0.1, 0.55)
    bass = "D2:6 D2/:5 -:1 | D2:6 A2~:5 -:1 |"
    lifted = "A2~:11 -:1 | G2:6 A2~:5 -:1 |"
    gong = "G..jG.G..jG.G..jG.G.j.x. G...j.G.j.j.G...j.G.x... "
    drums = "B..b.bB..b.. B..b.bB.xb.x B..b.bB..b.. "
    for index, line in enumerate((bass * 3, bass * 3, lifted + bass + lifted, bass * 2 + lifted)):
        bar = 8 * index
        loop.play(bar, ajaeng, line + "D2:3 G2:3 A2~:6 | A2:6 D2:5", 0.26, 0.1, 0.2)
        loop.drum(bar, BUK, drums + "B..b.bB.bB.b " + drums + "B...b.B...b.B.b.b.B.bbbb", 0.68, 0)
        if index == 1:
            loop.drum(bar, BELLS, "S.sS.sS.sSss " * 8, 0.26, 0.55)
        else:
            loop.drum(bar, KKWAENGGWARI, gong * 3 + "G.jG.jG.jG.j G.G.G.x..x..", 0.26, 0.5, 0.3)
        loop.place(bar + 4, jing(), 0.3, -0.2)
    return loop.finish(-22.5, 2.2)


def field() -> list[Signal]:
    """Gutgeori in four sections of eight bars."""
    return [layer(Loop(bars=32, sobak=0.24)) for layer in (field_night, field_pulse, field_danger)]


def boss_stalk(loop: Loop) -> Signal:
    riff = "D2:2 D2:1 D3:2 A2:1 D2:2 F3>:2 D3:2 | D2:2 D2:1 D3:2 A2:1 G2:1 A2:1 C3:1 A2~:3 |"
    high = "G2:2 G2:1 G3:2 D3:1 G2:2 G3:2 F3>:2 | A2:2 A2:1 A3:2 G3:1 F3>:2 D3:1 A2~:3 |"
    hemiola = "D3:2 F3:2 G3:2 A3:2 G3:2 F3>:2 | D3:2 A2:1 G2:2 A2:1 A2~:6"
    bows = "D3/:11 -:1 | F3>:6 D3:3 A2~:3 | D3:11 -:1 | F3>:6 A2~:5 -:1 |"
    raised = "G3/:11 -:1 | A3~:11 -:1 |"
    for index, opening in enumerate((riff * 2 + high, riff + riff + high, high + high + riff)):
        bar = 8 * index
        loop.play(bar, geomungo, opening + hemiola, 0.8, -0.2, 0.15)
        line = bows + raised if index < 2 else raised * 2 + "D3:11 -:1 | F3>:6 A2~:5 -:1 |"
        loop.play(bar, ajaeng, line + "D3:6 A3:4 F3>:2 | A2~_:11", 0.27, 0.25, 0.3)
        janggu = (JAJINMORI + "D.tk.tk.Tkt. ") * 3 + "D.D.D.D.D.D. D.tkttkttkTT"
        loop.drum(bar, JANGGU, janggu, 0.85, 0.35)
        loop.drum(bar, BUK, "B..b..B..b.. B..b..B.bB.. " * 3 + "B.b.b.B.b.b. B.....B..b.b", 0.66, 0)
        loop.place(bar, jing(), 0.4, -0.1)
    return loop.finish(-21.5, 1.8)


def boss_hunt(loop: Loop) -> Signal:
    fiddle = """
        A4~:6 D5/:6 | F5>:3 D5:2 E5:1 D5':2 A4~:3 -:1 | A4:2 D5:1 D5':2 F5:1 G5/:3 F5>:3 | D5:2 A4:1 F5>:3 A4~:5 -:1 |
        G5/:6 A5:2 G5:2 F5>:2 | A5~:6 F5>:2 D5:1 A4:2 -:1 | D5:2 F5:2 G5:2 A5:2 G5:2 F5>:2 | D5:3 A4~_:7"""
    ripple = "D4:1 A4:1 D5:1 D4:1 A4:1 D5:1 D4:1 A4:1 F5>:2 D5:1 A4:1 | D4:1 A4:1 D5:1 A4:1 D5:1 A4:1 G4:1 A4~:5 |"
    lifted = "G4:1 D5:1 G5:1 G4:1 D5:1 G5:1 G4:1 D5:1 G5:2 F5>:2 | A4:1 D5:1 A5:1 A4:1 A5:1 G5:1 F5>:2 D5:1 A4~:3 |"
    climb = "D4:1 D5:1 F4:1 F5:1 G4:1 G5:1 A4:1 A5:1 G4:1 G5:1 F5>:2 | D5:2 A4:1 G4:2 A4:1 A4~:6"
    loop.play(0, haegeum, fiddle, 0.44, 0.3, 0.35)
    loop.play(8, gayageum, ripple * 2 + lifted + climb, 0.68, -0.45)
    loop.play(16, gayageum, lifted * 2 + ripple + climb, 0.68, -0.45)
    for bar in (0, 8, 16):
        gong = "G.jG.jG.jGx. G.jG.jGjGjx. " * 3 + "G.G.G.G.G.G. G.jGjjG..x.."
        loop.drum(bar, KKWAENGGWARI, gong, 0.4, 0.5, 0.25)
        loop.drum(bar, BUK, "..x..x..x.x. ..x..x...xxx " * 3, 1.0, -0.5)
    return loop.finish(-24, 2.0)


def boss_frenzy(loop: Loop) -> Signal:
    shawm = """
        A5/~:12 | A5':3 G5:2 A5:1 D5_:4 -:2 | -:6 G5/:3 A5:3 | D6/:3 C6:2 A5:1 A5~:5 -:1 |
        G5/:6 A5:2 G5:2 F5>:2 | A5~:9 -:3 | D5:2 F5:2 G5:2 A5:2 C6:2 A5:2 | D6/_:9 -:3 |
        A4~:6 D5/:6 | F5>:3 D5:2 E5:1 D5':2 A4~:3 -:1 | D5:2 F5:1 G5:2 A5:1 A5'~:6 | G5:1 A5:1 G5:1 F5>:3 D5:5 -:1 |
        G5/:3 G5':2 A5:1 C6:2 A5:2 G5:2 | A5~:11 -:1 | A5:2 C6:2 D6:2 C6:2 A5:2 G5:2 | A5~_:9 -:3 |
        D6/:9 C6:2 D6:1 | D6':3 C6:2 A5:1 A5~:5 -:1 | G5:2 A5:1 D6:2 A5:1 G5:2 A5:2 G5:2 | F5>:3 D5:3 A5/~:5 -:1 |
        D6/:6 A5:2 F5>:2 D5:2 | D5':2 F5:1 G5:2 A5:1 A5~:5 -:1 | D5:2 F5:2 G5:2 A5:2 G5:2 F5>:2 | D5':3 A4~_:7"""
    loop.play(0, taepyeongso, shawm, 0.44, -0.1, 0.45)
    for bar in (0, 8, 16):
        loop.drum(bar, JANGGU, HWIMORI * 6 + "DtDtDtDtDtDt D.t.t.k.t.t.ktktktDtDtTT", 0.7, -0.4)
        loop.drum(bar, BUK, "B.bB.bB.bBbb " * 6 + "B.B.B.B.B.B. BbbBbbBbbBBB", 0.45, 0.15)
        loop.drum(bar, BELLS, "SssSssSssSss " * 8, 0.24, 0.65)
        for offset in (2, 4, 6):
            loop.place(bar + offset, jing(4, 146.8), 0.25, 0.3)
    return loop.finish(-22, 2.0)


def boss() -> list[Signal]:
    """Jajinmori, which the last phase overruns with hwimori."""
    return [layer(Loop(bars=24, sobak=0.155)) for layer in (boss_stalk, boss_hunt, boss_frenzy)]


TRACKS: dict[str, Callable[[], list[Signal]]] = {"title": title, "field": field, "boss": boss, "station": station}
