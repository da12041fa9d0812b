"""The `ui` sheet."""

from art.paint import dancheong, emblems, panels
from art.paint.canvas import Canvas
from art.sheets import Sprite


def _whole(canvas: Canvas, border: int = 0, anchor: complex | None = None) -> Sprite:
    return Sprite([canvas.frame(anchor)], border=border, trim=False)


def sprites() -> dict[str, Sprite]:
    return {
        "ui/paper": _whole(panels.paper(), border=72),
        "ui/lacquer": _whole(panels.lacquer(), border=28),
        "ui/card": _whole(panels.card()),
        "ui/dancheong": _whole(dancheong.beam(2 * dancheong.PERIOD)),
        "ui/brush": _whole(emblems.brush()),
        "ui/rule": _whole(emblems.rule()),
        "ui/slot": _whole(panels.slot()),
        "ui/bar_frame": _whole(panels.bar_frame(), border=14),
        "ui/bar_fill": _whole(emblems.bar_fill()),
        "ui/key": _whole(panels.key(), border=14),
        "ui/pip": _whole(emblems.pip()),
        "ui/marker": _whole(emblems.marker()),
        "ui/named": _whole(emblems.named()),
        "ui/seal": _whole(emblems.seal()),
        "ui/logo": _whole(emblems.logo()),
        "ui/cloud": _whole(emblems.cloud()),
        "ui/moon": _whole(emblems.moon()),
        "ui/cursor": _whole(emblems.cursor(), anchor=emblems.CURSOR_TIP),
    }
