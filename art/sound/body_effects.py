"""Boots, breath and blows in the Station, and the cues that tell the officer what a shot did."""

from art.sound.dsp import Signal, about, at, band, curve, decay, mix, modes, reverb, rng, saturate, unit
from art.sound.foley import bubbles, burst, chime, crackle, creak, flutter, scatter, splash, throat, thud, whoosh, wood
from art.sound.hardware import clack, cloth, plate, rattle, scrape, sequence
from art.sound.monster_effects import CUT_OFF, debris
from art.sound.percussion import bells, buk, jing, kkwaenggwari, kung
from art.sound.recipes import effect


def boot(heel: Signal, sole: Signal, weight: float) -> Signal:
    """The heel strikes, the sole slaps down after it, and the trousers brush."""
    mass = burst(0.09, 60, 240, 0.002)
    parts = ((0, weight, mass), (0, 1, heel), (about(0.07, 0.2), about(0.5, 0.3), sole), (0.03, 0.08, cloth(0.2)))
    return saturate(sequence(*parts), 1.5)


@effect(5)
def step_tile() -> Signal:
    heel = mix(0.7 * wood(about(760, 0.12), 0.045), burst(0.035, 1100, 6500, 0.0003))
    return boot(heel, burst(0.06, 600, 4500, 0.002), 0.4)


@effect(5)
def step_carpet() -> Signal:
    return boot(0.5 * burst(0.09, 140, 700, 0.005), 0.35 * burst(0.14, 500, 2600, 0.02), 1)


@effect(5)
def step_concrete() -> Signal:
    grit = crackle(0.13, 900, 1500, 8000) * curve(0.13, 1, 0.5, 0.6, 0.1, 0)
    return boot(
        mix(0.8 * burst(0.05, 280, 2400), 0.3 * grit), mix(0.5 * burst(0.08, 400, 3000, 0.005), 0.7 * grit), 0.55
    )


@effect(5)
def step_metal() -> Signal:
    grating = mix(0.8 * plate(about(170, 0.12), 3800, 0.42, 30, 0.25), 0.5 * burst(0.03, 700, 5000))
    return boot(grating, mix(0.6 * clack(about(850, 0.2), 0.12), 0.4 * rattle(0.09, 4, 700, 1500)), 0.7)


@effect(5)
def step_wading() -> Signal:
    """Ankle deep: the plunge, the water that the shin drags, and what drips back."""
    drag = whoosh(0.42, (450, 1100, 650), (0, 1, 0.7, 0.2, 0), 0.7)
    slosh = flutter(drag, 0.42, (23, 11), 0.5)
    parts = ((0, 0.7, splash(0.3)), (0.01, 0.5, bubbles(0.12, 5, 190, 480)), (0.04, 0.55, slosh))
    return sequence(*parts, (0.25, 0.2, bubbles(0.3, 7, 900, 2800)))


@effect(2)
def jump() -> Signal:
    return mix(
        cloth(0.22, (0.2, 1, 0.3, 0)), 0.5 * throat(0.16, (200, 220), "ue", breath=0.85), 0.5 * burst(0.06, 80, 500)
    )


@effect(2)
def land() -> Signal:
    """The body's weight and the belt's gear. A step gives the floor."""
    return sequence((0, 1, thud(72, 0.2)), (0.02, 0.3, rattle(0.14, 6, 1800, 3600)), (0, 0.35, cloth(0.25, CUT_OFF)))


def panting(seconds: float, vowels: str, levels: tuple[float, ...], voiced: float) -> Signal:
    air = throat(seconds, (215, 180), vowels, levels, 0.92, 1 - voiced, 0.15)
    return unit(air + 0.18 * whoosh(seconds, (2600, 3400), levels, 0.7))


@effect(4)
def breath() -> Signal:
    out = panting(about(0.34, 0.12), "aae", (0, 1, 0.55, 0.2, 0), 0.1)
    return sequence((0, 0.5, panting(about(0.28, 0.1), "oei", (0, 0.5, 1, 0), 0)), (0.33, 1, out))


@effect(4)
def officer_hurt() -> Signal:
    vowels = rng.choice(("eau", "aeu", "uem", "aam"))
    cry = throat(about(0.27, 0.2), (250, 300, 235, 170), vowels, CUT_OFF, 0.93, 0.4, 0.45)
    rip = crackle(0.14, 1400, 900, 6000) * decay(0.14)
    return sequence((0, 1, thud(68, 0.3)), (0, 0.7, burst(0.09, 400, 3500)), (0, 0.6, rip), (0.04, 0.75, cry))


