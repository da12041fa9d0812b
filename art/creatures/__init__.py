"""One module per family, listed in `catalogue`. Each exposes `CREATURES`, its builders by name."""
