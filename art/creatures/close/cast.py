"""Every creature's close-up, by the name of its sprite."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from art.creatures import dokkaebi, evil_spirit, fox, maiden, mask, shaman, tiger, toad, totem, tree, water_ghost
from art.creatures.close import faces, gaits
from art.creatures.close.figure import CloseUp, face_of
from art.creatures.kit.hair import streaks
from art.creatures.kit.marks import VOID
from art.creatures.parts import dokkaebi_gear
from art.motion import quadruped
from art.sculpt import Array, Clay, Creature, Pose, Sheet, Texels, block, cutout, ramp
from art.sculpt.paint import apply_paint

NAMED = 3


def _parts(creature: Creature) -> list[Clay | Sheet]:
    return [part for group in creature.groups for part in group.parts]


def _sheets(creature: Creature) -> list[Sheet]:
    return [part for part in _parts(creature) if isinstance(part, Sheet)]


def _fray(sheet: Sheet, strands: float, solid: float) -> None:
    """Splits a cone into hairs or tongues of flame beyond the `solid` share of its length."""
    paint = sheet.paint

    def frayed(t: Texels) -> Array:
        hair, colour = streaks(t, strands), apply_paint(paint, t)
        keep = (colour[:, 3] > 0.5) & (hair > 0.62 * ramp(t.v, solid - 0.2, solid + 0.4))
        return cutout(colour * (0.62 + 0.6 * hair)[:, None], keep)

    sheet.paint = frayed


def _lighten(creature: Creature, share: float) -> None:
    """Takes triangles from every mass but the face."""
    face = face_of(creature)
    for part in _parts(creature):
        if isinstance(part, Clay) and part is not face:
            part.triangles = round(part.triangles * share)


def _head(scale: float) -> Pose:
    return {"head.scale": (scale,) * 3}


def _dokkaebi(rank: int) -> CloseUp:
    creature = (dokkaebi.low, dokkaebi.medium, dokkaebi.high, dokkaebi.hongkakchu)[rank]()
    fire = dokkaebi_gear.RED_FIRE if rank == NAMED else dokkaebi_gear.BLUE_FIRE
    faces.dokkaebi(face_of(creature), fire[1])
    for sheet in _sheets(creature):
        if sheet.glow == 1 or (sheet.bone == "head" and sheet.grid == (3, 2)):
            _fray(sheet, 7 if sheet.glow else 16, 0.45)
    _lighten(creature, 1 if rank == NAMED else 0.66)
    shape = _head((0.64, 0.72, 0.8, 0.82)[rank]) | {"wisp.scale": (0.3,) * 3, "blaze.scale": (0.85, 0.85, 1)}
    running: Pose = {"chest": (9, 0, 0), "head": (-9, 0, 0)}
    height = (1.7, 1.85, 1.95, 2.9)[rank]
    tone = (0.72, 0.8, 1, 1)[rank]
    return CloseUp(creature, height, gaits.on_foot(0, running), shape, legs=1.3, tone=tone, colour=0.6, dirt=0.9)


def _maiden(rank: int) -> CloseUp:
    creature = (maiden.low, maiden.medium, maiden.high, maiden.hanwolryeong)[rank]()
    eye, stain = ("#30e0ff", "#204890") if rank == NAMED else ("#e8f0ff", "#600810")
    faces.maiden(face_of(creature), eye, stain, screams=rank == 1)
    for sheet in _sheets(creature):
        if "hair." in sheet.bone:
            sheet.grid = (3, 6)
            _fray(sheet, 14, 0.3)
    height, blood = (1.6, 1.75, 2.05, 2.85)[rank], (0.5, 0.7, 0.3, 0)[rank]
    return CloseUp(creature, height, gaits.crumpling, _head(0.9), stride=3.2, colour=0.9, dirt=0.4, blood=blood)


def _evil_spirit(rank: int) -> CloseUp:
    """Its smoke is nearly black, so that the faces hang in the dark."""
    shade = evil_spirit.Shade("#08040e", "#382058", "#8860c0", "#f080ff", "#fcf8fc", shine=0)
    if rank == NAMED:
        shade = evil_spirit.LIGHTLESS
    top, width, count = ((1.3, 0.25, 1), (1.5, 0.29, 3), (1.85, 0.35, 5), (1.85, 0.35, 5))[rank]
    creature = evil_spirit.spirit(shade, top, width, count, rank == NAMED)
    for part in _parts(creature):
        if isinstance(part, Clay) and part.skin == shade.skin:
            faces.evil_spirit(part, shade.eye)
        elif isinstance(part, Sheet) and part.paint == shade.tongue:
            part.grid = (3, 5)
            _fray(part, 9, 0.35)
    shape = _head((0.6, 0.7, 0.78, 0.8)[rank]) | {"face.L.scale": (0.85,) * 3, "face.R.scale": (0.85,) * 3}
    return CloseUp(creature, (1.6, 1.8, 2.0, 2.9)[rank], gaits.haunting, shape, stride=3, colour=1, dirt=0.3, blood=0)


def _mask(rank: int) -> CloseUp:
    creature = (mask.servant, mask.courtesan, mask.nobleman, mask.heuiguryeong)[rank]()
    faces.mask(face_of(creature), "#ff6830")
    for sheet in _sheets(creature):
        if "sleeve." in sheet.bone:
            sheet.grid = (6, 7)
    retarget = gaits.on_foot(0.28, {"chest": (8, 0, 0), "head": (-8, 0, 0)}, {"jaw": (30, 0, 0), "arm.L": (0, 70, 0)})
    shape, legs = _head((0.5, 0.56, 0.62, 0.64)[rank]), (1.6, 1.2, 1, 1)[rank]
    return CloseUp(creature, (1.6, 1.8, 2.05, 2.9)[rank], retarget, shape, legs, colour=0.68, dirt=0.75, blood=0.6)


def _fox(rank: int) -> CloseUp:
    breed = (replace(fox.LOW, tail_radius=0.15, shag=0.008), fox.MEDIUM, fox.HIGH, fox.QUEEN)[rank]
    creature = fox.fox(breed)
    faces.fox(face_of(creature), breed.eyes)
    for sheet in _sheets(creature):
        if sheet.paint in (breed.ruff, breed.hackle) or isinstance(sheet.paint, partial) or sheet.glow == 1:
            _fray(sheet, 20, 0.3)
        elif sheet.paint == breed.brush:
            sheet.grid = (5, 7)
            _fray(sheet, 30, 0.72)
    height = (1.05, 1.15, 1.25, 1.9)[rank]
    return CloseUp(creature, height, gaits.unchanged, _head(0.78), foot="paw.L", colour=0.8, blood=0.5)


def _totem(rank: int) -> CloseUp:
    """Weathered back to the wood, and slimmer than the Field's."""
    timber = replace((totem.PINE, totem.OAK, totem.CHESTNUT, totem.ANCIENT)[rank], painted=False)
    if rank == NAMED:
        creature = totem.gomokjang()
    else:
        timber = replace(timber, stain=("#a03424", "#d0c4ac", "#8c1c14")[rank])
        top, glyphs = ((0.85, (totem.JANG, totem.GUN)), *[(1.15, (totem.DAE, totem.JANG, totem.GUN))] * 2)[rank]
        head = totem.official_hat(timber, 0.08 + 0.08 * rank, 0.24 + 0.08 * rank)
        body = totem.post(timber, top, glyphs, 0.2)
        if rank == 2:
            body += totem.branch_arms(timber, top)
        creature = totem.jangseung(timber, top, head + (totem.beard(("#181414", "#787068")) if rank else []), body)
    faces.totem(face_of(creature), timber.eye)
    post = next(part for part in _parts(creature) if isinstance(part, Clay) and part.bone == "hips")
    neck = creature.skeleton["head"][0][2]
    post.cut(block((0, -0.3, neck + 0.3), (0.4, 0.22, 0.3)), 0.01, VOID)  # or its top shows in the mouth
    shape: Pose = {"hips.scale": (0.86, 0.86, 1)}
    height = (1.6, 1.85, 2.05, 2.9)[rank]
    return CloseUp(creature, height, gaits.hopping, shape, stride=gaits.HOP_LENGTH, colour=0.85, dirt=0.55)


