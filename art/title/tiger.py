"""The White Tiger climbing over the gate, repainted hair by hair."""

from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from art.bake.sprites import Puppet
from art.creatures.kit.teeth import enamel
from art.creatures.parts.tiger_head import head
from art.creatures.tiger import ANATOMY, body, rope, white_tiger
from art.motion import quadruped
from art.sculpt import Array, Clay, Sheet, ramp, spline, unit
from art.title.canvas import Canvas, Pen, Y, blurred, clouds, colour, halo, warped
from art.title.figures import SAMPLES, Light, refined, view

STANCE = quadruped.Stance(
    rise=-0.02,
    neck=-4,
    nod=-4,
    look=-2,
    jaw=27,
    tail_lift=10,
    tail_wave=0.1,
    fore_left=(0.12, 0.62, 0.5, 30),
    fore_right=(0.1, 0.58, 0.5, 30),
)
LIGHTS = (
    Light((-0.55, -0.5, 0.68), "#d4e4f4", 1.02, 0.05),
    Light((0.1, -0.45, -0.9), "#48c0b8", 0.36, 0.2),
    Light((0.9, 0.35, 0.4), "#ff4820", 0.9, 0.5),
    Light((-0.8, 0.5, 0.4), "#ff5030", 0.6, 0.5),
)
ROOF_DEPTH = -370  # px from the tiger's middle: whatever is nearer hangs over the roof


def _hex(rgb: Array) -> str:
    return "#" + bytes((rgb.clip(0, 1) * 255).astype(np.uint8)).hex()


