"""Icons of the later six weapons and of all twelve evolutions, each painted in a square of 160."""

import numpy as np

from art.maths import ramp
from art.paint.brush import strokes
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading, mirrored, petal, spiral
from art.paint.fields import BONE, BRASS, CINNABAR, GOLD, INDIGO, INK, JADE, WHITE, gradient, mix
from art.paint.materials import cord, solid, tarnished, tassel, wood
from art.paint.motifs import bujeok, burn, flame_heat
from art.paint.weapon_icons import ribbon

STRAW = "#d8b665"
BEAN = "#8e1c1c"
JADE_FIRE = "#06382c #0c8a5c #2ed49a #9cf8c8 #eafff0 #ffffff"
SUN_FIRE = "#6a2c04 #d87a10 #ffb82c #ffe488 #fffbe0 #ffffff"
DIPPER = np.array([0, 14 - 4j, 25 + 1j, 37 + 5j, 41 + 17j, 58 + 18j, 61 + 4j])


def _lightning(c: Canvas, curve: str, colour: str = "#bfeaff") -> None:
    solid(c, c.line((2, 9, 7, 1), curve), colour, 2, 0.9)


def _pellet_bell(c: Canvas, at: complex, radius: float, metal: str) -> None:
    solid(c, c.disc(at, radius), metal, gloss=0.95)
    slit = at + radius * np.array([-0.55 + 0.35j, 0.5j, 0.55 + 0.35j])
    c.glaze(c.line(radius * 0.2, slit) + c.disc(slit[0], radius * 0.17) + c.disc(slit[2], radius * 0.17), INK)


def _bell_wand(c: Canvas, metal: str) -> None:
    for curve, colour in (("80,128 60,136 40,128 22,142", INDIGO), ("80,128 100,142 118,132 138,144", CINNABAR)):
        ribbon(c, curve, colour)
    solid(c, c.line((9, 12), "80,76 80,132"), wood(c, "#4a2412 #a86a34"), gloss=0.4)
    places = (80 + 28j, 52 + 38j, 108 + 38j, 40 + 66j, 120 + 66j, 66 + 62j, 94 + 62j)
    for at in places:
        solid(c, c.line(3, np.array([80 + 96j, at])), BRASS, gloss=0.6, ink=0.6)
    for at in places:
        _pellet_bell(c, at, 15, metal)
    cord(c, "71,98 80,101 89,98", 7, CINNABAR)


def bells(c: Canvas) -> None:
    c.view(14)
    _bell_wand(c, "#dcae48")


def bean(c: Canvas, at: complex, degrees: float, size: float) -> None:
    way = heading(degrees) * size
    solid(c, c.line(size * 1.5, np.array([at - way * 0.3, at + way * 0.3])), BEAN, gloss=0.8, ink=0.6)
    c.glaze(c.line(size * 0.16, at + way * np.array([-0.3 + 0.3j, 0.3 + 0.3j])), BONE)


def red_beans(c: Canvas) -> None:
    rng = np.random.default_rng(3)
    solid(c, c.shape("22,92! 46,70! 122,70! 138,92!"), "#4a2a14", 2)
    for y, count in ((52, 2), (63, 4), (75, 6), (88, 7)):
        for i in range(count):
            bean(c, complex(80 + (i - (count - 1) / 2) * 15, y + rng.uniform(-3, 3)), rng.uniform(0, 180), 10)
    solid(c, c.shape("20,92! 140,92! 132,146! 28,146!"), wood(c, "#6a3c18 #b07a3c #dcae6a"), 4)
    for x in (30, 130):
        solid(c, c.line(9, f"{x},98 {x + (80 - x) * 0.12},140"), tarnished(c, "#6a7078", "#6e3216"), 2, 0.5)
    c.glaze(
        strokes(c, "62,106 98,105|66,114 94,113! 93,126! 67,127! 66,114|72,130 75,136|89,130 85,136|58,139 102,138", 4),
        INK,
    )
    for at, degrees in ((34 + 42j, 30), (56 + 20j, 100), (104 + 22j, 150), (130 + 44j, 60)):
        bean(c, at, degrees, 11)


def sword(c: Canvas, steel: str = "#56626e #aebcc8 #f2f8fb", inlay: str = GOLD) -> None:
    """Level, with its point to the right, from x = -8 to 170 along y = 80."""
    blade = c.shape("44,70! 150,71! 172,80! 150,89! 44,90!")
    stars = 62 + 76j + DIPPER.real * 1.25 + 0.45j * DIPPER.imag
    chart = c.line(1.1, stars) + c.shape(*(arc(star, 2.3) for star in stars))
    solid(c, blade, mix(gradient(1 - np.abs(c.y - 76) / 16, steel), inlay, chart), 4, 0.8)
    solid(c, c.line(12, "6,80 38,80"), "#23202c", gloss=0.4)
    for x in (12, 20, 28):
        cord(c, f"{x},74 {x + 1},80 {x + 2},86", 4, CINNABAR)
    solid(c, c.shape("38,60 47,62 45,80 47,98 38,100 35,80"), tarnished(c), gloss=0.9)
    solid(c, c.disc(1 + 80j, 9), tarnished(c), gloss=0.9)


