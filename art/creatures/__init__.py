"""One module per family. Each exposes `CREATURES`, a dict from name to a function that returns a `Creature`."""
