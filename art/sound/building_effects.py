"""The Station's doors, lift and machines, and what is picked up."""

from art.sound.dsp import Signal, about, at, band, curve, decay, fade, mix, modes, reverb, rng, saturate
from art.sound.foley import burst, chime, crackle, creak, flame, flutter, throat, thud, whoosh, wood
from art.sound.hardware import clack, cloth, engine, hinge, hum, motor, plate, rattle, rush, scrape, sequence, tube
from art.sound.instruments import gayageum, geomungo
from art.sound.monster_effects import debris, haunt
from art.sound.notation import read
from art.sound.percussion import bells, buk, jing
from art.sound.recipes import effect


def latch(pitch: float) -> Signal:
    return sequence((0, 0.5, clack(pitch * 1.4, 0.04)), (0.01, 0.3, scrape(0.07, pitch, 6000)), (0.08, 1, clack(pitch)))


def wooden_leaf(seconds: float) -> Signal:
    return saturate(mix(wood(about(105), seconds), 0.6 * thud(70, seconds), 1.1 * wood(about(260), seconds * 0.7)), 1.6)


def steel_leaf(seconds: float) -> Signal:
    return saturate(
        mix(1.4 * plate(about(75), 3000, seconds, 44, 0.25), 0.5 * thud(55, 0.35), 0.4 * burst(0.05, 400, 4000)), 1.7
    )


def barred_leaf(seconds: float) -> Signal:
    rods = mix(*(tube(about(hz, 0.04), seconds) for hz in (190, 243, 310, 395)))
    return saturate(mix(0.4 * rods, 0.8 * clack(600, 0.15), 0.5 * thud(80, 0.2)), 1.5)


def tries(knock: Signal, pitch: float) -> Signal:
    """A handle worked against a lock."""
    return sequence(
        *((start, gain, mix(clack(about(pitch)), 0.5 * knock)) for start, gain in ((0, 0.7), (0.11, 1), (0.3, 0.8)))
    )


@effect(3)
def open_wood() -> Signal:
    groan = hinge(about(0.75, 0.2), (45, about(190, 0.3), about(420, 0.3), 260, 70), 620)
    return sequence((0, 0.8, latch(1500)), (0.08, 0.25, wooden_leaf(0.1)), (0.14, 0.6, groan))


@effect(2)
def open_steel() -> Signal:
    groan = hinge(0.95, (22, 70, about(150, 0.2), 95, 30), 240)
    return sequence((0, 0.9, latch(800)), (0.08, 0.35, steel_leaf(0.5)), (0.16, 0.7, groan))


@effect(2)
def open_bars() -> Signal:
    squeal = hinge(0.9, (120, 620, about(900, 0.15), 700, 200), 1150)
    return sequence((0, 0.8, latch(950)), (0.08, 0.3, barred_leaf(0.6)), (0.15, 0.7, squeal))


@effect(2)
def door_swing() -> Signal:
    return mix(0.6 * whoosh(0.45, (150, 380), (0, 0.6, 1, 0)), hinge(0.4, (260, 150, 50), 520))


@effect(2)
def shut_wood() -> Signal:
    return sequence((0, 0.3, clack(1900, 0.03)), (0.025, 1, wooden_leaf(0.28)), (0.05, 0.5, clack(1300)))


@effect(2)
def shut_steel() -> Signal:
    return sequence((0, 0.3, clack(1100, 0.04)), (0.025, 1, steel_leaf(1.2)), (0.07, 0.55, clack(750, 0.1)))


@effect(2)
def shut_bars() -> Signal:
    return sequence((0, 1, barred_leaf(1.3)), (0.09, 0.5, clack(900)), (0.05, 0.25, rattle(0.3, 7, 600, 1400, 0.12)))


@effect()
def locked_wood() -> Signal:
    return tries(wooden_leaf(0.12), 1500)


@effect()
def locked_steel() -> Signal:
    return tries(steel_leaf(0.35), 850)


@effect()
def locked_bars() -> Signal:
    return tries(barred_leaf(0.5), 1050)


@effect(3)
def batter_wood() -> Signal:
    strain = crackle(0.2, 300, 700, 4500) * decay(0.2)
    return sequence(
        (0, 1, saturate(wooden_leaf(0.45), 2.5)), (0.01, 0.5, strain), (0.04, 0.3, rattle(0.2, 6, 900, 1800))
    )


@effect(3)
def batter_steel() -> Signal:
    return mix(saturate(steel_leaf(1.1), 2.5), at(0.04, 0.3 * rattle(0.25, 6, 600, 1300)))


