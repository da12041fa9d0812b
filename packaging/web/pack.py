"""Makes the web package's packs, which download.js reads, from data/, assets/ and a finished build.

The first holds the program and all that the title and the opening of the Field need. The others come during play.
"""

import argparse
import gzip
import hashlib
import io
import json
import shutil
import string
import struct
import sys
import tomllib
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
PAGE_FILES = ["index.html", "page.js", "download.js"]
PACKS = ["first", "field", "station"]  # After the first, in the order of platform::Part.
MOST_FIRST_BYTES = 20_000_000
AWAITED = b"awaited\n"  # What `is_awaited` looks for.
STATION_SHEETS = ("station_", "lab", "items", "bag")


def elite_sheets() -> set[str]:
    """No run of the Field shows these, or a monster of high rank, before its first named."""
    named = tomllib.loads((ROOT / "data/named.toml").read_text(encoding="utf-8"))["named"]
    return {*named["roster"], "white_tiger", "tree"}


def pack_of(file: Path, elites: set[str]) -> str:
    folder = file.relative_to(ROOT / "assets").parts[0]
    if folder in ("models", "station"):
        return "station"
    if folder == "music" and not file.stem.startswith("title"):
        return "station" if file.stem.startswith("station") else "field"
    if folder == "sprites" and file.suffix == ".png":
        if file.stem in elites or file.stem.endswith("_high") or file.stem == "station_effects":  # A toad's blast.
            return "field"
        if file.stem.startswith(STATION_SHEETS):
            return "station"
    return "first"


def shrunk(file: Path) -> bytes:
    """The Field's pictures as WebP, under their old names. The game tells a picture's kind from its bytes."""
    plain = file.read_bytes()
    if file.suffix != ".png" or file.parent.name not in ("sprites", "ground"):
        return plain
    picture = Image.open(file)
    out = io.BytesIO()
    # A sheet of small figures with a palette gains nothing from loss.
    lossless = picture.mode == "P" and file.parent.name == "sprites" and not file.stem.startswith("props")
    picture.convert("RGBA").save(out, "WEBP", lossless=lossless, quality=50 if lossless else 84, method=4)
    return min(plain, out.getvalue(), key=len)


def needed_letters() -> str:
    sources = [*(ROOT / "data").rglob("*.toml"), *(ROOT / "src").rglob("*.?pp")]
    return "".join({*string.printable, *"".join(file.read_text(encoding="utf-8") for file in sources)})


def subset_font(file: Path, letters: str) -> bytes:
    font = TTFont(file, recalcTimestamp=False)
    options = subset.Options(hinting=False, name_IDs=[0, 1, 2, 13, 14], notdef_outline=True)
    options.drop_tables += ["FFTM"]
    cutter = subset.Subsetter(options)
    cutter.populate(text=letters)
    cutter.subset(font)
    for record in font["name"].names:  # Its licence keeps the name for the whole font.
        if record.nameID == 1:
            record.string = "Gwimun Serif"
    out = io.BytesIO()
    font.save(out)
    return out.getvalue()


def gather(build: Path) -> dict[str, dict[str, bytes]]:
    packs: dict[str, dict[str, bytes]] = {name: {} for name in PACKS}
    first = packs["first"]
    first["gwimun.wasm"] = (build / "gwimun.wasm").read_bytes()
    letters = needed_letters()
    for font in sorted((build / "fonts").iterdir()):
        first[f"fonts/{font.name}"] = subset_font(font, letters)
    for file in sorted((ROOT / "data").rglob("*.toml")):
        first[file.relative_to(ROOT).as_posix()] = file.read_bytes()
    assets = sorted(file for file in (ROOT / "assets").rglob("*") if file.is_file())
    elites = elite_sheets()
    with ProcessPoolExecutor() as pool:
        for file, contents in zip(assets, pool.map(shrunk, assets, chunksize=4), strict=True):
            name = file.relative_to(ROOT).as_posix()
            first[name] = AWAITED
            packs[pack_of(file, elites)][name] = contents
    return packs


def write_pack(name: str, files: dict[str, bytes], out: Path) -> dict[str, str | int]:
    index = json.dumps([[file, len(contents)] for file, contents in files.items()]).encode()
    packed = gzip.compress(struct.pack("<I", len(index)) + index + b"".join(files.values()), mtime=0)
    # Named by its contents, so that a browser may cache it for good.
    file = out / f"{name}-{hashlib.sha256(packed).hexdigest()[:12]}.pack"
    file.write_bytes(packed)
    return {"file": file.name, "size": len(packed)}


def write_logo(out: Path) -> None:
    sheet = json.loads((ROOT / "assets/sprites/ui.json").read_text(encoding="utf-8"))
    x, y, width, height = sheet["sprites"]["ui/logo"]["frames"][0][:4]
    Image.open(ROOT / "assets/sprites/ui.png").crop((x, y, x + width, y + height)).save(out / "logo.webp", quality=80)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    for file in [
        args.build / "gwimun.js",
        ROOT / "assets/pictures/icon.png",
        *map(Path(__file__).with_name, PAGE_FILES),
    ]:
        shutil.copy(file, args.out)
    write_logo(args.out)
    packs = [write_pack(name, files, args.out) for name, files in gather(args.build).items()]
    (args.out / "packs.json").write_text(json.dumps(packs), encoding="utf-8")
    late = {pack["file"] for pack in packs[1:]}
    first_bytes = sum(file.stat().st_size for file in args.out.iterdir() if file.is_file() and file.name not in late)
    print(f"Before the Field can start: {first_bytes:,} bytes. Later: {[pack['size'] for pack in packs[1:]]}")
    if first_bytes >= MOST_FIRST_BYTES:
        print(f"That is over the limit of {MOST_FIRST_BYTES:,}.")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
