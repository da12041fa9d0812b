"""The moves of the named.

A tell is loud from its first moment and lasts about as long as its wind-up in data/, so that it ends as the blow falls.
"""

from art.sound.dsp import Signal, about, band, curve, mix, reverb, saturate, unit
from art.sound.foley import bubbles, burst, chime, crackle, creak, flame, flutter, splash, throat, thud, whoosh, wood
from art.sound.hardware import rattle, scrape, sequence
from art.sound.haunting_effects import HELD
from art.sound.instruments import gayageum
from art.sound.monster_effects import CUT_OFF, debris, quake
from art.sound.named_voices import (
    SWELL,
    bellow,
    cackle,
    chant,
    croon,
    drone,
    drowned,
    gulps,
    icicles,
    indraw,
    iron,
    keen,
    knock,
    leaves,
    shatter,
    snort,
    splinter,
    timber,
    whispers,
)
from art.sound.notation import read
from art.sound.percussion import bells, buk, kkwaenggwari
from art.sound.recipes import effect

URGENT = (0.5, 0.6, 0.7, 0.85, 1, 0.1)


def gravel(seconds: float) -> Signal:
    return crackle(seconds, 500, 500, 4000) * curve(seconds, 1, 0.6, 0.2, 0)


def ice_crack(pitch: float) -> Signal:
    """A sheet of ice carries treble faster than bass, so a crack in it is heard as a falling whistle."""
    return unit(
        mix(whoosh(0.16, (pitch, pitch * 0.45, pitch * 0.25), (1, 0.6, 0), 0.08), 0.7 * burst(0.02, 2000, 9000))
    )


def slash() -> Signal:
    return whoosh(0.2, (900, 4200, 1600), (0.3, 1, 0.3, 0), 0.4)


def spark(pitch: float) -> Signal:
    """Flint on steel, and the tinder catching."""
    return mix(scrape(0.05, pitch, 9000, CUT_OFF), 0.7 * flame(0.1, (pitch / 3, pitch / 2), CUT_OFF))


@effect(2)
def tell_shot() -> Signal:
    """The three common patterns are counted out: one spark, a string of them, and a wheel."""
    return mix(spark(2400), 0.7 * flame(0.35, (600, 1100, 2400), URGENT))


@effect(2)
def windup() -> Signal:
    """The tell of a burst."""
    sparks = [(0.1 * i, 0.8 + 0.05 * i, mix(spark(1500 + 450 * i), 0.7 * wood(620 + 130 * i, 0.05))) for i in range(5)]
    return sequence(*sparks)


@effect()
def tell_radial() -> Signal:
    wheel = flutter(whoosh(0.6, (240, 420, 800), URGENT, 0.3), 0.6, (7, 12, 22), 1)
    return mix(wheel, 0.9 * buk(0.35), 0.25 * flame(0.6, (300, 900), URGENT))


@effect()
def tell_charge() -> Signal:
    """He paws the ground twice and lowers his horns."""
    paws = [(0.28 * i, 0.9, mix(snort(), 0.8 * buk(0.3), 0.5 * gravel(0.2))) for i in range(2)]
    return sequence(*paws, (0.45, 1.2, bellow(0.55, (85, 110, 170), "moa", URGENT)))


