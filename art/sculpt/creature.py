"""What a creature module hands to the baker."""

from dataclasses import dataclass, field

from art.sculpt.parts import Group
from art.sculpt.pose import Clip, Skeleton


@dataclass
class Creature:
    groups: list[Group]
    skeleton: Skeleton
    clips: dict[str, Clip]
    kind: str = "ordinary"  # or "toad", "tree", "named", "hero", "boss": picks the clips and the scale of the sheet
    scale: float = 1
    head_scale: float = 1.25  # sprites enlarge the bone "head" and tip it up, so that the face reads from above
    head_tip: float = 18
    atlas: int = 512
    fps: dict[str, float] = field(default_factory=dict)  # overrides the sheet's rate for these clips