def _water_ghost(rank: int) -> CloseUp:
    creature = list(water_ghost.CREATURES.values())[rank]()
    flesh = (water_ghost.SHALLOWS, water_ghost.RIVER, water_ghost.SEA, water_ghost.ABYSS)[rank]
    faces.water_ghost(face_of(creature), flesh.eye)
    sprawl: Pose = {"arm.L": (35, 0, 0), "arm.R": (35, 0, 0), "head": (-40, 0, 0)}
    retarget, foot = gaits.on_foot(0.25, {"arm.L": (-35, 0, 0)}, sprawl), "foot.L"
    if rank == 0:
        creature.skeleton |= {"hand.L": (water_ghost.CRAWLING.wrist, "forearm.L")}
        retarget, foot = gaits.on_hands, "hand.L"
    height, legs = (1.15, 1.75, 1.9, 2.8)[rank], (1, 1.2, 1.05, 1.05)[rank]
    colour = 0.9 if rank == NAMED else 0.55
    return CloseUp(creature, height, retarget, _head(0.64), legs, foot=foot, colour=colour, blood=0)


def _shaman() -> CloseUp:
    creature = shaman.shaman()
    faces.shaman(face_of(creature), shaman.SKIN, shaman.INK)
    shape = _head(0.74) | {"hand.L.scale": (0.8,) * 3, "hand.R.scale": (0.8,) * 3}
    return CloseUp(creature, 1.75, gaits.shaman, shape, legs=1.15, dies=False, colour=0.72, dirt=0.15, blood=0)


def _tiger() -> CloseUp:
    creature = tiger.white_tiger(partial(quadruped.prowl, contact=0.5, stride=0.86))
    for sheet in _sheets(creature):
        if sheet.grid in ((3, 6), (4, 3), (3, 3)):
            _fray(sheet, 18, 0.5)
    return CloseUp(creature, 2.25, gaits.unchanged, _head(0.92), foot="paw.L", colour=1, dirt=0.35, blood=0.2)


def _toad() -> CloseUp:
    return CloseUp(toad.toad(), 0.72, gaits.unchanged, stride=toad.HOP_LENGTH, colour=0.8, dirt=0.4, blood=0)


def _tree() -> CloseUp:
    return CloseUp(tree.tree(), 2.6, gaits.unchanged, stride=1, colour=0.85, dirt=0.4, blood=0)


FAMILIES = (
    (dokkaebi, _dokkaebi),
    (evil_spirit, _evil_spirit),
    (fox, _fox),
    (maiden, _maiden),
    (mask, _mask),
    (totem, _totem),
    (water_ghost, _water_ghost),
)
CLOSE_UPS: dict[str, Callable[[], CloseUp]] = {
    **{name: partial(build, rank) for family, build in FAMILIES for rank, name in enumerate(family.CREATURES)},
    "shaman": _shaman,
    "white_tiger": _tiger,
    "toad": _toad,
    "tree": _tree,
}
