"""python3 -m art.title: paints assets/pictures/title.jpg from the back to the front."""

import numpy as np
from PIL import Image

from art.paths import ASSETS
from art.sculpt import ramp
from art.title import cast, gate, landscape
from art.title.canvas import HEIGHT, WIDTH, Canvas, Pen, X, blurred, clouds, halo
from art.title.tiger import Tiger

FAR_PEAKS = (
    (0, 400),
    (150, 300),
    (300, 390),
    (470, 250),
    (600, 330),
    (740, 300),
    (900, 470),
    (1300, 600),
    (1650, 480),
    (1800, 330),
    (1920, 380),
)
MIDDLE_PEAKS = (
    (0, 520),
    (180, 580),
    (380, 470),
    (560, 560),
    (760, 480),
    (900, 590),
    (1300, 700),
    (1700, 600),
    (1920, 520),
)
NEAR_HILLS = ((0, 690), (200, 660), (450, 750), (700, 690), (950, 730), (1400, 790), (1920, 690))
GREAT_PINE = (
    (
        (1930, 1090, 52),
        (1885, 850, 38),
        (1925, 640, 33),
        (1865, 430, 28),
        (1900, 240, 22),
        (1835, 80, 15),
        (1850, -20, 10),
    ),
    ((1895, 250, 14), (1800, 190, 11), (1750, 130, 8), (1660, 120, 5), (1590, 80, 2)),
    ((1870, 450, 13), (1820, 400, 9), (1790, 420, 6), (1740, 370, 2)),
    ((1840, 90, 10), (1780, 40, 7), (1700, 30, 3)),
    ((1920, 660, 12), (1860, 610, 8), (1830, 630, 5), (1790, 600, 2)),
)
DISTANT_PINE = (
    ((770, 880, 14), (790, 780, 11), (755, 700, 9), (785, 620, 7), (770, 550, 3)),
    ((760, 710, 5), (710, 680, 4), (690, 690, 3), (640, 665, 1)),
    ((780, 650, 5), (830, 630, 4), (890, 645, 1)),
    ((785, 610, 4), (740, 590, 3), (700, 595, 1)),
    ((778, 590, 4), (785, 555, 3), (820, 550, 1)),
)
RISE = (
    (0, 900),
    (300, 950),
    (600, 985),
    (820, 1002),
    (980, 1002),
    (1130, 1052),
    (1350, 1078),
    (1600, 1075),
    (1920, 1040),
)


def _hanji(canvas: Canvas) -> None:
    """The mottle and long fibres of mulberry paper."""
    rng, pen = np.random.default_rng(50), Pen()
    for start in rng.uniform(0, (WIDTH, HEIGHT), (2600, 2)):
        angles = rng.uniform(0, 7) + np.cumsum(rng.normal(0, 0.3, 8))
        pen.line(
            start + np.cumsum(np.column_stack([np.cos(angles), np.sin(angles)]), 0) * rng.uniform(2, 8), 0.5, "#fff"
        )
    grain = 0.14 * (clouds(51, 60, 60, 5, 0.9) - 0.5) + blurred(rng.normal(0, 0.06, X.shape), 0.7)
    canvas.pixels *= (1 + grain)[..., None]
    canvas.shine("#d8ccb0", 0.045 * pen.layer()[1] + 0.018 + 0.1 * grain)


def paint() -> Canvas:
    canvas = Canvas()
    landscape.sky(canvas)
    landscape.ridge(canvas, 10, FAR_PEAKS, "#111c2c", "#2c4658")
    landscape.ridge(canvas, 14, MIDDLE_PEAKS, "#0c1624", "#305060")
    canvas.mist(60, "#4c7484", 690, 70, 0.6)
    landscape.ridge(canvas, 18, NEAR_HILLS, "#08101a", "#24404c")
    tiger = Tiger()
    tiger.paint_body(canvas)
    canvas.mist(62, "#6898a4", 770, 75, 0.8)
    landscape.pine(canvas, 3, DISTANT_PINE, 46, "#203848", 0.15)
    gate.courtyard(canvas)
    gate.gate(canvas)
    tiger.paint_head_and_paws(canvas)
    gate.falling_tiles(canvas, tiger.claws)
    canvas.mist(64, "#5c9ca4", 945, 42, 0.7)
    canvas.wash("#6ca8ac", 0.8 * halo(905, 890, 150, 115) * (0.4 + 0.6 * clouds(65, 200, 50)))
    cast.stage(canvas, cast.FAR)
    canvas.mist(66, "#4c8890", 985, 26, 0.55)
    landscape.pine(canvas, 5, GREAT_PINE, 85, "#000000", 0)
    cast.stage(canvas, cast.NEAR)
    canvas.mist(68, "#3c7078", 1040, 24, 0.5)
    landscape.foreground(canvas, RISE)
    canvas.shine("#ffb058", 0.42 * halo(975, 835, 70, 70))
    cast.stage(canvas, (cast.SHAMAN,))
    gate.flying_charms(canvas, ((1000, 830, 14), (950, 750, 26), (870, 680, 42), (830, 560, 55), (860, 380, 60)))
    # The logo and the menu are drawn over the left of the picture.
    canvas.wash("#04070e", 0.6 * ramp(X, 950, 450) + 0.3 * ramp(halo(1250, 520, 1000, 700), 0.7, 0.2))
    _hanji(canvas)
    return canvas


def main() -> None:
    path = ASSETS / "pictures" / "title.jpg"
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray((paint().pixels.clip(0, 1) * 255 + 0.5).astype(np.uint8)).save(
        path, quality=90, subsampling=0, optimize=True
    )
    print(f"{path}: {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
