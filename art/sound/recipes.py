"""The register of effects. A recipe is a function named after its sound, and each call makes a new variant.

One whose name ends in `_loop` is baked without a seam.
"""

from collections.abc import Callable
from dataclasses import dataclass

from art.sound.dsp import Signal

Recipe = Callable[[], Signal]


@dataclass
class Effect:
    recipe: Recipe
    variants: int


EFFECTS: dict[str, Effect] = {}


def effect(variants: int = 1) -> Callable[[Recipe], Recipe]:
    def register(recipe: Recipe) -> Recipe:
        EFFECTS[recipe.__name__] = Effect(recipe, variants)
        return recipe

    return register
