"""The Station's teaching."""

from art.sound.dsp import Signal, at, mix
from art.sound.foley import chime, whoosh
from art.sound.recipes import effect


@effect()
def prompt() -> Signal:
    """A brush on paper, and a small bowl on the key note."""
    return mix(whoosh(0.2, (1800, 3800, 2600), (0, 1, 0.3, 0), 0.9), at(0.06, 0.3 * chime(1174.7, 0.6)))
