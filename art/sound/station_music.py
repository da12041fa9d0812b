"""The Station's track: almost nothing, then dread, then a rite of exorcism. Only scraps of the theme are left."""

from art.sound.arrangement import BELLS, BUK, JANGGU, KKWAENGGWARI, Loop
from art.sound.dsp import Signal, about, fade, samples, unit
from art.sound.foley import whoosh
from art.sound.instruments import ajaeng, daegeum, gayageum, geomungo, haegeum
from art.sound.percussion import bells, jing

BARS = 32


def bowed_gong(seconds: float, pitch: float) -> Signal:
    """The jing with its blow taken away."""
    return unit(fade(jing(seconds * 2, pitch)[: samples(seconds)], seconds * 0.45, seconds * 0.4))


def stillness(loop: Loop) -> Signal:
    for index, bar in enumerate(range(0, BARS, 4)):
        side = 0.6 if index % 2 else -0.6
        loop.place(bar, whoosh(14, (73.4, 73.4), (0, 1, 0.8, 0), 0.08), about(0.5, 0.3), side, 0.3)
    for bar, pitch in ((3, 110), (14, 103.8), (24, 146.8)):
        loop.place(bar, bowed_gong(9, pitch), 0.4, 0.2, 1.2)
    return loop.finish(-43, 4.5)


def dread(loop: Loop) -> Signal:
    for bar in range(0, BARS, 8):
        loop.drum(bar, BUK, "B.b......... " * 7, 0.4, 0, 0.3)
        loop.place(bar + 6.5, jing(3, 77.8)[::-1], 0.2, -0.3, 0.8)
    for bar, bows in (
        (0, "D2/:12 | D2:12 | D2>:12 | D2_:9"),
        (10, "A2~:12 | A2>:12 | G2_:10"),
        (16, "D2:12 | F2>:12 | D2>_:12"),
    ):
        loop.play(bar, ajaeng, bows, 0.16, 0.25, 0.6)
    loop.play(27, ajaeng, "A2>:12 | A2~:12 | D2/:12 | D2>:12 | D2:12 | D2_:6", 0.14, -0.25, 0.6)
    for bar, pluck in ((5, "D3:4 A2~:8"), (13, "F3>:6 D3_:6"), (21, "D3':3 D3>:9"), (29, "A2:2 A2~_:10")):
        loop.play(bar, geomungo, pluck, 0.55, -0.4, 0.8)
    loop.play(7, daegeum, "A4~:12 | D5/>_:10", 0.1, 0.5, 1.6)
    loop.play(23, daegeum, "F5>:9 D5:3 | A4~_:11", 0.09, -0.5, 1.6)
    for bar, note in ((2, "E6"), (18, "F6")):
        loop.play(bar, haegeum, f"{note}:12 | {note}~_:12", 0.022, 0.7, 2)
    for offbeat in (11.5, 26.2):
        loop.place(offbeat, bells(0.7, 7), 0.07, -0.7, 2)
    return loop.finish(-29, 4.0)


def rite(loop: Loop) -> Signal:
    riff = "D2:2 D2:1 D2:2 D3>:1 D2:2 D2:1 A2>:3 | D2:2 D2:1 D2:2 F3>:1 D2:2 A2:1 A2~:3 |"
    for index, bar in enumerate(range(0, BARS, 8)):
        loop.drum(bar, BUK, "B..b..B..b.b B..b..B.b... " * 3 + "B.b.b.B.b.b. B.....b.bbbb", 0.7, 0, 0.2)
        loop.drum(bar, JANGGU, "k.tk.tk.Tk.t k.tk.tD.tk.. " * 3 + "D.tD.tD.tD.t D..r..ktktTT", 0.5, 0.35, 0.25)
        loop.play(bar, geomungo, riff * 3 + "D2:2 D3:2 D2:2 D3>:2 D2:2 F3>:2 | A2~_:9", 0.5, -0.25, 0.2)
        loop.place(bar, jing(6, 103.8 if index % 2 else 110), 0.3, -0.1, 0.5)
        if index % 2:
            loop.drum(bar, BELLS, "S.sS.sS.sSss " * 7, 0.16, 0.6, 0.5)
            loop.drum(bar + 4, KKWAENGGWARI, "x..x..x..x.j x..x..j.j.j. " * 2, 0.14, -0.55, 0.5)
    # The fiddles play the same cry a semitone apart.
    for bar, high, low in ((3, "F5/~:12 | F5^:9", "E5/~:12 | E5^:9"), (18, "A5/~:12 | D6/~_:12", "A5>:12 | D6>_:12")):
        loop.play(bar, haegeum, high, 0.13, -0.5, 0.7)
        loop.play(bar, haegeum, low, 0.13, 0.5, 0.7)
    for bar in (10, 26):
        loop.play(bar, gayageum, " | ".join(["E5:1 F5:1 " * 6] * 3) + " | D5_:6", 0.26, 0.4, 0.6)
    return loop.finish(-24, 2.6)


def station() -> list[Signal]:
    """Jajinmori, over a heartbeat."""
    return [layer(Loop(bars=BARS, sobak=0.17)) for layer in (stillness, dread, rite)]
