"""How a held thing and the hands on it move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from scipy.interpolate import PchipInterpolator

from art.guns import hand
from art.guns.hand import frame, grip, shifted
from art.guns.solids import Solid
from art.maths import FLIP, TAU, Array, Vec, rotation, unit

# A place is (x, y, z, pitch, yaw, roll): millimetres, then degrees up, to the left and clockwise.
Track = Callable[[float], Array]
HOME = (0, 0, 0, 0, 0, 0)
ELBOWS = {"L": (-230, 130, -400), "R": (290, -40, -340)}  # from the eye
LONG_GUN = 150  # a left hand that is further forward than this holds a fore-end
MIRROR = np.diag([-1.0, 1, 1, 1])
PUSHING = grip("L", (0, 0, 0), (0.25, 0.45, 1), (-0.1, -1, 0.4), (2, 16, 12), (1, 0.3, 0.5, 1, 0.2, 0.7, 1, 0, 0.7))
REACHING = grip("L", (0, 0, 0), (0.3, 1, 0.4), (-0.4, -0.3, 1), (25, 45, 25), (1, 1, -0.5, 0.6, 1, 0, 0.2, 1, 0))


def track(*keys: tuple[float, Vec]) -> Track:
    """Passes through (time, value) keys without overshooting, and rests before the first and after the last."""
    times, values = [time for time, _ in keys], [value for _, value in keys]
    return PchipInterpolator([-1, *times, 2], np.array([values[0], *values, values[-1]], float))


def still(value: Vec) -> Track:
    return track((0, value))


@dataclass(frozen=True)
class Act:
    """One clip. What it leaves out stays as in the idle pose."""

    gun: Track = field(default_factory=lambda: still(HOME))
    parts: Mapping[str, Track] = field(default_factory=dict)
    hands: Mapping[str, Track] = field(default_factory=dict)  # "L" and "R", in the gun's space
    rides: Mapping[str, tuple[str, Track]] = field(default_factory=dict)  # a hand shares this much of a part's motion
    aimed: bool = False
    keys: int = 17


class Part(NamedTuple):
    pivot: Vec
    parent: str = "gun"


@dataclass
class Held:
    """A model in the hands. Its origin is on the bore, above the web of the right hand."""

    solids: list[Solid]
    parts: Mapping[str, Part]  # moving parts and sockets, parents first
    grips: Mapping[str, Array]
    hip: Vec  # its place, seen from the eye
    acts: Mapping[str, Act]
    eye: Vec = (0, 0, 0)  # where the eye is when aiming: on the line of the sights


def placed(place: Vec, pivot: Vec = (0, 0, 0)) -> Array:
    turn = rotation((0, 0, place[4])) @ rotation((place[3], place[5], 0))
    return frame(turn, np.add(place[:3], pivot) - turn @ pivot)


def _arm_frames(side: str, state: Array, space: Array) -> dict[str, Array]:
    axes, mirror = hand.hand_axes(state[3:6], state[6:9]), MIRROR if side == "L" else np.eye(4)
    wrist = space @ frame(axes, state[:3] - axes @ (hand.KNUCKLE * (FLIP if side == "L" else 1)))
    along = wrist[:3, 1]
    forearm = hand.swing(along, unit(wrist[:3, 3] - ELBOWS[side]) + 0.6 * along) @ wrist[:3, :3]
    frames = {f"hand.{side}": wrist, f"arm.{side}": frame(forearm, wrist[:3, 3])}
    return frames | {f"{bone}.{side}": wrist @ mirror @ m @ mirror for bone, m in hand.joint_frames(state[9:]).items()}


def bone_frames(held: Held, act: Act, t: float) -> dict[str, Array]:
    """Every bone's frame, seen from the eye. `hold` carries the gun from the hip to the eye, and `gun` acts."""
    hold = frame(np.eye(3), np.negative(held.eye)) if act.aimed else placed(held.hip)
    spaces = {"hold": hold, "gun": hold @ placed(act.gun(t))}

    def moved(name: str, share: float) -> Array:
        motion = act.parts[name](t) * share if name in act.parts else np.array(HOME)
        return spaces[held.parts[name].parent] @ placed(motion, held.parts[name].pivot)

    for name in held.parts:
        spaces[name] = moved(name, 1)
    frames = spaces | {name: spaces[name] @ frame(np.eye(3), part.pivot) for name, part in held.parts.items()}
    for side, rest in held.grips.items():
        space = moved(act.rides[side][0], float(act.rides[side][1](t)[0])) if side in act.rides else spaces["gun"]
        frames |= _arm_frames(side, act.hands[side](t) if side in act.hands else rest, space)
    return frames


def riding(part: str, start: float = 0, end: float = 1, ease: float = 0.05) -> tuple[str, Track]:
    return part, track((start - ease, [0]), (start, [1]), (end, [1]), (end + ease, [0]))


