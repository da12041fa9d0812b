"""A right hand and its sleeve. The wrist is the origin, the fingers point along +Y and the back faces +Z."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from art.colours import mix as mix_rgb
from art.guns.finishes import BRIGHT, RUBBER, Finish, inlay, patch
from art.guns.solids import Solid, lofted, stud
from art.maths import FLIP, TAU, Array, Vec, length, ramp, rotation, unit, xyz
from art.sculpt import Clay, Shape, Texels, egg, limb, mix, noise, veins

MM = 0.001


class Digit(NamedTuple):
    root: Vec
    lengths: Vec
    radii: Vec  # at the root, the two joints and the tip


DIGITS = {
    "index": Digit((-28, 90, 0), (42, 25, 18), (11.2, 9.9, 8.5, 7.3)),
    "middle": Digit((-7, 94, 2), (46, 28, 19), (11.4, 10.1, 8.7, 7.5)),
    "ring": Digit((13, 89, 0), (43, 26, 18), (10.6, 9.5, 8.2, 7.1)),
    "little": Digit((31, 80, -3), (34, 20, 16), (9.8, 8.5, 7.5, 6.5)),
    "thumb": Digit((-17, 20, -5), (46, 33, 23), (16, 12.4, 10.8, 8.8)),
}
KNUCKLE = np.array(DIGITS["middle"].root)
# For each finger its spread and three curls in degrees, then the direction of each bone of the thumb.
RELAXED = np.array(
    [11, 22, 38, 22, 1, 22, 38, 22, -10, 22, 38, 22, -22, 22, 38, 22]
    + [-0.62, 0.66, -0.42, -0.4, 0.85, -0.35, -0.15, 0.92, -0.35]
)


def frame(turn: Array, at: Vec) -> Array:
    return np.vstack([np.column_stack([turn, at]), (0, 0, 0, 1)])


def swing(start: Array, end: Array) -> Array:
    """The shortest turn from one direction to another."""
    axis = np.cross(unit(start), unit(end))
    return Rotation.from_rotvec(unit(axis) * np.arctan2(length(axis), unit(start) @ unit(end))).as_matrix()


def joint_frames(shape: Array) -> dict[str, Array]:
    """Each finger bone's frame in the hand's: at its joint, with Y along it and Z out of its back."""
    frames = {}
    for number, (name, digit) in enumerate(DIGITS.items()):
        at = np.array(digit.root, float)
        turn = rotation((0, -62, 0) if name == "thumb" else (0, 0, shape[4 * number]))
        for joint, reach in enumerate(digit.lengths):
            if name == "thumb":
                turn = swing(turn[:, 1], shape[16 + 3 * joint : 19 + 3 * joint]) @ turn
            else:
                turn = turn @ rotation((-shape[4 * number + 1 + joint], 0, 0))
            frames[f"{name}{joint}"] = frame(turn, at)
            at = at + turn[:, 1] * reach
    return frames


REST = joint_frames(RELAXED)


def _at(bone: str, x: float, y: float, z: float) -> Array:
    return (REST[bone] @ (x, y, z, 1))[:3]


def _egg(centre: Vec, radii: Vec, turn: Array | None = None) -> Shape:
    degrees = (0, 0, 0) if turn is None else Rotation.from_matrix(turn[:3, :3]).as_euler("xyz", degrees=True)
    return egg(np.multiply(centre, MM), np.multiply(radii, MM), degrees)


def _limb(*knots: Vec) -> Shape:
    return limb(*np.array(knots) * MM)


def _skin(t: Texels) -> Array:
    p = t.p / MM
    colour = mix("#94705a", "#b89478", noise(p, 0.06, 3) + 0.35 * (noise(p, 0.7) - 0.5))
    colour = mix(colour, "#7f7c78", 0.3 * veins(p, (0.05, 0.014, 0.02), 0.05) * ramp(p[:, 2], 4, 10) * (p[:, 1] < 80))
    colour = mix(colour, "#4d3a2c", 0.5 * ramp(noise(p + 31, 0.06, 4), 0.45, 0.78))
    return mix(colour, "#5c1a14", 0.55 * ramp(noise(p + 12, (0.09, 0.025, 0.09), 5), 0.6, 0.8))


def _add_digit(clay: Clay, name: str, digit: Digit) -> None:
    for joint, reach in enumerate(digit.lengths):
        bone, (thick, thin) = f"{name}{joint}", digit.radii[joint : joint + 2]
        waist = (*_at(bone, 0, reach / 2, -0.6), (thick + thin) / 2 - 0.5)
        blend = 0.0008 if joint else 0.012 if name == "thumb" else 0.003
        clay.add(_limb((*_at(bone, 0, 0, 0), thick - 0.3), waist, (*_at(bone, 0, reach, 0), thin - 0.3)), blend)


def _paint_digit(clay: Clay, name: str, digit: Digit) -> None:
    for joint in range(name == "thumb", 3):
        bone, radius = f"{name}{joint}", digit.radii[joint]
        clay.dab(_egg(_at(bone, 0, -2, radius), (6, 7, 5), REST[bone]), 0.004, "#b9665470")
        for y in (-5, -2, 1) if joint else ():
            clay.dab(_egg(_at(bone, 0, y, radius), (5.5, 0.5, 4), REST[bone]), 0.0006, "#5c342880")
        clay.dab(_egg(_at(bone, 0, 0, -radius), (9, 0.8, 7), REST[bone]), 0.0008, "#5c3428a0")
    bone, radius = f"{name}2", digit.radii[3]
    nail = _egg(_at(bone, 0, digit.lengths[2] - 1.5, radius - 1), (radius * 0.66, 6.5, 5), REST[bone])
    clay.dab(nail.grown(0.0008), 0.0005, "#56362ac0")
    clay.dab(nail, 0.0004, "#c4a092")


def flesh() -> Clay:
    """In metres, as `Clay` needs."""
    clay = Clay(760, 0.0022, _skin)
    clay.add(_egg((0, -28, 0), (28, 52, 20.5)), 0.004)
    for name in ("index", "middle", "ring", "little"):
        x, y, z = DIGITS[name].root
        clay.add(_limb((x * 0.4, 8, 0, 15), (x * 0.8, y * 0.55, z - 1, 12), (x, y - 4, z - 1, 10)), 0.007)
    clay.add(_egg((23, 40, -9), (14, 33, 12)), 0.006)
    clay.add(_limb((*_at("thumb1", 3, -6, 0), 7), (-27, 68, -3, 8)), 0.008)
    clay.add(_egg((21, -8, 11), (7, 8, 7)), 0.005)
    for name, digit in DIGITS.items():
        _add_digit(clay, name, digit)
    for name, digit in DIGITS.items():
        x, y, z = digit.root
        if name != "thumb":
            clay.add(_limb((x * 0.45, 25, 13.5, 1), (x * 0.8, y * 0.65, z + 9.8, 2), (x, y - 2, z + 7, 5.5)), 0.004)
        _paint_digit(clay, name, digit)
    return clay


def weights(p: Array) -> dict[str, Array]:
    """Each point goes to its nearest digit, and passes from bone to bone across the joints."""
    gaps = []
    for name, digit in DIGITS.items():
        ends = [_at(f"{name}{joint}", 0, 0, 0) for joint in range(3)] + [_at(f"{name}2", 0, digit.lengths[2], 0)]
        line = np.vstack([np.linspace(a, b, 8) for a, b in zip(ends, ends[1:], strict=False)])
        gaps.append(length(p[:, None] - line).min(1) - digit.radii[1])
    claims = np.exp(-(gaps - np.min(gaps, 0)) / 1.2)
    result: dict[str, Array] = {}
    for name, claim in zip(DIGITS, claims / claims.sum(0), strict=True):
        before = np.array([0, 1.0, 0])
        past: list[Array] = []
        for joint in range(3):
            along, at = REST[f"{name}{joint}"][:3, 1], REST[f"{name}{joint}"][:3, 3]
            soft = 6 if joint else 10
            past.append(ramp((p - at) @ unit(along + before), -soft, soft) * (past[-1] if past else claim))
            before = along
        if name == "thumb":
            past = [share * ramp(gaps[-1], 17, 3) for share in past]
        result |= {f"{name}0": past[0] - past[1], f"{name}1": past[1] - past[2], f"{name}2": past[2]}
    rest, wrist = 1 - sum(result.values()), ramp(p[:, 1], 14, -16)
    return result | {"hand": rest * (1 - wrist), "arm": rest * wrist}


def _folds(p: Array) -> Array:
    return abs(noise(p + p[:, (0, 0, 2)] * (0, 0.55, 0), (0.016, 0.036, 0.016), 1) - 0.5) * -2 + 1


def _weave(p: Array, colour: Array) -> Array:
    lit = (_folds(p) - _folds(p + (0, 3, 0))) * 2.6 + 0.5 * (_folds(p) - 0.7)
    return colour * (0.86 + lit.clip(-0.5, 0.6) * ramp(p[:, 1], -55, -75) + 0.3 * noise(p, 1.1, 1))[:, None]


def _seams(p: Array, colour: Array) -> Array:
    stitches = ramp(abs(abs(p[:, 1] + 48) - 12), 0.9, 0.3) * (np.sin(np.arctan2(p[:, 0], p[:, 2]) * 44) > -0.3)
    return mix_rgb(colour, "#4c5976", 0.7 * stitches)


def oval(stations: list[tuple[float, float]], sides: int) -> Array:
    angle = np.arange(sides) * TAU / sides
    return np.array([xyz(radius * np.sin(angle), y, 0.82 * radius * np.cos(angle)) for y, radius in stations])


def sleeve() -> Solid:
    """A duty jacket's, with its reflective band."""
    band, piping = patch((-112, -98), (-99, 99)), patch((-116, -94), (-99, 99))
    navy = Finish("#222b42", "#505c78", 0.06, 0.5).marked(
        inlay(piping, "#77793a", 0.5), inlay(band, "#7c8388", 0), _weave, _seams
    )
    cuff = [(-42, 24), (-32, 32), (-62, 35), (-68, 40)]
    rings = oval([*cuff, (-90, 44), (-116, 43), (-145, 49), (-185, 50), (-240, 55), (-320, 58), (-460, 62)], 10)
    loose = rings[4:].reshape(-1, 3)
    loose *= 1 + 0.26 * (_folds(loose) - 0.7)[:, None] * (1, 0, 1)
    return replace(lofted(rings, navy, wears_from=75), bone="arm", density=0.55)


