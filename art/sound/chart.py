"""Draws spectrograms, on a musical frequency scale, for checking sounds by eye."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw
from scipy import signal

from art.sound.dsp import RATE, Signal

SHEET_WIDTH = 1920
RANGE_DB = 65
WAVE_HEIGHT = 24


def panel(name: str, sound: Signal, width: int, height: int) -> Image.Image:
    """40 Hz to 15 kHz, above the outline of the wave."""
    mono = sound.reshape(len(sound), -1).mean(axis=1)
    window = 256 if len(mono) < RATE else 1024 if len(mono) < 10 * RATE else 2048
    hop = max(len(mono) // width, 1)
    starts = np.linspace(0, len(mono) - 1, width).astype(int)
    frames = np.pad(mono, (window // 2, window + hop))[starts[:, None] + np.arange(window)]
    spectrum = np.abs(np.fft.rfft(frames * signal.windows.hann(window), 4096)).T
    rows = spectrum[(np.geomspace(15000, 40, height - WAVE_HEIGHT) * 4096 / RATE).astype(int)]
    heat = np.clip(1 + 20 * np.log10(rows / rows.max() + 1e-9) / RANGE_DB, 0, 1)
    wave = np.linspace(1, 0, WAVE_HEIGHT)[:, None] < np.maximum.reduceat(np.abs(mono), starts)
    heat = np.vstack((heat, 0.6 * wave))
    colours = np.clip(np.dstack((2 * heat - 0.3, 2.2 * heat - 1.2, 0.5 * np.sin(np.pi * heat) + heat**8)), 0, 1)
    image = Image.fromarray((255 * colours).astype(np.uint8))
    ImageDraw.Draw(image).text((3, 2), f"{name} {len(mono) / RATE:.2f}s")
    return image


def write_chart(path: Path, sounds: dict[str, Signal], columns: int, height: int) -> None:
    width = SHEET_WIDTH // columns
    sheet = Image.new("RGB", (SHEET_WIDTH, height * -(-len(sounds) // columns)))
    for index, (name, sound) in enumerate(sounds.items()):
        sheet.paste(panel(name, sound, width - 4, height - 2), (index % columns * width, index // columns * height))
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(path)
