"""Icons of the twelve charms, each painted in a square of 160."""

import numpy as np

from art.maths import ramp
from art.paint.brush import stroke, strokes
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading, mirrored, petal, resample, spiral, trace
from art.paint.fields import BONE, BRASS, CINNABAR, GOLD, INDIGO, INK, JADE, bell, gradient, mix, noise
from art.paint.materials import cord, solid, tarnished, tassel, wood
from art.paint.motifs import gourd as bottle_gourd


def tiger_claw(c: Canvas) -> None:
    cord(c, "52,34 34,16 19,24 28,44 22,70 24,92", 5.5, CINNABAR)
    tassel(c, 24 + 94j, 26 + 138j, CINNABAR)
    ridges = noise(np.abs(c.z - (40 + 125j)) / 2.2, c.y / 50)
    ivory = gradient((c.y - 30) / 118 + 0.04 * ridges, "#a87a3e #ead7a6 #fbf4de #f4ead0 #b0281c")
    claw = c.shape("84,30! 120,44 143,78 140,118 112,152! 115,120 103,96 80,84 54,80!")
    solid(c, claw, ivory, gloss=0.7, relief=0.18 * ridges)
    stripes = strokes(c, "62,14 60,30 47,42|84,18 76,38 62,50|34,62 46,54 56,52|46,80 58,64 72,56", 8, 0.35)
    fur = c.warp(c.shape("44,30 66,16 92,26 82,58 56,84 36,60"), *[1.6 * noise((c.x - c.y) / 2.5, c.x / 20)] * 2)
    hair = noise((c.x - c.y) / 1.8, (c.x + c.y) / 16)
    solid(c, fur, mix(mix("#e88c22", BONE, ramp(c.y, 52, 84)), INK, stripes), gloss=0, relief=0.25 * hair)
    solid(c, c.line(14, "95,30 84,60 60,83"), tarnished(c, "#d9b458"), 4, 0.8)
    for stud, colour in ((93 + 39j, CINNABAR), (84 + 60j, JADE), (67 + 77j, CINNABAR)):
        solid(c, c.disc(stud, 4.4), colour, gloss=1)


def incense(c: Canvas) -> None:
    bronze = tarnished(c, "#c29240", "#2f8068")
    for curve in ("80,126 80,142", "52,120 42,136 44,147 36,148", "108,120 118,136 116,147 124,148"):
        solid(c, c.line((18, 11, 8), curve), bronze, gloss=0.6)
    solid(c, c.line(7, "42,106 22,100 18,82 28,76", "118,106 138,100 142,82 132,76"), bronze, gloss=0.7)
    chased = c.line(2, *(spiral(complex(x, 115 - abs(x - 80) / 5), 8, 90) for x in (50, 70, 90, 110)))
    chased += c.line(1.6, arc(80 + 90j, 48, 10, 170, 13))
    solid(c, c.disc(80 + 108j, 48, 28), mix(bronze, "#27301c", chased * 0.7), gloss=0.7, relief=-chased)
    solid(c, c.disc(80 + 85j, 46, 12), bronze, 3, 0.8)
    c.fill(c.disc(80 + 85j, 38, 7.5), gradient((c.y - 77) / 14 + 0.15 * c.noise(2), "#2a2422 #a9a196"))
    smoke = c.line((2, 6, 9, 6, 3), np.append(trace("80,50 74,41 84,34 100,35"), spiral(106 + 22j, 13, 80, -1.3)))
    smoke += c.line((2, 5, 7, 4, 2), np.append(trace("64,55 60,46 50,42"), spiral(46 + 29j, 12, 90, 1.3)))
    solid(c, smoke, "#dfe2ea", gloss=0, ink=0)
    for tip in (64 + 56j, 80 + 51j, 96 + 56j):
        solid(c, c.line(4, np.array([tip, (tip.real + 160) / 3 + 86j])), "#a5402a", ink=0.6)
        c.fill(c.disc(tip, 3.6), gradient(np.abs(c.z - tip) / 3.6, "#fff6b8 #ff5a14"))


