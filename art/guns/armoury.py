"""Large side views of the guns and of their fitted parts, for the screen of sockets."""

import numpy as np

from art.bake.model import Model
from art.bake.portrait import developed, shoot
from art.guns.assemble import build_static
from art.guns.attachments import FITTED
from art.guns.solids import Solid
from art.maths import Array
from art.sheets import Frame, Sprite

FROM_THE_LEFT = np.array([(0, -1, 0), (0, 0, 1), (-1, 0, 0)])  # which is the side that has the lettering
FAR_RIGHT = (1500, -200, -500)
MOSTLY_LEFT = (1, 0.1, 0.15, 0.15, 0.45, 0.45)
WIDTHS = {"pistol": 560, "rifle": 900, "shotgun": 900, "sniper": 900, "launcher": 760}  # with every part on


def side_views(name: str, solids: list[Solid]) -> dict[str, Sprite]:
    """All have one pivot: the middle of the gun with every part on."""
    bare = build_static(solids, 768, FAR_RIGHT, MOSTLY_LEFT)
    parts = {part: fitted.model(256, FAR_RIGHT, MOSTLY_LEFT) for part, fitted in FITTED[name].items()}
    points = np.vstack([model.points for model in (bare, *parts.values())]) @ FROM_THE_LEFT.T
    scale, middle = (WIDTHS[name] - 8) / np.ptp(points[:, 0]), (points.min(0) + points.max(0)) / 2
    size = WIDTHS[name], 2 * int(np.ptp(points[:, 1]) * scale / 2) + 10

    def layers(model: Model) -> Array:
        return shoot(model, FROM_THE_LEFT, scale, middle, size, 0.2)

    def sprite(picture: Array) -> Sprite:
        return Sprite([Frame(developed(picture, 1.25), (size[0] / 2, size[1] / 2))])

    gun = layers(bare)
    sprites = {f"armoury/{name}": sprite(gun)}
    for part, model in parts.items():
        fitted = layers(model)
        fitted[fitted[..., 5] < gun[..., 5], 3] = 0
        sprites[f"armoury/{name}_{part}"] = sprite(fitted)
    return sprites