@effect()
def officer_death() -> Signal:
    cry = throat(0.7, (330, 380, 290, 190), "aaou", CUT_OFF, 0.93, 0.4, 0.4, 0.02)
    fall = mix(thud(55, 0.5), 0.4 * rattle(0.4, 9, 900, 2600), 0.3 * cloth(0.4, CUT_OFF))
    last = panting(1.3, "aou", (0, 1, 0.5, 0.2, 0), 0)
    parts = ((0, 1, buk(1.2)), (0.03, 0.7, cry), (0.65, 0.9, fall), (1.1, 0.2, last), (0.65, 0.5, jing(4.5, 73.4)))
    return reverb(sequence(*parts), 1.8, 0.4)


@effect(3)
def shove() -> Signal:
    effort = throat(0.17, (230, 250, 190), "eau", CUT_OFF, 0.93, 0.6, 0.3)
    return mix(whoosh(0.24, (300, 1100, 500), (0, 0.6, 1, 0.2, 0)), 0.5 * cloth(0.2), at(0.03, 0.55 * effort))


@effect(2)
def shove_hit() -> Signal:
    return mix(thud(85, 0.22), 0.6 * burst(0.08, 300, 2200), 0.25 * clack(900))


@effect()
def bandage() -> Signal:
    tear = crackle(0.3, 2500, 1200, 8000) * curve(0.3, 0.2, 1, 0.8, 1, 0)
    return sequence((0, 0.9, tear), (0.3, 0.5, cloth(0.4)), (0.55, 0.5, panting(0.7, "aao", (0, 1, 0.4, 0), 0.05)))


@effect(4)
def impact_concrete() -> Signal:
    chips = scatter(0.3, 9, lambda: burst(0.015, rng.uniform(1500, 4000), 9000))
    parts = ((0, 1, burst(0.05, 900, 9000, 0.0001)), (0, 0.7, burst(0.09, 180, 1100)), (0.03, 0.25, chips))
    return saturate(sequence(*parts, (0, 0.12, burst(0.3, 2000, 7000, 0.01))), 2)


@effect(4)
def impact_metal() -> Signal:
    whine = whoosh(0.36, (about(4200, 0.2), 2600, 1700), (0, 1, 0.4, 0), 0.04)
    panel = plate(about(420, 0.3), 8000, 0.45, 26, 0.15)
    return mix(saturate(mix(panel, burst(0.03, 1500, 11000, 0.0001)), 2), at(0.02, rng.uniform(0, 0.3) * whine))


@effect(3)
def impact_wood() -> Signal:
    splinters = crackle(0.16, 600, 900, 6000) * decay(0.16)
    return saturate(mix(wood(about(290, 0.2), 0.13), 0.8 * burst(0.03, 800, 6000), 0.8 * splinters), 2)


@effect(3)
def impact_glass() -> Signal:
    shards = scatter(0.45, 14, lambda: plate(rng.uniform(3000, 6500), 14000, 0.11, 4))
    return sequence((0, 1, burst(0.06, 2200, 13000, 0.0001)), (0, 0.6, plate(1300, 12000, 0.16)), (0.03, 0.4, shards))


@effect(3)
def impact_cloth() -> Signal:
    return mix(burst(0.1, 130, 800), 0.4 * burst(0.05, 700, 3500), 0.12 * burst(0.25, 1500, 5000, 0.015))


@effect(3)
def impact_water() -> Signal:
    return sequence((0, 0.8, burst(0.04, 700, 7000)), (0.01, 1, splash(0.36)), (0.02, 0.5, bubbles(0.08, 3, 350, 700)))


def gore(seconds: float) -> Signal:
    wet = flutter(whoosh(seconds, (2400, 900, 500), (1, 0.6, 0.2, 0), 0.5), seconds, (90, 35), 0.9)
    return mix(wet, 0.4 * bubbles(seconds * 0.7, 8, 400, 1600))


@effect(4)
def impact_flesh() -> Signal:
    return saturate(mix(thud(about(115, 0.15), 0.15), burst(0.045, 600, 4000), at(0.008, 0.7 * gore(0.18))), 1.8)


@effect(3)
def impact_armour() -> Signal:
    """Dead and hard, so that it says the shot was wasted."""
    return saturate(mix(clack(about(760, 0.1), 0.13), 0.8 * wood(about(480), 0.08), 0.5 * thud(140, 0.08)), 2.2)