class Tiger:
    """Painted in two goes, because the gate stands between its body and its paws."""

    def __init__(self) -> None:
        self.head = head()
        groups = [self.head, body(), rope()]
        puppet = Puppet(refined(replace(white_tiger(), groups=groups, scale=2.05), 2048))
        self.figure = view(puppet, quadruped.pose(ANATOMY, STANCE), (1405, 874), 196, (7, -11), 14)
        parts = [part for group in groups for part in group.parts]
        bare = [i for i, part in enumerate(parts) if isinstance(part, Sheet) and part.paint is enamel]
        furry = [i for i, part in enumerate(parts) if isinstance(part, Clay) or i < len(parts) - len(groups[2].parts)]
        self.furry = np.isin(self.figure.part, np.setdiff1d(furry, bare))
        self.teeth = np.isin(self.figure.part, bare)
        self.claws = tuple(self.figure.locate((s * 0.45, -0.8, 0)) for s in (1, -1))
        self.pixels, self.alpha = self._furred(self.figure.lit("#222c44", LIGHTS))

    def _landmark(self, x: float, y: float, z: float) -> Array:
        return self.figure.locate(self.head.place(np.array((x, y, z))))

    def _furred(self, pixels: Array) -> tuple[Array, Array]:
        """Hairs take the colour at their root and lie away from the nose, growing longer as they go."""
        rng, figure = np.random.default_rng(40), self.figure
        skin = ndimage.maximum_filter((figure.albedo[..., 0] > 1.5 * figure.albedo[..., 1]) | (figure.glow > 0.1), 13)
        rows, columns = np.nonzero(self.furry & ~skin & (rng.random(skin.shape) < 0.045))
        roots, nose = np.column_stack([columns, rows]), (self._landmark(0, -0.33, -0.02) - figure.corner) * SAMPLES
        reach = np.linalg.norm(roots - nose, axis=1) / SAMPLES
        length = (3 + 13 * ramp(reach, 110, 240)) * SAMPLES * rng.uniform(0.5, 1.3, len(roots))
        length *= np.where(figure.part[rows, columns] == len(self.head.parts), 0.55, 1)
        lie = unit(roots - nose) + figure.normal[rows, columns][:, ::2] * (0.5, -0.5) + (0, 0.3)
        lie = unit(lie + rng.normal(0, 0.11, lie.shape))
        wide = lie[:, ::-1] * (1, -1) * (0.6 + length[:, None] / 36)
        hairs = np.hstack([roots - wide, roots + wide, roots + lie * length[:, None]])
        tones = (pixels[rows, columns] * rng.normal(1.02, 0.08, (len(roots), 1))).clip(0, 1) * 255
        layer = Image.fromarray((np.dstack([pixels.clip(0, 1), figure.part >= 0]) * 255).astype(np.uint8))
        draw = ImageDraw.Draw(layer)
        for index in np.argsort(-figure.depth[rows, columns]):
            draw.polygon(hairs[index].tolist(), (*tones[index].astype(int).tolist(), 255))
        result = np.asarray(layer, np.float32) / 255
        return np.where(self.teeth[..., None], pixels * (1.2, 1.06, 0.88), result[..., :3]), result[..., 3]

    def _mane(self, canvas: Canvas) -> None:
        """Bundles of strands that rise from behind the skull and come apart into cold fire."""
        rng, pen = np.random.default_rng(42), Pen()
        centre = (self._landmark(0.2, 0.05, 0) + self._landmark(-0.2, 0.05, 0)) / 2
        along = np.linspace(0, 1, 26)
        tones = spline([colour(c) for c in ("#0c1224", "#56688c", "#b4c8e4", "#b8ecfc", "#70d8f8")], along)
        for count, reach, shade in (15, 245, 0.8), (22, 175, 0.9), (30, 110, 1.05):
            for angle in rng.permutation(np.linspace(-2, 2, count) + rng.normal(0, 0.06, count)):
                length, sway = reach * rng.uniform(0.6, 1.2), np.sin(along * rng.uniform(8, 12) + rng.uniform(0, 6))
                bearing = angle * (1 - 0.9 * along**0.9) + along * (0.3 + 0.75 * sway)
                steps = np.column_stack([np.sin(bearing), -np.cos(bearing)])
                spine = centre + steps[0] * (165, 120) + np.cumsum(steps, 0) * length / len(along)
                across = steps[:, ::-1] * (1, -1) * (20 * np.sin(np.pi * (0.3 + 0.7 * along)) ** 1.2)[:, None]
                for offset in rng.normal(0, 0.55, 60):
                    strand = spine + across * offset + np.outer(along**2, rng.normal(0, 3.5, 2))
                    light = shade * (0.9 - 0.2 * offset) * rng.uniform(0.75, 1.15)
                    for i in range(rng.integers(10, len(along))):
                        pen.line(strand[i : i + 2], 2.2 - 1.6 * along[i], _hex(tones[i] * light))
        paint, alpha = pen.layer()
        curl = clouds(44, 60, 90, 5, 0.65) - 0.5
        smoke = warped(blurred(alpha, 9), 60 * curl - 4, 14 + 60 * (clouds(45, 26, 110, 4, 0.65) - 0.5))
        canvas.wash("#160c22", 0.9 * ramp(smoke, 0, 0.7))
        canvas.wash(paint, alpha)
        canvas.shine("#48b8f0", 0.6 * blurred(alpha * ramp(paint[..., 2] - paint[..., 0], 0.15, 0.3), 8))

    def _whiskers_and_glare(self, canvas: Canvas) -> None:
        rng, pen = np.random.default_rng(43), Pen()
        for s in 1, -1:
            for row in np.linspace(0, 1, 8):
                root, length = (
                    self._landmark(s * rng.uniform(0.07, 0.11), -0.29, -0.03 - 0.035 * row),
                    rng.uniform(130, 220),
                )
                bend = np.array(((0, 0), (0.5 * s, 0.26 * row - 0.13), (s, 0.62 * row - 0.1))) * length
                whisker = spline((root + bend).tolist(), np.linspace(0, 1, 16))
                pen.shape([*whisker, *(whisker + np.outer(np.linspace(1.7, 0, 16), (0, 1)))[::-1]], "#d4e4ec")
            x, y = self._landmark(s * 0.09, -0.172, 0.07)
            canvas.shine("#ff9420", 0.25 * halo(x, y, 56, 40) + 0.3 * halo(x + s * 60, y - 4, 90, 3))
        paint, alpha = pen.layer()
        canvas.wash(paint, 0.8 * alpha)

    def paint_body(self, canvas: Canvas) -> None:
        behind = 1 - 0.6 * ramp(self.figure.depth, -380, -60) * (self.figure.part >= 0)
        self.figure.paint(
            canvas, self.pixels * behind[..., None], self.alpha, ramp(Y + 200 * clouds(41, 260, 90), 900, 660)
        )
        self._mane(canvas)

    def paint_head_and_paws(self, canvas: Canvas) -> None:
        figure = self.figure
        face = (figure.part >= 0) & (figure.part < len(self.head.parts))
        hair = ndimage.maximum_filter(face, 41) & (figure.part < 0)
        paws = ramp(figure.depth, ROOF_DEPTH + 50, ROOF_DEPTH) * (figure.part >= 0) * (self.furry | self.teeth)
        front = self.alpha * np.maximum(face | hair, paws)
        shadow = blurred(figure.spread(front), 13)
        canvas.wash("#04060c", 0.75 * np.maximum(np.roll(shadow, 12, 0), 1.7 * shadow * ramp(Y, 380, 280)))
        figure.paint(canvas, self.pixels, front)
        figure.bloom(canvas, 7, 0.4)
        self._whiskers_and_glare(canvas)
        eyes = ndimage.binary_fill_holes(ndimage.maximum_filter(figure.glow > 0.5, 5))
        canvas.wash("#180400", figure.spread(ndimage.minimum_filter(eyes, 9) * (1 - figure.glow)))