def _dial(p: Array, colour: Array) -> Array:
    q = p[:, :2] - (0, -16)
    ticks = (length(q) > 8.5) * (np.cos(np.arctan2(*q.T) * 12) > 0.6)
    pointers = (abs(q[:, 0]) < 0.8) * (abs(q[:, 1] - 4) < 4.5) + (abs(q[:, 1]) < 0.9) * (abs(q[:, 0] - 3) < 3)
    return mix_rgb(colour, mix_rgb("#10151a", "#cfe6c0", ticks + pointers), ramp(length(q), 11.6, 11))


def watch() -> list[Solid]:
    band = lofted(oval([(-25, 26), (-24, 30), (-8, 29.5), (-7, 25)], 10), RUBBER, wears_from=45)
    case = stud(BRIGHT.marked(_dial), 10, 15, 9, (0, -16, 20), (90, 0, 0))
    return [replace(solid, bone="arm") for solid in (band, case)]


def grip(side: str, knuckle: Vec, along: Vec, back: Vec, curls: Vec, thumb: Vec, index: Vec | None = None) -> Array:
    """A hand as a row of numbers that can be blended: its middle knuckle, two axes, and its shape.

    `along` runs from wrist to knuckles, and `back` out of the back of the hand. `thumb` is three directions. These are
    in the gun's space. `curls` bends the fingers' three joints; `index` is that finger's own spread and curls.
    """
    turn = hand_axes(np.array(along, float), np.array(back, float))
    fingers = np.array([(spread, *curls) for spread in (1, 0, -1, -3)], float)
    fingers[:, 1] += (-3, 0, 3, 5)
    if index is not None:
        fingers[0] = index
    directions = unit(np.reshape(thumb, (3, 3)) @ turn) * (FLIP if side == "L" else 1)
    return np.concatenate([knuckle, turn[:, 1], turn[:, 2], fingers.ravel(), directions.ravel()])


def hand_axes(along: Array, back: Array) -> Array:
    across = unit(np.cross(along, back))
    return np.column_stack([across, unit(along), np.cross(across, unit(along))])


def shifted(hand: Array, x: float, y: float, z: float, loosened: float = 0) -> Array:
    """The same grip somewhere else, with the fingers opened by a share."""
    return np.concatenate([hand[:3] + (x, y, z), hand[3:9], hand[9:] + (RELAXED - hand[9:]) * loosened])
