"""python3 -m art.lab: writes the feel lab's two sheets."""

import numpy as np

from art.lab import backdrop, props
from art.sheets import Frame, Sprite, write_sheet


def _stroke() -> Frame:
    """A piece of line with soft sides, for curves."""
    pixels = np.full((8, 8, 4), 255, np.uint8)
    pixels[..., 3] = np.array([0, 110, 255, 255, 255, 255, 110, 0])[:, None]
    return Frame(pixels, (0, 4))


def main() -> None:
    near = {
        "lab/rampart": Sprite([props.rampart()]),
        "lab/bank": Sprite([props.bank()], trim=False),
        "lab/matchlock": Sprite([props.matchlock()]),
        "lab/stroke": Sprite([_stroke()], trim=False),
    }
    print(write_sheet("lab", near))
    far = {"lab/sky": backdrop.sky(), "lab/far_ridge": backdrop.far_ridge(), "lab/near_ridge": backdrop.near_ridge()}
    # A palette would show as bands in the sky.
    print(write_sheet("lab_backdrop", {name: Sprite([f], trim=False) for name, f in far.items()}, 2, palette=False))


if __name__ == "__main__":
    main()
