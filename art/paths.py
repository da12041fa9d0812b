"""Where the scripts read and write."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"
BUILD = ROOT / "build" / "art"  # caches and previews, which are not committed
