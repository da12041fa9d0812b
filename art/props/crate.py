"""The supplies that are dropped in Endless."""

from art.props.kit import finishes as f
from art.props.kit.prop import Prop, prop
from art.sculpt import keyed


@prop("metal", side=512)
def supply_crate(m: Prop) -> None:
    """A riot squad's transit case, hollow under its lid. The view burns a flare at the tip of the tube on its side."""
    paint = f.enamel("#44566a", 0.5)
    foam = f.plastic("#1c1c1e")
    front = m.box(paint, (0.8, 0.32, 0.035), (0, 0.02, 0.222), 0.008).front
    front.panel(0, 0.17, 0.5, 0.2).text("긴급 보급", (0, 0.2), (0.42, 0.1), f.CHALK)
    front.text("경찰 기동대", (0, 0.11), (0.26, 0.05), f.WARNING).hazard(0, 0.025, 0.8, 0.045)
    back = m.box(paint, (0.8, 0.32, 0.035), (0, 0.02, -0.222), 0.008).side("back")
    back.text("POLICE", (0, 0.19), (0.44, 0.11), f.CHALK).hazard(0, 0.025, 0.8, 0.045)
    ends = m.box(paint, (0.035, 0.32, 0.41), (-0.382, 0.02, 0)).again((0.764, 0, 0)).side("left", "right")
    ends.panel(0, 0.2, 0.24, 0.13, relief=-1).hazard(0, 0.025, 0.41, 0.045)
    m.box(foam, (0.73, 0.2, 0.41), (0, 0.02, 0)).top.keys(0, 0, 0.68, 0.36, (4, 2), "#09090a", -1, 0.8)
    m.box(f.IRON, (0.06, 0.345, 0.06), (-0.38, 0, 0.22), 0.012).again((0.76, 0, 0), (0, 0, -0.44), (0.76, 0, -0.44))
    for side in (-1, 1):
        near, far = side * 0.4, side * 0.44
        m.rod(f.STEEL, 0.009, (near, 0.25, -0.08), (far, 0.19, -0.08), (far, 0.19, 0.08), (near, 0.25, 0.08))
    m.box(f.STEEL, (0.05, 0.08, 0.02), (-0.3, 0.27, 0.248), 0.004).again((0.6, 0, 0))
    m.can(f.RED, 0.02, 0.36, (0.435, 0.2, -0.16))
    m.can(f.lit("#ffd8c0"), 0.016, 0.02, (0.435, 0.56, -0.16))
    m.box(f.IRON, (0.06, 0.03, 0.055), (0.43, 0.26, -0.16))
    with m.moving("lid", (0, 0.345, -0.24)):
        lid = m.box(paint, (0.82, 0.08, 0.5), (0, 0.345, 0), 0.018)
        lid.top.panel(0, 0, 0.46, 0.38).badge(0, 0, 0.14).talisman(0.17, -0.06, 0.24, 14)
        lid.side("bottom").plate(0, 0, 0.72, 0.4, "#1c1c1e").note(-0.15, 0, 0.18, 0.24, 6)
        m.box(f.plastic("#b8862c"), (0.05, 0.07, 0.512), (-0.3, 0.36, 0)).again((0.6, 0, 0))
    m.clips["use"] = keyed((0, {}), (0.75, {"lid": (-112, 0, 0)}), (1, {"lid": (-104, 0, 0)}))
