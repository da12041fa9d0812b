"""The station's own signs: room plates, directions, warnings and road paint."""

from collections.abc import Callable
from functools import partial

import numpy as np

from art.kit.lettering import PLAIN, SERIF, box, words
from art.kit.wear import BLACK, CHALK, MARGIN, NAVY, RED, YELLOW, blank, enamel, soil
from art.maths import ramp
from art.paint.brush import halo
from art.paint.canvas import Canvas
from art.paint.curves import arc, heading, mirrored, petal
from art.paint.fields import bell, mix
from art.paint.materials import solid, tarnished

GREEN = "#2c7a50"
ROOMS = {
    "front_desk": ("민원실", "Front Desk"),
    "duty_room": ("당직실", "Duty Room"),
    "detectives": ("형사과", "Detectives"),
    "interrogation": ("조사실", "Interrogation"),
    "restroom": ("화장실", "Restroom"),
    "infirmary": ("의무실", "Infirmary"),
    "workshop": ("정비실", "Workshop"),
    "evidence": ("증거물 보관실", "Evidence"),
    "boiler": ("보일러실", "Boiler Room"),
    "generator": ("발전기실", "Generator"),
    "garage": ("지하 주차장", "Garage"),
    "cells": ("유치장", "Cells"),
    "cctv": ("관제실", "CCTV Room"),
    "radio": ("무전실", "Radio Room"),
    "armoury": ("예비군 무기고", "Armoury"),
    "balcony": ("옥외 테라스", "Balcony"),
    "stairs": ("계단", "Stairs"),
    "lift": ("승강기", "Lift"),
}
WAYS = {
    "lobby": ("1F", "민원실 · 형사과", "Lobby"),
    "basement": ("B1", "보관실 · 주차장", "Storage"),
    "security": ("2F", "유치장 · 관제실", "Security"),
}


def _badge(c: Canvas, centre: complex, size: float) -> None:
    """The invented emblem: a gate under the moon, on a shield in a wreath."""
    c.view(0, size / 200, 0j, centre)
    brass = tarnished(c, "#b8964a")
    stems = [(84 * heading(90 + side * turn), side, turn) for side in (-1, 1) for turn in range(128, 0, -16)]
    for root, side, turn in stems:
        leaves = (petal(root, root + 30 * heading(90 + side * (turn + lean)), 0.2) for lean in (62, 118))
        solid(c, c.shape(*leaves), brass, gloss=0.5, ink=0.6)
    shield = c.shape(mirrored("0,-88! 26,-72 58,-68! 60,0 40,48 0,74!", 0))
    solid(c, shield, brass, 4, 0.6)
    solid(c, (c.depth(shield) > 6) * 1.0, NAVY, 3, 0.2)
    solid(c, c.line(8, "-24,0 -24,34", "24,0 24,34", "-30,6 30,6") + c.line(5, "-30,37 30,37"), brass, 3, 0.5)
    solid(c, c.shape(mirrored("0,-22 16,-23 26,-28! 32,-14 46,-15! 36,-2 0,-1", 0)), brass, 4, 0.6)
    solid(c, c.disc(-48j, 16) * (1 - c.disc(7 - 53j, 13)), CHALK, 3, 0.4)
    c.view()


def emblem() -> Canvas:
    c = Canvas(320, 320, 2)
    _badge(c, c.centre, 290)
    soil(c, 3)
    halo(c, 3, "#0a0908", 1.1)
    return c


def name_board() -> Canvas:
    c = blank(512, 136, NAVY)
    _badge(c, 76 + 68j, 100)
    solid(c, words(c, "무영경찰서", 312 + 54j, 70, SERIF), tarnished(c, "#d6c490"), 1.5, 0.5)
    c.fill(words(c, "MUYEONG  POLICE  STATION", 312 + 108j, 21, PLAIN), CHALK)
    return enamel(c, 5, "#a08a50")


def banner() -> Canvas:
    c = blank(512, 104, "#c4c2b4")
    c.glaze((c.y > 80) | (c.y < 11), NAVY)
    c.fill(words(c, "밤에도 안심,", 28 + 45j, 36, anchor="lm"), RED)
    c.fill(words(c, "늘 곁에 있습니다", 486 + 45j, 35, anchor="rm"), NAVY)
    c.fill(words(c, "무영경찰서 직원 일동", 256 + 89j, 12, PLAIN), CHALK)
    folds = np.sin((c.y - 30 * np.sin(c.x / 163)) / 5 + c.noise(90, 30, octaves=1))
    c.glaze(0.22 * ramp(folds, 0, 1), "#201c18")
    c.keep((c.y > MARGIN + 6 * np.sin(c.x / 163)) * (c.y < 97 + 1.5 * c.noise(12)))
    soil(c, 8)
    halo(c, 2, "#0a0908", 1)
    return c


def _room(korean: str, english: str) -> Canvas:
    c = blank(max(176, 60 + 30 * len(korean)), 84, "#bfc0b6")
    c.glaze(c.y > 55, NAVY)
    c.fill(words(c, korean, complex(c.width / 2, 32), 35), "#161e30")
    c.fill(words(c, english, complex(c.width / 2, 66), 17), CHALK)
    return enamel(c, len(english) + ord(english[1]))


def _way(floor: str, korean: str, english: str) -> Canvas:
    c = blank(320, 84, NAVY)
    c.glaze(c.x < 84, YELLOW)
    c.fill(words(c, floor, 45 + 42j, 42), BLACK)
    c.fill(words(c, korean, 98 + 32j, 29, anchor="lm") + words(c, english, 98 + 62j, 18, anchor="lm"), CHALK)
    return enamel(c, ord(floor[0]))