def mirror(c: Canvas) -> None:
    centre = 80 + 84j
    cord(c, "74,28 62,12 80,9 98,12 86,28", 5.5, CINNABAR)
    radius, angle = np.abs(c.z - centre), np.angle(c.z - centre)
    teeth = (radius > 47) & (radius < 49 + 9 * np.abs(angle * 24 / np.pi % 2 - 1))
    relief = 2.5 * bell(radius - 61, 2.6) + 1.2 * teeth + 2.2 * bell(radius - 45, 2)
    bronze = mix(tarnished(c, "#c79a48", "#2f8a70"), "#24483a", 0.7 * (radius < 58) * ~teeth * (radius > 47))
    solid(c, (radius < 64 + 3 * np.abs(np.cos(angle * 4))) * 1.0, bronze, 4, 0.7, relief)
    slant = c.x + c.y * 0.8
    sheen = 0.35 + 0.6 * bell(slant - 126, 13) + 0.35 * bell(slant - 152, 4) + 0.25 * bell(slant - 200, 14)
    face = gradient(sheen + 0.04 * c.noise(18, 1.2), "#4a3c1c #a88a40 #ecd68c #fffff0")
    c.fill(c.disc(centre, 42), mix(face, INK, 0.6 * ramp(np.abs(c.z - centre - 2 - 2j), 38, 45)))
    dipper = np.array([50 + 82j, 62 + 76j, 73 + 81j, 84 + 88j, 88 + 103j, 104 + 100j, 106 + 83j])
    c.glaze(c.line(1.3, dipper) * 0.7, "#4a2c10")
    for star in dipper:
        solid(c, c.disc(star, 2.8), GOLD, gloss=1, ink=0.7)


def beads(c: Canvas) -> None:
    loop = resample(trace("92,106 54,108 24,84 26,42 62,20 106,24 132,54 122,88", closed=True), 15)
    grain = wood(c, "#5a200e #a9501f #d9904a")
    for index, bead in enumerate(loop[1:-1]):
        solid(c, c.disc(bead, 12.5), "#e9d6a4" if index % 4 == 2 else grain, gloss=0.85)
    cord(c, "94,110 104,122 112,122", 5, CINNABAR)
    tassel(c, 108 + 122j, 144 + 142j, CINNABAR)
    tassel(c, 92 + 122j, 88 + 151j, GOLD)
    solid(c, c.disc(loop[0], 15), mix(JADE, "#bfeccb", 0.3 * c.noise(8)), gloss=1)


def hawk_feather(c: Canvas) -> None:
    c.view(40, 1.1)
    side = np.abs(c.x - 80)
    sweep = c.y + side * 0.75
    barbs = noise(sweep / 1.3, c.x / 30)
    vane = c.shape("82,-2! 98,22 105,60 103,96 92,122 80,130! 64,116 56,84 58,46 68,16")
    vane = vane * (1 - c.line((0.5, 4), "84,74 108,54", "76,100 52,82", "77,50 56,30", "84,108 106,92"))
    bars = ramp(np.sin((c.y - side * 0.45) / 3.9) + 0.3 * barbs - ramp(c.y, 90, 125) * 1.5, -0.2, 0.3)
    colour = mix(gradient(c.y / 120, "#a8662c #dcae68 #f6edd8"), "#3a2014", bars * 0.92)
    solid(c, c.warp(vane, barbs * 0.5, 0), colour, 9, 0.1, 0.22 * barbs)
    solid(c, c.line((1, 3.5, 5, 5.5, 3), "82,6 80,80 81,158"), BONE, gloss=0.6, ink=0.6)
    for curve in ("75,134 87,132", "75,139 87,137", "86,136 96,134 102,128"):
        cord(c, curve, 4.5, CINNABAR)
    c.view()
    solid(c, c.disc(68 + 137j, 10), mix(BRASS, INK, c.line(2.4, "62,143 68,140 76,142")), gloss=1)


def turtle_shell(c: Canvas) -> None:
    c.view(18)
    radius, angle = np.hypot((c.x - 80) / 60, (c.y - 80) / 71), np.angle(c.z - c.centre)
    plates = np.abs(np.sin(angle * 9))
    rim = gradient(plates**0.4 * 0.85 + 0.1 * c.noise(5), "#2a200c #9a7a30 #cfae56")
    solid(c, (radius < 0.96 + 0.05 * plates**0.5) * 1.0, rim, 7, 0.4, plates**0.5 * 1.5)
    seeds = [complex(80, y) for y in (32, 64, 96, 128)] + [complex(x, y) for x in (48, 112) for y in (48, 80, 112)]
    near = np.sort([np.abs(c.z - seed) for seed in seeds], axis=0)
    seam = np.minimum(near[1] - near[0], (0.8 - radius) * 110) + 0.5 * c.noise(6)
    horn = gradient(seam / 27 + 0.07 * np.sin(seam * 1.2), "#1d4a30 #35743e #6f9a44 #c4b358")
    horn = mix(mix(horn, "#d9c478", bell(seam - 3, 1.2) * 0.6), INK, ramp(seam, 2.4, 1.2))
    solid(c, (radius < 0.8) * 1.0, horn, gloss=0.55, relief=2.4 * ramp(seam, 0, 9) + 0.16 * np.sin(seam * 1.2))


