"""What the village lacks for a view from the side, built and lit as its props are."""

import numpy as np

from art.sheets import Frame
from art.village.fittings import grass, hung_rope, masonry, silk_lantern, streamer, weeds
from art.village.model import Model
from art.village.paint import granite, plain, talisman, timber
from art.village.render import render

BANK_PX = 480
SEAM_PX = 20


def rampart() -> Frame:
    """A beacon tower of battered granite, with a paved top."""
    model, rows, rise = Model(71), 18, 0.55
    for row in range(rows):
        half = 2.0 + 0.55 * (1 - row / rows) ** 2
        model.box((0, 0.1, row * rise), (half * 2 - 0.2, 1.0, rise), plain("#34322e"))
        masonry(model, -half, half, -0.45, row * rise, rise, 1)
    top = rows * rise
    for x in np.linspace(-1.68, 1.68, 5):
        model.box((x, 0, top), (0.81, 1.4, 0.3), granite("#b4ae9e", 0.2))
    for z in (3.4, 6.2):
        model.box((0, -0.6, z), (0.42, 0.1, 0.8), plain("#0c0a0c"))
        model.box((0, -0.62, z + 0.8), (0.9, 0.2, 0.22), granite("#b4ae9e"))
    hung_rope(model, [(-1.9, -0.75, top - 0.3), (0, -0.8, top - 1), (1.9, -0.75, top - 0.3)], 11, 0.7)
    for side in (-1, 1):
        model.tube([(side * 1.2, -0.4, 5.2), (side * 1.25, -1, 5.3)], [0.05], timber())
        silk_lantern(model, (side * 1.25, -1, 5.25), 1.2)
        model.panel((side * 0.9, -0.66, 1.4), 0.26, 0.62, talisman)
    for x, z in model.random.uniform((-1.9, 1), (1.9, top - 1), (9, 2)):
        grass(model, (x, -0.6, z), 0.08, 14, 0.3, dry=0.6)
    weeds(model, 2.6, 0.7, 10)
    return render(model)


def bank() -> Frame:
    """A paved terrace on a retaining wall. Its ends meet, and its anchor is on the line that feet follow."""
    model, half, height = Model(72), 4.8, 2.0
    model.box((0, 0, 0), (half * 2, 1.3, height - 0.06), plain("#3c3830"))
    masonry(model, -half, half, -0.66, 0, height - 0.2, 4)
    for row, y in enumerate((-0.5, 0, 0.5)):
        for x in np.arange(-half + 0.5 * (row % 2), half, 1.0):
            tint = model.random.choice(("#a09c92", "#8a8a88", "#a8987e"))
            model.stone((x, y, height - 0.12), (0.49, 0.26, 0.13), granite(tint, 0.35), facets=4)
    for x in model.random.uniform(-half, half, 16):
        grass(model, (x, model.random.choice((-0.72, 0.7)), height - 0.05), 0.1, 18, 0.26, dry=0.5)
    whole = render(model)
    left = int(whole.anchor[0]) - BANK_PX // 2
    pixels = whole.pixels[: int(whole.anchor[1]) + 10, left : left + BANK_PX + SEAM_PX].astype(float)
    share = np.linspace(0, 1, SEAM_PX)[None, :, None]
    pixels[:, :SEAM_PX] = pixels[:, :SEAM_PX] * share + pixels[:, BANK_PX:] * (1 - share)
    return Frame(pixels[:, :BANK_PX].astype(np.uint8), (0, whole.anchor[1] - height * 49))


def matchlock() -> Frame:
    """A jochong, bound with a charm. It points east from the middle of its stock."""
    model, z = Model(73), 1.0
    model.tube([(-0.1, 0, z + 0.05), (0.85, 0, z + 0.05)], [0.045, 0.035], plain("#9098a4"))
    stock = [(-0.62, 0, z - 0.2), (-0.42, 0, z - 0.05), (-0.1, 0, z - 0.01), (0.25, 0, z - 0.01), (0.62, 0, z)]
    model.tube(stock, [0.085, 0.065, 0.065, 0.05, 0.035], timber("#b0683c", upright=False))
    for x in (0.2, 0.55, 0.84):
        model.ball((x, 0, z + 0.03), (0.035, 0.07, 0.07), plain("#f0c050"))
    model.tube([(-0.28, -0.06, z), (-0.2, -0.06, z + 0.19), (-0.08, -0.06, z + 0.15)], [0.022], plain("#f0c050"))
    model.panel((0.36, -0.08, z - 0.34), 0.13, 0.34, talisman)
    streamer(model, (-0.56, -0.08, z - 0.15), 0.32, "#d8382a", 0.07)
    gun = render(model)
    return Frame(gun.pixels, (gun.anchor[0], gun.anchor[1] - z * 49))