def tiger_sword(c: Canvas) -> None:
    cord(c, "25,135 40,146 62,140", 4, CINNABAR)
    tassel(c, 62 + 140j, 98 + 138j, CINNABAR)
    c.view(-45, 1.02)
    sword(c)


def hangings(c: Canvas, at: complex, which: int, size: float = 1) -> None:
    """What is tucked into a warding rope: a strip of paper, a red pepper or a pine sprig."""
    if which % 3 == 0:
        folds = np.array([-3, 3, 7 + 24j, 9 + 49j, 2 + 44j, -7 + 50j, -6 + 24j])
        solid(c, c.shape(at + folds * size), "#f8f4e6", 1.5, 0)
    elif which % 3 == 1:
        solid(
            c,
            c.line((11 * size, 11 * size, 7 * size, 1), at + size * np.array([6j, 2 + 20j, 34j, -6 + 44j])),
            CINNABAR,
            gloss=0.9,
        )
    else:
        needles = (
            np.array([at + 1j * size * y, at + size * (1j * y + 22 * heading(90 + turn))])
            for y in (2, 12, 22)
            for turn in (-36, 0, 36)
        )
        solid(c, c.line(2.6 * size, *needles), JADE, ink=0.6)


def straw_rope(c: Canvas) -> None:
    for which, at in enumerate((28 + 62j, 54 + 78j, 80 + 84j, 106 + 78j, 132 + 62j)):
        hangings(c, at, (0, 1, 0, 2, 0)[which], 1.25)
    cord(c, "12,32 38,62 80,76 122,62 148,32", 19, STRAW)


def arrow(c: Canvas, feathers: str = "#f4efe0") -> None:
    """Level, with its point to the right, from x = 6 to 156 along y = 80."""
    solid(c, c.shape("8,69! 30,71 44,80! 30,89 8,91! 14,80!"), feathers, 2, 0.1, c.noise(1.5, 12))
    solid(c, c.line(4.5, "8,80 136,80"), "#d9b478", gloss=0.5)
    solid(c, c.shape(petal(130 + 80j, 157 + 80j, 0.3)), "#c4d0da", gloss=0.9)


def horn_bow(c: Canvas) -> None:
    c.view(-42, 0.98)
    solid(c, c.line(1.8, "76,4! 30,80! 76,156!"), BONE, ink=0.6)
    limbs = c.line((4, 8, 12, 11, 12, 8, 4), "84,0 76,12 92,32 110,54 102,80 110,106 92,128 76,148 84,160")
    solid(c, limbs, mix("#3a2016", "#c8903c", ramp(np.abs(c.y - 80), 36, 48)), gloss=0.8)
    cord(c, "103,68 102,80 103,92", 13, CINNABAR)
    c.view(-42, 0.92, 66 + 80j)
    arrow(c)


def duck(c: Canvas, paint: str = "#8a5a2c #c89450 #ecc888") -> None:
    """The carved bird of a sotdae, facing right, about (80, 46)."""
    grain = wood(c, paint)
    solid(c, c.shape("26,34! 56,42 88,42 106,48 102,62 76,68 48,58"), grain, gloss=0.3)
    solid(c, c.line((13, 9, 9), "98,52 103,36 101,22"), grain, gloss=0.3)
    solid(c, c.shape("93,20 100,11 112,13 136,22! 112,26 100,28"), grain, gloss=0.3)
    solid(c, c.shape(petal(90 + 52j, 48 + 47j, 0.17)), wood(c, "#5a3418 #9a6a34"))
    c.fill(c.disc(106 + 18j, 2), INK)


def sotdae(c: Canvas) -> None:
    solid(c, c.line((9, 13), "78,62 80,104 78,146"), wood(c, "#4a2c16 #94683a"))
    for at, radius in ((56 + 143j, 14), (102 + 143j, 15), (79 + 142j, 13)):
        solid(c, c.disc(at, radius, radius * 0.65), "#8c8c90")
    for curve, colour in (("80,88 100,92 116,106 140,104", CINNABAR), ("80,90 60,98 46,112 22,110", INDIGO)):
        ribbon(c, curve, colour)
    cord(c, "72,86 80,90 88,86", 7, STRAW)
    duck(c)