def ginseng(c: Canvas) -> None:
    solid(c, c.line(4, "80,62 84,44 84,24", "82,48 56,36", "83,48 108,40"), "#6e8a34", ink=0.6)
    for hub, facing in ((54 + 36j, -165), (110 + 40j, -10)):
        for turn, length in ((-80, 24), (80, 24), (-40, 32), (40, 32), (0, 38)):
            tip = hub + length * heading(facing + turn)
            vein = c.line(1.1, np.array([hub, tip]))
            solid(c, c.shape(petal(hub, tip, 0.23)), mix("#3f9440", "#c4e08a", vein * 0.6), 4, 0.2, -vein, 0.7)
    for berry in (77 + 16j, 89 + 14j, 94 + 24j, 74 + 26j, 84 + 24j):
        solid(c, c.disc(berry, 5.8), "#e0241c", gloss=1, ink=0.7)
    root = c.line((12, 34, 33, 26), "80,60 78,78 78,102") + c.line((21, 14, 7, 2), "72,102 60,122 56,138 38,150")
    root += c.line((21, 14, 7, 2), "84,102 98,118 100,136 120,149")
    root += c.line((12, 7, 2), "68,80 48,90 40,104 22,108", "90,80 108,86 118,102 138,104")
    root += c.line((3, 1), "58,128 42,128 28,136", "99,126 116,126 132,134", "58,134 68,144 66,152", "116,98 120,116")
    wrinkles = ramp(c.noise(16, 1.8, octaves=1), 0.5, 1.4)
    solid(c, c.roughen(root, 0.5, 6), mix("#efd49a", "#8a5a28", wrinkles * 0.6), relief=-wrinkles * 0.6)


def _fungus_cap(c: Canvas, at: complex, degrees: float, zoom: float) -> None:
    c.view(degrees, zoom, 0j, at)
    cap = c.shape(mirrored("0,-34 15,-33 25,-27! 41,-23 50,-10! 55,4 46,19 26,23 10,17 0,12", 0))
    solid(c, np.roll(cap, round(6 * c.samples), axis=0), "#dcc08a", 5, 0, 0.4 * c.noise(1.5, 9))
    rings = np.hypot(c.x / 54, (c.y - 8) / np.where(c.y < 8, 43, 24)) + 0.012 * c.noise(7)
    colour = gradient(rings, "#3a0c0c #6a1210 #a82016 #7c1612 #c8381a #e0701e")
    colour = mix(colour, "#f4cf78", ramp(c.depth(cap), 5.5, 2))
    solid(c, cap, colour, 13, 0.45, 0.45 * np.sin(rings * 27) + 4 * ramp(rings, 0, 0.5))
    c.view()


def mushroom(c: Canvas) -> None:
    stems = c.line((20, 12, 13, 20), "76,140 68,114 78,88 72,56") + c.line((12, 8, 10), "78,136 104,124 118,100")
    solid(c, stems + c.line(8, "70,132 48,124 36,108"), mix("#8a3418", INK, 0.2 * c.noise(2, 14)), gloss=0.7)
    _fungus_cap(c, 74 + 46j, -9, 1.08)
    _fungus_cap(c, 119 + 96j, 18, 0.6)
    _fungus_cap(c, 34 + 103j, -22, 0.43)
    for turn, length in ((-172, 42), (-8, 44), (-150, 28), (-32, 30), (-100, 18)):
        solid(c, c.shape(petal(76 + 148j, 76 + 148j + length * heading(turn), 0.17)), "#3f8f55")


def _jipsin(c: Canvas, at: complex) -> None:
    c.view(-22, 0.98, 0j, at)
    weave = np.sin(c.x * 1.15 + 1.6 * np.sign(np.sin(c.y * 0.55))) + 0.5 * c.noise(2)
    sole = "-62,4 -48,-9 0,-8 40,-13 64,-4 58,14 26,22 -14,18 -50,19"
    solid(c, c.shape(sole), gradient(0.5 + 0.2 * weave, "#5a3c18 #b08a40 #d9b866"), 6, 0, weave * 0.5)
    cord(c, "-62,6 -50,19 -14,19 26,23 58,14 66,-4", 8, "#d4ac58")
    cord(c, "-56,-18 -30,-24 10,-23 38,-18", 5, "#b8924a")
    for top, foot in zip(resample(trace("4,-3 26,-7 40,-17"), 7), resample(trace("6,20 46,18 65,-5"), 7), strict=True):
        solid(c, c.line(4.4, np.array([top, (top + foot) / 2 + 3 - 2j, foot])), "#efd48a", ink=0.7)
    for curve in ("-57,-16 -63,-4 -60,10", "-42,-7 -44,18", "-24,-4 -22,18"):
        cord(c, curve, 5.5, "#e6c674")
    cord(c, "-56,-18 -46,-8 -14,-3 22,-6 40,-18", 7, "#f0d68c")
    cord(c, "-12,-3 -2,-3", 8, CINNABAR)