@effect()
def charge_run() -> Signal:
    hooves = [(0.2 * (i // 2) + 0.07 * (i % 2), 1 - 0.07 * i, thud(68, 0.16)) for i in range(9)]
    return sequence(*hooves, (0, 0.6, whoosh(0.95, (300, 800, 400), SWELL, 0.8)), (0, 0.3, rattle(0.8, 14, 600, 1500)))


@effect()
def shockwave() -> Signal:
    ring = whoosh(0.8, (1800, 500, 140), (1, 0.6, 0.2, 0), 0.6)
    return sequence((0, 1, quake(1.0)), (0, 0.5, iron(0.5)), (0.02, 0.6, ring), (0.1, 0.35, gravel(0.7)))


@effect()
def charge_crash() -> Signal:
    """A ringing head and a dazed groan say that he is open."""
    ringing = flutter(chime(1175, 1.6), 1.6, (7, 4), 0.8)
    groan = bellow(0.9, (105, 80, 96, 60), "ouou", SWELL)
    return sequence(
        (0, 1, mix(quake(0.6), iron(0.9))), (0.05, 0.5, gravel(0.6)), (0.15, 0.45, ringing), (0.6, 0.4, groan)
    )


@effect()
def armour_breaks() -> Signal:
    return sequence((0, 1, iron(0.7)), (0, 0.7, burst(0.12, 1500, 9000)), (0.12, 0.8, rattle(0.7, 14, 450, 1600, 0.2)))


@effect()
def tell_ice() -> Signal:
    cracks = [(start, 0.8, ice_crack(3600 + 3000 * start)) for start in (0, 0.24, 0.42, 0.55, 0.64)]
    return sequence(*cracks, (0, 0.55, keen(0.75, (1320, 1175, 880), URGENT)))


@effect()
def ice_spreads() -> Signal:
    rime = crackle(0.9, 900, 2000, 9000) * curve(0.9, 1, 0.8, 0.3, 0)
    return sequence((0, 0.6, thud(120, 0.15)), (0, 0.9, ice_crack(2400)), (0, 0.8, rime), (0.1, 0.3, icicles(0.6, 8)))


@effect()
def tell_frost() -> Signal:
    """One note for each of the three shards."""
    shards = [(0.2 * i, 0.8, chime(hz, 0.4)) for i, hz in enumerate((2349, 3136, 3520))]
    return sequence(*shards, (0, 0.6, keen(0.7, (784, 990, 1480), URGENT)))


@effect(2)
def frost_shot() -> Signal:
    return mix(whoosh(0.4, (6500, 3400, 2200), CUT_OFF, 0.25), 0.4 * icicles(0.15, 4), 0.4 * burst(0.03, 600, 5000))


@effect(2)
def frost_hit() -> Signal:
    return mix(shatter(0.3), 0.4 * thud(170, 0.08))


@effect(2)
def chill_creeps() -> Signal:
    return mix(ice_crack(4200), 0.5 * crackle(0.14, 500, 3000, 9000))


@effect()
def tell_gloom() -> Signal:
    murmur = flutter(whoosh(0.8, (5200, 3200, 1900), URGENT, 0.4), 0.8, (8, 14), 0.9)
    return mix(0.7 * murmur, drone(0.85, (123, 87, 55), URGENT))


@effect()
def gloom_spreads() -> Signal:
    snuffed = whoosh(0.5, (1400, 300, 90), (1, 0.7, 0.2, 0), 0.6)
    return mix(0.8 * snuffed, 0.8 * drone(1.2, (55, 41), (1, 0.6, 0.3, 0)), 0.35 * whispers(3, 4, 0.11))


@effect(2)
def tell_laugh() -> Signal:
    """Dry and full of clicks, since those are what the ear can place."""
    return cackle(6, 0.1, about(640), 470)


@effect()
def vanish() -> Signal:
    return sequence(
        (0, 0.7, wood(1050, 0.04)), (0, 1, flutter(whoosh(0.3, (700, 1800, 5000), CUT_OFF, 0.4), 0.3, (30, 55), 0.8))
    )


@effect()
def appear() -> Signal:
    return sequence(
        (0, 0.8, kkwaenggwari(0.14)), (0, 0.6, thud(140, 0.1)), (0.04, 0.7, scrape(0.3, 2200, 8000, URGENT))
    )


@effect()
def ambush_blow() -> Signal:
    shout = saturate(throat(0.2, (480, 540, 340), "ea", CUT_OFF, 0.8, 0.3, 0.4), 2)
    return sequence((0, 1, slash()), (0, 0.6, shout), (0.05, 0.9, thud(85, 0.25)), (0.05, 0.5, kkwaenggwari(0.45)))


@effect()
def tell_doubles() -> Signal:
    """One giggle, answered by two more."""
    giggles = [
        (0.25 * i + 0.1 * j, 1 - 0.3 * j, croon(0.11, (hz * 1.1, hz), "ui", CUT_OFF))
        for i, hz in enumerate((440, 523, 587))
        for j in range(2)
    ]
    return sequence(*giggles, (0, 0.4, bells(0.6, 18)))


@effect()
def doubles_form() -> Signal:
    puffs = [(0.07 * i, 0.7, flame(0.3, (600, 1500, 800), SWELL)) for i in range(3)]
    return sequence(*puffs, (0, 0.8, gayageum(read("D5:1 A4:1 D5:4", 0.07))))


@effect(2)
def double_pops() -> Signal:
    paper = flutter(whoosh(0.4, (2600, 4200), CUT_OFF, 0.5), 0.4, (34, 14), 0.9)
    pop = mix(bubbles(0.01, 1, 480, 620), 0.7 * burst(0.03, 700, 5000))
    return sequence(
        (0, 1, pop), (0.02, 0.4, paper), (0.03, 0.3, bells(0.12, 4)), (0.06, 0.3, croon(0.2, (587, 784), "ui", CUT_OFF))
    )


@effect()
def tell_lure() -> Signal:
    song = croon(1.1, (392, 392, 440, 440, 587, 622), "uoaa", URGENT)
    return mix(song, 0.6 * gayageum(read("A4~:9", 0.1)), 0.2 * flutter(chime(2349, 1.1), 1.1, (5, 12), 0.9))


@effect()
def charm_falls() -> Signal:
    sigh = throat(0.6, (300, 250), "aao", CUT_OFF, 0.85, 0.9)
    return sequence((0, 0.7, sigh), (0, 0.7, gayageum(read("A5:1 F5:1 D5:1 A4:3", 0.04))), (0, 0.4, bells(0.4, 14)))


@effect()
def tell_trees() -> Signal:
    knocks = [(0.28 * i, 1, knock(hz)) for i, hz in enumerate((294, 392, 440))]
    return sequence(*knocks, (0, 0.6, chant(0.9, (40, 55, 74), "moa", URGENT)), (0.2, 0.3, leaves(0.7)))


@effect()
def tree_rises() -> Signal:
    trunks = [(0.06 * i, 0.7, creak(0.55, (25, 70, 150), hz)) for i, hz in enumerate((210, 330, 270))]
    return sequence((0, 1, thud(56, 0.45)), (0, 0.6, gravel(0.5)), *trunks, (0.35, 0.4, leaves(0.6)))


@effect(2)
def tree_falls() -> Signal:
    return timber(about(0.3, 0.2))


@effect()
def tell_roots() -> Signal:
    """Something burrows nearer. It lasts until the roots come up, after the release."""
    earth = flutter(whoosh(1.1, (110, 170, 320), URGENT, 0.6), 1.1, (9, 15, 24), 0.9)
    stones = crackle(1.1, 130, 400, 2600) * curve(1.1, *URGENT)
    return mix(earth, 0.7 * stones, 0.6 * creak(1.1, (12, 25, 70), 480), 0.7 * splinter(0.1))


@effect()
def roots_burst() -> Signal:
    lashes = [(0.06 * i, 0.6, mix(0.6 * slash(), wood(about(420, 0.3)))) for i in range(4)]
    return sequence((0, 1, thud(72, 0.3)), (0, 0.8, splinter(0.3)), *lashes, (0.15, 0.35, gravel(0.5)))


@effect()
def bark_breaks() -> Signal:
    return sequence(
        (0, 1, splinter(0.45)),
        (0, 0.8, thud(80, 0.3)),
        (0.14, 0.8, splinter(0.3)),
        (0.25, 0.6, debris(0.6, 12, 300, 1100)),
    )


@effect()
def tell_flood() -> Signal:
    wave = whoosh(0.95, (350, 700, 2200), URGENT, 0.8)
    return mix(0.7 * wave, 0.8 * drowned(0.75, (200, 260, 440), URGENT), 0.4 * splash(0.25))


@effect()
def flood_spreads() -> Signal:
    wash = whoosh(1.1, (2400, 1300, 700), SWELL, 0.9)
    return sequence((0, 1, splash(0.7)), (0, 0.6, thud(80, 0.25)), (0.05, 0.5, wash), (0.3, 0.35, gulps(0.7, 14)))


@effect()
def tell_bubbling() -> Signal:
    """Ripples: plops that come faster and higher, until the pool boils."""
    starts = (0, 0.26, 0.47, 0.63, 0.76, 0.86, 0.94, 1.0)
    plops = [
        (start, 1, mix(bubbles(0.05, 3, 260 + 500 * start, 420 + 800 * start), 0.35 * splash(0.12))) for start in starts
    ]
    return sequence(*plops, (0.3, 0.6, bubbles(0.8, 60, 300, 1800)[::-1]))


@effect()
def dive() -> Signal:
    return sequence((0, 1, bubbles(0.02, 2, 130, 190)), (0, 0.5, splash(0.3)), (0.08, 0.5, gulps(0.4, 12)))


@effect()
def emerge() -> Signal:
    gasp = flutter(throat(0.33, (170, 280), "uoa", URGENT, 1.05, 0.6, 0.4), 0.33, (22, 30), 0.8)
    return mix(splash(0.5), 0.8 * gasp)


@effect()
def surface_blow() -> Signal:
    slap = saturate(mix(thud(62, 0.45), burst(0.16, 300, 5000)), 2.5)
    return sequence((0, 1, slap), (0.02, 0.9, splash(0.9)), (0.35, 0.35, bubbles(0.6, 30, 900, 3200)))


@effect()
def held_frozen() -> Signal:
    seizing = saturate(crackle(0.22, 2500, 1500, 9000) * curve(0.22, 0.5, 0.8, 1), 2)
    return sequence(
        (0, 0.7, seizing),
        (0.2, 0.7, thud(150, 0.1)),
        (0.2, 0.7, icicles(0.35, 14)),
        (0.2, 0.6, creak(0.5, (90, 40, 18), 1500)),
    )


@effect()
def held_rooted() -> Signal:
    coils = [(0.2 * i, 0.8 + 0.1 * i, creak(0.22, (40, 120 + 40 * i), 380 + 110 * i)) for i in range(3)]
    return sequence((0, 0.8, thud(95, 0.15)), *coils)


@effect()
def held_charmed() -> Signal:
    """Her song, inside your head, over your own pulse."""
    song = unit(band(croon(1.3, (587, 587, 523, 440), "uou", HELD), 200, 1400))
    pulse = [(start, 0.8, thud(58, 0.18)) for start in (0, 0.17, 0.6, 0.77)]
    return reverb(sequence((0, 0.8, song), *pulse), 0.8, 0.7)


@effect()
def freed_from_ice() -> Signal:
    return mix(shatter(0.6), 0.7 * thud(110, 0.18), 0.5 * ice_crack(3000))


@effect()
def freed_from_roots() -> Signal:
    snaps = [(0.055 * i, 1, mix(wood(hz, 0.07), burst(0.03, 1200, 7000))) for i, hz in enumerate((520, 760, 610))]
    return sequence(*snaps, (0.08, 0.7, slash()), (0.15, 0.5, debris(0.3, 6, 500, 1300)))


@effect()
def freed_from_charm() -> Signal:
    """A string snaps, and her head clears."""
    return sequence(
        (0, 0.9, burst(0.03, 1500, 8000)),
        (0, 0.8, gayageum(read("A5_:2", 0.06))),
        (0.04, 0.6, chime(1175, 0.8)),
        (0, 0.4, indraw(0.2)),
    )