def kick(back: float, rise: float, peak: float, settled: float = 1) -> list[tuple[float, Vec]]:
    """Keys of a recoil that snaps back by `peak`, and dips a little as it returns."""
    top, dip = (0, -back, rise * 0.7, rise, -0.1 * rise, 0.25 * rise), (0, 0.06 * back, -0.5, -0.07 * rise, 0, 0)
    return [(0, HOME), (peak, top), (peak + 0.65 * (settled - peak), dip), (settled, HOME)]


def _breathing(t: float) -> Array:
    return np.array([0.8 * np.sin(TAU * t), 0, 1.4 * np.sin(TAU * t) * np.cos(TAU * t), 0.25 * np.sin(TAU * t), 0, 0])


def _running(carry: Vec) -> Track:
    """Two steps."""
    return lambda t: carry + np.sin(TAU * t * np.array([1, 2, 2, 2, 1, 1]) + (0, 1, 0, 1, 0.6, 0)) * (16, 5, 8, 2, 3, 3)


def common_acts(left: Array, hip: Vec, fire: Act, carry: Vec) -> dict[str, Act]:
    """The clips that differ between guns only by numbers. `carry` is the gun's offset in a sprint."""
    aside, dropped = (25, -25, -30, -4, -4, 10), shifted(left, -120, -130, -260, 0.8)

    def seen_at(pose: Array, x: float, y: float, z: float, loosened: float = 0) -> Array:
        return shifted(pose, x - hip[0], y - hip[1], z - hip[2], loosened)

    thrust, wound = (-60, 150, 45, 8, 52, -38), (30, -50, -15, 4, 18, -12)
    palm = track(
        (0, left),
        (0.1, seen_at(PUSHING, -130, 270, -110, 0.6)),
        (0.28, seen_at(PUSHING, -90, 520, 0)),
        (0.45, seen_at(PUSHING, -95, 500, -10)),
        (1, left),
    )
    reach = track(
        (0, left),
        (0.2, seen_at(PUSHING, -130, 400, -110, 0.5)),
        (0.42, seen_at(REACHING, -110, 560, -50)),
        (0.6, seen_at(REACHING, -115, 520, -65)),
        (1, left),
    )
    with_gun = Act(track((0, HOME), (0.1, wound), (0.28, thrust), (0.45, np.multiply(thrust, 0.9)), (1, HOME)))
    with_palm = Act(track((0, HOME), (0.25, aside), (0.5, aside), (1, HOME)), hands={"L": palm})
    return {
        "idle": Act(_breathing),
        "aim": Act(aimed=True, keys=2),
        "draw": Act(track((0, (40, -90, -230, -42, 25, 25)), (0.62, (-3, 4, 5, 2.5, 0, -4)), (1, HOME))),
        "fire": fire,
        "sprint": Act(_running(carry)),
        "shove": replace(with_gun if left[1] > LONG_GUN else with_palm, keys=21),
        "use": Act(track((0, HOME), (0.3, aside), (0.65, aside), (1, HOME)), hands={"L": reach}, keys=21),
        "one_handed": Act(still(aside), hands={"L": still(dropped)}, keys=2),
    }


def magazine_change(
    left: Array, holding: Array, pulled: Vec, tilt: Vec, release: Array | None, parts: Mapping[str, Track]
) -> Act:
    """Out at 0.25 and home at 0.65. `release` is the left hand as it works the action at 0.85, if it must."""
    away, jolt = (-120, -110, -400, -25, 0, 35), np.add(tilt, (2, 3, 13, 3, 0, -3))
    magazine = track(
        (0.2, HOME),
        (0.27, pulled),
        (0.39, away),
        (0.44, away),
        (0.56, pulled),
        (0.61, np.multiply(pulled, 0.3)),
        (0.65, HOME),
    )
    hands = [(0.02, left), (0.09, shifted((left + holding) / 2, -30, 0, -25, 0.6)), (0.17, holding), (0.68, holding)]
    gun: list[tuple[float, Vec]] = [(0, HOME), (0.16, tilt), (0.25, np.add(tilt, (0, 0, -7, -2, 0, 2)))]
    gun += [(0.42, np.add(tilt, (4, 0, 5, 2, -2, 3))), (0.62, tilt), (0.67, jolt), (0.74, tilt)]
    if release is None:
        hands += [(0.79, shifted((left + holding) / 2, -30, 0, -25, 0.6)), (0.92, left)]
    else:
        hands += [(0.78, shifted(release, -34, 0, 4, 0.4)), (0.84, release), (0.87, release), (0.98, left)]
        gun += [(0.82, np.multiply(tilt, 0.7)), (0.87, np.multiply(tilt, 0.6) + (9, 8, 0, -3, 0, 5))]
    moving = {"magazine": magazine, **parts}
    return Act(track(*gun, (1, HOME)), moving, {"L": track(*hands)}, {"L": riding("magazine")}, keys=51)