@effect(2)
def batter_bars() -> Signal:
    return mix(saturate(barred_leaf(1.0), 2), at(0.03, 0.5 * rattle(0.45, 12, 450, 1200, 0.15)))


@effect(2)
def door_burst() -> Signal:
    tear = crackle(0.35, 900, 500, 7000) * decay(0.35)
    parts = (
        (0, 1, thud(52, 0.5)),
        (0, 1, tear),
        (0.01, 0.8, clack(700, 0.2)),
        (0.12, 0.35, debris(0.6, 10, 400, 1800)),
    )
    return saturate(sequence(*parts, (0.25, 0.3, rattle(0.5, 6, 1500, 3500, 0.15))), 2)


@effect()
def unbolt() -> Signal:
    home = mix(clack(620, 0.16), 0.4 * steel_leaf(0.5))
    return sequence((0, 0.5, clack(1200)), (0.06, 0.6, scrape(0.26, 600, 5000)), (0.32, 1, home))


def keys(seconds: float) -> Signal:
    return rattle(seconds, int(45 * seconds), 2600, 5200, 0.16)


@effect()
def unlock() -> Signal:
    pins = crackle(0.13, 90, 2000, 8000)
    return sequence((0, 0.4, keys(0.25)), (0.16, 0.5, pins), (0.33, 1, latch(1100)))


def button(pitch: float) -> Signal:
    return sequence(
        (0, 1, mix(wood(about(pitch), 0.03), 0.5 * clack(pitch * 2, 0.02))), (0.09, 0.45, wood(pitch * 1.3, 0.02))
    )


@effect()
def keypad() -> Signal:
    """Four steel keys, and the solenoid that draws the lock."""
    presses = ((about(0.15 * i, 0.08), 0.6, button(rng.uniform(1100, 1600))) for i in range(4))
    return sequence(*presses, (0.62, 0.35, fade(hum(0.3, 0.08), 0.005, 0.02)), (0.62, 1, clack(700, 0.12)))


@effect(2)
def light_switch() -> Signal:
    return mix(wood(about(1350), 0.035), 0.7 * clack(2400, 0.025), 0.4 * burst(0.04, 200, 700))


@effect(2)
def lamps_strike() -> Signal:
    """Fluorescent tubes, which catch at the third try."""
    flashes = [(about(start, 0.2), about(0.08, 0.4)) for start in (0.02, 0.2, 0.34)] + [(0.52, 0.7)]
    return sequence(
        *((start, 1, mix(0.5 * tube(about(2300), 0.07), hum(s, 0.06) * curve(s, 0.6, 0.5, 0))) for start, s in flashes)
    )


@effect(2)
def flashlight_click() -> Signal:
    return mix(button(2100), 0.3 * burst(0.03, 300, 900))


@effect()
def lift_button() -> Signal:
    return sequence((0, 1, button(900)), (0.22, 0.5, band(clack(500, 0.12), 150, 1800)))


@effect(2)
def lift_doors() -> Signal:
    swell = (0, 0.8, 1, 0.9, 0.3)
    rollers = flutter(rush(1.1, 120, 1300), 1.1, (9, 19, 8), 0.4) * curve(1.1, *swell)
    parts = ((0, 0.5, clack(650)), (0.03, 0.6, rollers), (0.03, 0.3, motor(1.1, (40, 85, 50), swell)))
    return sequence(*parts, (0.2, 0.12, scrape(0.7, 1400, 5000)), (1.1, 0.6, steel_leaf(0.4)))


@effect()
def lift_jolt() -> Signal:
    """The brake, and the cables taking the weight."""
    return sequence((0, 0.7, clack(420, 0.2)), (0.05, 1, steel_leaf(0.8)), (0.1, 0.4, hinge(0.9, (30, 55, 18), 160)))


@effect()
def lift_bell() -> Signal:
    return mix(chime(830.6, 2.0), 0.25 * chime(838, 1.6), 0.15 * clack(1500, 0.03))


@effect()
def locker_open() -> Signal:
    mesh = mix(plate(210, 5000, 0.5, 30, 0.15), 0.6 * rattle(0.25, 9, 900, 2400))
    return sequence(
        (0, 0.9, latch(1200)), (0.1, 0.5, mesh), (0.15, 0.5, hinge(0.5, (200, 760, 380), 1300)), (0.62, 0.6, mesh)
    )


@effect()
def fuse_in() -> Signal:
    spark = crackle(0.16, 700, 1500, 10000) * decay(0.16)
    seat = sequence((0, 0.4, scrape(0.07, 1500, 7000)), (0.07, 1, clack(1500)), (0.08, 0.6, spark))
    return sequence((0, 1, seat), (0.3, 0.9, seat))