def thunder_seal(c: Canvas) -> None:
    c.view(8, 0.84)
    bujeok(c, paper="#cfd8ff")
    c.view()
    _lightning(c, "44,20! 26,64! 46,62! 28,118!")
    _lightning(c, "134,40! 112,84! 134,82! 114,140!")


def spring_gale(c: Canvas) -> None:
    for turn in (0, 120, 240):
        c.view(turn)
        leaf = c.shape(np.append(arc(80 + 80j, 62, -120, -38), arc(80 + 80j, 16, -38, -120)))
        pleats = np.abs(np.degrees(np.angle(c.z - c.centre)) % 12 - 6) / 6
        reach = np.abs(c.z - c.centre)
        solid(c, leaf, mix(gradient(reach / 56, "#0c6a52 #58c898 #f0ffe8"), CINNABAR, reach > 55), 1.5, 0, pleats * 2)
        solid(c, c.line((2, 6, 3), spiral(80 + 80j + 44 * heading(-19), 13, 60, 1.3)), WHITE, ink=0.6)
    solid(c, c.disc(80 + 80j, 13), BRASS, gloss=0.9)


def generals_blades(c: Canvas) -> None:
    for turn in (-128, -52):
        c.view(turn, 0.86)
        side = 1 if turn == -52 else -1
        blade = np.array([40 - 10j, 150 - 14j, 164 + 2j, 152 + 22j, 96 + 27j, 40 + 20j])
        solid(c, c.line(12, "0,80 42,80"), wood(c, "#4a2412 #a86a34"), gloss=0.3)
        steel = gradient(side * (c.y - 80) / 34 + 0.4, "#8a5a14 #e8b83c #fffbe0")
        steel = mix(steel, "#a11212", strokes(c, "100,84 146,83|112,76 113,92|130,76 128,92", 4))
        solid(c, c.shape(blade.real + 1j * (80 + side * blade.imag)), steel, 3, 0.7)
    c.view()
    cord(c, "66,104 80,110 94,104", 8, CINNABAR)
    tassel(c, 80 + 112j, 80 + 146j, CINNABAR)


def dokkaebi_revel(c: Canvas) -> None:
    for at, zoom in ((42 + 84j, 0.52), (118 + 84j, 0.52), (80 + 112j, 0.76)):
        c.view(zoom=zoom, origin=0j, at=at)
        burn(c, flame_heat(c, 43, 108, at.real / 160, 5), JADE_FIRE)
        eyes = c.shape("-27,-15! -16,-11 -5,-1! -15,3 -24,-3", "27,-15! 16,-11 5,-1! 15,3 24,-3")
        c.fill(eyes + c.shape("-24,10! 0,17 24,10! 14,27 0,32 -14,27"), "#04281e")


def temple_bell(c: Canvas) -> None:
    bronze = tarnished(c, "#8a9a6a", "#2f7a66")
    solid(c, c.line(9, arc(80 + 30j, 13, 150, 390)), tarnished(c), gloss=0.7)
    bands = c.line(2, "52,50 80,55 108,50", "36,122 80,129 124,122", "38,113 80,120 122,113")
    solid(
        c,
        c.shape(mirrored("80,32 104,37 117,62 122,104 128,134! 104,140 80,142", 80)),
        mix(bronze, GOLD, bands),
        gloss=0.6,
        relief=bands,
    )
    for x in (52, 60, 68, 92, 100, 108):
        for y in (64, 72, 80):
            solid(c, c.disc(complex(x, y), 2.8), BRASS, gloss=0.8, ink=0.4)
    solid(
        c,
        c.shape(*(petal(80 + 100j, 80 + 100j + 15 * heading(turn), 0.36) for turn in range(0, 360, 45))),
        GOLD,
        gloss=0.7,
    )


def dragon_well(c: Canvas) -> None:
    reach = np.abs(c.z - c.centre)
    whirl = np.sin(3 * np.angle(c.z - c.centre) + reach / 6)
    solid(c, c.disc(c.centre, 54), gradient(reach / 90 + 0.2 * whirl + 0.1, "#081c54 #1c68c0 #6fd3f2 #f0ffff"), 6, 0.5)
    for turn in range(0, 360, 45):
        solid(c, c.line((3, 8, 3), spiral(c.centre + 51 * heading(turn), 11, turn + 170, 1.2)), "#e8fcff", ink=0.6)
    solid(c, c.disc(c.centre, 15), "#ffe9a0", gloss=1)


