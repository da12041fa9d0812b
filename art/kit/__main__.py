"""Usage: python3 -m art.kit [NAME...]"""

import argparse
import subprocess
from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from art.kit import effects, floors, hud, posters, security, signs, sorcery, stains, walls
from art.kit.night import night
from art.kit.surface import Surface
from art.paint.canvas import Canvas
from art.paint.preview import write_preview
from art.paths import ASSETS
from art.sheets import Sprite, write_sheet

STATION = ASSETS / "station"


def _write_surface(name: str, texels: np.ndarray) -> None:
    (STATION / "surfaces").mkdir(parents=True, exist_ok=True)
    Image.fromarray(texels).save(STATION / "surfaces" / f"{name}.jpg", quality=86, optimize=True)


def _surface(paint: Callable[[], Surface]) -> None:
    _write_surface(paint.__name__, paint().lit())


def _picture(name: str, paint: Callable[[], Canvas]) -> None:
    path = STATION / "pictures" / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(paint().frame().pixels).save(path, compress_level=1)
    subprocess.run(["pngquant", "--nofs", "--strip", "--force", "--output", path, "128", path], check=True)


def _sheet(name: str, paint: Callable[[], dict[str, Sprite]]) -> None:
    sprites = paint()
    write_sheet(name, sprites, palette=False)
    write_preview(name, sprites)


def _jobs() -> dict[str, dict[str, Callable[[], None]]]:
    surfaces: dict[str, Callable[[], None]] = {
        paint.__name__: partial(_surface, paint) for paint in (*floors.SURFACES, *walls.SURFACES)
    }
    pictures = signs.pictures() | posters.pictures() | stains.pictures()
    sheets = {
        "station_effects": effects.sprites,
        "station_hud": hud.sprites,
        "station_security": security.sprites,
        "station_sorcery": sorcery.sprites,
    }
    return {
        "surfaces": surfaces | {"night": lambda: _write_surface("night", night())},
        "pictures": {name: partial(_picture, name, paint) for name, paint in pictures.items()},
        "sprites": {name: partial(_sheet, name, paint) for name, paint in sheets.items()},
    }


def main() -> None:
    groups = _jobs()
    parser = argparse.ArgumentParser(prog="art.kit", description="Paint the Station's surfaces, pictures and sprites.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"one picture, or {', '.join(groups)} (default: all)")
    names = set(parser.parse_args().names or groups)
    if unknown := names.difference(groups, *groups.values()):
        parser.error(f"no such picture: {', '.join(sorted(unknown))}")
    for group, jobs in groups.items():
        for name, job in jobs.items():
            if names & {group, name}:
                job()
                print(name)


if __name__ == "__main__":
    main()
