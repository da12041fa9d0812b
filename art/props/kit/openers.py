"""Drawers, doors and lids that open, one after another, in a prop's `use` clip."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from art.maths import Vec
from art.props.kit.finishes import Finish
from art.props.kit.marks import Side
from art.props.kit.prop import Prop
from art.sculpt import Pose, keyed

Span = tuple[float, float]  # of the clip, strictly inside 0 to 1
HOLLOW = "#101112"


@contextmanager
def opening(m: Prop, pivot: Vec, span: Span, channel: str, to: Vec, aired: Vec = (0, 0, 0.6)) -> Iterator[None]:
    """`channel` is "" for a turn, ".move" or ".scale". The parts are painted `aired` away, to shade nothing."""
    bone, first, earlier = f"part{len(m.skeleton)}", len(m.parts), m.clips.get("use")
    with m.moving(bone, pivot), m.placed(aired):
        yield
    for part in m.parts[first:]:
        part.bend = lambda points: points - np.array(aired)
    own = keyed((0, {}), (span[0], {}), (span[1], {bone + channel: to}), (1, {bone + channel: to}))

    def clip(t: float) -> Pose:
        return {**(earlier(t) if earlier else {}), **own(t)}

    m.clips["use"] = clip


def drawer(m: Prop, finish: Finish, size: Vec, at: Vec, span: Span, out: float) -> tuple[Side, Side]:
    """`at` is the middle of the foot of its face. Returns that face, and its top, which is painted hollow."""
    width, _, depth = size
    with opening(m, at, span, ".move", (0, 0, out), (0, 0, depth)):
        box = m.box(finish, size, (at[0], at[1], at[2] - depth / 2 + 0.012))
    return box.front, box.top.plate(0, 0, width - 0.03, depth - 0.04, HOLLOW)


def door(m: Prop, finish: Finish, size: Vec, at: Vec, span: Span, swing: float) -> Side:
    """`at` is the middle of its foot. A positive `swing` hangs it on the right."""
    hinge = (at[0] + np.sign(swing) * size[0] / 2, at[1], at[2])
    with opening(m, hinge, span, "", (0, swing, 0)):
        return m.box(finish, size, (at[0], at[1], at[2] + size[2] / 2)).front
