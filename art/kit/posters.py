"""Paper: posters, the notice board, the map, the calendar and talismans."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from art.kit.faces import LONG_HAIR, portrait
from art.kit.lettering import PEN, PLAIN, SERIF, box, words
from art.kit.wear import BLACK, CHALK, NAVY, RED, YELLOW, blank, enamel, pasted, small_print, soil
from art.maths import ramp
from art.paint.brush import halo, stroke
from art.paint.canvas import Canvas
from art.paint.curves import arc
from art.paint.fields import gradient
from art.paint.motifs import bujeok

PAPER = "#c6c0ac"


def _pin_up(c: Canvas, sheet: Canvas, centre: complex, degrees: float, zoom: float = 1) -> None:
    channels = [Image.fromarray(channel) for channel in np.moveaxis(sheet.pixels, -1, 0)]
    size = round(sheet.width * c.detail * zoom), round(sheet.height * c.detail * zoom)
    turned = np.stack([channel.resize(size).rotate(degrees, Image.BILINEAR, True) for channel in channels], -1)
    rows, columns = turned.shape[:2]
    top, left = max(int(centre.imag * c.detail) - rows // 2, 0), max(int(centre.real * c.detail) - columns // 2, 0)
    target = c.pixels[top : top + rows, left : left + columns]
    turned = np.clip(turned[: target.shape[0], : target.shape[1]], 0, 1)
    target[:] = turned + target * (1 - turned[..., 3:])


def poster_wanted() -> Canvas:
    c = blank(192, 264, PAPER)
    c.glaze(c.y < 50, RED)
    c.fill(words(c, "공개 수배", 96 + 29j, 34), CHALK)
    for index, seed in enumerate((0, 5, 2, 9, 4, 14)):
        at = complex(38 + 58 * (index % 3), 89 + 86 * (index // 3))
        portrait(c, at, 64, seed)
        c.fill(small_print(c, at.real - 25, at.imag + 36, 50, 2), BLACK)
    c.fill(0.85 * (c.line(2.5, arc(96 + 175j, 25)) + words(c, "사망", 96 + 175j, 21)), RED)
    c.fill(words(c, "신고 보상금 500만 원", 100 + 238j, 15), NAVY)
    return pasted(c, 1)


def poster_missing() -> Canvas:
    c = blank(152, 216, PAPER)
    c.glaze(c.y < 40, YELLOW)
    c.fill(words(c, "사람을 찾습니다", 76 + 25j, 18), BLACK)
    portrait(c, 76 + 102j, 112, LONG_HAIR, hollow=True)
    c.fill(words(c, "비 오는 밤, 저수지 근처", 76 + 169j, 12), RED)
    c.fill(small_print(c, 20, 181, 108, 4), BLACK)
    return pasted(c, 2)


def poster_safety() -> Canvas:
    c = blank(152, 216, NAVY)
    c.glaze(c.y < 150, gradient(c.y / 150, "#182440 #54708c"))
    c.fill(c.disc(112 + 38j, 17), "#d8d0a4")
    c.fill(0.55 * c.shape("42,52! 104,150! 14,150!") * ramp(c.y, 190, 40), "#e0c060")
    walker = (
        c.disc(62 + 106j, 5) + c.shape("57,112! 67,112! 71,136! 53,136!") + c.line(3, "59,134 56,149", "65,134 68,149")
    )
    shade = c.disc(116 + 84j, 6) + c.shape("110,88 122,88 128,150! 104,150!")
    c.fill(c.line(3, "22,150 22,56 30,48 44,51") + walker + 0.45 * shade, "#0c1018")
    c.fill(words(c, "밤길 조심", 76 + 171j, 27), YELLOW)
    c.fill(words(c, "혼자 걷지 마세요", 72 + 196j, 13), CHALK)
    return pasted(c, 4)


def calendar() -> Canvas:
    c = blank(136, 184, "#cdc9bc")
    c.glaze(c.y < 12, NAVY)
    c.fill(words(c, "8", 68 + 36j, 42, SERIF) + words(c, "음력 7월", 108 + 46j, 9, PLAIN), NAVY)
    for day in range(1, 32):
        row, column = divmod(day + 1, 7)
        at = complex(17 + 17 * column, 72 + 19 * row)
        c.fill(words(c, str(day), at, 12), {0: RED, 6: NAVY}.get(column, BLACK))
        if day < 23:
            c.fill(0.6 * c.roughen(c.line(1.2, at + np.array([-6 - 6j, 6 + 6j])), 0.6), BLACK)
        elif day == 23:
            c.fill(c.roughen(c.line(2.2, arc(at, 11, 0, 420)), 0.8, 9), RED)
    c.fill(words(c, "무영 새마을 상회", 66 + 168j, 11, PLAIN), NAVY)
    return pasted(c, 6)


def _memo(title: str, paper: str, seed: int) -> Canvas:
    c = blank(80, 106, paper)
    c.fill(words(c, title, 40 + 21j, 12) + small_print(c, 12, 34, 56, 8), BLACK)
    c.fill(0.7 * c.line(1.5, arc(60 + 86j, 6)), RED)
    return pasted(c, seed)


def notice_board() -> Canvas:
    c = blank(448, 288, "#34503f")
    c.glaze(0.15 * c.noise(1.2), "#1a2a20")
    c.glaze(c.y < 40, NAVY)
    c.fill(words(c, "알 림 마 당", 224 + 23j, 23), CHALK)
    _pin_up(c, poster_wanted(), 90 + 160j, 1.5, 0.76)
    memos = (("당직 명령", PAPER), ("정전 안내", "#b8c0bc"), ("호우 경보", "#c8b47c"), ("순찰 일지", PAPER))
    for index, (at, memo) in enumerate(zip((208 + 100j, 288 + 104j, 204 + 214j, 270 + 204j), memos, strict=True)):
        _pin_up(c, _memo(*memo, index), at, (3, -4, -2, 9)[index])
    _pin_up(c, poster_missing(), 380 + 124j, -3, 0.66)
    c.fill(box(c, 326, 208, 100, 58), "#c8b850")
    c.fill(words(c, "지하에 혼자\n가지 말 것", 376 + 237j, 25, PEN), BLACK)
    return enamel(c, 7)


def district_map() -> Canvas:
    c = blank(384, 288, "#bdb69c")
    hills = 0.5 * c.noise(70, seed=4) + np.abs(c.z - (170 + 170j)) / 75 - 1.7
    town = c.z * np.exp(0.3j) + 5 * c.noise(70, seed=2, octaves=1)
    c.glaze(0.4 * ramp(c.noise(5, octaves=1), 0, 0.2), "#8e8470")
    c.glaze((town.real % 26 < 3) | (town.imag % 19 < 2.5), "#d8d4c4")
    c.glaze(hills > 0, gradient(hills / 2 + 0.4 * (hills % 0.22 < 0.04), "#94a07a #556c4c"))
    lake = c.roughen(c.disc(306 + 92j, 36, 22), 4, 18)
    c.glaze(lake + c.line((5, 12), "296,100 250,150 236,206 150,246 96,290"), "#5f8598")
    c.glaze(c.line(5, "0,130 110,150 220,132 384,196", "150,36 166,150 200,288"), "#b8863c")
    for name, at in (("무영동", 116 + 120j), ("서낭골", 62 + 232j), ("저수지", 308 + 92j), ("범바위", 322 + 244j)):
        c.fill(words(c, name, at, 13), BLACK)
    station = 176 + 164j
    for pin in (282 + 112j, 70 + 208j, 306 + 224j, 84 + 78j, 214 + 70j):
        c.fill(c.line(1.2, np.array([pin, station])) + c.disc(pin, 3.5), RED)
    c.fill(stroke(c, arc(station, 20, -40, 350), (2, 5, 3)) + words(c, "전부 여기로", 226 + 198j, 26, PEN), "#8e1410")
    c.glaze(c.y < 38, NAVY)
    c.fill(words(c, "무영경찰서 관내도", 192 + 22j, 21), CHALK)
    return enamel(c, 11, "#6a5034")


def papers() -> Canvas:
    c, rng = Canvas(384, 384, 2), np.random.default_rng(3)
    for index, title in enumerate(("진술서", "사건 보고", "압수 목록", "실종 신고", "근무 일지", "진술서", "조서")):
        at = complex(*rng.uniform(60, 324, 2))
        _pin_up(c, _memo(title, PAPER, index), at, rng.uniform(0, 360), 0.8)
    return c


def talisman() -> Canvas:
    c = Canvas(48, 104, 3)
    c.view(0, 0.68, 80 + 80j)
    bujeok(c, paper="#cfa93a")
    c.view()
    soil(c, 2)
    return c


def talismans() -> Canvas:
    """As many as somebody could paste up in a hurry."""
    c, rng, charm = Canvas(384, 384, 2), np.random.default_rng(8), talisman()
    for index in range(26):
        at = c.centre + 29 * np.sqrt(index) * np.exp(2.4j * index) * rng.uniform(0.85, 1)
        _pin_up(c, charm, at, rng.normal(0, 13), rng.uniform(0.75, 0.95))
    soil(c, 5)
    halo(c, 1.5, "#0a0908", 0.9)
    return c


def pictures() -> dict[str, Callable[[], Canvas]]:
    posters = (poster_wanted, poster_missing, poster_safety, calendar, notice_board, district_map)
    return {paint.__name__: paint for paint in (*posters, papers, talisman, talismans)}
