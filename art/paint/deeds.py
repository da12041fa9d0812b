"""The `deeds` sheet: emblems for deeds, grounds and difficulties. Each is painted in a square of 160."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from art.maths import ramp
from art.paint.brush import strokes
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading, mirrored, petal, spiral
from art.paint.fields import BONE, CINNABAR, GOLD, INDIGO, INK, JADE, gradient, mix
from art.paint.icons import icon
from art.paint.materials import cord, solid, tarnished, tassel, wood
from art.paint.motifs import plum_blossom
from art.sheets import Frame, Sprite

SIZE = 128
FLAME = "#fffbe0 #ffd84a #ff7a18 #c82410"


def lock(c: Canvas) -> None:
    solid(c, c.line(15, "48,76 48,44 60,21 80,15 100,21 112,44 112,76"), tarnished(c, "#a8acb8", "#5a4030"), gloss=0.7)
    body = c.shape(mirrored("80,64 132,64! 138,76 134,106 138,138 132,150! 80,150", 80))
    chasing = c.line(2, spiral(42 + 107j, 11, 90), spiral(118 + 107j, 11, 90, -1.5), "28,75 132,75", "28,139 132,139")
    solid(c, body, mix(tarnished(c), INK, 0.6 * chasing), 9, 0.7, -chasing)
    solid(c, plum_blossom(c, 80 + 108j, 28), GOLD, 3, 0.6)
    c.fill(c.disc(80 + 100j, 9) + c.shape("76,102! 84,102! 88,125! 72,125!"), INK)


def seal(c: Canvas) -> None:
    """A stamp that reads 통, the examiner's mark for a pass."""
    c.view(-9)
    block = c.roughen(c.shape("18,19! 80,17 142,18! 143,80 141,142! 80,143 19,141! 17,80"), 0.9, 7)
    carved = c.line(3.5, "28,28! 132,28! 132,132! 28,132! 28,28!") + c.line(7.5, arc(80 + 109j, 24, down=12))
    carved += c.line(7.5, "110,42 52,42! 52,70! 110,70", "52,56 106,56", "80,70 80,85", "42,85 118,85")
    paste = mix(gradient(0.65 + 0.25 * c.noise(16), "#9e1612 #e0301f"), BONE, c.roughen(carved.clip(0, 1), 0.5))
    c.fill(block, paste)


def medal(c: Canvas) -> None:
    """A mapae, the horse medallion of a royal inspector."""
    cord(c, "80,40 62,18 80,7 98,18 80,40", 6, CINNABAR)
    cord(c, "92,20 124,26 140,56", 5, CINNABAR)
    tassel(c, 141 + 58j, 143 + 108j, CINNABAR)
    solid(c, c.disc(80 + 36j, 13), tarnished(c), 4, 0.7)
    solid(c, c.disc(80 + 96j, 57), tarnished(c), 5, 0.8)
    solid(c, c.disc(80 + 96j, 47), tarnished(c, "#8a5c20"), 2, 0.1)
    horse = c.shape("44,80! 56,66! 58,60! 64,66 76,84 98,84 108,92 104,104 82,106 66,104 58,84! 48,86!")
    horse += c.line((7, 4, 4), "68,100 52,102! 50,114", "72,102 68,116! 72,128", "100,100 98,114! 90,126")
    horse += c.line((7, 4, 4), "102,98 112,110! 112,122", "106,90 116,84 122,96")
    solid(c, horse.clip(0, 1), GOLD, 5, 0.8)


def tiger(c: Canvas) -> None:
    for x in (34, 126):
        solid(c, c.disc(x + 34j, 20), mix("#e8e8f0", "#402838", c.disc(x + 36j, 11)))
    head = c.shape(mirrored("80,22 112,27 136,54 152,82! 141,86! 151,106! 136,106! 136,126! 112,132 96,150 80,153", 80))
    marks = "80,25 80,58|62,34 80,36 98,34|64,45 80,47 96,45|60,57 80,58 100,57"
    cheeks = "20,66 32,72 40,84|16,90 30,92 40,100|26,114 36,110 46,112|38,40 48,46 52,56"
    stripes = strokes(c, cheeks, 8)
    coat = mix("#f0f0f4", "#1c1c30", stripes + stripes[:, ::-1] + strokes(c, marks, 6))
    solid(c, head, coat, 40, relief=0.3 * c.noise(2, 7))
    c.fill(c.shape(mirrored("80,112 108,112! 100,136 80,143", 80)), "#70101c")
    for side in (-1, 1):
        solid(c, c.shape(petal(80 + 19 * side + 112j, 80 + 16 * side + 141j, 0.17)), BONE, gloss=0.5, ink=0.6)
        solid(c, c.disc(80 + 15 * side + 108j, 18, 13), "#fcfcff", ink=0.7)
        eye = petal(80 + 11 * side + 82j, 80 + 42 * side + 67j, 0.24)
        c.fill(c.line(5, eye), INK)
        c.fill(c.shape(eye), gradient(np.abs(c.z - (80 + 25 * side + 76j)) / 14, "#e8ffff #48c8ff #1860d8"))
        c.fill(c.disc(80 + 25 * side + 75j, 2.4, 6), INK)
    solid(c, c.shape("67,91! 93,91! 80,106!"), "#c86070", gloss=0.5)