def straw_shoes(c: Canvas) -> None:
    _jipsin(c, 77 + 52j)
    _jipsin(c, 83 + 110j)


def gourd(c: Canvas) -> None:
    c.view(20, 1, at=78 + 78j)
    skin = gradient(0.55 + 0.16 * c.noise(5, 26), "#b4681e #e0a23c #f0c866")
    bottle_gourd(c, mix(skin, "#5a2410", stroke(c, spiral(78 + 114j, 24, 200, 2), (2, 6, 5, 3)) * 0.9), 0.65)


def scripture(c: Canvas) -> None:
    c.view(-11, 0.97)
    leaves = gradient(0.7 + 0.3 * np.sin(np.minimum(c.x - 20, 150 - c.y) * 2.6), "#7c643c #f0e2bc")
    solid(c, c.shape("22,22! 124,20! 130,138! 124,148! 21,149!"), leaves, 3, 0)
    solid(c, c.shape("60,130! 72,130! 73,158! 66,152! 60,158!"), CINNABAR, 2)
    cover = c.shape("31,12! 133,12! 134,138! 40,138! 30,128!")
    lattice = np.minimum(np.abs((c.x + c.y) % 16 - 8), np.abs((c.x - c.y) % 16 - 8)) < 1
    cloth = mix(mix("#2f5596", "#5f88c4", lattice * 0.45), "#b9a880", ramp(c.depth(cover) + 2 * c.noise(6), 4, -2))
    solid(c, c.roughen(cover, 0.4), cloth, 4, 0, 0.7 * c.noise(24, octaves=2) - 2 * bell(c.x - 118, 2))
    title = "47,30 60,29! 56,39 46,46|60,35 68,34|59,42 68,41|69,24 69,49"
    title += "|50,68 51,79|50,68 68,67! 67,79|51,79 67,78|44,86 75,85|59,86 59,94|50,92 50,102! 71,102"
    words = strokes(c, title, 4.2, 0.1) + c.line(2.8, arc(61 + 55j, 6, down=5))
    solid(c, c.shape("39,19! 80,19! 80,110! 39,110!"), mix(BONE, INK, words), 1.5, 0, ink=0.6)
    stitches = [f"118,{y} 134,{y}" for y in range(25, 130, 25)]
    solid(c, c.line(3.2, "118,14 118,136", *stitches), "#e03a26", ink=0.6)


def pouch(c: Canvas) -> None:
    fanned = np.angle((c.z - (80 + 66j)) * 1j)
    stripes = gradient((np.round(fanned * 3.6) + 3) / 6, f"{INDIGO} {GOLD} {JADE} {BONE} #e0508a {GOLD} {INDIGO}")
    frill = c.shape("64,56! 50,38 38,24! 54,15 66,17! 80,10 94,17! 106,15 122,24! 110,38 96,56!")
    solid(c, frill, stripes, 5, 0.2, 2.4 * np.abs(np.cos(fanned * 11.3)))
    gathers = np.sin(np.angle(c.z - (80 + 36j)) * 15) * ramp(c.y, 92, 52)
    fortune = c.line(3, "71,88 71,99 89,99 89,88", "71,93.5 89,93.5", "80,100 80,106", "65,106 95,106")
    fortune += c.line(3, "70,113 89,113! 89,124") + c.line(2.6, arc(80 + 106j, 27))
    fortune += c.line(2, spiral(38 + 108j, 9, 90), spiral(122 + 108j, 9, 90, -1.5))
    body = c.shape(mirrored("80,50 98,52 124,70 139,102 130,134 104,147 80,149", 80))
    solid(c, body, mix("#cf2430", GOLD, fortune), gloss=0.3, relief=2 * gathers + 0.6 * np.minimum(fortune, 1))
    for curve in ("60,52 80,56 100,52", "78,56 50,46 42,56 78,57", "82,56 110,46 118,56 82,57", "84,58 118,64 138,80"):
        cord(c, curve, 5, GOLD)
    tassel(c, 139 + 82j, 146 + 114j, JADE)
    solid(c, c.disc(80 + 56j, 6), JADE, gloss=1)


ICONS = (
    *(tiger_claw, incense, mirror, beads, hawk_feather, turtle_shell),
    *(ginseng, mushroom, straw_shoes, gourd, scripture, pouch),
)
