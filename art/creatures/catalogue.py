"""Every creature by name."""

from art.creatures import dokkaebi, evil_spirit, fox, maiden, mask, shaman, tiger, toad, totem, tree, water_ghost

FAMILIES = (dokkaebi, evil_spirit, fox, maiden, mask, shaman, tiger, toad, totem, tree, water_ghost)
CREATURES = {name: build for family in FAMILIES for name, build in family.CREATURES.items()}
