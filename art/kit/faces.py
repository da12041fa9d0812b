"""Pencilled likenesses of nobody, for the posters."""

import numpy as np

from art.maths import ramp
from art.paint.canvas import Canvas
from art.paint.curves import mirrored
from art.paint.fields import gradient, noise

HAIRCUTS = (
    "-31,-4! -36,-30 -20,-52 10,-54 33,-38 31,-4! 25,-26! 4,-27 -12,-35! -25,-24!",
    "-30,-10! -32,-36 -18,-49 18,-49 32,-36 30,-10! 25,-32! 0,-33 -25,-32!",
    "-34,4! -39,-28 -22,-54 14,-56 38,-32 34,4! 26,-19! 16,-15! 8,-24! -2,-15! -12,-23! -24,-14!",
    "-42,64! -40,0 -33,-40 0,-55 33,-40 40,0 42,64! 24,62! 27,10 21,-20 1,-38! -21,-20 -27,10 -24,62!",
)
LONG_HAIR = 3


def _both(c: Canvas, widths: tuple[float, ...], *curves: str) -> np.ndarray:
    """Lines on the right of the face, and their twins on the left."""
    right = c.line(widths, *curves)
    return np.maximum(right, c.warp(right, 2 * c.x, 0.7))


def _features(c: Canvas, rng: np.random.Generator, hollow: bool) -> np.ndarray:
    eye, frown, lip, droop = rng.uniform(12, 14.5), rng.uniform(-2, 4), rng.uniform(8, 12), rng.uniform(0, 2.5)
    shadows = _both(c, (9,), f"{eye - 6},-6 {eye + 6},-5") + 0.6 * _both(c, (5,), "25,8 19,22")
    shadows += c.line((2, 5), "3,-6 6,12") + c.line(5, "-5,15 5,15", "-4,33 4,33")
    tone = 0.4 * c.blur(shadows, 2.4)
    tone += 0.8 * _both(c, (4, 3.5, 1), f"{eye - 8},{frown - 14} {eye + 2},-15 {eye + 10},-13")
    tone += _both(c, (1, 2.2, 1.2), f"{eye - 6},-3.5 {eye},-6.8 {eye + 7},-5")
    tone += _both(c, (11 if hollow else 4.6,), f"{eye},-4.8 {eye},-4")
    tone += 0.35 * _both(c, (1,), f"{eye - 5},-2 {eye},-1 {eye + 6},-3", "9,14 13,21 14,27")
    tone += 0.7 * _both(c, (1.2, 2.2, 0.8), "1.5,15.5 5,14.5 7,11")
    tone += 0.9 * _both(c, (2.4, 2, 0.8), f"0,25.5 4,25 {lip},{25 + droop}")
    return tone + (_both(c, (3, 1.5, 0.5), f"{eye},0 {eye + 1},12 {eye},26") if hollow else 0)


def portrait(c: Canvas, centre: complex, height: float, seed: int, hollow: bool = False) -> None:
    """Head and shoulders in a frame 4 wide to 5 high. The seed's remainder by 4 picks the haircut."""
    rng = np.random.default_rng(seed)
    c.view(0, height / 130, 0j, centre - 0.03j * height)
    jaw, chin = rng.uniform(19, 26), rng.uniform(41, 46)
    head = c.shape(mirrored(f"0,-46 24,-36 29,-6 {jaw},26 10,{chin - 2} 0,{chin}", 0))
    neck = c.shape(mirrored("0,20! 16,20! 17,52! 0,66!", 0)) + _both(c, (7, 5), "30,-4 29,10")
    coat = c.shape(mirrored("0,64! 18,44! 26,52! 54,62! 54,72! 0,72!", 0))
    skin = 0.06 + 0.4 * ramp(c.depth(head), 7, -1) + 0.2 * ramp(c.x, 0, 30) + _features(c, rng, hollow)
    tone = np.where(head > 0, skin, np.where(neck > 0, 0.3 + c.blur(head, 5), 0.2))
    tone = np.where(coat > 0, rng.uniform(0.5, 0.9), tone)
    hair = c.roughen(c.shape(HAIRCUTS[seed % len(HAIRCUTS)]), 0.7, 3)
    tone = np.maximum(tone, hair * (0.92 + 0.1 * c.noise(1.5, 16)))
    tone += 0.07 * noise((c.x + c.y) / 1.8, (c.x - c.y) / 14, seed)
    c.fill((np.abs(c.x) < 52) * (np.abs(c.y - 4) < 65), gradient(tone, "#cfc9b6 #77726a #171615"))
    c.view()
