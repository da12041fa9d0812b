"""The game's orthographic view, which creatures and props share."""

PX_PER_METRE = 60
PITCH = 35  # degrees below level
