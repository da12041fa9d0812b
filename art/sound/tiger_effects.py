"""The White Tiger's tells and its hunt. Those of its body are dry and hard, and those of its fire are breathy."""

from art.sound.dsp import Signal, about, mix, reverb, saturate
from art.sound.foley import burst, flame, flutter, throat, thud, whoosh
from art.sound.hardware import scrape, sequence
from art.sound.monster_effects import CUT_OFF, big_cat, debris, quake
from art.sound.named_voices import SWELL, indraw
from art.sound.percussion import buk, jing
from art.sound.recipes import effect
from art.sound.sorcery_effects import URGENT, gravel, slash


@effect()
def tell_fire() -> Signal:
    """The sky catches, and something whistles down from it."""
    return mix(
        0.8 * flame(0.9, (400, 1200, 2400), URGENT), 0.6 * whoosh(1.0, (4200, 3000, 1500), URGENT, 0.07), 0.6 * buk()
    )


@effect()
def tell_fireball() -> Signal:
    return mix(big_cat(0.5, (70, 95, 140), "uoa", URGENT), 0.6 * flame(0.5, (300, 700, 1800), URGENT))


@effect()
def tell_ring() -> Signal:
    """Two heaves of a bellows, one for each ring."""
    heaves = [
        (0.45 * i, 0.8 + 0.2 * i, mix(flame(0.36, (200, hz), URGENT), 0.9 * buk(0.3)))
        for i, hz in enumerate((700, 1300))
    ]
    return sequence(*heaves)


@effect()
def tell_spiral() -> Signal:
    """A whirlwind gathers speed."""
    whirl = whoosh(0.9, (500, 1100, 650, 1600, 950, 2300, 1400, 3300, 2100, 4400), URGENT, 0.14)
    return mix(whirl, 0.5 * flutter(flame(0.9, (250, 600, 1500), URGENT), 0.9, (5, 9, 18), 1))


@effect()
def tell_pounce() -> Signal:
    """A yowl and a hiss that climb as it crouches."""
    yowl = throat(0.9, (190, 250, 420), "oaei", URGENT, 0.85, 0.3, 0.35)
    return mix(saturate(yowl, 1.8), 0.5 * whoosh(0.9, (3200, 4200, 6000), URGENT, 0.4))


@effect()
def tell_claws() -> Signal:
    """They come out like three knives."""
    knives = [(0.17 * i, 1, scrape(0.16, hz, 9500, CUT_OFF)) for i, hz in enumerate((1800, 2500, 3300))]
    return sequence(*knives, (0.48, 0.7, big_cat(0.27, (120, 190), "ae", URGENT)))


@effect()
def tell_rush() -> Signal:
    """Its paws drum faster and faster, over a growl."""
    paws = [(start, 1, mix(thud(84, 0.16), 0.7 * gravel(0.09))) for start in (0, 0.26, 0.46, 0.61, 0.72, 0.81)]
    return sequence(*paws, (0, 0.14, big_cat(0.95, (44, 50, 72), "uuo", URGENT)))


@effect()
def tell_roar() -> Signal:
    """A great breath is drawn."""
    lungs = flutter(throat(1.1, (50, 70), "aaou", URGENT, 1.6, 0.85, 1), 1.1, (26, 14), 0.6)
    return mix(lungs, 0.5 * indraw(1.05), 0.7 * jing(1.1))


@effect(2)
def tiger_claws() -> Signal:
    rakes = [(0.035 * i, 0.8, slash()) for i in range(3)]
    snarl = big_cat(0.3, (about(200), 170, 110), "aao", CUT_OFF)
    return sequence(*rakes, (0, 0.6, snarl), (0.08, 0.9, thud(66, 0.3)), (0.09, 0.5, gravel(0.35)))


@effect()
def tiger_rush() -> Signal:
    bounds = [(0.24 * (i // 2) + 0.06 * (i % 2), 1 - 0.07 * i, thud(54, 0.2)) for i in range(8)]
    wind = whoosh(1.0, (400, 1500, 500), SWELL, 0.8)
    return sequence(*bounds, (0, 0.8, big_cat(0.5, (130, 190, 120), "aao", CUT_OFF)), (0, 0.6, wind))


@effect()
def tiger_crash() -> Signal:
    yelp = big_cat(0.3, (260, 300, 140), "eao", CUT_OFF)
    return sequence(
        (0, 1, quake(0.8)), (0, 0.7, burst(0.1, 600, 6000)), (0.04, 0.5, yelp), (0.12, 0.5, debris(0.6, 14, 250, 1100))
    )


@effect()
def tiger_winded() -> Signal:
    """A gong opens the moment, and it pants for as long as the shortest opening lasts."""
    pants = [
        (0.1 + 0.2 * i, 1 - 0.06 * i, throat(0.17, (90, 75), "ai"[i % 2] * 2, SWELL, 1.2, 0.92, 0.6)) for i in range(8)
    ]
    return sequence((0, 0.6, jing(1.6, 293.7)), *pants)


@effect(2)
def pain_white_tiger() -> Signal:
    return big_cat(about(0.36, 0.15), (170, about(240), 120), "eao", CUT_OFF)


@effect()
def tiger_phase() -> Signal:
    """A higher roar than any other, and the gale that blows out its fire."""
    roar = mix(
        *(
            big_cat(2.0, (hz, hz * 2.1, hz * 2.2, hz * 2.3, hz * 1.7, hz * 0.8), "oaaeau", (0.4, 1, 1, 1, 0.6, 0))
            for hz in (75, 112)
        )
    )
    gale = whoosh(1.6, (5000, 1600, 500, 200), (1, 0.8, 0.4, 0), 0.8)
    return reverb(mix(saturate(roar, 1.3), 0.8 * quake(1.0), 0.5 * gale, 0.6 * jing(2.8, 110)), 1.5, 0.35)