def moon(c: Canvas) -> None:
    seas = ramp(c.noise(26, seed=3), 0.1, 0.9)
    solid(c, c.disc(84 + 72j, 62), mix("#fff0b8", "#c8b078", 0.7 * seas), 10, 0, -seas)
    solid(c, c.line((2, 16, 20, 10, 1), "4,128 36,128 80,134 124,132 156,138"), "#5c78b8")
    for centre, radius in (44 + 112j, 19), (104 + 122j, 17), (74 + 118j, 24):
        curl = c.line((1.5, 3), spiral(centre, radius * 0.8, 60))
        solid(c, c.disc(centre, radius), mix("#7898d8", "#1c2858", curl), relief=-curl)


def scroll(c: Canvas) -> None:
    c.view(-8)
    sway = np.random.default_rng(3).uniform(2, 7, (3, 14)) * (-1) ** np.arange(14)
    columns = "|".join(
        " ".join(f"{x + aside:.0f},{44 + 5.5 * i}" for i, aside in enumerate(row[:length]))
        for x, length, row in zip((58, 80, 102), (10, 14, 13), sway, strict=True)
    )
    paper = mix(mix(BONE, INDIGO, np.abs(c.y - 80) > 46), INK, strokes(c, columns, 3.6))
    stamp = c.shape("49,101! 67,101! 67,119! 49,119!") - c.line(2, "54,106 62,106! 62,114! 54,114")
    solid(c, c.shape("28,26! 80,29 132,26! 132,134! 80,131 28,134!"), mix(paper, CINNABAR, stamp), 3, 0)
    for x in (26, 134):
        solid(c, c.line(10, f"{x},15 {x},145"), JADE, gloss=0.8)
        solid(c, c.shape(f"{x - 12},24! {x + 12},24! {x + 12},136! {x - 12},136!"), CINNABAR, gloss=0.3)


def lantern(c: Canvas) -> None:
    """A cheongsachorong, of red and blue silk."""
    solid(c, c.line(7, "10,22 80,10 150,12"), wood(c, "#3a2010 #a87038"))
    cord(c, "80,10 80,26", 5, GOLD)
    solid(c, c.line(3.5, "46,42 80,24! 114,42"), GOLD, ink=0.6)
    tassel(c, 80 + 128j, 80 + 156j, GOLD)
    silk = mix("#e02820", "#2858d0", ramp(c.y, 84, 86))
    ribs = c.line(2, "62,42 56,84 60,128", "98,42 104,84 100,128")
    body = c.shape("44,40! 116,40! 126,84 122,130! 80,126 38,130! 34,84")
    solid(c, body, mix(silk, INK, 0.5 * ribs), 14, 0, -ribs)
    c.glaze(0.95 * body * (1 - ribs) * ramp(np.abs(c.z - (80 + 82j)), 42, 2), "#ffe890")
    solid(c, c.line(7, "42,41 118,41"), tarnished(c), gloss=0.7)


def village(c: Canvas) -> None:
    solid(c, c.shape("16,126! 144,126! 148,144! 12,144!"), "#8c8880", 4, relief=c.noise(9))
    solid(c, c.shape("28,70! 132,70! 132,126! 28,126!"), "#d8b880", 2)
    lattice = (np.sin(c.x * 0.85) > 0.6) | (np.sin(c.y * 0.55) > 0.8)
    c.fill(c.shape("58,86! 102,86! 102,124! 58,124!"), mix("#ffd060", "#6a3410", lattice))
    solid(c, c.line(6, "30,76 30,124", "130,76 130,124", "56,76 56,124", "104,76 104,124"), "#6a3a1c")
    straw = c.noise(1.4, 14)
    ropes = c.line(2, "54,30 38,52 34,82", "80,24 80,84", "106,30 122,52 126,82", "18,58 80,54 142,58")
    thatch = c.roughen(c.shape("6,80! 22,48 52,27 108,27 138,48 154,80! 80,85"), 0.9, 2)
    solid(c, thatch, mix(gradient(0.6 + 0.2 * straw, "#8a6420 #e8c468"), "#4a3010", ropes), relief=0.4 * straw)


