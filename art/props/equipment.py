"""What the player wears: the vest and its plate, the pouch and the charms."""

import numpy as np

from art.maths import FLIP, TAU, Array, Vec
from art.props.kit import finishes as f
from art.props.kit.prop import Prop, prop
from art.props.kit.shapes import cord, slab, swept
from art.props.supplies import RED_SILK
from art.sculpt import noise

NYLON = f.cloth("#34425e", 0.4)
WEBBING = f.cloth("#23262c", 0.3)
SILVER = f.metal("#a4acb4", 0)


def _mirrored(*half: tuple[float, float]) -> list[tuple[float, float]]:
    return [*half, *((-x, y) for x, y in half)]


@prop("cloth")
def vest(m: Prop) -> None:
    slab(m, WEBBING, _mirrored((0.15, 0.1), (0.13, 0.235)), 0.012, 0.004)
    belly = slab(m, NYLON, _mirrored((0.17, -0.25), (0.205, -0.21), (0.21, -0.02), (0.15, 0.04)), 0.045, 0.014)
    belly.top.plate(0, -0.035, 0.44, 0.05, "#c8e03c").plate(0, -0.035, 0.44, 0.018, "#d8dce0")
    belly.top.plate(0, -0.14, 0.008, 0.22, "#9a9ca0")
    chest = slab(m, NYLON, _mirrored((0.165, 0), (0.15, 0.15), (0.05, 0.155)), 0.052, 0.014)
    chest.top.text("경찰", (0, 0.1), (0.16, 0.066), f.CHALK).text("POLICE", (0, 0.042), (0.17, 0.034), f.CHALK)
    for side in (-1, 1):
        strap = [(side * x, y) for x, y in ((0.045, 0.13), (0.152, 0.12), (0.165, 0.26), (0.09, 0.285))]
        slab(m, NYLON, strap, 0.04, 0.012).top.plate(side * 0.118, 0.215, 0.1, 0.022, "#c8e03c")
        pocket = m.box(NYLON, (0.13, 0.03, 0.12), (side * 0.1, 0.04, 0.155), 0.01)
        pocket.top.panel(0, 0.03, 0.118, 0.045).disc(0, 0.022, 0.008, "#b0b4b8")
        m.box(WEBBING, (0.04, 0.03, 0.035), (side * 0.215, 0, 0.1), 0.005).again((0, 0, 0.075))


@prop("metal", side=128)
def vest_plate(m: Prop) -> None:
    outline = _mirrored((0.105, -0.15), (0.125, -0.13), (0.125, 0.06), (0.06, 0.15))
    slab(m, f.cloth("#4c4a3c", 0.5), np.multiply(outline, 1.07), 0.014, 0.004)
    face = slab(m, f.metal("#98a2aa", 0.15), outline, 0.028, 0.01).top
    face.text("방검", (0, 0.045), (0.13, 0.065), "#22262c").hazard(0, -0.06, 0.24, 0.035)
    for x, y in _mirrored((0.09, -0.115), (0.095, 0.045), (0.045, 0.12)):
        m.lathe(SILVER, [(0.01, 0), (0.006, 0.005), (0, 0.006)], (x, 0.027, -y), 5)


@prop("cloth", side=128)
def pouch(m: Prop) -> None:
    canvas = f.cloth("#77804c", 0.6)
    m.box(WEBBING, (0.3, 0.008, 0.045), (0, 0, -0.035)).top.keys(0, 0, 0.28, 0.01, (12, 1), "#b0b0a8", fill=0.4)
    m.box(canvas, (0.18, 0.07, 0.19), bevel=0.02)
    flap = slab(m, canvas, _mirrored((0.094, 0.1), (0.094, 0.0), (0.06, -0.035)), 0.022, 0.008, (0, 0.062, 0))
    flap.top.line("#d0c898", 0.003, (-0.08, 0.09), (-0.08, 0.005), (-0.055, -0.02), (0.055, -0.02), (0.08, 0.005))
    flap.top.line("#d0c898", 0.003, (0.08, 0.005), (0.08, 0.09))
    m.box(f.cloth("#5a3c24"), (0.034, 0.008, 0.17), (0, 0.08, -0.005), 0.002)
    m.box(f.metal("#d4a840", 0), (0.052, 0.012, 0.042), (0, 0.082, 0.035), 0.003).top.plate(0, 0, 0.03, 0.02, "#3a2818")


def _knot(m: Prop, silk: f.Finish, z: float) -> None:
    """A chrysanthemum knot under the loop that it hangs by."""
    m.box(silk, (0.03, 0.016, 0.03), (0, 0, z), 0.005, (0, 45, 0)).top.keys(0, 0, 0.03, 0.03, (3, 3), None)
    for side in (-1, 1):
        cord(m, silk, 0.004, (0, z), (side * 0.03, z - 0.014), (side * 0.042, z), (side * 0.03, z + 0.014), (0, z))
    cord(m, silk, 0.004, (0, z), (-0.018, z - 0.04), (0, z - 0.062), (0.018, z - 0.04), (0, z), (0, z + 0.05))