# The three cues keep to their own registers and shapes: a bright crack, a low drum, and a rising pair of bells.
@effect(2)
def headshot() -> Signal:
    """Bone, and the small gong. The ring waits for the shot's first blast to pass."""
    ring = mix(chime(2349.3, 0.5), 0.45 * band(kkwaenggwari(0.3), 1800, 9000))
    return sequence((0, 0.8, wood(about(1250), 0.05)), (0, 0.5, gore(0.14)), (0.035, 1, ring))


@effect(2)
def kill_confirm() -> Signal:
    """Two strokes of the drum, and the spirit going out."""
    leaving = whoosh(0.45, (1500, 600, 250), (0, 1, 0.3, 0), 0.3)
    knock = mix(kung(), 0.8 * wood(440, 0.14))
    return saturate(sequence((0, 0.6, knock), (0.085, 1, mix(buk(0.5), wood(293.7, 0.2))), (0.08, 0.2, leaving)), 1.5)


@effect()
def warp_ready() -> Signal:
    return reverb(
        sequence((0, 0.7, chime(880, 1.0)), (0.16, 1, chime(1174.7, 1.6)), (0.16, 0.1, bells(0.2, 6))), 1.2, 0.3
    )


@effect()
def warp_in() -> Signal:
    """The hand bell is rung, and its note sinks as time thickens."""
    table = ((1, 1, 2.4), (1.005, 0.5, 2.2), (2.4, 0.5, 1.3), (4.1, 0.25, 0.7))
    sink = sequence(*((0.09 * i, 0.75**i, modes(1174.7 * 0.84**i, table, attack=0.03)) for i in range(1, 5)))
    hand = sequence((0, 1, chime(1174.7, 1.5)), (0.07, 0.6, chime(1174.7, 1.2)), (0, 0.35, bells(0.15, 8)))
    fall = whoosh(1.1, (3200, 500, 140, 70), (0.2, 1, 0.7, 0), 0.6)
    return reverb(mix(hand, 0.3 * sink, 0.8 * fall, at(0.12, 0.9 * thud(42, 1.1))), 1.8, 0.5)


@effect()
def warp_out() -> Signal:
    rise = whoosh(0.5, (110, 400, 3600), (0, 0.25, 0.6, 1, 0), 0.6)
    return sequence((0, 0.9, rise), (0, 0.5, chime(587.3, 0.45)[::-1]), (0.43, 0.6, thud(95, 0.16)))


@effect(4)
def monster_step() -> Signal:
    """A bare, heavy foot that drags its nails."""
    drag = scrape(0.16, 900, 4500, (0, 1, 0.5, 0))
    return sequence((0, 1, thud(about(78, 0.1), 0.2)), (0, 0.6, burst(0.05, 350, 2600)), (about(0.12, 0.3), 0.18, drag))


@effect(4)
def monster_claws() -> Signal:
    return mix(scatter(0.13, 5, lambda: wood(rng.uniform(1700, 3200), 0.025)), 0.5 * burst(0.06, 120, 600, 0.003))


@effect(3)
def monster_hop() -> Signal:
    """The foot of a log."""
    parts = ((0, 1, wood(about(135), 0.26)), (0, 0.9, thud(62, 0.25)), (0.07, 0.25, creak(0.22, (50, 18), 300)))
    return sequence(*parts, (0.03, 0.12, debris(0.15, 3, 600, 1400)))


@effect(4)
def monster_wet_step() -> Signal:
    parts = ((0, 0.8, burst(0.06, 500, 4500)), (0, 0.6, thud(95, 0.12)), (0.02, 0.7, gore(0.22)))
    return sequence(*parts, (0.2, 0.25, bubbles(0.25, 4, 1100, 2600)))


@effect(3)
def monster_glide() -> Signal:
    """A hem drawn over the floor, in a cold draught."""
    swell = (0, 0.5, 1, 0.6, 0)
    return mix(
        0.7 * cloth(0.95, swell), whoosh(1.0, (300, 520, 380), swell, 0.35), 0.3 * whoosh(1.0, (900, 1250), swell, 0.04)
    )


@effect(3)
def monster_swipe() -> Signal:
    return mix(whoosh(0.26, (350, 1900, 600), (0, 0.5, 1, 0.2, 0), 0.5), 0.5 * whoosh(0.26, (110, 240), (0, 1, 0)))


@effect(3)
def body_fall() -> Signal:
    return sequence((0, 0.6, thud(95, 0.14)), (about(0.11, 0.2), 1, thud(62, 0.3)), (0.08, 0.25, cloth(0.3, CUT_OFF)))
