"""The `arsenal` sheet: the Field's later weapons, its evolutions and its finds."""

from collections.abc import Callable
from functools import partial

import numpy as np

from art.paint import arsenal_effects as effects
from art.paint import arsenal_icons, weapon_effects
from art.paint.canvas import Canvas
from art.paint.curves import heading, petal
from art.paint.effects import animation
from art.paint.fields import gradient
from art.paint.icons import icon
from art.paint.materials import solid
from art.sheets import Frame, Sprite


def _with_nimbus(paint: Callable[[Canvas], None], c: Canvas) -> None:
    """An evolution stands before a gilded lotus, as a Buddha does."""
    reach = np.abs(c.z - c.centre)
    leaves = c.shape(*(petal(c.centre + 40 * heading(a), c.centre + 77 * heading(a), 0.36) for a in range(0, 360, 20)))
    solid(c, leaves, gradient((reach - 50) / 27, "#c07818 #f6c64e #fff0b0"), 3, 0.6)
    solid(c, c.disc(c.centre, 60), gradient(reach / 60, "#5a3c8c #241848"), 2, 0)
    paint(c)


def sprites() -> dict[str, Sprite]:
    def dyed(paint: Callable[[float], Frame], colours: str, count: int = 1, fps: float = 0) -> Sprite:
        return animation(partial(effects.dyed, paint, colours), count, fps)

    return {
        **{f"icon/{paint.__name__}": icon(paint) for paint in arsenal_icons.WEAPONS},
        **{f"icon/{paint.__name__}": icon(partial(_with_nimbus, paint)) for paint in arsenal_icons.EVOLUTIONS},
        "arms/seal": dyed(weapon_effects.talisman, effects.STORM, 4, 14),
        "arms/gale": dyed(weapon_effects.gust, effects.VERDANT, 4, 12),
        "arms/slash": dyed(weapon_effects.slash, effects.GILT, 5, 24),
        "arms/wisp": dyed(weapon_effects.wisp, effects.VERDANT, 6, 12),
        "arms/toll": dyed(weapon_effects.pulse, effects.VERDANT),
        "arms/whirlpool": animation(effects.whirlpool),
        "arms/bolt": animation(effects.bolt, 4),
        "arms/star_bolt": dyed(effects.bolt, effects.GILT, 4),
        "arms/blast": animation(effects.blast, 5, 20),
        "arms/thunder": dyed(effects.blast, effects.STORM, 5, 20),
        "arms/bean": animation(effects.bean),
        "arms/dumpling": animation(effects.dumpling),
        "arms/sword": animation(effects.sword),
        "arms/gilt_sword": dyed(effects.sword, effects.GILT),
        "arms/wake": animation(effects.sword_wake),
        "arms/gilt_wake": dyed(effects.sword_wake, "#3a1c04 #b06c10 #e8a020 #f6c040 #fff0b0"),
        "arms/rope": animation(effects.rope),
        "arms/knot": animation(effects.knot, 4),
        "arms/streamer": animation(effects.streamer, 4),
        "arms/arrow": animation(effects.arrow),
        "arms/rocket": animation(effects.rocket),
        "arms/bird": animation(partial(effects.bird, "#e8c890"), 4, 14),
        "arms/crow": animation(partial(effects.bird, "#2a2438"), 4, 14),
        "arms/pole": animation(partial(effects.pole, False)),
        "arms/sun_pole": animation(partial(effects.pole, True)),
        "finds/chest": animation(effects.chest, 2),
        "finds/marker": animation(effects.chest_marker),
        "finds/jar": animation(effects.jar, 2),
        "finds/shrine": animation(effects.shrine),
        "finds/ring": animation(effects.prayer_ring),
    }