@prop("cloth", side=128)
def charm_claw(m: Prop) -> None:
    m.shadow = 0.4
    _knot(m, RED_SILK, -0.085)
    horn = f.Finish("#f0dcac", lambda p: 1.05 - 3.6 * abs(p[:, 0]) + 0.1 * noise(p, 90), "#f0dcac", dirt=0.4)
    for side in (-1, 1):
        claw = (0.01, -0.02, 0.027), (0.05, -0.012, 0.025), (0.088, -0.032, 0.015), (0.102, -0.085, 0)
        swept(m, horn, *((side * x, 0.014, z, r) for x, z, r in claw), grid=(6, 8), squash=0.55)
    mount = slab(m, SILVER, _mirrored((0.02, -0.014), (0.03, 0.01), (0.024, 0.052)), 0.034, 0.006)
    mount.top.disc(0, 0.02, 0.015, f.GOLD).disc(0, 0.02, 0.011, "#1f7ac0")
    for x, colour in ((-0.03, "#2f62c0"), (0, "#d0302a"), (0.03, "#e8bc38")):
        threads = f.Finish(colour, lambda p: 0.9 + 0.2 * np.sin(p[:, 0] * 900), colour, dirt=0.3)
        tassel = (0.3, 0.012, 0.003), (0.6, 0.04, 0.011), (1, 0.085, 0.014), (1.3, 0.135, 0.018)
        swept(m, threads, *((x * out, 0.012, z, r) for out, z, r in tassel), grid=(6, 4), squash=0.6)
        m.ball(f.metal(f.GOLD, 0), (0.012, 0.011, 0.008), (x * 0.6, 0.013, 0.04), 6)


@prop("glass", side=128)
def charm_jade(m: Prop) -> None:
    m.shadow = 0.4
    jade = f.Finish("#46c08a", lambda p: 0.62 + 0.7 * noise(p, 32, 3), "#c0f0d8", dirt=0.15, glow=0.2)
    body = (-0.002, -0.02, 0.036), (-0.024, 0.02, 0.034), (-0.018, 0.066, 0.026), (0.02, 0.094, 0.017)
    swept(m, jade, *((x, 0.024, z, r) for x, z, r in (*body, (0.058, 0.082, 0))), grid=(8, 12), squash=0.66)
    head = m.ball(jade, (0.046, 0.027, 0.044), (0.006, 0.025, -0.022), 12)
    head.top.disc(0.004, 0.004, 0.014, f.GOLD).disc(0.004, 0.004, 0.009, "#0c241c")
    swept(
        m, RED_SILK, (0.01, 0.05, -0.026, 0.004), (0.01, 0.05, -0.055, 0.004), (0.01, 0.01, -0.08, 0.004), grid=(4, 5)
    )
    m.ball(f.metal(f.GOLD, 0), (0.012,) * 3, (0.01, 0.012, -0.082), 6)
    cord(
        m, RED_SILK, 0.004, (0.01, -0.08), (-0.04, -0.11), (-0.01, -0.135), (0.06, -0.125), (0.05, -0.1), (0.01, -0.08)
    )


def _strap(m: Prop, rope: f.Finish, radius: float, foot: Vec, crown: Vec) -> None:
    m.rod(rope, radius, FLIP * foot, FLIP * crown, crown, foot, sides=3)


def _plaited(p: Array) -> Array:
    return 0.85 + 0.3 * np.sin(p[:, 2] * 520 + 2 * np.sign(np.sin(p[:, 0] * 210)))


@prop("cloth", side=128)
def charm_straw(m: Prop) -> None:
    m.shadow = 0.5
    _knot(m, RED_SILK, -0.085)
    rope = f.STRAW._replace(colour="#e4c878", dirt=0.4)
    angle = np.linspace(0, TAU, 13)
    rim = np.column_stack([np.sin(angle) * (0.03 - 0.004 * np.cos(angle)), 0.072 * np.cos(angle)])
    for side in (-1, 1):
        cord(m, RED_SILK, 0.003, (0, -0.05), (side * 0.012, -0.04), (side * 0.022, -0.025))
        with m.placed((side * 0.046, 0, 0.04), (0, side * 18, 0)):
            slab(m, f.Finish("#b8934c", _plaited, "#b8934c", dirt=0.4), rim[:-1], 0.01, 0.002)
            m.rod(rope, 0.005, *((x, 0.012, -y) for x, y in rim), sides=3)
            _strap(m, rope, 0.004, (0.025, 0.012, -0.03), (0.016, 0.03, -0.064))
            for x, z in ((0.032, 0.012), (0.03, 0.032), (0.024, 0.05), (0.012, 0.066)):
                _strap(m, rope, 0.0035, (x, 0.012, z), (0.4 * x, 0.03, 0.6 * z))