def seven_stars(c: Canvas) -> None:
    c.view(0, 0.86, at=80 + 82j)
    _bell_wand(c, "#dfe8f4")
    c.view()
    _lightning(c, "40,78! 24,100! 42,100! 28,126!", "#fff0a0")
    _lightning(c, "122,78! 138,100! 120,100! 134,126!", "#fff0a0")


def solstice_porridge(c: Canvas) -> None:
    solid(c, c.shape("58,124! 102,124! 106,140! 54,140!"), tarnished(c), 4, 0.7)
    solid(c, c.shape(mirrored("80,66 116,68 140,78! 132,106 112,126 80,133", 80)), "#d4a848", gloss=0.9)
    solid(c, c.disc(80 + 78j, 60, 23), "#ecd08a", 3, 0.6, ink=0.6)
    solid(c, c.disc(80 + 78j, 54, 18), mix("#7a2222", "#4a1216", ramp(c.noise(5), 0, 2)), 3, 0.3, c.noise(5), 0.4)
    for at in (54 + 76j, 78 + 70j, 104 + 76j, 80 + 85j):
        solid(c, c.disc(at, 9, 7), "#fbf5e6", gloss=0.6, ink=0.5)
    for x in (56, 80, 104):
        solid(c, c.line((2, 7, 1), f"{x},56 {x - 6},44 {x + 5},33 {x},20"), "#f4f0f0", ink=0.5)


def demon_cleaver(c: Canvas) -> None:
    solid(c, c.line((1, 7, 14, 3), arc(80 + 80j, 52, -20, 290)), "#cfe8ff", 3, 0.8)
    c.view(-45, 0.94)
    sword(c, "#8a5a14 #e8b83c #fffbe0", CINNABAR)


def guardian_rope(c: Canvas) -> None:
    for x, colour in zip((44, 62, 80, 98, 116), (INDIGO, CINNABAR, GOLD, BONE, JADE), strict=True):
        top = 104 - abs(x - 80) * 0.5
        ribbon(c, f"{x},{top} {x - 4},{top + 16} {x + 3},{top + 30} {x},{top + 44}", colour)
    cord(c, arc(80 + 64j, 46, down=40), 17, STRAW)
    hangings(c, 80 + 32j, 0, 1.05)


def fire_arrow(c: Canvas) -> None:
    arrow(c, CINNABAR)
    solid(c, c.line(13, "88,80 120,80"), mix(BONE, CINNABAR, np.abs(np.abs(c.x - 104) - 11) < 2.5), 5, 0.3)
    solid(c, c.shape(petal(82 + 80j, 40 + 80j, 0.2)), gradient((c.x - 40) / 42, SUN_FIRE), ink=0)


def fire_arrows(c: Canvas) -> None:
    for turn, at in ((-62, 58 + 70j), (-28, 90 + 102j), (-45, 80 + 80j)):
        c.view(turn, 0.82 if turn != -45 else 1, at=at)
        fire_arrow(c)


def crow(c: Canvas, beat: float = 1, plumage: str = "#2a2438") -> None:
    """In flight to the right, about (80, 80). `beat` is how far its wings are raised, from -1 to 1."""
    for turn in (158, 176, 194):
        solid(c, c.shape(petal(66 + 84j, 66 + 84j + 48 * heading(turn), 0.15)), plumage, gloss=0.5)
    solid(c, c.shape(petal(52 + 88j, 116 + 74j, 0.24)), plumage, gloss=0.5)
    solid(c, c.shape("118,62! 142,71! 119,76!"), GOLD, gloss=0.6)
    solid(c, c.disc(111 + 69j, 12), plumage, gloss=0.5)
    c.fill(c.disc(114 + 66j, 2.6), GOLD)
    for index in range(5):
        tip = complex(44 + index * 13, 80 - beat * (38 + index * 6))
        solid(c, c.shape(petal(complex(74 + index * 4, 82), tip, 0.16)), plumage, gloss=0.5)


def sun_crow(c: Canvas) -> None:
    solid(c, c.disc(c.centre, 52), gradient(np.abs(c.z - c.centre) / 52, "#fff0b0 #ffb030 #d8401c"), 4, 0)
    for x in (70, 82, 94):
        solid(
            c, c.line(3.5, f"{x},92! {x - 3},112! {x},122!", f"{x - 6},124! {x},120! {x + 6},124!"), "#2a2438", ink=0.4
        )
    crow(c)


WEAPONS = (bells, red_beans, tiger_sword, straw_rope, horn_bow, sotdae)
EVOLUTIONS = (
    thunder_seal,
    spring_gale,
    generals_blades,
    dokkaebi_revel,
    temple_bell,
    dragon_well,
    seven_stars,
    solstice_porridge,
    demon_cleaver,
    guardian_rope,
    fire_arrows,
    sun_crow,
)
