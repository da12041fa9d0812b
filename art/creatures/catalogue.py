"""Every creature by name."""

from art.creatures import (
    dokkaebi,
    evil_spirit,
    fox,
    hunter,
    maiden,
    mask,
    monk,
    scholar,
    shaman,
    tiger,
    toad,
    totem,
    tree,
    water_ghost,
)

MONSTERS = (dokkaebi, evil_spirit, fox, maiden, mask, tiger, toad, totem, tree, water_ghost)
FAMILIES = (*MONSTERS, shaman, monk, hunter, scholar)
CREATURES = {name: build for family in FAMILIES for name, build in family.CREATURES.items()}
