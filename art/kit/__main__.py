"""Usage: python3 -m art.kit [NAME...]"""

import argparse
import subprocess
from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from art.kit import floors, walls
from art.kit.night import night
from art.kit.surface import Surface
from art.paths import ASSETS

STATION = ASSETS / "station"


def _write_surface(name: str, texels: np.ndarray) -> None:
    (STATION / "surfaces").mkdir(parents=True, exist_ok=True)
    Image.fromarray(texels).save(STATION / "surfaces" / f"{name}.jpg", quality=86, optimize=True)


def _surface(paint: Callable[[], Surface]) -> None:
    _write_surface(paint.__name__, paint().lit())


def _jobs() -> dict[str, dict[str, Callable[[], None]]]:
    surfaces: dict[str, Callable[[], None]] = {
        paint.__name__: partial(_surface, paint) for paint in (*floors.SURFACES, *walls.SURFACES)
    }
    return {
        "surfaces": surfaces | {"night": lambda: _write_surface("night", night())},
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