def _exit(side: int) -> Canvas:
    c = blank(192, 84, GREEN)
    middle = c.width / 2 - side * 24
    c.fill(words(c, "비상구", complex(middle, 33), 32) + words(c, "EXIT", complex(middle, 62), 19), "#d4e4d0")
    c.view(90 - 90 * side, 1, 0j, c.centre + side * 56)
    c.fill(c.shape("-22,-7! 0,-7! 0,-21! 24,0! 0,21! 0,7! -22,7!"), "#d4e4d0")
    c.view()
    return enamel(c, 2 + side)


def _worn_paint(c: Canvas, mask: np.ndarray, paint: str) -> Canvas:
    wear = ramp(0.7 * c.noise(3) + 0.8 * c.noise(36, seed=3), 2.2, 0.9)
    c.fill(c.roughen(np.minimum(mask, 1), 0.4) * wear * 0.88, paint)
    soil(c, 6)
    return c


def _floor_number(number: str, korean: str) -> Canvas:
    c = Canvas(224, 224, 1)
    return _worn_paint(c, words(c, number, 112 + 84j, 150) + words(c, korean, 112 + 188j, 42), "#1d2840")


def parking_bay() -> Canvas:
    c = Canvas(512, 256, 1)
    lines = box(c, 4, 4, 504, 24) + box(c, 4, 4, 24, 248) + box(c, 484, 4, 24, 248)
    return _worn_paint(c, lines + words(c, "순찰차 전용", 256 + 140j, 76), CHALK)


def parking_arrow() -> Canvas:
    c = Canvas(192, 512, 1)
    return _worn_paint(c, c.shape("96,6! 182,210! 120,210! 120,504! 72,504! 72,210! 10,210!"), CHALK)


def parking_slow() -> Canvas:
    c = Canvas(448, 256, 1)
    return _worn_paint(c, words(c, "서행", c.centre, 220), YELLOW)


def hazard_stripes() -> Canvas:
    c = Canvas(512, 56, 1)
    _worn_paint(c, (c.inset() > 2) * 1.0, YELLOW)
    c.glaze(0.95 * ramp(np.abs((c.x + c.y) % 64 - 32), 15, 17), BLACK)
    return c


def height_chart() -> Canvas:
    """Its bottom edge belongs at 1 m."""
    c = blank(320, 272, "#b4b4a8")
    for step in range(1, 20):
        y = c.height - step * 12.8
        c.fill(box(c, 52, y - 0.5, 216, 1 if step % 2 else 2) * (0.4 if step % 2 else 0.9), BLACK)
        if step % 2 == 0:
            c.fill(np.max([words(c, str(100 + step * 5), complex(x, y), 16) for x in (31, 289)], axis=0), BLACK)
    return enamel(c, 9)


def _warning(korean: str, english: str, paint: str) -> Canvas:
    c = blank(136, 168, CHALK)
    c.glaze(c.y > 108, paint)
    lines = words(c, korean, 68 + 127j, 24) + words(c, english, 68 + 150j, 13)
    c.fill(lines, BLACK if paint == YELLOW else CHALK)
    return c


def warning_voltage() -> Canvas:
    c = _warning("고압 위험", "HIGH VOLTAGE", YELLOW)
    triangle = c.shape("68,14! 119,100! 17,100!")
    c.fill(triangle, mix(BLACK, YELLOW, c.depth(triangle) - 5))
    c.fill(c.shape("72,40! 56,70! 67,69! 60,92! 82,61! 70,62! 77,40!"), BLACK)
    return enamel(c, 1)


def _forbid(c: Canvas, thing: np.ndarray, seed: int) -> Canvas:
    c.fill(thing, BLACK)
    c.fill(c.line(8, arc(68 + 58j, 39), "41,31 95,85"), RED)
    return enamel(c, seed)


def warning_keep_out() -> Canvas:
    c = _warning("통제 구역", "KEEP OUT", RED)
    walker = c.line(7, "69,46 67,64 56,85", "67,64 77,72! 79,86", "52,60 60,49! 70,46! 77,56! 86,58")
    return _forbid(c, walker + c.disc(71 + 34j, 6), 2)


def warning_no_smoking() -> Canvas:
    c = _warning("금연 구역", "NO SMOKING", RED)
    smoke = c.line(2.5, "92,54 89,46 81,44 79,35 72,31")
    return _forbid(c, box(c, 40, 58, 44, 9) + box(c, 87, 58, 7, 9) + smoke, 3)


def warning_cctv() -> Canvas:
    c = _warning("녹화 중", "CCTV IN USE", NAVY)
    camera = c.shape("42,24! 112,48! 96,72! 33,50!", "103,68! 110,58! 117,61! 112,72!", "20,66! 27,66! 27,98! 20,98!")
    c.fill(camera + c.line(6, "60,58 52,82! 26,82"), BLACK)
    c.fill(bell(np.abs(c.z - (48 + 39j)), 4) * 2, RED)
    return enamel(c, 4)


def pictures() -> dict[str, Callable[[], Canvas]]:
    single = (emblem, name_board, banner, height_chart, hazard_stripes, parking_bay, parking_arrow, parking_slow)
    warnings = (warning_voltage, warning_keep_out, warning_no_smoking, warning_cctv)
    return {
        **{paint.__name__: paint for paint in (*single, *warnings)},
        **{f"sign_{room}": partial(_room, *names) for room, names in ROOMS.items()},
        **{f"way_{zone}": partial(_way, *names) for zone, names in WAYS.items()},
        "way_exit_left": partial(_exit, -1),
        "way_exit_right": partial(_exit, 1),
        "floor_b1": partial(_floor_number, "B1", "지하 1층"),
        "floor_1": partial(_floor_number, "1F", "지상 1층"),
        "floor_2": partial(_floor_number, "2F", "지상 2층"),
    }
