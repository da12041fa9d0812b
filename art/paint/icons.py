"""The `icons` sheet."""

from collections.abc import Callable

from art.paint import charm_icons, status_icons, weapon_icons
from art.paint.brush import outline
from art.paint.canvas import Canvas
from art.paint.materials import grime
from art.sheets import Sprite

SIZE = 160


def icon(paint: Callable[[Canvas], None]) -> Sprite:
    canvas = Canvas(SIZE, SIZE)
    paint(canvas)
    canvas.view()
    grime(canvas)
    outline(canvas, 1.8)
    return Sprite([canvas.frame()], trim=False)


def sprites() -> dict[str, Sprite]:
    painters = (*weapon_icons.ICONS, *charm_icons.ICONS, *status_icons.ICONS)
    return {f"icon/{paint.__name__}": icon(paint) for paint in painters}
