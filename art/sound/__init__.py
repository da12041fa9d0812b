"""Synthesises every effect and all the music (docs/sound.md)."""
