"""The `effects` sheet."""

from collections.abc import Callable
from functools import partial

from art.paint import hostile_effects, particles, pickups, weapon_effects
from art.sheets import Frame, Sprite


def _sprite(paint: Callable[[float], Frame], count: int = 1, fps: float = 0) -> Sprite:
    # The game sizes an effect from its frame, so the margins are kept.
    return Sprite([paint(index / count) for index in range(count)], fps=fps, trim=False)


def sprites() -> dict[str, Sprite]:
    return {
        "fx/talisman": _sprite(weapon_effects.talisman, 4, 14),
        "fx/gust": _sprite(weapon_effects.gust, 4, 12),
        "fx/slash": _sprite(weapon_effects.slash, 5, 24),
        "fx/wisp": _sprite(weapon_effects.wisp, 6, 12),
        "fx/pulse": _sprite(weapon_effects.pulse),
        "fx/bowl": _sprite(weapon_effects.bowl),
        "fx/pool": _sprite(weapon_effects.pool, 4, 7),
        "fx/flame": _sprite(hostile_effects.flame, 6, 14),
        "fx/fireball": _sprite(hostile_effects.fireball, 6, 14),
        "fx/blaze": _sprite(hostile_effects.blaze, 6, 12),
        "fx/burst": _sprite(hostile_effects.burst, 6, 18),
        "fx/mark": _sprite(hostile_effects.mark),
        "fx/mark_fill": _sprite(hostile_effects.mark_fill),
        "fx/shockwave": _sprite(hostile_effects.shockwave),
        "fx/aura": _sprite(hostile_effects.aura),
        **{f"fx/gem_{grade}": _sprite(partial(pickups.gem, grade), 4, 6) for grade in range(len(pickups.JEWELS))},
        "fx/potion": _sprite(pickups.potion),
        "fx/hit": _sprite(particles.hit, 4, 24),
        "fx/soul": _sprite(particles.soul, 6, 12),
        "fx/beam": _sprite(particles.beam),
        "fx/glow": _sprite(particles.glow),
        "fx/shadow": _sprite(particles.shadow),
        "fx/spark": _sprite(particles.spark),
        "fx/ember": _sprite(particles.ember),
        "fx/smoke": _sprite(particles.smoke, 4),
        "fx/ink": _sprite(particles.ink, 4),
        "fx/drop": _sprite(particles.drop),
        "fx/petal": _sprite(particles.petal),
        "fx/mist": _sprite(particles.mist),
    }
