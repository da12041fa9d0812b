"""A stereo loop that parts are placed on. Whatever runs past its end wraps round, so it has no seam."""

from collections.abc import Callable

import numpy as np
from scipy import signal

from art.sound.dsp import RATE, Signal, about, at, curve, fade, mix, phase, rng, room, samples, times, unit, wander
from art.sound.foley import whoosh
from art.sound.instruments import Instrument
from art.sound.master import set_loudness
from art.sound.notation import SOBAK_PER_BAR, read
from art.sound.percussion import bells, buk, buk_rim, deok, deong, kkwaenggwari, kung

GRACE_SECONDS = 0.07


def gideok() -> Signal:
    return mix(0.35 * deok(), at(GRACE_SECONDS, 0.8 * deok()))


def deoreoreo() -> Signal:
    """The stick left to bounce."""
    return mix(*(at(start, gain * deok()) for start, gain in ((0, 0.5), (0.1, 0.33), (0.185, 0.25), (0.255, 0.17))))


Kit = dict[str, Callable[[], Signal]]
JANGGU: Kit = {
    "D": deong,
    "k": lambda: 0.75 * kung(),
    "T": deok,
    "t": lambda: 0.5 * deok(),
    "g": gideok,
    "r": deoreoreo,
}
BUK: Kit = {"B": buk, "b": lambda: 0.55 * buk(0.45), "x": lambda: 0.5 * buk_rim()}
KKWAENGGWARI: Kit = {"G": kkwaenggwari, "j": lambda: 0.4 * kkwaenggwari(0.25), "x": lambda: 0.7 * kkwaenggwari(0.1)}
BELLS: Kit = {"S": lambda: bells(0.12, 10), "s": lambda: 0.45 * bells(0.06, 5)}


class Loop:
    def __init__(self, bars: int, sobak: float) -> None:
        self.sobak = sobak
        self.bar = sobak * SOBAK_PER_BAR
        self.seconds = bars * self.bar
        self.dry = np.zeros((2, samples(self.seconds)))
        self.send = np.zeros(samples(self.seconds))

    def place(self, bar: float, sound: Signal, gain: float, pan: float = 0, wet: float = 0.3) -> None:
        where = (samples(bar * self.bar) + np.arange(len(sound))) % len(self.send)
        angle = (pan + 1) * np.pi / 4
        self.dry[:, where] += gain * np.outer((np.cos(angle), np.sin(angle)), sound)
        self.send[where] += gain * wet * sound

    def play(
        self, bar: int, instrument: Instrument, melody: str, gain: float, pan: float, wet: float = 0.3, octave: int = 0
    ) -> None:
        self.place(bar, instrument(read(melody, self.sobak, octave)), gain, pan, wet)

    def drum(self, first_bar: int, kit: Kit, pattern: str, gain: float, pan: float, wet: float = 0.15) -> None:
        """Spaces separate bars. A bar's letters divide it evenly, and a dot is a rest."""
        takes = {letter: [stroke() for _ in range(5)] for letter, stroke in kit.items()}
        for bar, strokes in enumerate(pattern.split(), first_bar):
            if len(strokes) % SOBAK_PER_BAR:
                raise ValueError(f"'{strokes}' does not divide into {SOBAK_PER_BAR} sobak")
            for step, letter in enumerate(strokes):
                if letter != ".":
                    late = rng.uniform(0, 0.007) - (GRACE_SECONDS if letter == "g" else 0)
                    accent = about(1 if step * 4 % len(strokes) == 0 else 0.8, 0.1)
                    stroke = takes[letter][rng.randint(5)]
                    self.place(bar + step / len(strokes) + late / self.bar, stroke, gain * accent, pan, wet)

    def wind(self, gain: float) -> None:
        """Overlapping gusts, each with a faint whistle."""
        for index, start in enumerate(np.arange(0, self.seconds, 3.6)):
            pitch = about(420, 0.35)
            shape = (0, about(0.6, 0.4), 1, about(0.6, 0.4), 0)
            rush = whoosh(10, (pitch * 0.6, pitch * 1.3, pitch * 0.7), shape, 1.1)
            whistle = whoosh(10, (pitch * 1.3, pitch * 2, pitch * 1.7, pitch * 1.4), shape, 0.06)
            gust = (rush + 0.22 * whistle) * (1 + 0.3 * wander(10, 1.5))
            self.place(start / self.bar, gust, about(gain, 0.4), 0.7 if index % 2 else -0.7, 0.1)

    def crickets(self, gain: float) -> None:
        for pitch, chirps, pan in ((4150, 2.3, -0.8), (4700, 3.1, 0.75), (3650, 1.4, 0.2)):
            for start in np.arange(rng.uniform(0, 9), self.seconds, 13):
                seconds = rng.uniform(5, 9)
                chirp = np.maximum(np.sin(phase(chirps * (1 + 0.1 * wander(seconds, 1)))) - 0.35, 0) ** 0.7
                teeth = np.sin(np.pi * 31 * times(seconds)) ** 4
                wing = np.sin(phase(pitch * (1 + 0.025 * teeth + 0.01 * wander(seconds, 40))))
                song = fade(unit(wing * teeth * chirp) * curve(seconds, 0.4, 1, 0.7), 1, 1)
                self.place(start / self.bar, song, about(gain, 0.4), pan, 0.4)

    def finish(self, loudness: float, reverb_seconds: float) -> Signal:
        """Returns frames by channels."""
        total = self.dry.copy()
        length = len(self.send)
        for channel in total:
            tail = signal.oaconvolve(self.send, 0.55 * room(reverb_seconds))
            channel += tail[:length]
            channel[: len(tail) - length] += tail[length:]
        # The filter first runs over the last second, so that it reaches the start in the state it will loop in.
        rumble = signal.butter(2, 35, "highpass", fs=RATE, output="sos")
        total = signal.sosfilt(rumble, np.hstack((total[:, -RATE:], total)))[:, RATE:]
        return set_loudness(total.T, loudness)
