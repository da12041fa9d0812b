"""The village: ground textures, standing props and flat decals (docs/art-village.md)."""