@effect()
def generator_start() -> Signal:
    """The starter drags it round; it coughs, and settles into a limp."""
    crank = flutter(motor(2.0, (35, 62, 58, 70, 66), (0, 1, 1, 1, 1, 0)), 2.0, (4.5, 6.5), 0.7)
    catches = engine(2.6, (5, 7, 16, 9, 15, 13), (0.4, 1, 1, 0.7, 0.9, 0.6, 0))
    return sequence((0, 0.8, clack(480, 0.15)), (0.05, 0.55, crank), (1.3, 0.9, thud(58, 0.4)), (1.2, 1, catches))


@effect()
def power_on() -> Signal:
    """The main breaker, and the contactors of one floor after another."""
    breaker = saturate(mix(clack(380, 0.25), thud(48, 0.8), 0.5 * crackle(0.2, 900, 1500, 9000) * decay(0.2)), 2)
    floors = ((0.45 + 0.38 * i, 0.6 * 0.7**i, band(breaker, 50, 2500 / (i + 1))) for i in range(4))
    rising = motor(3, (8, 38, 55, 60), (0, 0.8, 1, 0.5, 0)) + 0.6 * hum(3, 0.015) * curve(3, 0, 0.6, 1, 0.5, 0)
    return reverb(sequence((0, 1, breaker), *floors, (0.1, 0.25, rising)), 1.6, 0.5)


@effect()
def cctv() -> Signal:
    """The tubes degauss, and the picture tears from camera to camera."""
    tears = (
        (0.4 + 0.27 * i, 0.4, mix(fade(rush(about(0.13, 0.4), 900, 8000), 0.002, 0.01), button(1000))) for i in range(3)
    )
    return sequence((0, 0.8, button(800)), (0.05, 1, hum(0.9, 0.01) * decay(0.9, 0.01)), *tears)


@effect(2)
def seal_burn() -> Signal:
    fire = flame(3.0, (200, 1300, 700, 500, 350), (0, 1, 0.8, 0.55, 0.3, 0))
    wail = haunt(
        mix(*(throat(1.9, (hz, hz * 1.4, hz * 1.2, hz / 2), "uaaou", rough=0.4, quaver=0.03) for hz in (310, 452)))
    )
    parts = ((0, 0.4, scrape(0.12, 1500, 8000)), (0.1, 1, fire), (0.15, 0.7, thud(50, 0.8)), (0.1, 0.45, wail))
    return sequence(*parts, (1.5, 0.3, creak(0.6, (20, 70), 300)), (2.0, 0.35, jing(2.4)))


@effect(3)
def take_ammo() -> Signal:
    return sequence((0, 0.6, wood(about(420), 0.05)), (0.01, 1, rattle(0.2, 12, 2000, 4200)), (0.1, 0.4, cloth(0.25)))


@effect()
def take_gun() -> Signal:
    return sequence(
        (0, 0.5, scrape(0.16, 500, 4000)), (0.15, 1, mix(clack(700, 0.1), thud(130, 0.1))), (0.1, 0.4, cloth(0.3))
    )


@effect()
def take_key() -> Signal:
    return mix(keys(0.4), at(0.2, 0.3 * cloth(0.25)))


@effect(2)
def take_item() -> Signal:
    return sequence((0, 0.8, wood(about(560), 0.06)), (0.02, 0.7, cloth(0.32)), (0.24, 0.5, clack(1800, 0.03)))


@effect()
def take_bell() -> Signal:
    return sequence((0, 0.4, cloth(0.25)), (0.05, 0.5, bells(0.3, 8)), (0.12, 1, chime(1174.7, 2.2)))


@effect()
def refuse() -> Signal:
    """A dead button, pressed twice."""
    return sequence((0, 1, button(620)), (0.2, 0.7, button(590)))


@effect()
def objective_done() -> Signal:
    return reverb(mix(geomungo(read("A2:1 D3:9", 0.13)), at(0.13, 0.2 * chime(587.3, 1.4))), 1.6, 0.45)


@effect()
def mission_done() -> Signal:
    strings = gayageum(read("D3:2 A3:2 D4:2 F4>:6 | D4:12", 0.12))
    gong = modes(73.4, ((1, 1, 2.5), (2, 0.4, 2)), attack=0.02)
    return reverb(mix(0.5 * buk(1.0), 0.45 * jing(3.5), 0.2 * gong, at(0.1, strings)), 2.2, 0.5)
