"""A named that falls under half its health."""

from art.sound.dsp import Signal, about, at, mix, reverb, saturate
from art.sound.foley import flame, throat, thud, whoosh
from art.sound.recipes import effect


@effect(2)
def named_rage() -> Signal:
    """A gasp, then three throats that climb where a death cry would fall, and fire that takes hold."""
    gasp = whoosh(0.25, (500, 2600), (0, 0.4, 1), 0.5)
    levels = (0.3, 1, 1, 0.9, 0.6, 0)
    throats = [throat(1.2, (hz, hz * 1.5, hz * 1.7, hz * 1.6), "oaae", levels, 1.1, 0.45, 0.8) for hz in (92, 131, 196)]
    blaze = flame(1.4, (250, 1100, 600), (0.2, 1, 0.7, 0.3, 0))
    cry = mix(saturate(mix(*throats), 2.4), 0.9 * thud(about(58), 0.6), 0.45 * blaze)
    return reverb(mix(0.4 * gasp, at(0.22, cry)), 1.3, 0.4)
