"""Paints the interface, the icons and the effects (docs/art-interface.md)."""
