"""The `effects` sheet."""

from collections.abc import Callable
from functools import partial

from art.paint import hostile_effects, particles, pickups, weapon_effects
from art.sheets import Frame, Sprite


def animation(paint: Callable[[float], Frame], count: int = 1, fps: float = 0) -> Sprite:
    # The game sizes an effect from its frame, so the margins are kept.
    return Sprite([paint(index / count) for index in range(count)], fps=fps, trim=False)


def sprites() -> dict[str, Sprite]:
    return {
        "fx/talisman": animation(weapon_effects.talisman, 4, 14),
        "fx/gust": animation(weapon_effects.gust, 4, 12),
        "fx/slash": animation(weapon_effects.slash, 5, 24),
        "fx/wisp": animation(weapon_effects.wisp, 6, 12),
        "fx/pulse": animation(weapon_effects.pulse),
        "fx/bowl": animation(weapon_effects.bowl),
        "fx/pool": animation(weapon_effects.pool, 4, 7),
        "fx/flame": animation(hostile_effects.flame, 6, 14),
        "fx/fireball": animation(hostile_effects.fireball, 6, 14),
        "fx/blaze": animation(hostile_effects.blaze, 6, 12),
        "fx/burst": animation(hostile_effects.burst, 6, 18),
        "fx/mark": animation(hostile_effects.mark),
        "fx/mark_fill": animation(hostile_effects.mark_fill),
        "fx/shockwave": animation(hostile_effects.shockwave),
        "fx/aura": animation(hostile_effects.aura),
        **{f"fx/gem_{grade}": animation(partial(pickups.gem, grade), 4, 6) for grade in range(len(pickups.JEWELS))},
        "fx/potion": animation(pickups.potion),
        "fx/hit": animation(particles.hit, 4, 24),
        "fx/soul": animation(particles.soul, 6, 12),
        "fx/beam": animation(particles.beam),
        "fx/glow": animation(particles.glow),
        "fx/shadow": animation(particles.shadow),
        "fx/spark": animation(particles.spark),
        "fx/ember": animation(particles.ember),
        "fx/smoke": animation(particles.smoke, 4),
        "fx/ink": animation(particles.ink, 4),
        "fx/drop": animation(particles.drop),
        "fx/petal": animation(particles.petal),
        "fx/mist": animation(particles.mist),
    }