def pine(c: Canvas) -> None:
    solid(c, c.shape("6,148! 34,96! 52,116! 104,62! 154,148!"), mix("#58688c", "#a8b8d0", ramp(c.y, 120, 60)), 8)
    bark = gradient(0.55 + 0.25 * c.noise(4), "#502010 #d06838")
    boughs = c.line((17, 12, 10, 6), "66,146 80,112 62,76 82,34") + c.line(
        (8, 4), "76,102 100,92 122,90", "64,76 36,68"
    )
    solid(c, boughs.clip(0, 1), bark, relief=0.5 * c.noise(4))
    for centre, width in (120 + 84j, 31), (36 + 62j, 30), (108 + 48j, 28), (76 + 28j, 38):
        needles = np.sin(np.angle(c.z - centre - 16j) * 34)
        crown = c.disc(centre, width, 15) * (c.y < centre.imag + 9 + 2 * needles)
        solid(c, c.roughen(crown, 1.3, 3), mix("#30985c", "#0c4028", 0.3 + 0.3 * needles), relief=0.3 * needles)


def marsh(c: Canvas) -> None:
    ripples = c.line(2, arc(62 + 126j, 30, down=7), arc(66 + 127j, 52, down=15))
    solid(c, c.disc(80 + 126j, 73, 25), mix("#1c6c78", "#90e8e0", 0.8 * ripples), 5, 0.6)
    for root, tip in (44, 12 + 52j), (56, 58 + 44j), (70, 104 + 60j):
        solid(c, c.shape(petal(root + 126j, tip, 0.06)), "#68a040", ink=0.6)
    for root, tip in (50, 36 + 14j), (64, 80 + 10j):
        way = (tip - root - 126j) / abs(tip - root - 126j)
        solid(c, c.line(4, np.array([root + 126j, tip])), "#a8b858", ink=0.6)
        solid(c, c.line(14, np.array([tip - 40 * way, tip - 14 * way])), "#9a5828", relief=0.2 * c.noise(2))
    solid(c, c.disc(118 + 130j, 27, 10), JADE)
    for turn in (-70, 70, -34, 34, 0):
        solid(c, c.shape(petal(118 + 126j, 118 + 126j + 34 * heading(turn - 90), 0.24)), "#f8b0c8", ink=0.6)


def _candles(c: Canvas, places: tuple[tuple[int, int], ...], wax: str) -> None:
    solid(c, c.shape("60,136! 100,136! 110,153! 50,153!"), tarnished(c), 5, 0.7)
    solid(c, c.disc(80 + 132j, 22 + 15 * len(places), 12), tarnished(c), 5, 0.7)
    for x, top in places:
        solid(c, c.shape(f"{x - 13},{top}! {x + 13},{top + 3}! {x + 13},132! {x},136 {x - 13},132!"), wax, gloss=0.3)
        solid(
            c, c.line((8, 5, 7), f"{x - 8},{top + 3} {x - 9},{top + 26}", f"{x + 5},{top + 5} {x + 6},{top + 15}"), wax
        )
        heat = np.hypot((c.x - x) / 15, (c.y - top + 12) / 36)
        c.fill(c.shape(petal(complex(x, top - 1), complex(x + 3, top - 50), 0.25)), gradient(heat, FLAME))
        c.fill(c.line(2, f"{x},{top + 2} {x},{top - 9}"), INK)


def _emblem(paint: Callable[[Canvas], None]) -> Sprite:
    full = Image.fromarray(icon(paint).frames[0].pixels)
    small = np.asarray(full.resize((SIZE, SIZE), Image.Resampling.LANCZOS))
    return Sprite([Frame(small, (SIZE / 2, SIZE / 2))], trim=False)


def sprites() -> dict[str, Sprite]:
    painters = {
        paint.__name__: paint for paint in (lock, seal, medal, tiger, moon, scroll, lantern, village, pine, marsh)
    }
    painters |= {
        "candle_1": partial(_candles, places=((80, 62),), wax=BONE),
        "candle_2": partial(_candles, places=((62, 58), (98, 76)), wax="#f0c860"),
        "candle_3": partial(_candles, places=((44, 78), (116, 70), (80, 56)), wax="#d03028"),
    }
    return {f"emblem/{name}": _emblem(paint) for name, paint in painters.items()}
