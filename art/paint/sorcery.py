"""The `sorcery` sheet: what the named and the Tiger leave on the ground, in the air and on the hero."""

from functools import partial

from art.paint import sorcery_ground, sorcery_things, sorcery_warnings, tiger_effects
from art.sheets import Sprite


def sprites() -> dict[str, Sprite]:
    rims = {f"rim_{name}": partial(sorcery_warnings.rim, edge) for name, edge in sorcery_warnings.EDGES.items()}
    stills = {paint.__name__: paint for paint in sorcery_ground.ALL + sorcery_warnings.ALL + sorcery_things.ALL}
    sheet = {f"sorcery/{name}": Sprite([paint()], trim=False) for name, paint in (stills | rims).items()}
    flames = [sorcery_things.foxfire(index / 6) for index in range(6)]
    sheet |= {f"tiger/{paint.__name__}": Sprite([paint()], trim=False) for paint in tiger_effects.ALL}
    return sheet | {
        "sorcery/foxfire": Sprite(flames, fps=12, trim=False),
        "tiger/bolt": Sprite([tiger_effects.bolt(seed) for seed in range(3)], fps=14, trim=False),
        "tiger/fire": Sprite([tiger_effects.spirit_fire(index / 6) for index in range(6)], fps=12, trim=False),
    }
