"""Bakes effects and music into assets/, prints their levels and draws their spectrograms into build/art/."""

import argparse

import numpy as np

from art.paths import ASSETS, BUILD
from art.sound import (  # noqa: F401 (they fill EFFECTS)
    ambience_effects,
    arsenal_effects,
    bag_effects,
    body_effects,
    building_effects,
    endless_effects,
    gun_effects,
    haunting_effects,
    hero_effects,
    monster_effects,
    named_voices,
    player_effects,
    prompt_effects,
    rage_effects,
    scavenging_effects,
    security_effects,
    signal_effects,
    sorcery_effects,
    tiger_effects,
    toad_effects,
)
from art.sound.chart import write_chart
from art.sound.dsp import RATE, Signal, reseed
from art.sound.master import finish_effect, finish_loop, mean_loudness, peak_loudness, write_ogg
from art.sound.music import TRACKS
from art.sound.recipes import EFFECTS

EFFECT_QUALITY = 2
MUSIC_QUALITY = 1


def save(folder: str, name: str, sounds: list[Signal], quality: float) -> None:
    for number, sound in enumerate(sounds, 1):
        write_ogg(ASSETS / folder / f"{name}_{number}.ogg", sound, quality)
        print(
            f"{name}_{number:<{24 - len(name)}} {len(sound) / RATE:6.2f} s  peak {np.abs(sound).max():.2f}"
            f"  loudest {peak_loudness(sound):5.1f}  mean {mean_loudness(sound):5.1f} LUFS"
        )
    for path in (ASSETS / folder).glob(f"{name}_[0-9].ogg"):
        if int(path.stem[-1]) > len(sounds):
            path.unlink()


def bake_effect(name: str) -> Signal:
    reseed(name)
    finish = finish_loop if name.endswith("_loop") else finish_effect
    variants = [finish(EFFECTS[name].recipe()) for _ in range(EFFECTS[name].variants)]
    save("sounds", name, variants, EFFECT_QUALITY)
    return variants[0]


def bake_track(name: str) -> None:
    reseed(name)
    layers = TRACKS[name]()
    save("music", name, layers, MUSIC_QUALITY)
    write_chart(BUILD / f"music_{name}.png", {f"{name}_{n}": layer for n, layer in enumerate(layers, 1)}, 1, 420)


def main() -> None:
    parser = argparse.ArgumentParser(prog="art.sound", description=__doc__)
    parser.add_argument(
        "names", nargs="*", help="effects or tracks, or 'effects' for all effects (default: everything)"
    )
    names = parser.parse_args().names or ["effects", *TRACKS]
    if unknown := set(names) - {"effects", *EFFECTS, *TRACKS}:
        parser.error(f"no effect or track is called {', '.join(sorted(unknown))}")
    if effects := {name: bake_effect(name) for name in EFFECTS if name in names or "effects" in names}:
        write_chart(BUILD / "sounds.png", effects, 8, 190)
    for name in TRACKS:
        if name in names:
            bake_track(name)


if __name__ == "__main__":
    main()
